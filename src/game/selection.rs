//! The pieces and the sides that a rule speaks of.

use std::cmp::Ordering;

use super::{Condition, Encounter, MAX_SIDES, Mark, Number, PieceSet, Places, Posture, SideSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    /// The pieces meant, by the side that is moving.
    pub owners: [PieceSet; MAX_SIDES],
    /// Whether the group in question is left out.
    pub others: bool,
    pub posture: Option<Posture>,
    /// A mark, and whether they must have it or lack it.
    pub mark: Option<(Mark, bool)>,
    pub location: Location,
    pub elsewhere: bool,
    /// Whether a group counts as one, where they are counted.
    pub by_groups: bool,
    /// Each narrows what the rest has left.
    pub narrowing: Vec<Narrowing>,
    /// With none, all of them are meant.
    pub so_many: Option<Box<SoMany>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    Anywhere,
    Start,
    Off,
    There,
    OnTheWay,
    Entered,
    WhereItBegan,
    /// Along the group's route, from where it stands or from where its step began.
    Near {
        of_beginning: bool,
        ahead: bool,
        behind: bool,
        nearest: usize,
        farthest: usize,
    },
    On(Places),
    /// On a place of which this holds, asked of the piece's own group.
    Where(Box<Condition>),
}

impl Selection {
    /// All of some pieces, wherever they are.
    pub fn of(owners: [PieceSet; MAX_SIDES]) -> Self {
        Self {
            owners,
            others: false,
            posture: None,
            mark: None,
            location: Location::Anywhere,
            elsewhere: false,
            by_groups: false,
            narrowing: Vec::new(),
            so_many: None,
        }
    }

    pub fn narrowed(mut self, narrowing: Narrowing) -> Self {
        self.narrowing.push(narrowing);
        self
    }

    /// Whether it can never hold the group in question. Around a group, only other pieces count.
    #[inline]
    pub fn leaves_out_the_group(&self) -> bool {
        match self.location {
            Location::Anywhere | Location::Start | Location::Off | Location::On(_) | Location::Where(_) => self.others,
            Location::There
            | Location::OnTheWay
            | Location::Entered
            | Location::WhereItBegan
            | Location::Near { .. } => true,
        }
    }

    /// Whether it holds all its owners' pieces at a location, with no further test of posture, mark or number.
    pub fn is_all_at(&self, location: &Location) -> bool {
        let &Self { owners, others, by_groups, .. } = self;
        *self == Self { location: location.clone(), others, by_groups, ..Self::of(owners) }
    }

    /// Whether all its pieces stand on places that the step enters.
    pub fn lies_on_the_trail(&self) -> bool {
        matches!(self.location, Location::Entered | Location::OnTheWay | Location::There) && !self.elsewhere
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Narrowing {
    /// It is asked of each piece by itself, or of its whole group.
    Test {
        test: Test,
        by_groups: bool,
    },
    Of(Sides),
    Among(Selection),
    /// These are picked out on the board as the step found it.
    Met(Encounter, Selection),
    /// Those on the nearest place along the group's route.
    Nearest {
        ahead: bool,
        behind: bool,
    },
}

/// What picks out some of several pieces or sides. A `measure` is worked out for each of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Compared { measure: Number, orderings: &'static [Ordering], bound: Number },
    Extreme { measure: Number, lowest: bool },
    Such(Condition),
}

/// How many the side picks. If there are fewer, that is as many as there are.
#[derive(Clone, Debug, PartialEq)]
pub struct SoMany {
    pub number: Number,
    pub is_at_most: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sides {
    pub among: Among,
    /// Each narrows what the one before has left.
    pub tests: Vec<Test>,
    /// Whether, of those, only the side in question is meant.
    pub only_own: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Among {
    Own,
    /// The sides meant, by the side in question.
    Fixed([SideSet; MAX_SIDES]),
    /// These three pass over any that have left the round.
    Next,
    Previous,
    InPlay,
    Winners,
    Losers,
    /// The first in this round to have every piece off. Sides that do so in one turn tie.
    FirstOff,
    OwnersOf(Box<Selection>),
}

impl Sides {
    pub const OWN: Self = Self::of(Among::Own);

    pub const fn of(among: Among) -> Self {
        Self { among, tests: Vec::new(), only_own: false }
    }
}
