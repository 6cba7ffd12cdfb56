//! What a problem provides beyond its answers, and what more than one problem needs for that.

pub mod generate;
pub mod mistakes;
pub mod situations;
pub mod story;
