//! Finds every position that a round can reach.
//!
//! Threads expand a batch of positions while nothing changes, and then one thread takes in what they found.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::crew::share;
use super::expand::{ENDS, Expander, Stranger, Target};
use super::keys::{Key, Keys};
use super::limits::{Certainty, Size, advice};
use super::size::{self, estimate};
use super::space::{Link, Row, Space, Task};
use crate::diagnostic::Diagnostic;
use crate::engine::Phase;

/// A round with fewer links than this is explored without asking how large it may be.
const SMALL: u64 = 300_000;
/// A batch grows until it has more links than this, or more positions without a key, which are bulky.
const BATCH_LINKS: u64 = 200_000;
const BATCH_STRANGERS: usize = 20_000;
/// Fewer positions than this are not worth a thread.
const LEAST_JOB: usize = 16;
/// Room that is asked for before each batch.
const BATCH_BYTES: f64 = 64e6;
/// To value a position takes about as long as to find this many.
pub const VALUING_COST: u64 = 2;

/// A column with a last bit that says whether the position is mirrored.
type Cell = u32;

fn cell(key: Key) -> Cell {
    key.column << 1 | u32::from(key.is_mirrored)
}

#[derive(Default)]
struct OpenRow {
    found: FxHashSet<Cell>,
    unexpanded: Vec<Cell>,
}

#[derive(Clone, Copy, Default)]
struct LayerCount {
    expanded: u64,
    links: u64,
}

struct Findings {
    /// Some may be there twice.
    new: Vec<Key>,
    strangers: Vec<Stranger>,
    /// For each position that was expanded.
    links: Vec<u32>,
}

struct Explorer<'a> {
    task: Task<'a>,
    keys: Keys,
    rows: Vec<OpenRow>,
    /// The rows with positions to expand, by layer, places to go and number.
    due: BTreeSet<[u32; 3]>,
    /// The last that was taken. Rows are taken in the order of play, over and over, so that each has many when it is.
    cursor: [u32; 3],
    /// Whether the mirror image of each position can be reached. If not, images are followed apart, to be counted.
    reaches_images: bool,
    found: u64,
    states: f64,
    layers: BTreeMap<u32, LayerCount>,
}

/// `value_bytes` is what the caller will keep for each position, and `held` what it keeps already.
pub fn explore(task: Task, expanders: &mut [Expander], value_bytes: usize, held: f64) -> Result<Space, Diagnostic> {
    let Task { game, limits, .. } = task;
    let mut explorer = Explorer::new(task, &mut expanders[0]);
    let (mut batch_size, mut expanded, mut links, mut expected) = (1, 0, 0, None);
    while !explorer.due.is_empty() {
        let batch = explorer.take(batch_size);
        let jobs: Vec<&[Key]> = batch.chunks((batch.len() / (8 * expanders.len())).max(LEAST_JOB)).collect();
        let findings = share(expanders, &jobs, |expander, job| explorer.expand(expander, job));
        if let Some(fault) = expanders.iter().find_map(|expander| expander.engine.fault()) {
            return Err(fault.diagnostic(game));
        }
        let new_links: u64 = findings.iter().flat_map(|found| &found.links).map(|&links| u64::from(links)).sum();
        let strangers: usize = findings.iter().map(|found| found.strangers.len()).sum();
        let is_too_large = new_links > BATCH_LINKS || strangers > BATCH_STRANGERS;
        batch_size = if is_too_large { batch.len().div_ceil(2) } else { batch.len() + batch.len().div_ceil(2) };
        jobs.iter().zip(findings).for_each(|(job, found)| explorer.take_in(job, found));
        expanded += batch.len() as u64;
        links += new_links;

        if links > SMALL && expected.is_none() {
            let estimate = estimate(game, task.symmetry);
            let bytes = held + estimate.bytes(value_bytes);
            limits.admit(game, Size { states: estimate.states, bytes }, Certainty::Estimate)?;
            expected = Some(estimate.positions as u64);
        }
        let mut size = explorer.least_size(value_bytes);
        size.bytes += held;
        limits.admit(game, size, Certainty::AtLeast)?;
        if explorer.found > Link::MOST.into() || explorer.keys.is_full() {
            let refusal = msg!("solve-too-large", variant = game.variant.name(), limit = explorer.states as u64);
            return Err(Diagnostic::new(refusal).hint(advice(game)));
        }
        if links > SMALL {
            limits.secure(game, BATCH_BYTES + explorer.keys.bytes())?;
        }
        limits.go_on()?;
        limits.progress.advance(batch.len() as u64);
        let total = explorer.found.max(expected.unwrap_or(0));
        limits.progress.expect_only(total.saturating_mul(1 + VALUING_COST) - expanded);
    }
    let mut space = explorer.into_space();
    space.roots = space.links_to(&expanders[0].engine, task.roots).expect("the roots were the first to be found");
    let to_come = space.layer_bytes + space.len() as f64 * value_bytes as f64;
    limits.admit(
        game,
        Size { states: space.states as f64, bytes: held + space.bytes + to_come },
        Certainty::Counted,
    )?;
    limits.secure(game, to_come)?;
    Ok(space)
}

