//! The command `ruqi play`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use serde_json::json;

use super::console::base_seen_from;
use super::replay::Style;
use super::{Console, Status, prompt};
use crate::diagnostic::{Diagnostic, Outcome};
use crate::engine::Random;
use crate::files::Output;
use crate::players::{Lineup, Player, shown_players};
use crate::render::listing;
use crate::render::narration::Narrator;
use crate::replay::{Due, Session, script_text};
use crate::resolve::Spec;
use crate::syntax::Said;

/// Between machines, the record is saved this often. It is always saved before a person is asked.
const SAVE_EVERY: Duration = Duration::from_millis(100);

/// Play a whole game
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ruqi play ruqi/yulan --players human,search\n  ruqi play yut/nyout --players random --seed 7 --record yut.game"
)]
pub struct Play {
    variant: String,
    /// human, random, search, strong or perfect, for all sides or for each [default: you against random, if this is a terminal]
    #[arg(long, value_name = "P,P")]
    players: Option<String>,
    /// The same seed gives the same game on every machine [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game as a script, as it goes
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Outcome<Status> {
        let game = console.game(&self.variant)?;
        let mut players = vec![Player::Random; game.sides().len()];
        match &self.players {
            Some(names) => players = Player::list(names)?,
            None if std::io::stdin().is_terminal() && !console.json => players[0] = Player::Human,
            None => {}
        }
        let lineup = Lineup::new(&game, &players)?;
        let seed = self
            .seed
            .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000));
        // The dice have a stream of their own, so that other players can be tried on the same throws.
        let (mut dice, mut choices) = (Random::new(seed, 0), Random::new(seed, 1));
        let (mut session, mut seated, mut narrator) =
            (Session::new(&game), lineup.seat(&game), Narrator::new(&game, self.style.telling()));
        session.keeps_legal = self.style.legal;
        session.settle();
        self.save(console, &session, seed)?;
        if !console.json {
            let mut page = console.page();
            listing::header(&mut page, &game.variant);
            page.say(msg!(
                "cli-playing",
                players = lineup.players.iter().map(|player| shown_players(&player.name())).collect::<Vec<_>>(),
                seed = seed.to_string()
            ));
            console.print(page);
        }
        let (mut told, mut saved) = (0, Instant::now());
        loop {
            if !console.json && told < session.events.len() {
                let mut page = console.page();
                session.events[told..].iter().for_each(|event| narrator.tell(&mut page, event));
                told = session.events.len();
                console.print(page);
            }
            let due = if session.fault().is_some() { Due::Nothing } else { session.due() };
            let is_asked = matches!(due, Due::Play(side) if lineup.players[side] == Player::Human);
            if is_asked || due == Due::Nothing || saved.elapsed() > SAVE_EVERY {
                self.save(console, &session, seed)?;
                saved = Instant::now();
            }
            match due {
                Due::Nothing => break,
                Due::Throw(_) => {
                    let throw = session.engine.roll(&mut dice);
                    session.throw(throw, game.dice.words(throw));
                }
                Due::Play(_) => {
                    let options = session.options();
                    let outcome = if options.outcomes.is_empty() {
                        Some(0)
                    } else if is_asked {
                        prompt::ask(console, &session, &options)
                    } else {
                        Some(seated.choose(&options.position, &options.outcomes, &mut choices))
                    };
                    let Some(outcome) = outcome else { break };
                    session.play(&options, outcome);
                }
            }
        }
        session.fault().map_or(Ok(()), Err)?;
        if console.json {
            console.write_game_json(&game, &session.events, &json!({"seed": seed}));
            console.write_out("\n");
        }
        Ok(Status::Done)
    }

    fn save(&self, console: &Console, session: &Session, seed: u64) -> Result<(), Diagnostic> {
        let Some(path) = &self.record else { return Ok(()) };
        let variant = &session.game().variant;
        let spec = Spec { base: base_seen_from(variant, path), ..variant.spec() };
        let note = msg!("cli-record-note", seed = seed.to_string()).render(console.language);
        let script = script_text(session.game(), &spec.to_string(), &session.events);
        let script = variant.family.shown(Said::Script, &script, console.language);
        console.save(path, Output::Script, format!("# {note}\n{script}"))
    }
}
