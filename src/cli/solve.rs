//! The command `ruqi solve`.

use clap::value_parser;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use super::progress::{threads, with_bar};
use super::{Console, Status};
use crate::analysis::{MAX_THREADS, Solving, solve};
use crate::diagnostic::Outcome;
use crate::players::{Player, shown_players};
use crate::render::solution;
use crate::solver::Limits;

/// Exact figures for one round, if its positions fit in memory
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ruqi solve ur/finkel+pieces=2\n  ruqi solve ruqi/yulan+pieces=1 --players random")]
pub struct Solve {
    variant: String,
    /// random, search, strong or perfect, for all sides or for each [default: best play]
    #[arg(long, value_name = "P,P")]
    players: Option<String>,
    /// Also measure how far each of these players falls short of best play
    #[arg(long, value_name = "P,P")]
    rate: Option<String>,
    /// Refuse a variant with more positions than this
    #[arg(long, value_name = "N")]
    max_states: Option<u64>,
    /// Refuse a variant that needs more memory than this [default: all that is free]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    max_memory: Option<u32>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Outcome<Status> {
        let game = console.game(&self.variant)?;
        let players = self.players.as_deref().map(Player::list).transpose()?;
        let rated = Player::list(self.rate.as_deref().unwrap_or_default())?;
        let solved = with_bar(|progress| {
            let memory = self.max_memory.map(|mib| u64::from(mib) << 20).or_else(free_memory);
            let limits = Limits {
                max_states: self.max_states,
                memory: memory.unwrap_or(Limits::modest(progress).memory),
                threads: threads(self.threads),
                progress,
            };
            solve(&game, &Solving { rated: &rated, ..Solving::new(&game, players.as_deref(), limits) })
        })?;
        let names: Option<Vec<String>> = players.map(|players| players.iter().map(|player| player.name()).collect());
        let method = names.clone().map_or_else(
            || msg!("solve-best-play"),
            |names| msg!("solve-players", players = names).worded(&shown_players),
        );
        console.answer(
            |_| {
                let mut value = solution::json(&game, &solved);
                value["players"] = names.into();
                value
            },
            |page| solution::text(page, &game, &solved, method),
        );
        Ok(Status::Done)
    }
}

/// In bytes, if the system tells. A container may be allowed less than its machine has.
fn free_memory() -> Option<u64> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()));
    let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(allowed)).filter(|&bytes| bytes > 0)
}
