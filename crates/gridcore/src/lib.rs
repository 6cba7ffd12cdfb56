#![doc = include_str!("../README.md")]

mod grid;
mod maze;
mod pos;
mod slides;
mod states;

pub use grid::Grid;
pub use maze::{Maze, Terrain};
pub use pos::{Dir, Pos};
pub use slides::Slides;
pub use states::{Limits, TooManyStates, guided_path};
