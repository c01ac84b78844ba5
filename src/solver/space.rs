//! Every position that a round can reach, numbered from the end of the round backwards.

use std::ops::Range;

use super::expand::{Choose, ENDS, Expander, Parcel, Target};
use super::keys::Keys;
use super::limits::Limits;
use crate::engine::{Engine, Position};
use crate::game::{Game, Symmetry};

/// What is to be solved, and with what.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub game: &'a Game,
    pub roots: &'a [Position],
    /// Positions that these make alike are solved once.
    pub symmetry: Symmetry,
    pub limits: Limits<'a>,
}

impl<'a> Task<'a> {
    /// One for each thread. `players` gives each its own way of narrowing choices, if they are to be narrowed.
    pub(super) fn expanders(&self, players: impl Fn() -> Option<Choose<'a>>) -> Vec<Expander<'a>> {
        (0..self.limits.threads.max(1)).map(|_| Expander::new(self.game, players())).collect()
    }
}

/// How large a round is.
#[derive(Clone, Copy)]
pub struct Census {
    pub states: u64,
    /// Each of these stands for all that the symmetries make alike.
    pub solved: u64,
    pub symmetry: Symmetry,
}

/// The number of a position or an end, and whether it is meant with the two sides exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(u32);

impl Link {
    /// How many positions links can tell apart.
    pub const MOST: u32 = u32::MAX / 2 - ENDS as u32;

    #[inline]
    pub fn index(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// What the first side or the second, or any other if there is no mirror, is called where the link leads.
    #[inline]
    pub fn side_there(self, side: usize) -> usize {
        side ^ (self.0 & 1) as usize
    }
}

pub struct Row {
    /// The number of its first position.
    pub first: u32,
    /// In order.
    pub columns: Box<[u32]>,
}

impl Row {
    pub fn positions(&self) -> Range<usize> {
        self.first as usize..self.first as usize + self.columns.len()
    }
}

/// The first numbers are those of the ends. A step forward nearly always leads to a lesser number.
pub struct Space {
    pub keys: Keys,
    pub rows: Vec<Row>,
    pub roots: Vec<Link>,
    /// How many positions there are if the symmetries are not used.
    pub states: u64,
    /// What it takes, and what the links of its largest layer will.
    pub bytes: f64,
    pub layer_bytes: f64,
}

impl Space {
    /// Ends are counted.
    pub fn len(&self) -> usize {
        self.rows.last().map_or(ENDS, |row| row.positions().end)
    }

    pub fn census(&self) -> Census {
        Census { states: self.states, solved: (self.len() - ENDS) as u64, symmetry: self.keys.symmetry }
    }

    /// The values of the ends, with room for those of all the positions.
    pub fn values<V>(&self, at_end: impl Fn(usize) -> V) -> Vec<V> {
        let mut values = Vec::with_capacity(self.len());
        values.extend((0..ENDS).map(at_end));
        values
    }

    /// The rows of each layer. A layer leads only to itself and to earlier ones.
    pub fn layers(&self) -> Vec<Range<usize>> {
        runs(0..self.rows.len(), |row| self.keys.layer(row))
    }

    /// `None` if it lies outside.
    #[inline]
    pub fn link(&self, target: Target) -> Option<Link> {
        match target {
            Target::End(end) => Some(Link(u32::from(end) << 1)),
            Target::Key(key) => {
                let row = &self.rows[key.row as usize];
                let index = row.first + row.columns.binary_search(&key.column).ok()? as u32;
                Some(Link(index << 1 | u32::from(key.is_mirrored)))
            }
            Target::Stranger(_) => None,
        }
    }

    pub fn links_to(&self, engine: &Engine, positions: &[Position]) -> Option<Vec<Link>> {
        let mut parcel = Parcel::default();
        positions.iter().for_each(|position| parcel.add(engine, &self.keys, position, None));
        let look_up = |words: &[u32], packed| self.keys.find(words, packed).map_or(Target::Stranger(0), Target::Key);
        parcel.targets(look_up).map(|target| self.link(target)).collect()
    }
}

/// Parts a range wherever a measure changes.
pub fn runs(whole: Range<usize>, measure: impl Fn(usize) -> u32) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in whole {
        match runs.last_mut() {
            Some(run) if measure(run.start) == measure(index) => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}
