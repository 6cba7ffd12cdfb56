//! One leg drawn as text: three ASCII characters a cell, so that it lines up in any terminal.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use gridcore::{Dir, Grid};
use itertools::Itertools;

use crate::{
    rules::story::{Ink, Leg, Mark, PiecesAt, Sprite},
    terminal::layout::{BAD, BOLD, DIM},
};

type Glyph = (char, Style);

/// The lines of a board with its row and column numbers, under a `label`.
pub(super) fn draw(
    label: Option<String>,
    board: &Grid<Sprite>,
    leg: &Leg,
    pieces: PiecesAt,
) -> Vec<String> {
    let numbers: String = (1..=board.cols()).map(|col| format!("{col:>2} ")).collect();
    let mut lines = Vec::from_iter(label.map(|label| format!("   {label}")));
    lines.push(format!("   {DIM}{numbers}{DIM:#}"));
    for (line, row) in cells(board, leg, pieces).lines().zip(1..) {
        let line = paint(line.as_flattened());
        lines.push(format!("{DIM}{row:>2}{DIM:#} {line}"));
    }
    lines
}

/// The board, then the trails, the pieces and the marks, each over what came before.
fn cells(board: &Grid<Sprite>, leg: &Leg, pieces: PiecesAt) -> Grid<[Glyph; 3]> {
    let mut cells = board.map(|&sprite| glyphs(sprite));
    for (index, (piece, path)) in leg.tracks.iter().enumerate() {
        let style = style_of(piece.ink);
        for (&from, &to) in path.iter().tuple_windows() {
            let Some(dir) = Dir::between(from, to) else {
                continue;
            };
            let place = if board[from].is_floor() { 1 } else { 2 };
            cells[from][place] = (arrow(dir), style);
            if pieces == PiecesAt::End {
                cells[from][letter_place(index)] = (letter(*piece), style);
            }
        }
    }
    let mut taken = HashMap::new();
    for (piece, path) in &leg.tracks {
        let pos = match pieces {
            PiecesAt::Start => path[0],
            PiecesAt::End => path[path.len() - 1],
        };
        cells[pos] = glyphs(*piece);
        // What shares the cell shows beside the piece.
        let below = taken.insert(pos, *piece).unwrap_or(board[pos]);
        if !below.is_floor() {
            cells[pos][2] = glyphs(below)[1];
        }
    }
    for &(pos, mark) in &leg.marks {
        let [open, _, close] = brackets(mark);
        cells[pos][0] = open;
        cells[pos][2] = close;
    }
    cells
}

/// What the trail of the piece of track `index` looks like.
pub(super) fn trail(piece: Sprite, index: usize, pieces: PiecesAt) -> [Glyph; 3] {
    let mut text = [' ', arrow(Dir::Right), ' '];
    if pieces == PiecesAt::End {
        text[letter_place(index)] = letter(piece);
    }
    text.map(|c| (c, style_of(piece.ink)))
}

fn letter(piece: Sprite) -> char {
    piece.text[1].to_ascii_lowercase()
}

/// Two trails can share a cell: one has its letter before the arrow, and the other after it.
fn letter_place(track: usize) -> usize {
    2 * (track % 2)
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
        let style = run[0].1;
        let characters: String = run.iter().map(|glyph| glyph.0).collect();
        text += &format!("{style}{characters}{style:#}");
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
