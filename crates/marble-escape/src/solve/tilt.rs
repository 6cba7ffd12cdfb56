//! What both searches know of a tilt.

use gridcore::Dir;

use crate::input::Marbles;

/// One tilt of a sequence.
#[derive(Clone, Copy)]
pub(crate) struct Tilt {
    pub(crate) dir: Dir,
    pub(crate) before: Marbles,
    pub(crate) after: Marbles,
}

#[inline]
pub(super) fn turns_a_corner(last_tilt: Option<Dir>, dir: Dir) -> bool {
    last_tilt.is_none_or(|last| last != dir && last != dir.opposite())
}
