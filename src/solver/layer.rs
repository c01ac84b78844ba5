//! The links of the positions of one layer, in blocks that threads can work on side by side.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::crew::share;
use super::expand::{Expander, Shape};
use super::explore::VALUING_COST;
use super::limits::Limits;
use super::space::{Link, Space, Task, runs};
use crate::diagnostic::Diagnostic;
use crate::game::SideId;

/// Fewer positions than this are not worth a thread.
const LEAST_BLOCK: usize = 2048;
const BLOCKS_FOR_A_THREAD: usize = 4;

/// A position with its links.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub index: usize,
    pub shape: &'a Shape,
    pub links: &'a [Link],
}

impl<'a> Node<'a> {
    /// Each throw's chance, and the positions that the side may then choose among.
    #[inline]
    pub fn branches(self) -> impl Iterator<Item = (f64, &'a [Link])> {
        let mut rest = self.links;
        self.shape.branches.iter().map(move |branch| {
            let outcomes;
            (outcomes, rest) = rest.split_at(branch.outcomes as usize);
            (branch.chance(), outcomes)
        })
    }

    /// The same, if no throw leaves a choice. That is quicker to go through.
    #[inline]
    pub fn forced(self) -> Option<impl Iterator<Item = (f64, Link)>> {
        let each = self.shape.branches.iter().zip(self.links).map(|(branch, &link)| (branch.chance(), link));
        (self.links.len() == self.shape.branches.len()).then_some(each)
    }
}

/// Some whole rows.
pub struct Block {
    pub positions: Range<usize>,
    /// The blocks of one wave have as far to go, so no step forward leads from one to another.
    pub wave: usize,
    shapes: Vec<Shape>,
    /// For each position, an index into `shapes`.
    shape_of: Box<[u32]>,
    links: Box<[Link]>,
}

/// A block that is being filled, one position after another.
#[derive(Default)]
struct OpenBlock {
    numbers: FxHashMap<Shape, u32>,
    shapes: Vec<Shape>,
    shape_of: Vec<u32>,
    links: Vec<Link>,
}

impl OpenBlock {
    fn add_shape(&mut self, shape: &Shape) {
        self.shape_of.push(self.numbers.get(shape).copied().unwrap_or_else(|| {
            self.numbers.insert(shape.clone(), self.shapes.len() as u32);
            self.shapes.push(shape.clone());
            self.shapes.len() as u32 - 1
        }));
    }

    /// Its lists are copied, so that they keep no room to spare.
    fn close(self, positions: Range<usize>, wave: usize) -> Block {
        Block { positions, wave, shapes: self.shapes, shape_of: self.shape_of[..].into(), links: self.links[..].into() }
    }
}

impl Block {
    fn of(space: &Space, expander: &mut Expander, wave: usize, rows: Range<usize>) -> Self {
        let mut block = OpenBlock::default();
        for row in rows.clone() {
            for &column in &space.rows[row].columns {
                expander.expand(&space.keys, row as u32, column);
                block.add_shape(&expander.shape);
                let link = |&target| space.link(target).expect("exploring has followed every link");
                block.links.extend(expander.targets.iter().map(link));
            }
        }
        block.close(positions(space, &rows), wave)
    }

    fn narrowed(&self, narrow: &impl Fn(SideId, &[Link], &mut Vec<Link>)) -> Self {
        let (mut block, mut shape) = (OpenBlock::default(), Shape::default());
        for node in self.nodes() {
            let mut branches = shape.branches;
            branches.clone_from(&node.shape.branches);
            let first = block.links.len();
            for (branch, (_, outcomes)) in branches.iter_mut().zip(node.branches()) {
                let before = block.links.len();
                narrow(node.shape.side, outcomes, &mut block.links);
                branch.outcomes = (block.links.len() - before) as u32;
            }
            shape = Shape { links: (block.links.len() - first) as u32, branches, ..*node.shape };
            block.add_shape(&shape);
        }
        block.close(self.positions.clone(), self.wave)
    }

    #[inline]
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let mut rest = &self.links[..];
        self.positions.clone().zip(&self.shape_of).map(move |(index, &shape)| {
            let (shape, links) = (&self.shapes[shape as usize], rest);
            rest = &rest[shape.links as usize..];
            Node { index, shape, links: &links[..shape.links as usize] }
        })
    }
}

pub struct Layer<'a> {
    pub positions: Range<usize>,
    /// They are the same for any number of threads, and so are the values.
    pub blocks: Vec<Block>,
    pub limits: Limits<'a>,
}

impl<'a> Layer<'a> {
    fn of(
        space: &Space,
        rows: Range<usize>,
        expanders: &mut [Expander],
        limits: Limits<'a>,
    ) -> Result<Self, Diagnostic> {
        let blocks = share(expanders, &plan(space, rows.clone()), |expander, (wave, rows)| {
            limits.go_on()?;
            let block = Block::of(space, expander, *wave, rows.clone());
            limits.progress.advance(block.positions.len() as u64);
            Ok(block)
        });
        Ok(Self { positions: positions(space, &rows), blocks: blocks.into_iter().collect::<Result<_, _>>()?, limits })
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.blocks.iter().flat_map(Block::nodes)
    }

    /// `narrow` is given the outcomes that a side may choose among, and appends those that are to be kept.
    pub fn narrow(&mut self, narrow: impl Fn(SideId, &[Link], &mut Vec<Link>) + Sync) -> Result<(), Diagnostic> {
        let mut workers = vec![(); self.limits.threads.max(1)];
        // A few at a time, so that the layer is never held twice.
        for blocks in self.blocks.chunks_mut(BLOCKS_FOR_A_THREAD * workers.len()) {
            self.limits.go_on()?;
            let narrowed = share(&mut workers, blocks, |(), block| block.narrowed(&narrow));
            blocks.iter_mut().zip(narrowed).for_each(|(block, narrowed)| *block = narrowed);
        }
        Ok(())
    }
}

/// Links each layer in turn, from the end of the round backwards, and has it valued.
pub fn for_each_layer(
    space: &Space,
    task: Task,
    expanders: &mut [Expander],
    mut value: impl FnMut(&mut Layer) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    task.limits.progress.expect_only(VALUING_COST * space.census().solved);
    space.layers().into_iter().try_for_each(|rows| value(&mut Layer::of(space, rows, expanders, task.limits)?))
}

fn positions(space: &Space, rows: &Range<usize>) -> Range<usize> {
    space.rows[rows.start].positions().start..space.rows[rows.end - 1].positions().end
}

/// The wave and the rows of each block. One that is too small takes in the rows after it, whatever their wave.
fn plan(space: &Space, rows: Range<usize>) -> Vec<(usize, Range<usize>)> {
    let mut blocks: Vec<(usize, Range<usize>)> = Vec::new();
    for (wave, level) in runs(rows, |row| space.keys.places_to_go(row)).into_iter().enumerate() {
        for row in level {
            match blocks.last_mut() {
                Some((_, block)) if positions(space, block).len() < LEAST_BLOCK => block.end += 1,
                _ => blocks.push((wave, row..row + 1)),
            }
        }
    }
    blocks
}
