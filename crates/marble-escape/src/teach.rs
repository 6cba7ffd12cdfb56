//! The third step: what `explain` tells, and what a hunt needs to name a rule or a mistake.
//!
//! | File | Job |
//! |---|---|
//! | `story` | tells the right run, step by step |
//! | `situations` | reads the checklist off a case |
//! | `flaws`, `simulator` | the rules once more, with a switch for each wrong decision |
//! | `mistakes`, `divergence` | the catalogue, and where a faulty run leaves the right one |

mod divergence;
mod flaws;
mod layers;
mod mistakes;
mod own_tilts;
mod simulator;
mod situations;
mod story;
