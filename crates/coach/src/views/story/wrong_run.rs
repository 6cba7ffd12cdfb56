//! What is said about faulty runs, in text and on the page alike.

use crate::{
    language::Lang,
    mistakes::{
        Divergence,
        guess::{Guess, Match},
    },
    say,
    story::{Leg, Walkthrough},
    views::{mistakes, words::korean},
};

/// The place where a faulty run goes wrong, with its words.
pub(crate) struct WrongRun<'a> {
    pub(crate) title: String,
    pub(crate) caption: Vec<String>,
    pub(crate) divergence: &'a Divergence,
}

impl<'a> WrongRun<'a> {
    /// The walkthrough's own, if it has one.
    pub(crate) fn of(walkthrough: &'a Walkthrough, lang: Lang) -> Option<Self> {
        let divergence = walkthrough.wrong_run.as_ref()?;
        Some(Self {
            title: say!(lang, "Where the program goes wrong", "코드가 틀리는 지점"),
            caption: vec![divergence.sentence.clone()],
            divergence,
        })
    }

    fn of_match(found: &'a Match, lang: Lang) -> Self {
        let fix = found.wording.fix;
        Self {
            title: found.id.into(),
            caption: vec![
                mistakes::does_sentence(&found.wording, lang),
                found.divergence.sentence.clone(),
                say!(lang, "Fix: {fix}", "고치는 방법: {fix}"),
            ],
            divergence: &found.divergence,
        }
    }

    /// Both choices.
    pub(crate) fn legs(&self) -> impl Iterator<Item = &'a Leg> + use<'a> {
        self.divergence.right.iter().chain(&self.divergence.wrong)
    }
}

/// What `--got` found.
pub(crate) struct GuessWords<'a> {
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) wrong_runs: Vec<WrongRun<'a>>,
    /// Follows a wrong answer.
    pub(crate) caution: Option<String>,
}

impl<'a> GuessWords<'a> {
    pub(crate) fn new(guess: &'a Guess, lang: Lang) -> Self {
        let got = guess.got;
        let caution = say!(
            lang,
            "One number is a hint, not a proof. `hunt` tries your program on many cases.",
            "출력 하나만 보고 짐작한 것이라 확실하지는 않습니다. `hunt` 명령을 쓰면 여러 \
             케이스로 코드를 검사할 수 있습니다."
        );
        let matches = guess.matches.iter();
        Self {
            title: say!(lang, "Your answer: {got}", "내 출력: {got}"),
            summary: summary(guess, lang),
            wrong_runs: matches
                .map(|found| WrongRun::of_match(found, lang))
                .collect(),
            caution: (!guess.is_right).then_some(caution),
        }
    }
}

fn summary(guess: &Guess, lang: Lang) -> String {
    if guess.is_right {
        return say!(lang, "That is the right answer.", "정답과 같습니다.");
    }
    let got = guess.got;
    let got_as_subject = korean::subject(got);
    match guess.matches.len() {
        0 => say!(
            lang,
            "No known mistake gives {got} on this case. Print your program's state after each \
             step, and compare it with these steps.",
            "알려진 실수 중에는 이 케이스에서 {got_as_subject} 나오는 것이 없습니다. 단계마다 코드의 \
             상태를 출력해서 이 풀이 과정과 비교해 보세요."
        ),
        1 => say!(
            lang,
            "One known mistake gives {got} on this case.",
            "이 케이스에서 {got_as_subject} 나오는 실수가 하나 알려져 있습니다."
        ),
        several => say!(
            lang,
            "Several known mistakes give {got} on this case.",
            "이 케이스에서 {got_as_subject} 나오는 실수가 {several}가지 알려져 있습니다."
        ),
    }
}
