//! What all three commands do alike. It is the same code, so one binary is tested: this one, which
//! also has options of its own.

mod checking;
mod explaining;
mod generating;
mod solving;
mod speaking;
