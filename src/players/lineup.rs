//! The kinds of player, and which of them plays each side.

use std::sync::OnceLock;

use super::judgement::{Judgement, Mind};
use super::search::Searcher;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::engine::{Engine, Position, Random};
use crate::game::{Game, SideId, Symmetry};
use crate::message::{Language, Message, Wording};
use crate::progress::Progress;
use crate::resolve::unknown;
use crate::solver::{BestPlay, Limits, Task};
use crate::syntax::plain;

const USUAL_STRENGTH: u32 = 5;
const MAX_STRENGTH: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Random,
    /// With its strength.
    Search(Mind, u32),
    Perfect,
}

const KINDS: [&str; 5] = ["human", "random", "search", "strong", "perfect"];

fn kind_shown(kind: &str) -> Message {
    msg!("player-kind", kind = kind)
}

/// The names of some players, with anything between them, for a message.
pub fn shown_players(names: &str) -> Wording {
    Wording::new(names, |names, language| {
        KINDS.into_iter().fold(names.to_owned(), |names, kind| names.replace(kind, &kind_shown(kind).render(language)))
    })
}

impl Player {
    pub const SEARCH: Self = Self::Search(Mind::Plain, USUAL_STRENGTH);

    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        let mut word = plain(name).trim().to_ascii_lowercase();
        // Only a Chinese name is worth loading every catalogue for.
        if !word.is_ascii() {
            for (kind, language) in KINDS.into_iter().flat_map(|kind| Language::ALL.map(|language| (kind, language))) {
                word = word.replace(&kind_shown(kind).render(language), kind);
            }
        }
        match word.split_once([':', '=']).map_or((word.as_str(), None), |(kind, strength)| (kind, Some(strength))) {
            ("human", None) => Ok(Self::Human),
            ("random", None) => Ok(Self::Random),
            ("perfect", None) => Ok(Self::Perfect),
            ("search", strength) => Ok(Self::Search(Mind::Plain, strength_of("search", strength)?)),
            ("strong", strength) => Ok(Self::Search(Mind::Deep, strength_of("strong", strength)?)),
            _ => Err(unknown(None, name, msg!("a-player"), KINDS)),
        }
    }

    /// Reads names parted by commas.
    pub fn list(names: &str) -> Result<Vec<Self>, Diagnostic> {
        plain(names).split([',', ' ']).filter(|name| !name.is_empty()).map(Self::named).collect()
    }

    pub fn name(self) -> String {
        match self {
            Self::Human => "human".to_owned(),
            Self::Random => "random".to_owned(),
            Self::Perfect => "perfect".to_owned(),
            Self::Search(mind, strength) => {
                let kind = match mind {
                    Mind::Plain => "search",
                    Mind::Deep => "strong",
                };
                if strength == USUAL_STRENGTH { kind.to_owned() } else { format!("{kind}:{strength}") }
            }
        }
    }

    /// Whether it learns the game and looks ahead, which takes time.
    pub fn searches(self) -> bool {
        matches!(self, Self::Search(..))
    }
}

fn strength_of(kind: &str, given: Option<&str>) -> Result<u32, Diagnostic> {
    let Some(given) = given else { return Ok(USUAL_STRENGTH) };
    let strength = given.parse().ok().filter(|strength| (1..=MAX_STRENGTH).contains(strength));
    strength.ok_or_else(|| {
        Diagnostic::new(msg!("players-strength", kind = kind, most = MAX_STRENGTH, usual = USUAL_STRENGTH))
    })
}

/// A player for each side of one game. Threads can share it.
pub struct Lineup {
    pub players: Vec<Player>,
    /// What each searcher has learnt of the game, once it has first had to choose.
    judgements: Vec<OnceLock<Judgement>>,
    best: Option<BestPlay>,
}

impl Lineup {
    /// One player stands for every side. Fails for `perfect` if the game is too large to solve.
    pub fn new(game: &Game, players: &[Player]) -> Outcome<Self> {
        let mut lineup = Self::seated(game, players)?;
        if players.contains(&Player::Perfect) {
            let roots: Vec<Position> = game.side_ids().map(|side| Position::new(game, side)).collect();
            lineup.best = Some(best_play(game, &roots)?);
        }
        Ok(lineup)
    }

