//! The order in which a page plays a story's scenes and those of wrong runs.

use crate::{
    language::Lang,
    say,
    story::{Leg, Scene, Walkthrough},
    views::story::wrong_run::WrongRun,
};

/// One stop of the player.
pub(super) struct Stop<'a> {
    pub(super) role: Role,
    /// Where it stands, such as "Step 2 of 5".
    pub(super) place: String,
    pub(super) title: &'a str,
    pub(super) caption: &'a [String],
    pub(super) legs: &'a [Leg],
    /// What a wrong run does meanwhile.
    pub(super) wrong_legs: &'a [Leg],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The opening or the ending.
    Frame,
    /// A step, with its number.
    Step(usize),
    /// A step of a wrong run that takes another way than the story.
    OwnStep,
    /// Where a wrong run parts from the right one.
    Divergence,
}

/// A wrong run comes just before the step at which it parts. If it gets there by a way of its own,
/// it comes after the ending, with that way.
pub(super) fn stops<'a>(
    walkthrough: &'a Walkthrough,
    wrong_runs: &'a [WrongRun<'a>],
    lang: Lang,
) -> Vec<Stop<'a>> {
    let story = &walkthrough.story;
    let is_attempt = story.steps.is_empty();
    let steps = if is_attempt {
        &walkthrough.failed_attempt
    } else {
        &story.steps
    };
    let (on_the_way, apart): (Vec<_>, Vec<_>) = wrong_runs
        .iter()
        .partition(|run| is_start_of(&run.divergence.own_steps, steps));
    let parting_at = |step: usize| {
        let here = on_the_way
            .iter()
            .filter(move |run| run.divergence.step == step);
        here.map(move |run| divergence(run, lang))
    };

    let all = steps.len();
    let mut stops = vec![stop(Role::Frame, String::new(), &story.opening)];
    for (scene, step) in steps.iter().zip(1..) {
        let place = if is_attempt {
            say!(
                lang,
                "A try that fails: step {step} of {all}",
                "실패하는 시도: {step} / {all}단계"
            )
        } else {
            say!(lang, "Step {step} of {all}", "{step} / {all}단계")
        };
        stops.extend(parting_at(step));
        stops.push(stop(Role::Step(step), place, scene));
    }
    stops.extend(parting_at(all + 1));
    stops.push(stop(Role::Frame, String::new(), &story.ending));

    let past_the_end = on_the_way
        .iter()
        .filter(|run| run.divergence.step > all + 1);
    for run in apart.iter().chain(past_the_end) {
        for (scene, step) in run.divergence.own_steps.iter().zip(1..) {
            let place = say!(lang, "Wrong run, step {step}", "틀린 코드의 {step}단계");
            stops.push(stop(Role::OwnStep, place, scene));
        }
        stops.push(divergence(run, lang));
    }
    stops
}

fn stop(role: Role, place: String, scene: &Scene) -> Stop<'_> {
    Stop {
        role,
        place,
        title: &scene.title,
        caption: &scene.caption,
        legs: &scene.legs,
        wrong_legs: &[],
    }
}

fn divergence<'a>(run: &'a WrongRun<'a>, lang: Lang) -> Stop<'a> {
    let step = run.divergence.step;
    Stop {
        role: Role::Divergence,
        place: say!(
            lang,
            "The runs part at step {step}",
            "{step}단계에서 갈라집니다"
        ),
        title: &run.title,
        caption: &run.caption,
        legs: &run.divergence.right,
        wrong_legs: &run.divergence.wrong,
    }
}

/// Whether `steps` begin with the same movements as `start`.
fn is_start_of(start: &[Scene], steps: &[Scene]) -> bool {
    let is_alike = |(a, b): (&Scene, &Scene)| {
        let tracks_of_b = b.legs.iter().map(|leg| &leg.tracks);
        a.legs.iter().map(|leg| &leg.tracks).eq(tracks_of_b)
    };
    start.len() <= steps.len() && start.iter().zip(steps).all(is_alike)
}
