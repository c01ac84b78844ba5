//! The moments at which rules have effects, and the clauses of each.

use super::{Clauses, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    AfterThrow,
    Landing,
    AfterStep,
    /// `after the play, for each group that moved`
    AfterPlayEach,
    AfterPlay,
    AfterPass,
    Becoming,
    TurnEnd,
    AfterRound,
    AfterOpening,
    RoundStart,
    TurnStart,
}

impl Moment {
    pub const ALL: [Self; 12] = [
        Self::AfterThrow,
        Self::Landing,
        Self::AfterStep,
        Self::AfterPlayEach,
        Self::AfterPlay,
        Self::AfterPass,
        Self::Becoming,
        Self::TurnEnd,
        Self::AfterRound,
        Self::AfterOpening,
        Self::RoundStart,
        Self::TurnStart,
    ];

    /// Those that can come between a throw's being settled and the next throw.
    pub fn following_a_play() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|moment| !moment.precedes_a_play() && *moment != Self::AfterRound)
    }

    /// Whether `the side` in its rules is always the one whose turn it is.
    pub fn is_for_the_moving_side(self) -> bool {
        match self {
            Self::AfterThrow
            | Self::Landing
            | Self::AfterStep
            | Self::AfterPlayEach
            | Self::AfterPlay
            | Self::AfterPass
            | Self::TurnEnd
            | Self::AfterOpening
            | Self::RoundStart
            | Self::TurnStart => true,
            Self::Becoming | Self::AfterRound => false,
        }
    }

    /// Whether it comes before a throw is played.
    pub fn precedes_a_play(self) -> bool {
        match self {
            Self::AfterOpening | Self::RoundStart | Self::TurnStart | Self::AfterThrow => true,
            Self::Landing | Self::AfterStep | Self::AfterPlayEach | Self::AfterPlay | Self::AfterPass => false,
            Self::Becoming | Self::TurnEnd | Self::AfterRound => false,
        }
    }

    /// Whether it cannot come while the round goes on with passes alone.
    pub fn needs_a_play_or_an_end(self) -> bool {
        match self {
            Self::Landing | Self::AfterStep | Self::AfterPlayEach | Self::AfterPlay | Self::AfterRound => true,
            Self::AfterThrow | Self::AfterPass | Self::Becoming | Self::TurnEnd => false,
            Self::AfterOpening | Self::RoundStart | Self::TurnStart => false,
        }
    }
}

#[derive(Default)]
pub struct Triggers([Clauses<Trigger>; Moment::ALL.len()]);

impl Triggers {
    pub fn new(clauses_at: impl FnMut(Moment) -> Clauses<Trigger>) -> Self {
        Self(Moment::ALL.map(clauses_at))
    }

    #[inline]
    pub fn at(&self, moment: Moment) -> &Clauses<Trigger> {
        &self.0[moment as usize]
    }

    pub fn all(&self) -> &[Clauses<Trigger>] {
        &self.0
    }
}
