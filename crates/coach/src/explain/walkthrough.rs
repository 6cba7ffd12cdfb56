//! All that is told of one case, in text and on the page alike.

use crate::{
    problem::{Case, KnownMistake, Member, Problem},
    rules::{
        mistakes::Divergence,
        story::{Leg, Story},
    },
    terminal::Progress,
    text,
    words::Text,
};

/// The largest board that is drawn, or given to the slow simulators.
pub(super) const MAX_DRAWN_SIDE: usize = 50;

pub(crate) fn can_draw(case: &Case) -> bool {
    let (rows, cols) = case.size();
    case.has_story() && rows.max(cols) <= MAX_DRAWN_SIDE
}

/// A case, its story, and where faulty programs leave that story.
pub(crate) struct Walkthrough {
    pub(crate) case: Case,
    /// The case as a program reads it.
    pub(crate) input: String,
    pub(crate) story: Story,
    pub(crate) wrong_runs: Vec<WrongRun>,
    /// What `--got` found: a title, and its sentences.
    pub(crate) notice: Option<(Text, Vec<Text>)>,
}

pub(crate) struct WrongRun {
    pub(super) title: Text,
    pub(super) caption: Vec<Text>,
    pub(super) divergence: Divergence,
}

impl WrongRun {
    /// Both choices.
    pub(super) fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.divergence.right.iter().chain(&self.divergence.wrong)
    }
}

/// `explain --got`: the known mistakes that give one number, and how.
pub(super) struct Guess<'a> {
    pub(super) got: i64,
    pub(super) matches: Vec<(&'a KnownMistake, Divergence)>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(problem: &'a Problem, case: &Case, got: i64, progress: &Progress) -> Self {
        let mut members = Vec::new();
        if got != case.answer().value {
            members = case.members_that_give(Some(got), progress);
        }
        let with_its_run = |member| Some((problem.known(member), case.divergence(&[*member])?));
        let matches = members.iter().filter_map(with_its_run).collect();
        Self { got, matches }
    }
}

impl Walkthrough {
    pub(crate) fn new(case: &Case) -> Result<Self, Text> {
        Ok(Self {
            case: case.clone(),
            input: case.text().into(),
            story: case.story()?,
            wrong_runs: Vec::new(),
            notice: None,
        })
    }

    /// Adds the run of a program that has these mistakes, if its number is wrong.
    pub(crate) fn with_wrong_run(mut self, members: &[Member]) -> Self {
        if self.case.simulate(members) != Some(self.case.answer().value)
            && let Some(divergence) = self.case.divergence(members)
        {
            self.wrong_runs.push(WrongRun {
                title: text!("where-it-goes-wrong"),
                caption: vec![divergence.text.clone()],
                divergence,
            });
        }
        self
    }

    pub(super) fn with_guess(mut self, guess: Option<&Guess<'_>>) -> Self {
        let Some(&Guess { got, ref matches }) = guess else {
            return self;
        };
        for (mistake, divergence) in matches {
            let title = mistake.title();
            let fix = text!("fix-is", fix = title.attribute("fix"));
            self.wrong_runs.push(WrongRun {
                caption: vec![title.attribute("does"), divergence.text.clone(), fix],
                title,
                divergence: divergence.clone(),
            });
        }
        let sentences = match matches.len() {
            _ if got == self.case.answer().value => vec![text!("got-is-right")],
            0 => vec![text!("got-no-mistake", got), text!("got-is-a-hint")],
            mistakes => vec![text!("got-mistakes", got, mistakes), text!("got-is-a-hint")],
        };
        self.notice = Some((text!("got-title", got), sentences));
        self
    }
}
