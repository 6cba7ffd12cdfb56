//! `problem`, `situations` and `mistakes`: what there is to know before any program is judged.

use itertools::Itertools;

use crate::{
    explain::{self, walkthrough::Walkthrough},
    problem::{Case, Problem, Situation},
    terminal::{
        Failure,
        layout::{BOLD, HINT, paragraph},
        outline::{Block, Section, blocks_as_text},
    },
    text,
    words::{Text, Words},
};

/// The argument of `situations` and of `mistakes`.
#[derive(clap::Args)]
pub(crate) struct Args {
    pub(crate) id: Option<String>,
}

/// All that is needed to write a solution.
pub(crate) fn problem(problem: &Problem, words: &Words) -> Result<String, Failure> {
    let lines = |id| words.get(id).lines().map(String::from).collect_vec();
    let mut text = format!("{BOLD}{}{BOLD:#}\n", words.get("title"));
    for line in lines("problem-story") {
        text += &format!("\n{}", paragraph("", &line));
    }
    for (heading, id) in [
        ("heading-rules", "problem-rules"),
        ("heading-input", "problem-input"),
        ("heading-output", "problem-output"),
        ("heading-limits", "problem-limits"),
    ] {
        text += &format!("\n{BOLD}{}{BOLD:#}\n", words.get(heading));
        text.extend(lines(id).iter().map(|line| paragraph("- ", line)));
    }
    let mut sections = Vec::new();
    for (case, number) in problem.worked_examples().zip(1..) {
        let story = case.story()?;
        let mut blocks = vec![Block::Case(case.text().into())];
        blocks.push(Block::Value(
            "heading-output",
            case.answer().to_string().into(),
        ));
        for scene in story.steps.iter().chain([&story.ending]) {
            blocks.push(Block::Field("", Text::paragraph(scene.caption.clone())));
        }
        sections.push(Section {
            title: text!("heading-example", number),
            blocks,
        });
    }
    let exam = ["--form", "exam", "--count", "10", "--out", "exam"];
    sections.push(Section {
        title: text!("heading-exam"),
        blocks: vec![
            Block::Paragraph(text!("exam-form")),
            Block::Value("more-cases", problem.command("gen", &exam)),
            Block::Value("judge-it", problem.command("hunt", &["Main.java"])),
        ],
    });
    sections.push(Section {
        title: text!("heading-sources"),
        blocks: Vec::from_iter(
            lines("problem-names")
                .into_iter()
                .map(|line| Block::Paragraph(line.into())),
        ),
    });
    Ok(text
        + "\n"
        + &sections
            .iter()
            .map(|section| section.text(words))
            .join("\n"))
}

/// The checklist, or one line of it with a case and its story.
pub(crate) fn situations(
    problem: &Problem,
    id: Option<&str>,
    words: &Words,
) -> Result<String, Failure> {
    let Some(id) = id else {
        let titles = problem
            .checklist()
            .iter()
            .map(|each| (each.id, Situation::title(each.id)));
        return Ok(list(problem, "situations", titles.collect(), "case", words));
    };
    let pair = &problem.situation(id)?.pairs[0];
    let title = Situation::title(id);
    let story = explain::text::story(&Walkthrough::new(&pair.example)?, None, words);
    let more = problem.command("gen", &["--situation", id, "--count", "10"]);
    let rule = [
        Block::Field("rule", title.attribute("rule")),
        Block::Value("more-cases", more),
    ];
    let opening = opening(&title, "case", &pair.example, words);
    Ok(format!(
        "{opening}{story}\n{}",
        blocks_as_text(&rule, words)
    ))
}

/// The known mistakes, or one of them with a small case on which it shows.
pub(crate) fn mistakes(
    problem: &Problem,
    id: Option<&str>,
    words: &Words,
) -> Result<String, Failure> {
    let Some(id) = id else {
        let titles = problem.mistakes.iter().map(|each| (each.id, each.title()));
        return Ok(list(problem, "mistakes", titles.collect(), "does", words));
    };
    let mistake = problem.mistake(id)?;
    let case = &mistake.witness;
    let answers = mistake.usual_members().into_iter();
    let answers = answers.map(|member| case.simulate(&[member])).unique();
    let wrong = answers.map(|answer| answer.map_or(text!("gives-no-answer"), Text::from));
    let mut blocks = vec![
        Block::Value("right-answer", case.answer().value.into()),
        Block::Value("its-answer", Text::commas(wrong)),
    ];
    let divergence = case.divergence(&mistake.members[..1]);
    blocks.extend(divergence.map(|divergence| Block::Field("why", divergence.text)));
    blocks.push(Block::Field(
        "rule",
        Situation::title(mistake.situation).attribute("rule"),
    ));
    blocks.push(Block::Field("fix", mistake.title().attribute("fix")));
    let opening = opening(&mistake.title(), "does", case, words);
    Ok(format!("{opening}\n{}", blocks_as_text(&blocks, words)))
}

/// A title with one of its attributes.
fn titled(title: &Text, attribute: &str, words: &Words) -> String {
    format!(
        "{BOLD}{}{BOLD:#}: {}",
        words.say(title),
        words.say(&title.attribute(attribute))
    )
}

fn opening(title: &Text, attribute: &str, case: &Case, words: &Words) -> String {
    let case = blocks_as_text(&[Block::Case(case.text().into())], words);
    format!(
        "{}\n{case}",
        paragraph("", &titled(title, attribute, words))
    )
}

/// A line for each id and its title, and then the `command` that shows one.
fn list(
    problem: &Problem,
    command: &str,
    titles: Vec<(&str, Text)>,
    attribute: &str,
    words: &Words,
) -> String {
    let width = titles.iter().map(|(id, _)| id.len()).max().unwrap_or(0);
    let mut text = String::new();
    for (id, title) in titles {
        text += &paragraph(
            &format!("{HINT}{id:width$}{HINT:#}  "),
            &titled(&title, attribute, words),
        );
    }
    let show = [Block::Value(
        "one-in-full",
        problem.command(command, &["ID"]),
    )];
    format!("{text}\n{}", blocks_as_text(&show, words))
}
