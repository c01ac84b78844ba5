//! A compiled claim. The engine plays as if there were none, and only tells an onlooker of each moment.

use super::{Aspects, Condition, Game, Moment};
use crate::diagnostic::{Diagnostic, Span};
use crate::resolve;
use crate::syntax::Script;
use crate::syntax::ast::Quoted;
pub use crate::syntax::ast::{BreakOff, Frequency};

pub struct Claim {
    /// An index into the family's claims.
    pub id: usize,
    /// It holds if all the lines of one of these do.
    pub alternatives: Vec<Vec<ClaimLine>>,
}

impl Claim {
    pub fn lines(&self) -> impl Iterator<Item = &ClaimLine> {
        self.alternatives.iter().flatten()
    }
}

pub struct ClaimLine {
    pub span: Span,
    pub test: ClaimTest,
}

pub enum ClaimTest {
    /// An index into [`Game::assertions`].
    Assertion(usize),
    /// One of these must hold.
    Scripts(Vec<Quoted>),
    /// It cannot be asked of this game, which lacks one of its names, say.
    Unaskable(Box<Diagnostic>),
}

pub struct Assertion {
    pub frequency: Frequency,
    pub occasion: Occasion,
    /// What the words of the moment ask, as in `when a group lands on a gate`. This alone is judged before its effects.
    pub arises: Condition,
    /// Whether only the first such landing of a step is a case.
    pub is_once_a_step: bool,
    pub proviso: Condition,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Moment(Moment),
    /// For the side that has ended the round, before the side behind plays on.
    RoundEnd,
    /// For each side, however the match ended.
    MatchEnd,
}

impl Occasion {
    pub const COUNT: usize = Moment::ALL.len() + 2;

    pub fn index(self) -> usize {
        match self {
            Self::Moment(moment) => moment as usize,
            Self::RoundEnd => Moment::ALL.len(),
            Self::MatchEnd => Moment::ALL.len() + 1,
        }
    }
}

impl Assertion {
    /// The answer of which one case is enough to bear it out, or to refute it.
    pub fn settling_answer(&self) -> bool {
        self.frequency != Frequency::Always
    }

    /// Whether it could tell apart two ways of playing that lead to one position.
    pub fn heeds_steps(&self, game: &Game) -> bool {
        let may_hold_several = game.turn.banking.is_some() || game.dice.throws.iter().any(|throw| throw.gained);
        matches!(self.occasion, Occasion::Moment(Moment::Landing | Moment::AfterStep))
            || self.reads(game).intersects(Aspects::EACH_STEP | Aspects::COUNTS_USED | Aspects::PASSING_OFF)
            || may_hold_several && self.reads(game).contains(Aspects::THROW)
    }

    pub fn reads(&self, game: &Game) -> Aspects {
        self.arises.reads(game) | self.proviso.reads(game) | self.condition.reads(game)
    }
}

impl Game {
    pub fn claim(&self, claim: &Claim) -> &resolve::Claim {
        &self.variant.family.claims[claim.id]
    }

    pub fn script(&self, path: &Quoted) -> Option<&Result<Script, Diagnostic>> {
        self.variant.family.script(path)
    }
}
