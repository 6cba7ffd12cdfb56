//! One leg drawn as text: three ASCII characters a cell, so that it lines up in any terminal.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use gridcore::{Dir, Grid};
use itertools::Itertools;

use crate::{
    story::{Ink, Leg, Mark, PiecesAt, Sprite},
    terminal::{BAD, BOLD, DIM},
};

type Glyph = (char, Style);

/// The columns that a panel takes: the row numbers, then the cells.
pub(super) fn width(board: &Grid<Sprite>) -> usize {
    3 + 3 * board.cols()
}

/// The lines of the panel, each [`width`] columns wide.
pub(super) fn draw(board: &Grid<Sprite>, leg: &Leg, pieces: PiecesAt) -> Vec<String> {
    let mut cells = board.map(|&sprite| glyphs(sprite));
    for (index, (piece, path)) in leg.tracks.iter().enumerate() {
        for (&from, &to) in path.iter().tuple_windows() {
            let Some(dir) = Dir::between(from, to) else {
                continue;
            };
            let (cell, style) = (&mut cells[from], style_of(piece.ink));
            let is_floor = board[from].outline.is_empty();
            cell[if is_floor { 1 } else { 2 }] = (arrow(dir), style);
            if pieces == PiecesAt::End {
                cell[2 * (index % 2)] = (piece.text[1].to_ascii_lowercase(), style);
            }
        }
    }
    for (piece, path) in &leg.tracks {
        let pos = if pieces == PiecesAt::Start {
            path[0]
        } else {
            path[path.len() - 1]
        };
        cells[pos] = glyphs(*piece);
    }
    for &(pos, mark) in &leg.marks {
        let [open, _, close] = brackets(mark);
        (cells[pos][0], cells[pos][2]) = (open, close);
    }

    let numbers: String = (1..=board.cols()).map(|col| format!("{col:>2} ")).collect();
    let rows = cells
        .lines()
        .zip(1..)
        .map(|(line, row)| format!("{DIM}{row:>2}{DIM:#} {}", paint(line.as_flattened())));
    [format!("   {DIM}{numbers}{DIM:#}")]
        .into_iter()
        .chain(rows)
        .collect()
}

pub(super) fn glyphs(sprite: Sprite) -> [Glyph; 3] {
    sprite.text.map(|c| (c, style_of(sprite.ink)))
}

pub(super) fn brackets(mark: Mark) -> [Glyph; 3] {
    match mark {
        Mark::Goal(_) => ['[', ' ', ']'].map(|c| (c, BOLD)),
        Mark::Rival(_) => ['(', ' ', ')'].map(|c| (c, BOLD)),
        Mark::Trouble(_) => ['!', ' ', '!'].map(|c| (c, BAD)),
    }
}

/// The glyphs as text, with one colour code for each run of a style.
pub(super) fn paint(glyphs: &[Glyph]) -> String {
    let mut text = String::new();
    for run in glyphs.chunk_by(|a, b| a.1 == b.1) {
        let (style, run) = (run[0].1, String::from_iter(run.iter().map(|glyph| glyph.0)));
        let _ = write!(text, "{style}{run}{style:#}");
    }
    text
}

fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Up => '^',
        Dir::Left => '<',
        Dir::Right => '>',
        Dir::Down => 'v',
    }
}

fn style_of(ink: Ink) -> Style {
    let colour = match ink {
        Ink::Faint | Ink::Stone => return DIM,
        Ink::Red => AnsiColor::BrightRed,
        Ink::Blue => AnsiColor::BrightBlue,
        Ink::Green => AnsiColor::Green,
        Ink::Yellow => AnsiColor::Yellow,
        Ink::Purple => AnsiColor::Magenta,
    };
    colour.on_default().bold()
}
