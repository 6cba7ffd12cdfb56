//! How an answer comes about, as plain data that any view can draw.
//!
//! A `meaning` or a `label` is the id of a sentence.

use gridcore::{Grid, Pos};
use serde::Serialize;

use crate::{puzzle::Puzzle, text, words::Text};

/// How a problem tells its solver's steps.
pub trait Narrate: Puzzle {
    /// One step of `explain --format json`.
    type Step: Serialize;

    /// Hands each step to `emit` as it is found, so that a case of any size can be told.
    fn steps(&self, case: &Self::Case, emit: impl FnMut(Self::Step)) -> Result<(), Text>;

    /// The story of a case that is small enough to draw.
    fn story(&self, case: &Self::Case) -> Result<Story, Text>;
}

/// A cell as JSON has it: row and column, counted from 1.
pub type Cell = [usize; 2];

/// `pos` as JSON has it.
pub fn cell(pos: Pos) -> Cell {
    [pos.row() + 1, pos.col() + 1]
}

/// A board, and the scenes that change it.
#[derive(Clone, Debug)]
pub struct Story {
    /// The board before the opening, without the pieces that move.
    pub board: Grid<Sprite>,
    /// Which end of its track a piece is drawn at in text, where it cannot move.
    pub pieces: PiecesAt,
    /// The case as given.
    pub opening: Scene,
    /// One scene for each [`Narrate::Step`].
    pub steps: Vec<Scene>,
    /// For a case without a solution: the try that comes nearest to one. It changes no cell.
    pub failed_try: Vec<Scene>,
    /// Why it ends, and the answer.
    pub ending: Scene,
}

impl Story {
    /// The scene of a step, from 1. Past the last step it is the ending.
    pub fn into_step(self, step: usize) -> Scene {
        self.steps.into_iter().nth(step - 1).unwrap_or(self.ending)
    }

    /// The legs of all scenes.
    pub(crate) fn legs(&self) -> impl Iterator<Item = &Leg> + Clone {
        let scenes = [&self.opening].into_iter().chain(&self.steps);
        scenes.chain([&self.ending]).flat_map(|scene| &scene.legs)
    }

    /// The board once the opening and the steps before `step` have changed it.
    pub(crate) fn board_before(&self, step: usize) -> Grid<Sprite> {
        let mut board = self.board.clone();
        let scenes = [&self.opening].into_iter().chain(&self.steps).take(step);
        for leg in scenes.flat_map(|scene| &scene.legs) {
            leg.apply_to(&mut board);
        }
        board
    }
}

/// Which end of its track a piece is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PiecesAt {
    /// A route: the piece, arrows, and the marked cell that it goes to.
    Start,
    /// A result: the piece where it came to rest, with a lettered trail behind it.
    End,
}

/// Something that happens, in words and on the board.
#[derive(Clone, Debug)]
pub struct Scene {
    /// A few words.
    pub title: Text,
    /// Sentences, each a paragraph.
    pub caption: Vec<Text>,
    /// For a step: what a program might print after it, in a few words.
    pub state: Option<Text>,
    /// The movements, one after another. Without any, no board is drawn.
    pub legs: Vec<Leg>,
}

impl Scene {
    /// The first scene of a story.
    pub fn opening(caption: Text, leg: Leg) -> Self {
        Self {
            title: text!("opening"),
            caption: vec![caption],
            state: None,
            legs: vec![leg],
        }
    }

    /// The last scene of a story.
    pub fn ending(answer: i64, caption: Vec<Text>, legs: Vec<Leg>) -> Self {
        let title = text!("ending", answer);
        Self {
            title,
            caption,
            state: None,
            legs,
        }
    }
}

/// One movement, and one drawing of the board.
#[derive(Clone, Debug, Default)]
pub struct Leg {
    /// Tells the legs of a scene apart. It may be empty.
    pub label: &'static str,
    /// Cells that change for good before the movement.
    pub changes: Vec<(Pos, Sprite)>,
    /// Every piece on the board with its path, both ends included. Later ones are on top.
    pub tracks: Vec<(Sprite, Vec<Pos>)>,
    /// Cells to look at.
    pub marks: Vec<(Pos, Mark)>,
}

impl Leg {
    pub(crate) fn apply_to(&self, board: &mut Grid<Sprite>) {
        for &(pos, sprite) in &self.changes {
            board[pos] = sprite;
        }
    }
}

/// How something on the board looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// As text. Marks and arrows may cover the outer two characters.
    pub text: [char; 3],
    /// For the legend.
    pub meaning: &'static str,
    /// Its colour, which never tells anything alone.
    pub ink: Ink,
    /// On the page: an SVG path in a box of 24 by 24.
    pub outline: &'static str,
    /// On the page: what is written on it.
    pub badge: Badge,
}

impl Sprite {
    /// An empty cell.
    pub const fn floor(meaning: &'static str) -> Self {
        Self {
            text: [' ', '.', ' '],
            meaning,
            ink: Ink::Faint,
            outline: "",
            badge: Badge::None,
        }
    }

    pub(crate) fn is_floor(self) -> bool {
        self.outline.is_empty()
    }

    /// A wall.
    pub const WALL: Self = Self {
        text: ['#'; 3],
        meaning: "wall",
        ink: Ink::Stone,
        outline: "M0 0h24v24H0z",
        badge: Badge::None,
    };
}

/// What is written on a [`Sprite`] on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    /// Nothing.
    None,
    /// The middle character of its text.
    Glyph,
    /// A number, low on the outline.
    Number(u16),
}

/// A colour that each view adapts to its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names are the colours")]
pub enum Ink {
    Faint,
    Stone,
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
}

/// A ring round a cell, with its meaning for the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Where the movement goes.
    Goal(&'static str),
    /// What might have been chosen.
    Rival(&'static str),
    /// Where it goes wrong.
    Trouble(&'static str),
}

impl Mark {
    pub(crate) fn meaning(self) -> &'static str {
        let (Self::Goal(meaning) | Self::Rival(meaning) | Self::Trouble(meaning)) = self;
        meaning
    }
}

/// Why the first of several equally near cells, given in reading order, wins.
pub fn tie_break(tied: &[Pos]) -> Text {
    match tied.iter().filter(|pos| pos.row() == tied[0].row()).count() {
        1 => text!("tie-by-row"),
        in_top_row if in_top_row == tied.len() => text!("tie-by-column"),
        _ => text!("tie-by-row-and-column"),
    }
}
