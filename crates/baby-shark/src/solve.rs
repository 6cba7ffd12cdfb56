//! The rules, as a loop.
//!
//! Each meal is one search, which stops at the first ring that holds food and takes the first cell
//! of that ring in reading order. It is the search by which the taxi chooses a passenger.
//!
//! ```text
//! 1 S 1 A      Both fish are 2 away. A search that tries left before right
//! B 1 2 .      meets B first, but A is in the higher row, and is eaten.
//! ```
//!
//! What is wall and what is food changes only when the shark grows, and no more once it is bigger
//! than every fish. So the sea is surveyed at most six times, however many meals there are.

use gridcore::{Grid, Maze, Pos, Terrain};

use crate::input::{Case, LARGEST_FISH, WATER};

/// The seconds until no food is in reach.
///
/// ```
/// let case = "2\n9 3\n0 1".parse()?;
/// assert_eq!(baby_shark::solve(&case), 2);
/// # Ok::<(), coach::input::ParseError>(())
/// ```
pub fn solve(case: &Case) -> u64 {
    feed(case, |_, _, _| {}).time
}

#[derive(Clone, Copy)]
pub(crate) struct Shark {
    pub(crate) pos: Pos,
    pub(crate) size: u32,
    /// The meals since it last grew.
    pub(crate) eaten: u32,
    pub(crate) time: u64,
}

impl Shark {
    pub(crate) fn baby(pos: Pos) -> Self {
        Self {
            pos,
            size: 2,
            eaten: 0,
            time: 0,
        }
    }

    fn after_meal(self, fish: Pos, distance: usize) -> Self {
        let (size, eaten) = match self.eaten + 1 {
            eaten if eaten == self.size => (self.size + 1, 0),
            eaten => (self.size, eaten),
        };
        Self {
            pos: fish,
            size,
            eaten,
            time: self.time + distance as u64,
        }
    }

    /// What a cell is to this shark.
    pub(crate) fn sees(self, fish: u8) -> Terrain {
        // Sizes past every fish's are alike, and bytes compare many at a time.
        let size = self.size.min(u8::MAX.into()) as u8;
        if fish > size {
            Terrain::Wall
        } else if fish == size || fish == WATER {
            Terrain::Open
        } else {
            Terrain::Target
        }
    }

    fn survey(self, sea: &Grid<u8>) -> Maze {
        Maze::new(sea, |&fish| self.sees(fish))
    }
}

/// The shark at the end. `watch` is shown it before and after each meal, with the fish still there.
pub(crate) fn feed(case: &Case, mut watch: impl FnMut(Shark, Shark, &mut Maze)) -> Shark {
    let mut sea = case.sea.clone();
    let mut shark = Shark::baby(case.shark);
    let mut maze = shark.survey(&sea);
    while let Some((fish, distance)) = maze.nearest(shark.pos) {
        let fed = shark.after_meal(fish, distance);
        watch(shark, fed, &mut maze);
        sea[fish] = WATER;
        maze.set(fish, Terrain::Open);
        if fed.size > shark.size && shark.size <= LARGEST_FISH.into() {
            maze = fed.survey(&sea);
        }
        shark = fed;
    }
    shark
}
