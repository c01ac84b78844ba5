//! Those who choose among the legal plays. None of them knows any game.

mod features;
mod judgement;
mod lineup;
mod network;
mod search;

pub use lineup::{Lineup, Player, Seated, shown_players};
