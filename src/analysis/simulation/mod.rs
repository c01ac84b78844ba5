//! Many matches, and what they come to.

mod table;
mod tally;
#[cfg(test)]
mod tests;
mod watcher;

pub use table::Table;
pub use tally::{Simulation, Tally};

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Estimate, Scale, Sums};
use crate::diagnostic::Outcome;
use crate::game::Game;
use crate::players::{Lineup, Player};
use crate::progress::Progress;

pub const MAX_GAMES: u64 = 1_000_000_000_000;
pub const MAX_THREADS: usize = 256;

/// How many matches to play if nobody says: `quick`, or far fewer if a player has to think.
pub fn usual_games(players: &[Player], quick: u64) -> u64 {
    if players.iter().any(|player| player.searches()) { 200 } else { quick }
}

/// As many threads as the machine can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[derive(Clone, Copy)]
pub struct Simulating<'a> {
    pub games: u64,
    pub seed: u64,
    pub lineup: &'a Lineup,
    pub threads: usize,
    /// How many of the first games are also watched for lead changes and for what each rule does, which is slower.
    pub detailed: u64,
}

impl<'a> Simulating<'a> {
    /// On one thread, with as much detail as costs next to nothing.
    pub fn new(games: u64, seed: u64, lineup: &'a Lineup) -> Self {
        Self { games, seed, lineup, threads: 1, detailed: (games / 200).clamp(100, 2000) }
    }
}

/// Each game draws on its own stream of the seed, so the figures are the same on any number of threads.
pub fn simulate(game: &Game, settings: &Simulating, progress: &Progress) -> Outcome<Simulation> {
    Ok(tally(game, settings, progress)?.figures(game))
}

fn tally(game: &Game, settings: &Simulating, progress: &Progress) -> Outcome<Tally> {
    let (next, threads) = (AtomicU64::new(0), settings.threads.clamp(1, MAX_THREADS));
    let batch = if settings.lineup.is_random() { (settings.games / (threads as u64 * 64)).clamp(1, 128) } else { 1 };
    progress.expect(settings.games);
    let work = || -> Outcome<Tally> {
        let mut table = Table::new(game, settings.lineup);
        loop {
            let first = next.fetch_add(batch, Relaxed);
            if first >= settings.games || progress.is_cancelled() {
                return Ok(table.tally);
            }
            let games = first..settings.games.min(first + batch);
            games.clone().try_for_each(|index| table.play(settings.seed, index, index < settings.detailed))?;
            progress.advance(games.end - games.start);
        }
    };
    std::thread::scope(|scope| {
        // If the system grants fewer threads, those that there are do all the work.
        let others: Vec<_> =
            (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let mut tally = work()?;
        for other in others {
            tally.merge(&other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(tally)
    })
}

/// The share of rounds that `search` wins against `random`, taking each seat in turn. Chance alone gives one share
/// for each side or pair.
pub fn skill(game: &Game, games: u64, seed: u64, threads: usize, progress: &Progress) -> Outcome<Estimate> {
    let sides = game.sides().len();
    let mut wins = Sums::default();
    for seat in game.side_ids() {
        let player = |side| if game.equipment.are_partners(side, seat) { Player::SEARCH } else { Player::Random };
        let lineup = Lineup::new(game, &game.side_ids().map(player).collect::<Vec<_>>())?;
        let settings = Simulating {
            games: games.div_ceil(sides as u64),
            seed: seed.wrapping_add(seat.index() as u64),
            lineup: &lineup,
            threads,
            detailed: 0,
        };
        wins.merge(&tally(game, &settings, progress)?.side_wins[seat]);
    }
    Ok(wins.estimate(Scale::Share))
}
