//! The rules, as a loop.
//!
//! Each passenger costs two searches: one from the taxi, which stops at the first ring that holds
//! anyone, and one for the ride. A search for each *waiting* passenger would be M times slower.
//!
//! ```text
//! 2 1 A      A and B are both 2 steps from the taxi, T.
//! 1 T 1      A is in the higher row, so A is first,
//! B 1 2      although B is further left.
//! ```
//!
//! Fuel only falls between two refills, so one test for the approach and the ride together is
//! enough: if the tank lasts to the destination, it lasted all the way.

use gridcore::{Maze, Pos, Terrain};

use crate::input::{Case, Passenger};

/// The fuel after the last refill, or `None` where the judge expects -1.
///
/// ```
/// let case = "2 1 3\n0 0\n1 0\n1 1\n1 2 2 2".parse()?;
/// assert_eq!(taxi::solve(&case), Some(3 - 1 - 1 + 2));
/// # Ok::<(), coach::input::ParseError>(())
/// ```
pub fn solve(case: &Case) -> Option<u64> {
    drive(case, |_, _| {})
}

/// The taxi's choice of a passenger, and what comes of it.
pub(crate) struct Trip {
    /// How many were delivered before.
    pub(crate) delivered: usize,
    pub(crate) from: Pos,
    pub(crate) fuel: u64,
    /// An index into the input's list.
    pub(crate) passenger: usize,
    pub(crate) approach: u64,
    /// `None` if the destination cannot be reached.
    pub(crate) ride: Option<u64>,
}

impl Trip {
    /// The fuel after the refill, if the trip succeeds. Arriving with exactly 0 does.
    pub(crate) fn refilled(&self) -> Option<u64> {
        let ride = self.ride?;
        Some(self.fuel.checked_sub(self.approach + ride)? + 2 * ride)
    }
}

/// The city's roads, so far without passengers.
pub(crate) fn survey(case: &Case) -> Maze {
    Maze::new(&case.walls, |&wall| {
        if wall { Terrain::Wall } else { Terrain::Open }
    })
}

/// Solves the case, and shows `watch` each trip while its passenger is still a target.
pub(crate) fn drive(case: &Case, mut watch: impl FnMut(&Trip, &mut Maze)) -> Option<u64> {
    let mut city = survey(case);
    let mut who_waits = case.walls.map(|_| 0_u32);
    for (passenger, index) in case.passengers.iter().zip(0..) {
        city.set(passenger.start, Terrain::Target);
        who_waits[passenger.start] = index;
    }

    let (mut taxi, mut fuel) = (case.taxi, case.fuel);
    for delivered in 0..case.passengers.len() {
        let (nearest, approach) = city.nearest(taxi)?;
        let passenger = who_waits[nearest] as usize;
        let Passenger { start, destination } = case.passengers[passenger];
        let ride = city.distance(start, destination).map(|steps| steps as u64);

        let trip = Trip {
            delivered,
            from: taxi,
            fuel,
            passenger,
            approach: approach as u64,
            ride,
        };
        watch(&trip, &mut city);
        fuel = trip.refilled()?;
        taxi = destination;
        city.set(start, Terrain::Open);
    }
    Some(fuel)
}
