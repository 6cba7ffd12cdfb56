//! The sentences of the story.

use coach::{
    language::Lang,
    say,
    words::{count, korean, list, list_in_korean, tie_break_in},
};
use gridcore::Pos;

use super::Outcome;
use crate::{Case, Passenger, solve::Trip};

pub(super) fn opening(case: &Case, lang: Lang) -> String {
    let Case { taxi, fuel, .. } = case;
    let waiting = case.passengers.len();
    say!(
        lang,
        [
            "The taxi is at {taxi} with {fuel} fuel, and has {} to deliver.",
            count(waiting, "passenger")
        ],
        "택시는 {taxi}에 있고, 연료는 {fuel}입니다. 데려다줄 승객은 {waiting}명입니다."
    )
}

pub(super) fn delivery_title(case: &Case, trip: &Trip, lang: Lang) -> String {
    let Passenger { start, destination } = case.passengers[trip.passenger];
    let number = trip.passenger + 1;
    say!(
        lang,
        "Passenger {number}, {start} to {destination}",
        "{number}번 승객, {start}에서 {destination}까지"
    )
}

/// Why this passenger is next. `tied` holds the cells of all the nearest, in reading order.
pub(super) fn choice(case: &Case, trip: &Trip, tied: &[Pos], lang: Lang) -> String {
    let number = trip.passenger + 1;
    let start = tied[0];
    let steps = trip.approach as usize;
    if steps == 0 {
        return say!(
            lang,
            "Passenger {number} waits on the taxi's own cell, at distance 0.",
            "{number}번 승객이 택시와 같은 칸에 있으므로 거리는 0입니다."
        );
    }
    let away = count(steps, "step");
    if tied.len() == 1 {
        return say!(
            lang,
            "The nearest is passenger {number} at {start}, {away} away.",
            "가장 가까운 승객은 {start}에 있는 {number}번이고, 거리는 {steps}칸입니다."
        );
    }
    let all = passengers_at(case, tied, lang);
    let reason = tie_break_in(tied, lang);
    say!(
        lang,
        "Passengers {all} are each {away} away. Passenger {number} wins: {reason}.",
        "거리가 {steps}칸으로 같은 승객은 {all}입니다. {reason} 그래서 {number}번 승객을 태웁니다."
    )
}

/// The sums of a trip.
pub(super) fn fuel(trip: &Trip, destination: Pos, outcome: Outcome, lang: Lang) -> String {
    let &Trip { fuel, approach, .. } = trip;
    match outcome {
        Outcome::EmptyOnApproach { at } => say!(
            lang,
            "The approach takes {approach} fuel and the tank holds {fuel}: it is empty at {at}.",
            "승객에게 가려면 연료가 {approach}만큼 필요한데 남은 연료는 {fuel}입니다. \
             {at}에서 연료가 바닥납니다."
        ),
        Outcome::NoRoad => say!(
            lang,
            "No road leads from there to the destination, {destination}.",
            "그 칸에서 목적지 {destination}까지 가는 길이 없습니다."
        ),
        Outcome::EmptyOnRide { at, ride } => {
            let left = fuel - approach;
            say!(
                lang,
                "The approach leaves {fuel} - {approach} = {left} fuel, and the ride to \
                 {destination} takes {ride}: the tank is empty at {at}. A refill comes only on \
                 arrival.",
                "승객을 태우고 나면 연료는 {fuel} - {approach} = {left}입니다. 목적지 \
                 {destination}까지는 {ride}만큼 필요하므로 {at}에서 연료가 바닥납니다. \
                 충전은 도착한 뒤에만 됩니다."
            )
        }
        Outcome::Delivered { ride, refilled } => {
            let left = fuel - approach - ride;
            let mut sums = say!(
                lang,
                "Fuel: {fuel} - {approach} (approach) - {ride} (ride) = {left}, \
                 then + 2 x {ride} = {refilled}.",
                [
                    "도착했을 때 연료는 {fuel} - {approach}(승객까지) - {ride}(목적지까지) = \
                     {left}이고, 2 x {ride}만큼 충전하면 {} 됩니다.",
                    korean::subject(refilled)
                ]
            );
            if left == 0 {
                sums += lang.pick(
                    " Arriving with exactly 0 succeeds.",
                    " 도착하는 순간 연료가 딱 0이 되는 것은 실패가 아닙니다.",
                );
            }
            sums
        }
    }
}

pub(super) fn all_delivered(lang: Lang) -> String {
    say!(
        lang,
        "Nobody is waiting, so the answer is the fuel in the tank.",
        "기다리는 승객이 없으므로 남은 연료가 답입니다."
    )
}

pub(super) fn nobody_in_reach(case: &Case, taxi: Pos, waiting: &[Pos], lang: Lang) -> String {
    let all = passengers_at(case, waiting, lang);
    let noun = if waiting.len() == 1 {
        "passenger"
    } else {
        "passengers"
    };
    say!(
        lang,
        "No road leads from the taxi at {taxi} to anyone who still waits: {noun} {all}.",
        "남은 승객은 {all}인데, 택시가 있는 {taxi}에서는 갈 수 있는 길이 없습니다."
    )
}

/// The passengers who start on these cells, as a list.
fn passengers_at(case: &Case, starts: &[Pos], lang: Lang) -> String {
    let named = starts.iter().filter_map(|&start| {
        let number = 1 + case.passengers.iter().position(|who| who.start == start)?;
        Some(say!(lang, "{number} at {start}", "{start}의 {number}번"))
    });
    match lang {
        Lang::Ko => list_in_korean(named, "명"),
        _ => list(named),
    }
}
