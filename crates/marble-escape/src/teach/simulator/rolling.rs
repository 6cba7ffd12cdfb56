//! How a faulty program makes one tilt.

use std::iter::successors;

use coach::setting;
use gridcore::{Dir, Pos, Terrain};
use itertools::Itertools;

use super::Program;
use crate::{
    input::Marbles,
    teach::flaws::{BlueSinks, Flaw, Meeting, Oblong, Rest},
};

impl Program<'_> {
    /// Rolls red, then blue, and then red again, in case blue was in its way.
    pub(crate) fn tilt(&self, from: Marbles, dir: Dir) -> Marbles {
        let meeting = setting!(self.flaws, Flaw::Meeting);
        let Marbles { mut red, mut blue } = from;
        red = self.roll(red, dir, blue);
        if !self.is_gone(blue) {
            blue = self.roll(blue, dir, red);
        }
        let can_roll = red != self.case.hole || self.rolls_over_the_hole();
        if can_roll && meeting != Some(Meeting::RedRollsFirst) {
            red = self.roll(red, dir, blue);
        }
        let to = Marbles { red, blue };
        meeting.map_or(to, |meeting| self.meet(meeting, from, to, dir))
    }

    /// Where a program puts two marbles that should go `from` some cells `to` others.
    fn meet(&self, meeting: Meeting, from: Marbles, to: Marbles, dir: Dir) -> Marbles {
        let line = |pos| successors(Some(pos), |&pos| self.case.board.step(pos, dir));
        let is_red_in_front = line(from.blue).contains(&from.red);
        if !is_red_in_front && !line(from.red).contains(&from.blue) {
            return to;
        }
        // This turns red and blue into front and rear, and back.
        let turned = |one, other| {
            if is_red_in_front {
                (one, other)
            } else {
                (other, one)
            }
        };
        let (front_start, rear_start) = turned(from.red, from.blue);
        let (mut front, mut rear) = turned(to.red, to.blue);
        let has_dropped = front == self.case.hole;
        let is_next = self.case.board.step(rear, dir) == Some(front);
        let touch = is_next && !has_dropped && rear != self.case.hole;
        match meeting {
            Meeting::FrontStepsBack if touch => (front, rear) = (rear, front),
            Meeting::RedStepsBack if touch && is_red_in_front => (front, rear) = (rear, front),
            Meeting::BlueStepsBack if touch && !is_red_in_front => (front, rear) = (rear, front),
            Meeting::RearStopsShort if touch => {
                rear = line(rear_start)
                    .nth(front_start.manhattan(front))
                    .unwrap_or(rear);
            }
            Meeting::AcrossWalls if has_dropped => rear = front,
            Meeting::AcrossWalls => {
                rear = self.case.board.step(front, dir.opposite()).unwrap_or(rear);
            }
            _ => {}
        }
        let (red, blue) = turned(front, rear);
        Marbles { red, blue }
    }

    fn roll(&self, mut marble: Pos, dir: Dir, other: Pos) -> Pos {
        let hole = self.case.hole;
        while let Some(next) = self.ahead(marble, dir) {
            if next == hole && !self.rolls_over_the_hole() {
                return next;
            }
            if next == other
                && !self.drops(other, dir)
                && !self.has(Flaw::Meeting(Meeting::Overlap))
            {
                break;
            }
            marble = next;
        }
        marble
    }

    pub(super) fn ahead(&self, marble: Pos, dir: Dir) -> Option<Pos> {
        let board = &self.case.board;
        let next = board.step(marble, dir)?;
        let is_cut_off =
            next.col() >= board.rows() && self.has(Flaw::Oblong(Oblong::ColumnsEndAtN));
        (board[next] != Terrain::Wall && !is_cut_off).then_some(next)
    }

    pub(super) fn is_gone(&self, blue: Pos) -> bool {
        let rolls_on = self.has(Flaw::BlueSinks(BlueSinks::RollsOutAgain))
            || self.has(Flaw::RollsOverTheHole(Rest::Wall));
        blue == self.case.hole && !rolls_on
    }

    /// Whether a marble that has come to rest after a tilt drops.
    pub(crate) fn drops(&self, marble: Pos, dir: Dir) -> bool {
        let needs_a_wall = self.has(Flaw::RollsOverTheHole(Rest::Wall));
        marble == self.case.hole && !(needs_a_wall && self.ahead(marble, dir).is_some())
    }

    fn rolls_over_the_hole(&self) -> bool {
        setting!(self.flaws, Flaw::RollsOverTheHole).is_some()
    }
}
