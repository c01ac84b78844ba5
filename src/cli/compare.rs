//! `ruqi compare`.

use std::path::{Path, PathBuf};

use super::console::base_seen_from;
use super::progress::{threads, with_bar};
use super::report::{Outputs, provenance, status_after};
use super::{Console, Status};
use crate::analysis::{
    AUDIT_GAMES, Comparison, Dossier, Gathering, MAX_GAMES, USUAL_GAMES, compare, usual_games, weigh_claims,
};
use crate::diagnostic::{Diagnostic, Outcome};
use crate::files::Output;
use crate::game::Game;
use crate::players::Player;
use crate::render::html::comparison_report;
use crate::render::{comparison, spreadsheet, tables};
use crate::replay::script_text;
use crate::resolve::Spec;
use crate::syntax::Said;

const DIFFERENCES: Output = Output::Sheet(tables::DIFFERENCES);

/// Readings side by side: the rules in which they differ, the claims that each meets, and a game that tells them apart
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruqi compare ruqi/popular ruqi/yulan ruqi/shuofu\n  ruqi compare ruqi/popular ruqi/popular+exit=exact --record exit.game\n  ruqi compare ruqi/popular mine.variant --script mine.game\n  ruqi compare ruqi/popular ruqi/yulan --html report.html"
)]
pub struct Compare {
    /// The first is compared with each of the others
    #[arg(required = true, num_args = 2.., value_name = "VARIANT")]
    variants: Vec<String>,
    /// Play this script under each reading, instead of searching for a telling game
    #[arg(long, value_name = "SCRIPT")]
    script: Option<String>,
    /// The seed of the choices where the script says `?`, and of the report's matches
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Save the game, as far as the turn where the first two readings part, as a script
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Also save the choices and the rules that differ, as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
    /// How many matches each reading plays for the report [default: 2000, or 200 with players who think]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Who plays them: random, search[:STRENGTH], strong[:STRENGTH] or perfect, for all sides or for each
    #[arg(long, value_name = "P,P", default_value = "random")]
    players: String,
}

impl Compare {
    pub fn run(self, console: &mut Console) -> Outcome<Status> {
        let games = load_all(console, &self.variants)?;
        let games: Vec<&Game> = games.iter().collect();
        let script =
            self.script.as_ref().map(|path| console.loader.script(path, Some(&games[0].variant))).transpose()?;
        let script = script.map(|(script, _)| script);
        console.tell_notices();
        self.record.iter().try_for_each(|path| console.check_not_input(path))?;
        self.csv.iter().try_for_each(|path| console.check_output(path, DIFFERENCES))?;
        self.outputs.check(console, &[&self.record, &self.csv])?;
        let players = Player::list(&self.players)?;
        let compared = with_bar(|progress| compare(&games, script.as_ref(), self.seed, progress))?;
        let matches = AUDIT_GAMES.min(self.games.unwrap_or(usual_games(&players, USUAL_GAMES)));
        let weigh = |progress: &_| games.iter().map(|game| weigh_claims(game, matches, self.seed, progress)).collect();
        let weighings: Vec<_> = with_bar::<Outcome<_>>(weigh)?;
        console.answer(
            |language| comparison::json(&compared, &weighings, language),
            |page| comparison::text(page, &compared, &weighings),
        );
        let mut faults = Vec::new();
        faults.extend(self.record.as_ref().and_then(|path| record(console, &compared, path).err()));
        if let Some(path) = &self.csv {
            let table = spreadsheet::csv(tables::differences(&compared, console.language));
            faults.extend(console.save(path, DIFFERENCES, table).err());
        }
        if self.outputs.are_wanted() {
            faults.extend(self.report(console, &compared, &players).err().unwrap_or_default());
        }
        Ok(status_after(console, &faults))
    }

    fn report(&self, console: &Console, compared: &Comparison, players: &[Player]) -> Outcome<()> {
        let matches = self.games.unwrap_or(usual_games(players, USUAL_GAMES));
        let settings = Gathering { games: matches, seed: self.seed, players, threads: threads(None) };
        let dossier = with_bar(|progress| Dossier::gather(&compared.games, &settings, progress))?;
        let report = comparison_report(compared, &dossier, &provenance(console, self.seed), console.language);
        self.outputs.save(console, &report)
    }
}

/// Reports the faults of all the variants at once.
fn load_all(console: &mut Console, specs: &[String]) -> Outcome<Vec<Game>> {
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    for spec in specs {
        match console.game(spec) {
            Ok(game) => games.push(game),
            Err(more) => faults.extend(more.into_iter().filter(|fault| !faults.contains(fault)).collect::<Vec<_>>()),
        }
    }
    if faults.is_empty() { Ok(games) } else { Err(faults) }
}

fn record(console: &Console, compared: &Comparison, path: &Path) -> Result<(), Diagnostic> {
    let found = compared.parting(1).map(|(trial, parting)| (trial.accepting(parting).game, parting.script.as_str()));
    save_script(console, found, path)
}

/// Saves a script if one was found. Its first line names the game, and is made to find it from where it is put.
pub fn save_script(console: &Console, found: Option<(&Game, &str)>, path: &Path) -> Result<(), Diagnostic> {
    let Some((game, script)) = found else {
        console.remark(msg!("nothing-to-record", file = path.display().to_string()));
        return Ok(());
    };
    let spec = Spec { base: base_seen_from(&game.variant, path), ..game.variant.spec() };
    let lines = script.split_once('\n').map_or("", |(_, lines)| lines);
    // The note comes last, so that the lines keep the numbers that were reported.
    let note = msg!("cli-found-note").render(console.language);
    let script =
        game.variant.family.shown(Said::Script, &(script_text(game, &spec.to_string(), &[]) + lines), console.language);
    console.save(path, Output::Script, format!("{script}# {note}\n"))
}
