//! The ways on from one position: each throw, and the positions that the side may then choose among.

use std::ops::Range;

use super::keys::{Key, Keys, Packed, Unpacked};
use crate::engine::{Engine, Phase, Position, Silent};
use crate::game::{Game, MAX_SIDES, SideId, ThrowId};

/// The ends of a round are each side's win, and then nobody's.
pub const NOBODY: usize = MAX_SIDES;
pub const ENDS: usize = MAX_SIDES + 1;

/// A throw is compared with so many before it, in case it has the same outcomes.
const COMPARED: usize = 32;

/// Narrows a choice to the one outcome that a player takes, or leaves it open. It must answer alike whenever asked.
pub type Choose<'a> = Box<dyn FnMut(&Position, &[Position]) -> Option<usize> + Send + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    End(u8),
    Key(Key),
    /// It has no key yet. The number only keeps it apart from other strangers.
    Stranger(u32),
}

impl Target {
    /// One of 64, and the same for the same target.
    #[inline]
    fn bit(self) -> u64 {
        match self {
            Self::Key(key) => 1 << (key.row.wrapping_mul(13).wrapping_add(key.column) % u64::BITS),
            Self::End(_) | Self::Stranger(_) => 1,
        }
    }
}

/// Some positions that are packed and not yet looked up. Look-ups that follow one another closely wait for memory together.
#[derive(Default)]
pub struct Parcel {
    words: Vec<u32>,
    items: Vec<Item>,
}

enum Item {
    End(u8),
    Position(Range<usize>, Packed),
}

impl Parcel {
    fn clear(&mut self) {
        self.words.clear();
        self.items.clear();
    }

    #[inline]
    pub fn add(&mut self, engine: &Engine, keys: &Keys, position: &Position, origin: Option<&Unpacked>) {
        if position.phase == Phase::Over {
            let winner = engine.round_winner(position, &mut Silent);
            return self.items.push(Item::End(winner.map_or(NOBODY, SideId::index) as u8));
        }
        let begin = self.words.len();
        let packed = keys.pack(engine.game, position, origin, &mut self.words);
        self.items.push(Item::Position(begin..self.words.len(), packed));
    }

    /// `look_up` is given each position's words.
    #[inline]
    pub fn targets(&self, mut look_up: impl FnMut(&[u32], Packed) -> Target) -> impl Iterator<Item = Target> {
        self.items.iter().map(move |item| match item {
            Item::End(end) => Target::End(*end),
            Item::Position(words, packed) => look_up(&self.words[words.clone()], *packed),
        })
    }
}

/// A packed position that has no key yet.
pub struct Stranger {
    pub words: Box<[u32]>,
    pub is_mirrored: bool,
}

/// All that is needed of a position beside where its links lead. Many positions have the same.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    pub side: SideId,
    /// Whether it begins with a throw. If not, the side plays a throw that it holds.
    pub throws: bool,
    /// Whether any throw allows a play.
    pub has_play: bool,
    pub links: u32,
    pub branches: Vec<Branch>,
}

/// Some throws that have the same outcomes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Branch {
    chance_bits: u64,
    pub outcomes: u32,
}

impl Branch {
    #[inline]
    pub fn chance(self) -> f64 {
        f64::from_bits(self.chance_bits)
    }
}

/// The engine and the scratch space of one thread. Threads that wrote to one line of the cache would hold each other up.
#[repr(align(128))]
pub struct Expander<'g> {
    pub engine: Engine<'g>,
    choose: Option<Choose<'g>>,
    throws: Vec<(ThrowId, f64)>,
    origin: Unpacked,
    outcomes: Vec<Position>,
    parcel: Parcel,
    /// Of the position last expanded. The targets are those of one branch after another.
    pub shape: Shape,
    pub targets: Vec<Target>,
    pub strangers: Vec<Stranger>,
}

impl<'g> Expander<'g> {
    pub fn new(game: &'g Game, choose: Option<Choose<'g>>) -> Self {
        Self {
            engine: Engine::new(game),
            choose,
            throws: game.dice.possible().collect(),
            origin: Unpacked::new(game),
            outcomes: Vec::new(),
            parcel: Parcel::default(),
            shape: Shape::default(),
            targets: Vec::new(),
            strangers: Vec::new(),
        }
    }

