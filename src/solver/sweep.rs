//! Settles the values of a layer, by sweeping over it until they stand still.
//!
//! A sweep goes from the end of the round backwards, and uses each new value at once. So all steps forward are settled
//! in one, and only what sends a piece back, or leaves all where they are, calls for more.

use super::crew::share;
use super::layer::{Block, Layer, Node};
use super::space::Link;
use crate::diagnostic::Diagnostic;

/// A layer that settles too slowly is left after about this many visits to positions, and the error bound then says so.
const MAX_VISITS: u64 = 4_000_000_000;
const LEAST_SWEEPS: u64 = 5000;
const MAX_SWEEPS: u64 = 200_000;
/// A round with more positions than this is not worth the time that the last digits take.
const LARGE: usize = 6_000_000;
/// A wave of fewer blocks is swept by one thread, in less time than it takes to start another.
const LEAST_SHARED_WAVE: usize = 8;

/// When to stop.
#[derive(Clone, Copy)]
pub struct Patience {
    /// A layer is settled when no value in it moves by more than this in a sweep.
    pub still: f64,
    pub max_sweeps: u64,
}

impl Patience {
    pub const FINE: Self = Self { still: 1e-14, max_sweeps: MAX_SWEEPS };

    pub fn for_positions(count: usize) -> Self {
        if count > LARGE { Self { still: 1e-8, ..Self::FINE } } else { Self::FINE }
    }
}

/// The values as one block sees them. Its own are apart from the others while it is swept side by side with more.
#[derive(Clone, Copy)]
pub struct Values<'a, V> {
    others: &'a [V],
    first: usize,
    own: &'a [V],
}

impl<V> Values<'_, V> {
    #[inline]
    pub fn at(&self, link: Link) -> &V {
        let own = link.index().wrapping_sub(self.first);
        self.own.get(own).unwrap_or_else(|| &self.others[link.index()])
    }
}

impl Layer<'_> {
    /// `renew` gives a position's new value from its old one and those of the others, and says how far it has moved.
    pub fn settle<V: Copy + Send + Sync>(
        &self,
        values: &mut [V],
        patience: Patience,
        renew: impl Fn(Node, V, Values<V>) -> (V, f64) + Sync,
    ) -> Result<(), Diagnostic> {
        let (size, mut reported) = (self.positions.len() as u64, 0);
        // Each sweep gains about as many digits as the last.
        let mut report = |moved: f64| {
            let done = ((moved.ln() / patience.still.ln()).clamp(0.0, 1.0) * size as f64) as u64;
            self.limits.progress.advance(done.saturating_sub(reported));
            reported = reported.max(done);
        };
        self.sweep_until_still(values, patience, &renew, &mut report)?;
        report(0.0);
        Ok(())
    }

    /// The same, as a beginning, and so with no word of its progress. Returns the most that a value moved at the last.
    pub fn approach<V: Copy + Send + Sync>(
        &self,
        values: &mut [V],
        patience: Patience,
        renew: impl Fn(Node, V, Values<V>) -> (V, f64) + Sync,
    ) -> Result<f64, Diagnostic> {
        let mut last = f64::MAX;
        self.sweep_until_still(values, patience, &renew, &mut |moved| last = moved)?;
        Ok(last)
    }

    /// Marks each position that `is_source`, and each from which a marked one can be reached.
    pub fn spread(&self, marks: &mut [bool], is_source: impl Fn(Node) -> bool + Sync) -> Result<(), Diagnostic> {
        let renew = |node: Node, was_marked: bool, marks: Values<bool>| {
            let is_marked = was_marked || is_source(node) || node.links.iter().any(|&link| *marks.at(link));
            (is_marked, f64::from(is_marked != was_marked))
        };
        // Every sweep but the last marks something, so there is an end to it.
        while !self.sweep_until_still(marks, Patience::FINE, &renew, &mut |_| {})? {}
        Ok(())
    }

    /// Returns whether the values stood still before its patience ran out.
    fn sweep_until_still<V: Copy + Send + Sync>(
        &self,
        values: &mut [V],
        patience: Patience,
        renew: &(impl Fn(Node, V, Values<V>) -> (V, f64) + Sync),
        report: &mut dyn FnMut(f64),
    ) -> Result<bool, Diagnostic> {
        let size = self.positions.len() as u64;
        let mut visits_left = size * (MAX_VISITS / size).max(LEAST_SWEEPS).min(patience.max_sweeps);
        let mut workers = vec![(); self.limits.threads.max(1)];
        let mut due: Vec<&Block> = self.blocks.iter().collect();
        while visits_left > 0 {
            self.limits.go_on()?;
            let (mut moving, mut most) = (Vec::new(), 0.0_f64);
            for wave in due.chunk_by(|one, other| one.wave == other.wave) {
                let moves = match wave.len() {
                    ..LEAST_SHARED_WAVE => wave.iter().map(|block| sweep_in_place(block, values, renew)).collect(),
                    _ => sweep_side_by_side(wave, &mut workers, values, renew),
                };
                for (&block, moved) in wave.iter().zip(moves) {
                    visits_left = visits_left.saturating_sub(block.positions.len() as u64);
                    moving.extend((moved > patience.still).then_some(block));
                    most = most.max(moved);
                }
            }
            if due.len() == self.blocks.len() {
                report(most);
                if moving.is_empty() {
                    return Ok(true);
                }
            }
            // A few slow blocks are swept by themselves until they are still.
            let are_few = !moving.is_empty() && 4 * moving.len() < self.blocks.len();
            due = if are_few { moving } else { self.blocks.iter().collect() };
        }
        Ok(false)
    }
}

