//! Where a faulty run leaves the right one.

use std::fmt;

use coach::{
    language::Lang,
    mistakes::{Divergence, Parting},
    words::korean::object,
};

use super::{Program, Run};
use crate::story::{parked, story, unchecked_trip};

/// One step of a run, as far as it decides the answer.
#[derive(Clone, Copy, PartialEq)]
enum Event {
    Delivers { number: usize, fuel: i64 },
    Prints(i64),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Delivers { number, fuel } => {
                write!(f, "delivers passenger {number} and has {fuel} fuel")
            }
            Self::Prints(answer) => write!(f, "stops and prints {answer}"),
        }
    }
}

impl Run {
    fn events(&self) -> Vec<Event> {
        let deliveries = self.choices.iter().zip(&self.refills);
        deliveries
            .map(|(passenger, &fuel)| Event::Delivers {
                number: passenger + 1,
                fuel,
            })
            .chain([Event::Prints(self.answer)])
            .collect()
    }
}

fn right_run(faulty: &Program<'_>) -> Run {
    let case = faulty.case;
    Program { case, flaws: &[] }.run()
}

pub(super) fn parting(faulty: &Program<'_>) -> Parting {
    Parting::between(&right_run(faulty).events(), &faulty.run().events())
}

pub(super) fn find(faulty: &Program<'_>, lang: Lang) -> Divergence {
    let case = faulty.case;
    let right_run = right_run(faulty);
    let wrong_run = faulty.run();
    let parting = Parting::between(&right_run.events(), &wrong_run.events());
    let index = parting.step - 1;
    let taxi = match right_run.choices[..index].last() {
        Some(&delivered) => case.passengers[delivered].destination,
        None => case.taxi,
    };

    let mut right = story(case, lang).into_step(parting.step).legs;
    let mut wrong = match wrong_run.choices.get(index) {
        Some(&passenger) => unchecked_trip(case, taxi, passenger, lang),
        None => vec![parked(taxi, lang)],
    };
    if wrong_run.choices.get(index) != right_run.choices.get(index) {
        // The choice is what differs, and the rides would only hide it.
        right.truncate(1);
        wrong.truncate(1);
    } else if index < right_run.refills.len() {
        // Both drive the same way, and only their sums differ.
        wrong.clear();
    }

    let sentence = match lang {
        Lang::Ko => in_korean(
            parting.step,
            right_run.events()[index],
            wrong_run.events()[index],
        ),
        _ => parting.sentence(),
    };
    Divergence {
        step: parting.step,
        sentence,
        own_steps: Vec::new(),
        right,
        wrong,
    }
}

fn in_korean(step: usize, right: Event, wrong: Event) -> String {
    let does = match wrong {
        Event::Delivers { number, fuel } => {
            format!("틀린 코드는 {number}번 승객을 데려다주고, 그때 연료는 {fuel}입니다.")
        }
        Event::Prints(answer) => {
            format!("틀린 코드는 여기서 멈추고 {} 출력합니다.", object(answer))
        }
    };
    let should = match right {
        Event::Delivers { number, fuel } => {
            format!("규칙대로라면 {number}번 승객을 데려다주고 연료가 {fuel} 남아야 합니다.")
        }
        Event::Prints(answer) => {
            format!(
                "규칙대로라면 여기서 멈추고 {} 출력해야 합니다.",
                object(answer)
            )
        }
    };
    format!("{step}단계부터 달라집니다. {does} {should}")
}