    pub fn expand(&mut self, keys: &Keys, row: u32, column: u32) {
        keys.unpack(self.engine.game, row, column, &mut self.origin);
        self.parcel.clear();
        self.shape.branches.clear();
        self.shape.side = self.origin.position.side;
        self.shape.throws = self.origin.position.phase == Phase::Throw;
        self.shape.has_play = false;
        if self.shape.throws {
            for index in 0..self.throws.len() {
                let (throw, chance) = self.throws[index];
                let mut thrown = self.origin.position;
                self.engine.throw(&mut thrown, throw, &mut Silent);
                self.branch(keys, &mut thrown, chance);
            }
        } else {
            self.branch(keys, &mut { self.origin.position }, 1.0);
        }
        self.targets.clear();
        self.strangers.clear();
        self.targets.extend(self.parcel.targets(|words, packed| {
            keys.find(words, packed).map(Target::Key).unwrap_or_else(|| {
                self.strangers.push(Stranger { words: words.into(), is_mirrored: packed.is_mirrored });
                Target::Stranger(self.strangers.len() as u32 - 1)
            })
        }));
        self.merge_branches();
        self.shape.links = self.targets.len() as u32;
    }

    /// The position is used up.
    fn branch(&mut self, keys: &Keys, position: &mut Position, chance: f64) {
        let plays = (position.phase == Phase::Play).then(|| self.engine.find_plays(position, &mut Silent));
        self.shape.has_play |= plays > Some(0);
        let (engine, before) = (&self.engine, self.parcel.items.len());
        let mut add = |outcome: &Position| self.parcel.add(engine, keys, outcome, Some(&self.origin));
        match (plays, &mut self.choose) {
            (None, _) => add(position),
            (Some(0), _) => {
                engine.pass(position, &mut Silent);
                add(position);
            }
            (Some(count @ 2..), Some(choose)) => {
                self.outcomes.clear();
                self.outcomes.extend((0..count).map(|index| engine.after(position, index)));
                let open = choose(position, &self.outcomes).map_or(0..count, |index| index..index + 1);
                self.outcomes[open].iter().for_each(add);
            }
            (Some(count), _) => {
                for index in 0..count - 1 {
                    let mut outcome = *position;
                    engine.make(&mut outcome, engine.play(index), &mut Silent);
                    add(&outcome);
                }
                engine.make(position, engine.play(count - 1), &mut Silent);
                add(position);
            }
        }
        let outcomes = (self.parcel.items.len() - before) as u32;
        self.shape.branches.push(Branch { chance_bits: chance.to_bits(), outcomes });
    }

    /// Makes one branch of those that have the same targets.
    fn merge_branches(&mut self) {
        let (branches, targets) = (&mut self.shape.branches, &mut self.targets);
        let (mut branches_kept, mut targets_kept, mut next, mut firsts) = (0, 0, 0..0, 0);
        for index in 0..branches.len() {
            let branch = branches[index];
            next = next.end..next.end + branch.outcomes as usize;
            // Most have no twin, and one bit for the first target of each tells that.
            let first = targets[next.start].bit();
            let may_have_twin = firsts & first != 0;
            firsts |= first;
            let mut theirs = targets_kept..targets_kept;
            let is_twin = |earlier: &&mut Branch| {
                theirs = theirs.start - earlier.outcomes as usize..theirs.start;
                targets[theirs.start] == targets[next.start] && targets[theirs.clone()] == targets[next.clone()]
            };
            if may_have_twin && let Some(twin) = branches[..branches_kept].iter_mut().rev().take(COMPARED).find(is_twin)
            {
                twin.chance_bits = (twin.chance() + branch.chance()).to_bits();
                continue;
            }
            if targets_kept < next.start {
                targets.copy_within(next.clone(), targets_kept);
            }
            branches[branches_kept] = branch;
            branches_kept += 1;
            targets_kept += next.len();
        }
        branches.truncate(branches_kept);
        targets.truncate(targets_kept);
    }
}
