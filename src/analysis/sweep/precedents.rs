//! Games that have settled a line of a claim for one combination, kept to be tried on its neighbours.

use std::collections::{BTreeMap, VecDeque};

use super::Study;
use crate::analysis::claims::{Status, Trace, Verdict};

/// For one line: how many of the latest are kept, and how many of those are offered to one combination.
const MAX_KEPT: usize = 16;
const MAX_OFFERED: usize = 4;

pub struct Precedent {
    pub id: usize,
    pub line: usize,
    pub trace: Trace,
    /// The index of the combination in which it was found.
    source: usize,
}

pub struct Offer<'a> {
    pub precedent: &'a Precedent,
    /// Whether no other for its line comes from a nearer combination.
    pub is_nearest: bool,
    /// Whether it would make its line fail, rather than hold.
    pub refutes: bool,
}

/// What came of trying a precedent.
pub struct Attempt {
    pub line: usize,
    pub has_settled: bool,
}

#[derive(Default)]
struct Line {
    /// The latest first.
    kept: VecDeque<Precedent>,
    /// How many trials in a row have settled nothing.
    in_vain: usize,
}

#[derive(Default)]
pub struct Precedents {
    by_line: BTreeMap<usize, Line>,
    added: usize,
}

impl Precedents {
    pub fn add(&mut self, line: usize, source: usize, trace: Trace) {
        let kept = &mut self.by_line.entry(line).or_default().kept;
        kept.push_front(Precedent { id: self.added, line, trace, source });
        kept.truncate(MAX_KEPT);
        self.added += 1;
    }

    pub fn learn(&mut self, Attempt { line, has_settled }: Attempt) {
        let line = self.by_line.entry(line).or_default();
        line.in_vain = if has_settled { 0 } else { line.in_vain + 1 };
    }

    /// Those for the lines that are open in a combination, in the order in which to try them.
    pub fn offers(&self, study: &Study, index: usize, verdicts: &[Verdict]) -> Vec<Offer<'_>> {
        let apart = |precedent: &Precedent| {
            study.settings(index).zip(study.settings(precedent.source)).filter(|(own, other)| own != other).count()
        };
        let mut offers = Vec::new();
        for (&line, Line { kept, .. }) in self.by_line.iter().filter(|(line, _)| verdicts[**line].is_open()) {
            let mut kept: Vec<&Precedent> = kept.iter().collect();
            kept.sort_by_cached_key(|precedent| (apart(precedent), precedent.trace.0.len()));
            let refutes = verdicts[line].status != Status::Fails;
            let offer = |(rank, precedent)| Offer { precedent, is_nearest: rank == 0, refutes };
            offers.extend(kept.into_iter().take(MAX_OFFERED).enumerate().map(offer));
        }
        // A refutation can spare all the rest, and what has lately refuted others is the likeliest to.
        let in_vain = |offer: &Offer| self.by_line[&offer.precedent.line].in_vain;
        offers.sort_by_key(|offer| (!offer.is_nearest, !offer.refutes, in_vain(offer), offer.precedent.trace.0.len()));
        offers
    }
}
