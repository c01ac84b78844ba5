//! Exact answers for one round, from all its positions.
//!
//! `explore` finds the positions and `space` numbers them, from the end of the round backwards. `best` and `chain` then
//! value them one layer at a time, keeping the links between positions only for the layer in hand.

mod best;
mod chain;
mod crew;
mod dictionary;
mod expand;
mod explore;
mod keys;
mod layer;
mod limits;
mod size;
mod space;
mod sweep;

pub use best::BestPlay;
pub use chain::{PROSPECT_BYTES, Prospect, prospects};
pub use crew::share;
pub use expand::Choose;
pub use limits::Limits;
pub use space::{Census, Task};