impl<'a> Explorer<'a> {
    fn new(task: Task<'a>, expander: &mut Expander) -> Self {
        let mut keys = Keys::new(task.game, task.symmetry);
        let key = |root| {
            let mut words = Vec::new();
            let packed = keys.pack(task.game, root, None, &mut words);
            keys.add(&words, packed.is_mirrored)
        };
        let roots: Vec<Key> = task.roots.iter().filter(|root| root.phase != Phase::Over).map(key).collect();
        // If each root's image is a root too, or follows from it by a pass, then so does the image of all that follows.
        let reaches_images = task.symmetry.sides
            && roots.iter().all(|&root| {
                expander.expand(&keys, root.row, root.column);
                roots.contains(&Key { is_mirrored: !root.is_mirrored, ..root })
                    || expander.targets.contains(&Target::Key(Key { is_mirrored: true, ..root }))
            });
        let mut explorer = Self {
            task,
            keys,
            rows: Vec::new(),
            due: BTreeSet::new(),
            cursor: [u32::MAX; 3],
            reaches_images,
            found: 0,
            states: 0.0,
            layers: BTreeMap::new(),
        };
        for root in roots {
            explorer.add(Key { is_mirrored: root.is_mirrored && !reaches_images, ..root });
        }
        explorer
    }

    fn add(&mut self, key: Key) {
        let number = key.row as usize;
        if self.rows.len() <= number {
            self.rows.resize_with(number + 1, OpenRow::default);
        }
        let row = &mut self.rows[number];
        if !row.found.insert(cell(key)) {
            return;
        }
        if row.unexpanded.is_empty() {
            self.due.insert([self.keys.layer(number), self.keys.places_to_go(number), key.row]);
        }
        row.unexpanded.push(cell(key));
        self.found += 1;
        self.states += self.keys.namings(key) * if self.reaches_images { 2.0 } else { 1.0 };
    }

    fn take(&mut self, count: usize) -> Vec<Key> {
        let mut batch = Vec::new();
        while batch.len() < count
            && let Some(&next) = self.due.range(..=self.cursor).next_back().or(self.due.last())
        {
            let [_, _, row] = next;
            let cells = &mut self.rows[row as usize].unexpanded;
            let taken = cells.drain(cells.len().saturating_sub(count - batch.len())..);
            batch.extend(taken.map(|cell| Key { row, column: cell >> 1, is_mirrored: cell & 1 != 0 }));
            if cells.is_empty() {
                *cells = Vec::new();
                self.due.remove(&next);
            }
            self.cursor = next;
        }
        batch
    }

    fn expand(&self, expander: &mut Expander, job: &[Key]) -> Findings {
        let mut findings = Findings { new: Vec::new(), strangers: Vec::new(), links: Vec::new() };
        for origin in job {
            expander.expand(&self.keys, origin.row, origin.column);
            // What follows from a mirror image is the image of what follows.
            let is_image = |is_mirrored: bool| is_mirrored != origin.is_mirrored && !self.reaches_images;
            for target in &expander.targets {
                let Target::Key(key) = *target else { continue };
                let key = Key { is_mirrored: is_image(key.is_mirrored), ..key };
                if !self.rows[key.row as usize].found.contains(&cell(key)) {
                    findings.new.push(key);
                }
            }
            for Stranger { words, is_mirrored } in expander.strangers.drain(..) {
                findings.strangers.push(Stranger { words, is_mirrored: is_image(is_mirrored) });
            }
            findings.links.push(expander.shape.links);
        }
        findings
    }

    fn take_in(&mut self, job: &[Key], Findings { new, strangers, links }: Findings) {
        new.into_iter().for_each(|key| self.add(key));
        for Stranger { words, is_mirrored } in strangers {
            let key = self.keys.add(&words, is_mirrored);
            self.add(key);
        }
        for (origin, links) in job.iter().zip(links) {
            let layer = self.layers.entry(self.keys.layer(origin.row as usize)).or_default();
            layer.expanded += 1;
            layer.links += u64::from(links);
        }
    }

    /// From what has been found so far.
    fn least_size(&self, value_bytes: usize) -> Size {
        let images = if self.task.symmetry.sides && !self.reaches_images { 2.0 } else { 1.0 };
        let layers = self.layers.values().map(|layer| size::of_layer(layer.expanded as f64, layer.links as f64));
        let per_image = size::of_positions(self.found as f64, value_bytes) + layers.fold(0.0, f64::max);
        Size { states: self.states, bytes: self.fixed_bytes() + per_image / images }
    }

    /// What does not go by the number of positions.
    fn fixed_bytes(&self) -> f64 {
        self.keys.bytes() + (self.rows.len() * 2 * size_of::<OpenRow>()) as f64
    }

    /// Its roots are yet to be filled in.
    fn into_space(mut self) -> Space {
        let fixed_bytes = self.fixed_bytes();
        let [row_numbers, column_numbers] = self.keys.sort();
        let mut rows: Vec<Row> = row_numbers.iter().map(|_| Row { first: 0, columns: Box::default() }).collect();
        for (open, number) in self.rows.into_iter().zip(row_numbers) {
            let mut columns: Vec<u32> = open.found.into_iter().map(|cell| column_numbers[cell as usize >> 1]).collect();
            columns.sort_unstable();
            columns.dedup();
            rows[number as usize].columns = columns.into();
        }
        let mut first = ENDS as u32;
        for row in &mut rows {
            row.first = first;
            first += row.columns.len() as u32;
        }
        let bytes = fixed_bytes + size::of_positions(first.into(), 0);
        let mut space =
            Space { keys: self.keys, rows, roots: Vec::new(), states: self.states as u64, bytes, layer_bytes: 0.0 };
        for (rows, count) in space.layers().into_iter().zip(self.layers.values()) {
            let positions = space.rows[rows].iter().map(|row| row.columns.len() as f64).sum::<f64>();
            let links = positions * count.links as f64 / count.expanded as f64;
            space.layer_bytes = space.layer_bytes.max(size::of_layer(positions, links));
        }
        space
    }
}
