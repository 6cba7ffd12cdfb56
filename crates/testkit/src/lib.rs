#![doc = include_str!("../README.md")]

mod binary;
pub mod commands;
pub mod fixtures;
pub mod learners;
pub mod properties;
pub mod replay;
pub mod room;
pub mod twins;

pub use self::binary::{Binary, Hunt, Outcome, has_tool};

/// A `#[test]` for each named function of a module, called with one argument.
#[macro_export]
macro_rules! suite {
    ($argument:expr, $($parent:ident :: $module:ident : [$($test:ident),+ $(,)?]),+ $(,)?) => {
        $($(
            #[test]
            fn $test() {
                $crate::$parent::$module::$test(&$argument);
            }
        )+)+
    };
}
