//! The problem's own options on the command line.

use std::sync::Arc;

use gridcore::Dir;

/// The most tilts that the judge allows, except in 15653.
pub(crate) const JUDGE_CAP: usize = 10;

// The four problems that share this board, and the options that choose among them.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct MarbleEscape {
    #[arg(long, global = true, value_enum, default_value_t, value_name = "BOJ")]
    pub(crate) problem: Sibling,
    #[arg(long, global = true, value_name = "K")]
    pub(crate) max_tilts: Option<usize>,
    #[arg(long, global = true, value_name = "RDL", value_parser = parse_tilts)]
    pub(crate) tilts: Option<Arc<[Dir]>>,
    #[arg(long, global = true, conflicts_with = "tilts")]
    pub(crate) search: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Sibling {
    /// 1 if 10 tilts suffice, else 0
    #[value(name = "13459")]
    Possible = 13459,
    /// The fewest tilts up to 10, or -1
    #[default]
    #[value(name = "13460")]
    Count = 13460,
    /// That count and a line of U, D, L and R, or -1 alone
    #[value(name = "15644")]
    Sequence = 15644,
    /// The fewest tilts with no cap, or -1
    #[value(name = "15653")]
    Uncapped = 15653,
}

impl MarbleEscape {
    /// The most tilts allowed.
    pub(crate) fn cap(&self) -> Option<usize> {
        (self.problem != Sibling::Uncapped).then(|| self.max_tilts.unwrap_or(JUDGE_CAP))
    }

    /// The number to print, given the fewest tilts within the cap.
    pub(crate) fn printed(&self, tilts: Option<usize>) -> i64 {
        match self.problem {
            Sibling::Possible => tilts.is_some().into(),
            _ => tilts.map_or(-1, |tilts| tilts as i64),
        }
    }
}

pub(crate) fn direction_of(letter: char) -> Option<Dir> {
    Dir::ALL
        .into_iter()
        .find(|dir| dir.letter() == letter.to_ascii_uppercase())
}

/// The letters may have spaces or commas between them.
fn parse_tilts(text: &str) -> Result<Arc<[Dir]>, &'static str> {
    let letters = text.chars().filter(|letter| !" ,".contains(*letter));
    let dirs: Option<Arc<[Dir]>> = letters.map(direction_of).collect();
    dirs.filter(|it| !it.is_empty()).ok_or("no tilts")
}