    /// The same, for work in which nobody can be asked.
    pub fn unattended(game: &Game, players: &[Player]) -> Outcome<Self> {
        refuse_humans(players)?;
        Self::new(game, players)
    }

    /// The same again, but it is left to the caller to solve the round for `perfect`.
    pub fn unsolved(game: &Game, players: &[Player]) -> Outcome<Self> {
        refuse_humans(players)?;
        Ok(Self::seated(game, players)?)
    }

    pub fn is_random(&self) -> bool {
        self.players.iter().all(|player| *player == Player::Random)
    }

    /// It must be ready to play.
    pub fn with_best_play(self, best: BestPlay) -> Self {
        Self { best: Some(best), ..self }
    }

    pub fn best_play(&self) -> Option<&BestPlay> {
        self.best.as_ref()
    }

    fn seated(game: &Game, players: &[Player]) -> Result<Self, Diagnostic> {
        let sides = game.sides().len();
        let players = match players {
            [player] => vec![*player; sides],
            _ if players.len() == sides => players.to_vec(),
            _ => return Err(Diagnostic::new(msg!("players-count", given = players.len(), sides = sides))),
        };
        Ok(Self { judgements: players.iter().map(|_| OnceLock::new()).collect(), players, best: None })
    }

    pub fn seat<'a>(&'a self, game: &'a Game) -> Seated<'a> {
        Seated { lineup: self, game, searcher: None, engine: None, detour: None }
    }
}

fn refuse_humans(players: &[Player]) -> Result<(), Diagnostic> {
    if players.contains(&Player::Human) { Err(Diagnostic::new(msg!("players-no-human"))) } else { Ok(()) }
}

fn best_play(game: &Game, roots: &[Position]) -> Result<BestPlay, Diagnostic> {
    let progress = Progress::default();
    let task = Task { game, roots, symmetry: Symmetry::of(game), limits: Limits::modest(&progress) };
    BestPlay::find(task, size_of::<f64>())?.ready_to_play(task)
}

/// A lineup with the scratch space of one thread.
pub struct Seated<'a> {
    lineup: &'a Lineup,
    game: &'a Game,
    searcher: Option<Searcher<'a>>,
    engine: Option<Engine<'a>>,
    /// Best play from a position that no round reaches from its start, such as one that a script sets up.
    detour: Option<BestPlay>,
}

impl Seated<'_> {
    /// Picks among the positions that the legal plays lead to, of which there must be one at least.
    pub fn choose(&mut self, position: &Position, outcomes: &[Position], random: &mut Random) -> usize {
        let side = position.side;
        match self.lineup.players[side] {
            Player::Human | Player::Random => random.below(outcomes.len()),
            _ if outcomes.len() == 1 => 0,
            Player::Search(mind, strength) => self.search(side, mind, strength, outcomes),
            Player::Perfect => {
                self.look_up(side, outcomes).unwrap_or_else(|| self.search(side, Mind::Plain, USUAL_STRENGTH, outcomes))
            }
        }
    }

    fn search(&mut self, side: SideId, mind: Mind, strength: u32, outcomes: &[Position]) -> usize {
        let (lineup, game) = (self.lineup, self.game);
        let first_alike =
            lineup.players.iter().position(|other| *other == lineup.players[side]).unwrap_or(side.index());
        let judgement = lineup.judgements[first_alike].get_or_init(|| Judgement::learn(game, mind, strength));
        self.searcher.get_or_insert_with(|| Searcher::new(game)).choose(judgement, strength, side, outcomes)
    }

    /// `None` only in a position that is off the solved round and too large to solve by itself.
    fn look_up(&mut self, side: SideId, outcomes: &[Position]) -> Option<usize> {
        let engine = self.engine.get_or_insert_with(|| Engine::new(self.game));
        let known = self.lineup.best.iter().chain(&self.detour).find_map(|best| best.choose(engine, side, outcomes));
        known.or_else(|| self.detour.insert(best_play(self.game, outcomes).ok()?).choose(engine, side, outcomes))
    }
}
