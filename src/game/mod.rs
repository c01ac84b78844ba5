//! A compiled rule set: everything that the engine runs, with every name already a number.
//!
//! What the rules mean is stated here once: `footprint` says what they read and write, `partial` what can be told of a
//! condition from a few facts, and `motion` and `walk` where a move ends.

mod board;
mod claim;
mod clause;
mod condition;
mod dice;
mod effect;
mod equipment;
mod footprint;
mod game_footprint;
mod hand;
mod ids;
mod ledger;
mod moment;
mod motion;
mod name_table;
mod names;
mod partial;
mod picture;
mod places;
mod selection;
mod symmetry;
mod walk;

pub use board::{Board, Grid, Heading, Lane, Layout, NOWHERE, Place, Route, Station, StationId};
pub use claim::{Assertion, BreakOff, Claim, ClaimLine, ClaimTest, Frequency, Occasion};
pub use clause::{
    Ban, Clause, Clauses, Course, Declining, Epilogue, Halt, LeaveBehind, MAX_PREFERENCES, Opening, Passage,
    Preference, Restart, Stride, TakeAlong, Terms, Victor, Walk, unsilenced,
};
pub use condition::{Condition, Encounter, Number, Operand, Operator, Quantity, Spread};
pub use dice::{Dice, NamedFalls, Throw, ThrowId};
pub use effect::{Change, Effect, Fate, Gist, Lasting, MAX_MARK_TURNS, Motion, Trigger};
pub use equipment::{Equipment, MAX_MARKS, MAX_PIECES, MAX_POSTURES, MAX_SIDES, Side};
pub use footprint::Aspects;
pub use hand::{Count, Gift, Hand, MAX_HANDS, MAX_STEPS, Move};
pub use ids::{
    ClauseSet, CountKind, LaneId, LaneSet, Mark, PieceSet, Posture, PostureSet, Seat, SideId, SideSet, TallyId,
    WatchedSet,
};
pub use ledger::{Account, Counter, Entry, Holders, Keeper, Ledger, Lifetime, MAX_ENTRIES, MAX_TALLIES, Tally};
pub use moment::{Moment, Triggers};
pub use motion::{Jump, Jumper, SetCourse, Trail, jump, set_course, trails};
pub use name_table::{Mention, NameTable, Sort, Symbol};
pub use names::Names;
pub use partial::{Applying, Given, Known};
pub use picture::{COLOURS, Style, drawn_places};
pub use places::{Bits, Places};
pub use selection::{Among, Location, Narrowing, Selection, Sides, SoMany, Test};
pub use symmetry::Symmetry;
pub use walk::{MAX_WALKS, walks};

use crate::message::Language;
use crate::picture::Picture;
use crate::resolve::{Rule, RuleId, Variant};

pub struct Game {
    pub variant: Variant,
    /// The rules in force.
    pub rules: Vec<RuleId>,
    pub names: NameTable,
    pub equipment: Equipment,
    pub dice: Dice,
    pub board: Board,
    /// Where each piece begins a round.
    pub setup: Vec<StationId>,
    /// What each throw gives, in the order of [`Dice::throws`].
    pub gifts: Vec<Gift>,
    /// The moves that throws give. [`Count::way`] indexes these.
    pub moves: Vec<Move>,
    /// The places that moves and effects aim at.
    pub targets: Vec<Places>,
    /// The places of which some rule asks, after a play, whether a group passed them.
    pub watched: Vec<Places>,
    pub turn: TurnRules,
    pub step: StepRules,
    pub triggers: Triggers,
    pub round: RoundRules,
    pub style: Style,
    /// Those in force, and those of their lines that ask about a moment.
    pub claims: Vec<Claim>,
    pub assertions: Vec<Assertion>,
}

impl Game {
    pub fn rule(&self, id: RuleId) -> &Rule {
        &self.variant.family.rules[id]
    }

    #[inline]
    pub fn sides(&self) -> &[Side] {
        &self.equipment.sides
    }

    pub fn side_ids(&self) -> impl DoubleEndedIterator<Item = SideId> + Clone + use<> {
        SideId::up_to(self.sides().len())
    }

    /// Every side in the order of the turns that follow one side's, ending with that side.
    pub fn sides_after(&self, side: SideId) -> impl Iterator<Item = SideId> + Clone + use<> {
        let sides = self.sides().len();
        (1..=sides).map(move |later| SideId::new((side.index() + later) % sides))
    }

    #[inline]
    pub fn route(&self, side: SideId) -> &Route {
        &self.board.routes[self.sides()[side].seat]
    }

    /// The board with no pieces on it.
    pub fn picture(&self, language: Language) -> Picture {
        picture::of(self, language)
    }
}

#[derive(Default)]
pub struct TurnRules {
    pub banking: Option<RuleId>,
    pub one_posture: Option<RuleId>,
    /// The rule that says whether counts are added or played apart.
    pub counts: Option<RuleId>,
    pub adds_counts: bool,
    pub declining: Clauses<Declining>,
    /// When a side may leave the round of its own accord. No computer player does.
    pub resigning: Clauses<()>,
    /// From the weakest to the strongest. A play's rank has a bit for each that it meets.
    pub preferences: Vec<Preference>,
}

#[derive(Default)]
pub struct StepRules {
    pub leave_behind: Clauses<LeaveBehind>,
    pub course: Clauses<Course>,
    pub walk: Clauses<Walk>,
    pub halts: Clauses<Halt>,
    pub bans: Clauses<Ban>,
    pub take_along: Clauses<TakeAlong>,
    pub terms: Vec<Terms>,
}

#[derive(Default)]
pub struct RoundRules {
    pub opening: Opening,
    pub opening_rules: Vec<RuleId>,
    pub restart: Restart,
    pub restart_rule: Option<RuleId>,
    pub ends: Clauses<()>,
    pub epilogues: Clauses<Epilogue>,
    pub victors: Clauses<Victor>,
    pub scoring: Clauses<Number>,
    /// The name of a number of points, such as a cup.
    pub unit: Option<(String, i32)>,
    pub match_points: Option<(i32, RuleId)>,
    pub match_rounds: Option<(u32, RuleId)>,
}
