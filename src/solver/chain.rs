//! The outcome of a round in which every choice that is left is made evenly at random.

use super::expand::{Choose, Expander, NOBODY};
use super::explore::explore;
use super::layer::{Node, for_each_layer};
use super::size;
use super::space::{Census, Link, Task};
use super::sweep::{Patience, Values};
use crate::diagnostic::Diagnostic;
use crate::game::MAX_SIDES;

/// There is room for so many sides, since a large round has none to spare.
#[derive(Clone, Copy, Debug)]
pub struct Prospect<const SIDES: usize = MAX_SIDES> {
    /// The chance that each side wins, and that nobody does.
    pub wins: [f64; SIDES],
    pub nobody_wins: f64,
    /// Infinite if the round may go on for ever. A stuck round ends when it is stuck.
    pub throws: f64,
}

impl<const SIDES: usize> Prospect<SIDES> {
    pub const NOTHING: Self = Self { wins: [0.0; SIDES], nobody_wins: 0.0, throws: 0.0 };

    fn certain(end: usize, throws: f64) -> Self {
        Self { wins: std::array::from_fn(|side| f64::from(side == end)), nobody_wins: f64::from(end == NOBODY), throws }
    }

    fn known(&self) -> f64 {
        self.wins.iter().sum::<f64>() + self.nobody_wins
    }

    /// Every chance is approached from below, so none can be short by more than they all lack of 1.
    pub fn error_bound(&self) -> f64 {
        (1.0 - self.known()).abs()
    }

    #[inline]
    pub fn add(&mut self, share: f64, other: &Self) {
        self.wins.iter_mut().zip(other.wins).for_each(|(ours, theirs)| *ours += share * theirs);
        self.nobody_wins += share * other.nobody_wins;
        self.throws += share * other.throws;
    }

    /// This is the prospect where a link leads. Returns it as it is seen from where the link begins.
    #[inline]
    fn seen_through<const ROOM: usize>(&self, link: Link) -> Prospect<ROOM> {
        let wins = std::array::from_fn(|side| self.wins.get(link.side_there(side)).copied().unwrap_or(0.0));
        Prospect { wins, nobody_wins: self.nobody_wins, throws: self.throws }
    }
}

/// What a position's values take: its prospect, whether it is live, and whether it can stop.
const fn value_bytes<const SIDES: usize>() -> usize {
    size_of::<Prospect<SIDES>>() + 2 * size_of::<bool>()
}

/// The least that [`prospects`] keeps for each position.
pub const PROSPECT_BYTES: usize = size::KEY_BYTES + value_bytes::<2>();

/// The prospect at each root. `players` gives each thread its way of narrowing choices, and they hold `held` bytes.
pub fn prospects<'a>(
    task: Task<'a>,
    players: impl Fn() -> Option<Choose<'a>>,
    held: f64,
) -> Result<(Vec<Prospect>, Census), Diagnostic> {
    let solve = if task.game.sides().len() <= 2 { with_room_for::<2> } else { with_room_for::<MAX_SIDES> };
    solve(task, &mut task.expanders(players), held)
}

fn with_room_for<const SIDES: usize>(
    task: Task,
    expanders: &mut [Expander],
    held: f64,
) -> Result<(Vec<Prospect>, Census), Diagnostic> {
    let space = explore(task, expanders, value_bytes::<SIDES>(), held)?;
    let mut values = space.values(|end| Prospect::<SIDES>::certain(end, 0.0));
    // A position is live unless it is stuck: it leads to a play or an end. It can stop if it leads to an end or gets stuck.
    let (mut is_live, mut can_stop) = (space.values(|_| true), space.values(|_| true));
    for_each_layer(&space, task, expanders, |layer| {
        is_live.resize(layer.positions.end, false);
        layer.spread(&mut is_live, |node| node.shape.has_play)?;
        can_stop.resize(layer.positions.end, false);
        layer.spread(&mut can_stop, |node| !is_live[node.index])?;
        let foregone = |index: usize| match (is_live[index], can_stop[index]) {
            (false, _) => Some(Prospect::certain(NOBODY, 0.0)),
            (true, false) => Some(Prospect::certain(NOBODY, f64::INFINITY)),
            (true, true) => None,
        };
        values.extend(layer.positions.clone().map(|index| foregone(index).unwrap_or(Prospect::NOTHING)));
        layer.settle(&mut values, Patience::for_positions(space.len()), |node, old, values| {
            if foregone(node.index).is_some() { (old, 0.0) } else { renewed(node, old, values) }
        })
    })?;
    Ok((space.roots.iter().map(|&root| values[root.index()].seen_through(root)).collect(), space.census()))
}

#[inline]
fn renewed<const SIDES: usize>(
    node: Node,
    old: Prospect<SIDES>,
    values: Values<Prospect<SIDES>>,
) -> (Prospect<SIDES>, f64) {
    let mut new = Prospect { throws: node.shape.throws.into(), ..Prospect::NOTHING };
    for (chance, outcomes) in node.branches() {
        let share = chance / outcomes.len() as f64;
        outcomes.iter().for_each(|&link| new.add(share, &values.at(link).seen_through(link)));
    }
    let lengthened = match new.throws.is_finite() {
        true => (new.throws - old.throws) / (1.0 + new.throws),
        false => f64::from(old.throws.is_finite()),
    };
    (new, lengthened.max(new.known() - old.known()))
}
