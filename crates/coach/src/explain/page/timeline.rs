//! The order in which a page plays a story's scenes and those of wrong runs.

use serde::Serialize;

use crate::{
    explain::walkthrough::{Walkthrough, WrongRun},
    rules::story::{Leg, Scene},
    text,
    words::Text,
};

/// One stop of the player.
pub(super) struct Stop<'a> {
    pub(super) role: Role,
    /// The number of a step, in its own run.
    pub(super) step: Option<usize>,
    /// Where it stands, such as "Step 2 of 5".
    pub(super) place: Option<Text>,
    pub(super) title: &'a Text,
    pub(super) caption: &'a [Text],
    pub(super) legs: &'a [Leg],
    /// What a wrong run does meanwhile.
    pub(super) wrong_legs: &'a [Leg],
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Story,
    /// A step of a wrong run that takes another way than the story.
    Own,
    /// Where a wrong run breaks a rule.
    Divergence,
}

/// A wrong run comes just before the step at which it parts. If it gets there by a way of its own,
/// it comes after the ending, with that way.
pub(super) fn stops(walkthrough: &Walkthrough) -> Vec<Stop<'_>> {
    let story = &walkthrough.story;
    let (steps, place) = if story.steps.is_empty() {
        (&story.failed_try, "place-in-failed-try")
    } else {
        (&story.steps, "place-in-story")
    };
    let all = steps.len();
    let (on_the_way, apart): (Vec<_>, Vec<_>) = walkthrough.wrong_runs.iter().partition(|run| {
        run.divergence.step <= all + 1 && is_start_of(&run.divergence.own_steps, steps)
    });
    let parting_at = |step: usize| {
        let here = on_the_way
            .iter()
            .filter(move |run| run.divergence.step == step);
        here.map(move |run| divergence(run, text!("place-of-parting", step)))
    };

    let mut stops = vec![stop(&story.opening, None)];
    for (scene, step) in steps.iter().zip(1..) {
        stops.extend(parting_at(step));
        stops.push(stop(scene, Some((step, text!(place, step, all)))));
    }
    stops.extend(parting_at(all + 1));
    stops.push(stop(&story.ending, None));
    for run in apart {
        for (scene, step) in run.divergence.own_steps.iter().zip(1..) {
            stops.push(Stop {
                role: Role::Own,
                legs: &[],
                wrong_legs: &scene.legs,
                ..stop(scene, Some((step, text!("place-in-wrong-run", step))))
            });
        }
        let step = run.divergence.step;
        stops.push(divergence(run, text!("place-in-wrong-run", step)));
    }
    stops
}

fn stop(scene: &Scene, step_and_place: Option<(usize, Text)>) -> Stop<'_> {
    let (step, place) = step_and_place.unzip();
    Stop {
        role: Role::Story,
        step,
        place,
        title: &scene.title,
        caption: &scene.caption,
        legs: &scene.legs,
        wrong_legs: &[],
    }
}

fn divergence(run: &WrongRun, place: Text) -> Stop<'_> {
    Stop {
        role: Role::Divergence,
        step: None,
        place: Some(place),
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
