//! Cells, grids and shortest-path searches. No I/O, and no problem's rules.
//!
//! | To find | Use |
//! |---|---|
//! | the nearest target; among equals the topmost, then the leftmost | [`Maze::nearest`] |
//! | the distance or the route between two cells | [`Maze::distance`], [`Maze::route`] |
//! | where something that slides comes to rest | [`Slides::stop`] |
//! | the fewest moves between states of any kind | [`shortest_path`]; among very many, [`guided_path`] |
//!
//! ```
//! use gridcore::{Grid, Maze, Pos, Terrain};
//!
//! let map = Grid::from_vec(3, b".#*...*..".to_vec());
//! let mut maze = Maze::new(&map, |cell| match cell {
//!     b'#' => Terrain::Wall,
//!     b'*' => Terrain::Target,
//!     _ => Terrain::Open,
//! });
//! assert_eq!(maze.nearest(Pos::new(0, 0)), Some((Pos::new(2, 0), 2)));
//! assert_eq!(maze.distance(Pos::new(0, 0), Pos::new(0, 2)), Some(4));
//! ```

mod grid;
mod maze;
mod pos;
mod slides;
mod states;

pub use grid::Grid;
pub use maze::{Maze, Terrain};
pub use pos::{Dir, Pos};
pub use slides::Slides;
pub use states::{Limits, TooManyStates, guided_path, shortest_path};