/// Returns the most that any value moved, in each block. So that it does not matter which thread has which, each block
/// sees the others as they were.
fn sweep_side_by_side<V: Copy + Send + Sync>(
    wave: &[&Block],
    workers: &mut [()],
    values: &mut [V],
    renew: &(impl Fn(Node, V, Values<V>) -> (V, f64) + Sync),
) -> Vec<f64> {
    let swept = share(workers, wave, |(), block| sweep_apart(block, values, renew));
    let take_in = |(block, (new, moved)): (&&Block, (Vec<V>, f64))| {
        values[block.positions.clone()].copy_from_slice(&new);
        moved
    };
    wave.iter().zip(swept).map(take_in).collect()
}

/// Returns the most that any value moved.
fn sweep_in_place<V: Copy>(block: &Block, all: &mut [V], renew: &impl Fn(Node, V, Values<V>) -> (V, f64)) -> f64 {
    let mut most = 0.0;
    for node in block.nodes() {
        let moved;
        (all[node.index], moved) = renew(node, all[node.index], Values { others: all, first: 0, own: &[] });
        most = if moved > most { moved } else { most };
    }
    most
}

/// Returns the block's new values, and the most that any moved.
fn sweep_apart<V: Copy>(block: &Block, all: &[V], renew: &impl Fn(Node, V, Values<V>) -> (V, f64)) -> (Vec<V>, f64) {
    let (mut own, mut most) = (all[block.positions.clone()].to_vec(), 0.0);
    for (index, node) in block.nodes().enumerate() {
        let moved;
        (own[index], moved) = renew(node, own[index], Values { others: all, first: block.positions.start, own: &own });
        most = if moved > most { moved } else { most };
    }
    (own, most)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compile::compile;
    use crate::engine::Position;
    use crate::files::Disk;
    use crate::game::{SideId, Symmetry};
    use crate::progress::Progress;
    use crate::resolve::Loader;
    use crate::solver::explore::explore;
    use crate::solver::layer::for_each_layer;
    use crate::solver::{Limits, Task};

    /// The throws still to come in random play.
    fn length(node: Node, old: f64, lengths: Values<f64>) -> (f64, f64) {
        let mean = |links: &[Link]| links.iter().map(|&link| lengths.at(link)).sum::<f64>() / links.len() as f64;
        let new = 1.0 + node.branches().map(|(chance, outcomes)| chance * mean(outcomes)).sum::<f64>();
        (new, new - old)
    }

    /// Only a round that is too large for a test has waves that are shared. Here each whole layer is made one.
    #[test]
    fn blocks_that_are_swept_side_by_side_come_to_the_same_values_on_any_number_of_threads() {
        let game = compile(&Loader::new(&Disk).variant("ur/finkel+pieces=2", None, None).unwrap()).unwrap();
        let (progress, roots) = (Progress::default(), [Position::new(&game, SideId::FIRST)]);
        let task =
            Task { game: &game, roots: &roots, symmetry: Symmetry::of(&game), limits: Limits::modest(&progress) };
        let mut expanders = task.expanders(|| None);
        let space = explore(task, &mut expanders, 0, 0.0).unwrap();
        let (mut in_place, mut most_blocks) = (space.values(|_| 0.0), 0);
        for_each_layer(&space, task, &mut expanders, |layer| {
            in_place.resize(layer.positions.end, 0.0);
            let wave: Vec<&Block> = layer.blocks.iter().collect();
            let [alone, shared] = [1, 3].map(|threads| {
                let (mut values, mut workers) = (in_place.clone(), vec![(); threads]);
                while sweep_side_by_side(&wave, &mut workers, &mut values, &length).iter().any(|&moved| moved > 1e-10) {
                }
                values
            });
            layer.settle(&mut in_place, Patience { still: 1e-10, ..Patience::FINE }, length)?;
            assert!(alone == shared);
            assert!(alone.iter().zip(&in_place).all(|(one, other)| (one - other).abs() < 1e-8));
            most_blocks = most_blocks.max(wave.len());
            Ok(())
        })
        .unwrap();
        assert!(most_blocks >= 3 && in_place[space.roots[0].index()] > 20.0);
    }
}
