//! Runs a compiled game. There is one engine, and it knows no game.

mod bank;
mod case;
mod changes;
mod choices;
mod company;
mod contest;
mod deeds;
mod digest;
mod distinct;
mod effects;
mod encounters;
mod ending;
mod examine;
mod explain;
mod fault;
mod forecast;
mod foregone;
mod generate;
mod judge;
mod ladder;
mod lead;
mod legal;
mod measure;
mod packing;
mod pairs;
mod path;
mod paths;
mod picking;
mod pieces;
mod plan;
mod play;
mod play_list;
mod position;
mod probe;
mod random;
mod record;
mod records;
mod retracing;
mod scene;
mod select;
mod settling;
mod shortlist;
mod step;
mod stuck;
mod throwing;
mod traits;
mod turn;
mod visited;

pub use contest::{Contest, MAX_THROWS, RoundResult, Stage};
pub use packing::{Packer, Standing};
pub use pieces::{FOR_EVER, Pieces, THIS_TURN};
pub use plan::Rank;
pub use play::{Play, PlayKind, Step};
pub use position::{Closing, Phase, Position};
pub use random::{Random, mix};
pub use record::{Happening, MANY_ORDERS, Notes, Recorder, Silent, Verdict};
#[cfg(test)]
pub use records::Begun;
pub use records::{NO_THROW, Records, numbered_throw, throw_number};
pub use scene::Scene;
pub use stuck::{Outlook, StuckWatch};

use std::cell::{Cell, RefCell};

use choices::Asking;
use distinct::Sieve;
use encounters::Arrival;
use fault::{Fault, Widening};
use pairs::Pairs;
use path::Path;
use paths::Paths;
use plan::ThrowPlan;
use play_list::PlayList;
use random::Sampler;
use settling::Settlements;
use shortlist::Shortlist;
use traits::Traits;
use visited::Visited;

use crate::game::{Assertion, ClauseSet, Game, MAX_POSTURES, PieceSet, ThrowId, Trail};

/// Raised whenever some variant comes to play otherwise, so that figures of two engines are never mixed.
pub const REVISION: u32 = 3;

const STEPS_FOR_A_THROW: u64 = 2;

/// A game, with the tables and the scratch space of one thread.
pub struct Engine<'g> {
    pub game: &'g Game,
    traits: Traits,
    plans: Vec<ThrowPlan>,
    /// For each throw, the clauses of `after the throw` that may hold.
    after_throws: Vec<ClauseSet>,
    paths: Paths,
    settlements: Settlements,
    sampler: Sampler,
    list: PlayList,
    shortlist: Shortlist,
    pairs: Box<Pairs>,
    sieve: Sieve,
    /// The points that the search through one hand has come to.
    visited: Visited,
    /// The steps that it has tried after the second of a play.
    late_steps: u64,
    /// For a recorder: the ranks of the plays that were tried.
    ranks_seen: Vec<Rank>,
    /// Which pieces had each posture when the listed plays were found.
    postures_before: [PieceSet; MAX_POSTURES],
    /// Of the play that is being made, if any rule asks whom a group met.
    arrivals: RefCell<Vec<Arrival>>,
    pieces_before: Cell<Option<Pieces>>,
    asking: Asking,
    widening: Cell<Option<Widening>>,
    fault: RefCell<Option<Fault>>,
}

impl<'g> Engine<'g> {
    pub fn new(game: &'g Game) -> Self {
        Self::remembering(game, &[])
    }

    /// One that also remembers whatever the game's claims ask about, for a recorder that watches.
    pub fn for_claims(game: &'g Game) -> Self {
        Self::remembering(game, &game.assertions)
    }

    fn remembering(game: &'g Game, asked: &[Assertion]) -> Self {
        let traits = Traits::of(game, asked);
        Self {
            game,
            plans: plan::plans(game, &traits),
            after_throws: plan::after_throws(game),
            paths: Paths::new(game, &traits),
            shortlist: Shortlist::new(&traits),
            pairs: Box::new(Pairs::new(game, &traits)),
            settlements: Settlements::new(game),
            traits,
            sampler: Sampler::new(&game.dice),
            list: PlayList::default(),
            sieve: Sieve::new(game),
            visited: Visited::new(),
            late_steps: 0,
            ranks_seen: Vec::new(),
            postures_before: [PieceSet::NONE; MAX_POSTURES],
            arrivals: RefCell::default(),
            pieces_before: Cell::default(),
            asking: Asking::default(),
            widening: Cell::default(),
            fault: RefCell::new(None),
        }
    }

    #[inline]
    pub fn roll(&self, random: &mut Random) -> ThrowId {
        self.sampler.roll(random)
    }

    /// One of the plays that [`Engine::find_plays`] last found.
    #[inline]
    pub fn play(&self, index: usize) -> &Play {
        &self.list.plays()[index]
    }

    /// The searching that plays of more than two steps have taken, reckoned in the ordinary throws that take as long.
    pub fn effort(&self) -> u64 {
        self.late_steps / STEPS_FOR_A_THROW
    }

    /// Whether any effect leaves something for the side to choose.
    pub fn offers_choices(&self) -> bool {
        self.traits.offers_choices
    }

    /// Whether it can matter how the opening throws fell, beyond who starts.
    pub fn remembers_the_opening(&self) -> bool {
        self.traits.remembers_throws
    }

    /// The way that a step of the plays last found goes.
    pub fn trail(&self, step: &Step) -> &Trail {
        &self.path(step).trail
    }

    #[inline]
    fn path(&self, step: &Step) -> &Path {
        self.paths.get(step.path)
    }
}
