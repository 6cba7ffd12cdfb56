//! The solver's meals, told.

use std::mem;

use coach::{
    Refusal,
    story::{
        Badge, Cell, Ink, Leg, Mark, Narrate, PiecesAt, Scene, Sprite, Story, cell, tie_break,
    },
    words::{count, list},
};
use gridcore::{Grid, Maze, Pos, Terrain};
use itertools::Itertools;
use serde::Serialize;

use crate::{
    BabyShark, Case, WATER,
    solve::{Shark, feed},
};

const SHARK: Sprite = Sprite {
    text: [' ', 'S', ' '],
    meaning: "shark",
    ink: Ink::Blue,
    outline: "M23 13q-4-4-9-4.5L9 3v5.7Q6.5 9.3 5 11L1 7l1.5 6L1 19l4-4q2 1.5 5 2l-1 3.5 5-3.2\
              q4-.3 6.5-2.3L16 14.2zM17.5 11a.9.9 0 1 0 .01 0z",
    badge: Badge::None,
};
const FISH: &str = "M22 12q-4-6.5-10-6.5T5 10L1.5 7v10L5 14q1 4.5 7 4.5T22 12z";
const GOAL: Mark = Mark::Goal("the meal");
const RIVAL: Mark = Mark::Rival("as near, but not chosen");
const CUT_OFF: Mark = Mark::Trouble("food out of reach");

/// A meal.
#[derive(Serialize)]
pub(crate) struct Meal {
    path: Vec<Cell>,
    size: u32,
    time: u64,
}

impl Narrate for BabyShark {
    type Step = Meal;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Meal)) -> Result<(), Refusal> {
        feed(case, |shark, fed, maze| {
            let path = maze
                .route(shark.pos, fed.pos)
                .into_iter()
                .flatten()
                .map(cell)
                .collect();
            emit(Meal {
                path,
                size: fed.size,
                time: fed.time,
            });
        });
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Refusal> {
        let baby = Shark::baby(case.shark);
        let board = case.sea.map(|&fish| sprite(fish, baby));
        let mut teller = Teller {
            sea: case.sea.clone(),
            board: board.clone(),
        };
        let opening = Scene {
            title: "Start".into(),
            caption: vec![format!(
                "The shark is at {}, with size {}. {}",
                baby.pos,
                baby.size,
                teller.walls(baby)
            )],
            legs: vec![teller.leg(baby, vec![baby.pos], Vec::new())],
        };
        let mut steps = Vec::new();
        let shark = feed(case, |shark, fed, maze| {
            steps.push(teller.meal(shark, fed, maze))
        });
        Ok(Story {
            board,
            pieces: PiecesAt::Start,
            opening,
            steps,
            ending: teller.ending(shark),
        })
    }
}

/// A cell as `shark` sees it: each kind of fish has its own text and outline.
fn sprite(fish: u8, shark: Shark) -> Sprite {
    let (side, meaning, ink, outline) = match shark.sees(fish) {
        _ if fish == WATER => return Sprite::floor("water"),
        Terrain::Target => (' ', "smaller fish: food", Ink::Green, FISH),
        Terrain::Open => (
            '=',
            "equal fish: can be crossed",
            Ink::Purple,
            "M12 3l9 9-9 9-9-9z",
        ),
        Terrain::Wall => ('#', "bigger fish: a wall", Ink::Stone, "M1 1h22v22H1z"),
    };
    Sprite {
        text: [side, char::from(b'0' + fish), side],
        meaning,
        ink,
        outline,
        badge: Badge::Glyph,
    }
}

/// The sea as it is, and the board as it was last drawn.
struct Teller {
    sea: Grid<u8>,
    board: Grid<Sprite>,
}

impl Teller {
    fn leg(&mut self, shark: Shark, path: Vec<Pos>, marks: Vec<(Pos, Mark)>) -> Leg {
        let now = self
            .sea
            .positions()
            .map(|pos| (pos, sprite(self.sea[pos], shark)));
        let changes = now
            .filter(|&(pos, sprite)| mem::replace(&mut self.board[pos], sprite) != sprite)
            .collect();
        Leg {
            label: "",
            changes,
            tracks: vec![(SHARK, path)],
            marks,
        }
    }

    fn meal(&mut self, shark: Shark, fed: Shark, maze: &mut Maze) -> Scene {
        let (tied, fish) = (maze.all_nearest(shark.pos), fed.pos);
        let distance = fed.time - shark.time;
        let away = count(distance as usize, "step");
        let choice = match tied.len() {
            1 => format!("The nearest food is at {fish}, {away} away."),
            _ => format!(
                "Food at {} is {away} away. {fish} wins: {}.",
                list(&tied),
                tie_break(&tied)
            ),
        };
        let marks = tied[1..]
            .iter()
            .map(|&pos| (pos, RIVAL))
            .chain([(fish, GOAL)])
            .collect();
        let leg = self.leg(
            shark,
            maze.route(shark.pos, fish).unwrap_or_default(),
            marks,
        );
        let title = format!(
            "A fish of size {} at {fish}",
            mem::replace(&mut self.sea[fish], WATER)
        );

        let mut state = format!(
            "Time: {} + {distance} = {}. Size {}, with {} of {} fish eaten",
            shark.time,
            fed.time,
            shark.size,
            shark.eaten + 1,
            shark.size
        );
        if fed.size > shark.size {
            state += &format!(
                ": it grows to {}, and the count restarts. {}",
                fed.size,
                self.walls(fed)
            );
        } else {
            state += ".";
        }
        Scene {
            title,
            caption: vec![choice, state],
            legs: vec![leg],
        }
    }

    fn walls(&self, shark: Shark) -> String {
        let sizes = self
            .sea
            .cells()
            .iter()
            .filter(|&&fish| shark.sees(fish) == Terrain::Wall)
            .unique()
            .sorted();
        match list(sizes).as_str() {
            "" => "No fish is a wall.".into(),
            sizes => format!("Fish of size {sizes} are walls."),
        }
    }

    fn ending(&mut self, shark: Shark) -> Scene {
        let food = self
            .sea
            .find_all(|&fish| shark.sees(fish) == Terrain::Target)
            .collect_vec();
        let why = if !food.is_empty() {
            format!("Bigger fish wall off the food at {}.", list(&food))
        } else if self.sea.cells().iter().all(|&fish| fish == WATER) {
            "No fish is left in the sea.".into()
        } else {
            format!(
                "No fish that is left is smaller than the shark's size, {}.",
                shark.size
            )
        };
        let marks = food.into_iter().map(|pos| (pos, CUT_OFF)).collect();
        Scene {
            title: format!("Answer: {}", shark.time),
            caption: vec![format!("{why} The answer is the time so far.")],
            legs: vec![self.leg(shark, vec![shark.pos], marks)],
        }
    }
}
