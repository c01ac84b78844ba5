//! `ruqi simulate`.

use std::path::PathBuf;

use clap::value_parser;

use super::progress::{threads, with_bar};
use super::report::{save_figures, status_after};
use super::{Console, Status};
use crate::analysis::{MAX_GAMES, MAX_THREADS, Simulating, simulate, skill, usual_games};
use crate::diagnostic::Outcome;
use crate::files::Output;
use crate::players::{Lineup, Player, shown_players};
use crate::render::chart::Simulated;
use crate::render::{simulation, spreadsheet};

const FIGURES: Output = Output::Sheet("figure,of,mean,low,high");

/// Statistics from many games, with their 95% intervals
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruqi simulate ruqi/yulan\n  ruqi simulate ruqi/popular --skill\n  ruqi simulate ur/finkel --games 1000000 --csv ur.csv"
)]
pub struct Simulate {
    variant: String,
    /// How many whole matches to play [default: 10000, or 200 with players who think]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// random, search[:STRENGTH], strong[:STRENGTH] or perfect, for all sides or for each
    #[arg(long, value_name = "P,P", default_value = "random")]
    players: String,
    /// A seed gives the same figures on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Count lead changes and what each rule does in every game, not only in the first few; slower
    #[arg(long)]
    detail: bool,
    /// Also play N matches of search against random, to measure how much skill the reading rewards
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "200", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    skill: Option<u64>,
    /// Also save the figures as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also save a chart of each figure into this folder, as SVG
    #[arg(long, value_name = "FOLDER")]
    svg: Option<PathBuf>,
}

impl Simulate {
    pub fn run(self, console: &mut Console) -> Outcome<Status> {
        let game = console.game(&self.variant)?;
        self.csv.iter().try_for_each(|path| console.check_output(path, FIGURES))?;
        let lineup = Lineup::unattended(&game, &Player::list(&self.players)?)?;
        let games = self.games.unwrap_or(usual_games(&lineup.players, 10_000));
        let usual = Simulating::new(games, self.seed, &lineup);
        let settings = Simulating {
            threads: threads(self.threads),
            detailed: if self.detail { games } else { usual.detailed },
            ..usual
        };
        let simulated = with_bar(|progress| simulate(&game, &settings, progress))?;
        let skill = self
            .skill
            .map(|games| with_bar(|progress| skill(&game, games, self.seed, settings.threads, progress)))
            .transpose()?;
        let players: Vec<String> = lineup.players.iter().map(|player| player.name()).collect();
        console.answer(
            |language| {
                let mut value = simulation::json(&game, &simulated, skill, language);
                (value["players"], value["seed"]) = (players.clone().into(), self.seed.into());
                value
            },
            |page| {
                simulation::text(
                    page,
                    &game,
                    &simulated,
                    skill,
                    msg!("cli-playing", players = players.clone(), seed = self.seed.to_string()).worded(&shown_players),
                )
            },
        );
        let rows = simulation::rows(&game, &simulated, skill, &players, self.seed);
        let mut faults = Vec::new();
        faults.extend(self.csv.and_then(|path| console.save(&path, FIGURES, spreadsheet::csv(rows)).err()));
        if let Some(folder) = &self.svg {
            let one =
                Simulated { games: &[&game], simulations: &[simulated], players: &lineup.players, seed: self.seed };
            faults.extend(save_figures(console, folder, &one.charts(console.language)));
        }
        Ok(status_after(console, &faults))
    }
}
