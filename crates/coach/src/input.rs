//! Reads cases as people save and paste them.
//!
//! A problem implements [`Read`]. Its callers use [`parse`] and [`parse_all`].

#[doc(hidden)]
pub use crate::{engine::input::is_legal, views::input::parse::parse_with_claims};
pub use crate::{
    engine::input::{Fault, Format, MAX_SIDE, Number, Quantity, Read, Reader, Span},
    views::input::parse::{ParseError, parse, parse_all},
};
