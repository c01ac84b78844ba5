//! The command `ruqi replay`.

use std::path::PathBuf;

use serde_json::json;

use super::report::status_after;
use super::{Console, Status};
use crate::compile::compile;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::engine::Random;
use crate::files::Output;
use crate::players::{Lineup, Player, shown_players};
use crate::render::narration::{self, Narrator, Telling};
use crate::render::page::{FAINT, STRONG};
use crate::render::{diagnostic, events, figure};
use crate::replay::{FailureKind, Session, replay};
use crate::resolve::Variant;

/// A long game is printed as it is told, so that its text is never in memory all at once.
const EVENTS_A_PAGE: usize = 64;

/// Play scripts through, with the reason for each effect
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruqi replay ruqi/example.game\n  ruqi replay mine.game --variant mine.variant --board\n  ruqi replay *.game --quiet"
)]
pub struct Replay {
    #[arg(required = true, value_name = "SCRIPT")]
    scripts: Vec<String>,
    /// Play under this variant, not the one that the script names
    #[arg(long)]
    variant: Option<String>,
    /// Who chooses where a script says `?`: random, search, strong or perfect, for all sides or for each
    #[arg(long, value_name = "P,P", default_value = "random")]
    players: String,
    /// The seed of those choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also draw the last position of the script into an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
    /// Say only whether each script holds
    #[arg(long, short, conflicts_with_all = ["board", "brief"])]
    quiet: bool,
}

/// How a game is told.
#[derive(clap::Args)]
pub struct Style {
    /// List the legal plays of each turn
    #[arg(long)]
    pub legal: bool,
    /// Draw the board after each turn
    #[arg(long)]
    board: bool,
    /// Leave out the rules behind each turn
    #[arg(long)]
    brief: bool,
}

impl Style {
    pub fn telling(&self) -> Telling {
        Telling { without_reasons: self.brief, with_boards: self.board }
    }
}

impl Replay {
    pub fn run(self, console: &mut Console) -> Outcome<Status> {
        let players = Player::list(&self.players)?;
        if self.svg.is_some() && self.scripts.len() > 1 {
            return Err(Diagnostic::new(msg!("cli-svg-one-script")).into());
        }
        let instead = self.variant.as_ref().map(|spec| console.variant(spec)).transpose()?;
        let (mut worst, is_list) = (Status::Done, console.json && self.scripts.len() > 1);
        for (index, path) in self.scripts.iter().enumerate() {
            if is_list {
                console.write_out(if index == 0 { r#"{"scripts":["# } else { "," });
            }
            let status = self.replay_one(console, path, instead.as_ref(), &players).unwrap_or_else(|faults| {
                console.complain(&faults);
                if console.json {
                    let document = json!({"errors": diagnostic::json(&faults, console.language), "script": path});
                    console.write_json(&document.to_string());
                }
                Status::BadInput
            });
            worst = worst.max(status);
        }
        if console.json {
            console.write_out(if is_list { "]}\n" } else { "\n" });
        }
        Ok(worst)
    }

    fn replay_one(
        &self,
        console: &mut Console,
        path: &str,
        instead: Option<&Variant>,
        players: &[Player],
    ) -> Outcome<Status> {
        let (script, variant) = console.loader.script(path, instead)?;
        console.tell_notices();
        let game = compile(&variant).map_err(|faults| [faults, script.faults.clone()].concat())?;
        let lineup = Lineup::unattended(&game, players)?;
        let (mut seated, mut random) = (lineup.seat(&game), Random::new(self.seed, 0));
        let mut has_chosen = false;
        let mut replayed = replay(&game, &script, self.style.legal, &mut |position, outcomes| {
            has_chosen = true;
            seated.choose(position, outcomes, &mut random)
        });
        replayed.session.tell_pending();
        let unsaved =
            self.svg.as_ref().and_then(|file| {
                let session = &replayed.session;
                let mut said = vec![figure::moment(&game, &session.events), msg!("caption-script", script = path)];
                said.extend(has_chosen.then(|| {
                    msg!("caption-chosen", players = shown_players(&self.players), seed = self.seed.to_string())
                }));
                let svg = figure::position(&game, &session.contest.position, said, console.language);
                console.save(file, Output::Picture, svg).err()
            });
        if console.json {
            let mut more = json!({});
            if let Some(failure) = &replayed.failure {
                more["errors"] = diagnostic::json(&failure.diagnostics, console.language);
                more["failure"] = events::failure(&game, failure, console.language);
            }
            more["script"] = json!(path);
            console.write_game_json(&game, &replayed.session.events, &more);
        } else if replayed.failure.is_none() || !replayed.session.events.is_empty() {
            self.narrate(console, path, &replayed.session, replayed.failure.is_none());
        }
        let status = status_after(console, unsaved.as_slice());
        let Some(failure) = replayed.failure else { return Ok(status) };
        console.complain(&failure.diagnostics);
        Ok(if failure.kind == FailureKind::Input { Status::BadInput } else { status.max(Status::Refused) })
    }

    fn narrate(&self, console: &mut Console, path: &str, session: &Session, holds: bool) {
        let (game, mut page) = (session.game(), console.page());
        let verdict = if holds && self.quiet { page.words(msg!("cli-script-holds")) } else { String::new() };
        page.parts(&[(STRONG, path), (FAINT, &format!("  {}  {verdict}", game.variant.name()))]);
        if !self.quiet {
            let mut narrator = Narrator::new(game, self.style.telling());
            for events in session.events.chunks(EVENTS_A_PAGE) {
                let full = std::mem::replace(&mut page, console.page());
                console.print(full);
                events.iter().for_each(|event| narrator.tell(&mut page, event));
            }
            page.gap();
            narration::standings(game, &session.contest.position, page.language)
                .iter()
                .for_each(|line| page.line(line));
        }
        console.print(page);
    }
}
