//! Looks harder at the combinations that lead, and at those that might, so that none leads or trails by luck.
//!
//! What it does depends on the rows alone: not on the threads, nor on how the rows were shared out among shards.

use std::collections::{BTreeMap, BTreeSet};

use super::agenda::{Agenda, Kind};
use super::looks::{ClaimSet, Gain, Knowledge, Layout, Look, Marks, allowance, least};
use super::precedents::Precedents;
use super::{Measure, Row, Study};
use crate::compile::compile;
use crate::progress::Progress;
use crate::solver::share;

/// All work is reckoned in watched throws. To compile a combination and to lay out its paths take about so many.
const COMPILING: u64 = 60;
/// Later looks may take what the rows have earned, or this much if that is more.
const LEAST_ALLOWANCE: u64 = 150_000;
/// What a leader gets even when the allowance is spent.
const LAST_LOOK: Look = Look { search: 200, is_for_doubts: false };
/// The combinations of one batch are looked at side by side, and so cannot use each other's games. A batch has one for
/// each so much of the allowance.
const WORK_FOR_EACH_IN_A_BATCH: u64 = 100_000;
const LEAST_BATCH: usize = 2;
const MAX_BATCH: usize = 64;

pub struct Field<'a> {
    /// The combinations that are games of their own and could be played, and the latest verdicts on each.
    pub rows: Vec<&'a Row>,
    pub marks: Vec<Marks>,
    /// By the index into those.
    pub known: BTreeMap<usize, Knowledge>,
    study: &'a Study,
    layout: &'a Layout,
    precedents: Precedents,
    agenda: Agenda,
    threads: usize,
    progress: &'a Progress,
}

impl<'a> Field<'a> {
    pub fn sift(
        study: &'a Study,
        layout: &'a Layout,
        rows: Vec<&'a Row>,
        threads: usize,
        progress: &'a Progress,
    ) -> Self {
        let earned = |row: &&Row| allowance((row.mean(Measure::ThrowsPerGame) * study.games as f64) as u64);
        let work = rows.iter().map(earned).fold(0, u64::saturating_add).max(LEAST_ALLOWANCE);
        let mut field = Self {
            marks: rows.iter().map(|row| layout.marks(&row.claims)).collect(),
            rows,
            known: BTreeMap::new(),
            study,
            layout,
            precedents: Precedents::default(),
            agenda: Agenda::default(),
            threads,
            progress,
        };
        field.follow_the_agenda(work);
        field.take_last_looks();
        field
    }

    /// Those that no other beats by failing only some of the same claims.
    pub fn leaders(&self) -> Vec<usize> {
        let best: BTreeSet<ClaimSet> = least(self.marks.iter().map(|marks| marks.fails)).into_iter().collect();
        (0..self.rows.len()).filter(|&at| best.contains(&self.marks[at].fails)).collect()
    }

    fn looks(&self, at: usize) -> u64 {
        self.known.get(&at).map_or(0, |known| known.looks)
    }

    fn follow_the_agenda(&mut self, work: u64) {
        let largest = ((work / WORK_FOR_EACH_IN_A_BATCH) as usize).clamp(LEAST_BATCH, MAX_BATCH);
        // Early batches are small, so that the games which they find serve the most.
        let (mut size, mut spent) = (LEAST_BATCH, 0);
        while !self.progress.is_cancelled() {
            let unseen = self.leaders().into_iter().filter(|&at| self.looks(at) == 0).count() as u64;
            let for_last_looks = (unseen * (COMPILING + LAST_LOOK.search)).min(work / 4);
            if spent + for_last_looks >= work {
                return;
            }
            let known = &self.known;
            let mut batch = self.agenda.next(&self.marks, |at| known.get(&at).map_or(0, |known| known.looks), size);
            if batch.is_empty() {
                return;
            }
            let most = ((work - spent) / batch.len() as u64).max(LAST_LOOK.search);
            batch.iter_mut().for_each(|(_, look)| look.search = look.search.min(most));
            spent += self.look_at(&batch);
            size = (2 * size).min(largest);
        }
    }

    /// Whatever it costs, none leads on its first look alone, nor without meeting the games that refuted its neighbours.
    fn take_last_looks(&mut self) {
        let mut done: BTreeSet<usize> = BTreeSet::new();
        loop {
            let mut owed = self.leaders();
            owed.retain(|&at| {
                self.marks[at].open != 0 && (self.looks(at) == 0 || !done.contains(&at) && self.is_challenged(at))
            });
            if owed.is_empty() {
                return;
            }
            for batch in owed.chunks(MAX_BATCH) {
                if self.progress.is_cancelled() {
                    return;
                }
                self.look_at(&batch.iter().map(|&at| (at, LAST_LOOK)).collect::<Vec<_>>());
            }
            done.extend(owed);
        }
    }

    fn is_challenged(&self, at: usize) -> bool {
        self.known.get(&at).is_some_and(|known| {
            let offers = self.precedents.offers(self.study, self.rows[at].index, &known.verdicts);
            offers.iter().any(|offer| offer.is_nearest && offer.refutes && !known.has_tried(offer.precedent))
        })
    }

    /// Returns the work that it took.
    fn look_at(&mut self, batch: &[(usize, Look)]) -> u64 {
        let mut spent = 0;
        for (at, (known, Gain { work, games, trials })) in self.side_by_side(batch) {
            let (before, after) = (self.marks[at], self.layout.marks(&known.verdicts));
            let was_in_vain = (before.fails, before.holds) == (after.fails, after.holds);
            self.agenda.charge(Kind::of(&before, self.looks(at)), work + COMPILING, was_in_vain);
            spent += work + COMPILING;
            self.marks[at] = after;
            self.known.insert(at, known);
            trials.into_iter().for_each(|trial| self.precedents.learn(trial));
            for (line, trace) in games {
                self.precedents.add(line, self.rows[at].index, trace);
            }
        }
        spent
    }

    fn side_by_side(&self, batch: &[(usize, Look)]) -> BTreeMap<usize, (Knowledge, Gain)> {
        self.progress.expect(batch.len() as u64);
        let take = |(): &mut (), &(at, look): &(usize, Look)| {
            let (row, combination) = (self.rows[at], self.study.combination(self.rows[at].index));
            let mut known = self.known.get(&at).cloned().unwrap_or_else(|| Knowledge::new(&row.claims));
            let offers = self.precedents.offers(self.study, row.index, &known.verdicts);
            let gain = match compile(&combination.variant) {
                Ok(game) => self.layout.look_again(&game, row, &mut known, &offers, look),
                Err(_) => {
                    known.looks += 1;
                    Gain::default()
                }
            };
            self.progress.advance(1);
            (at, (known, gain))
        };
        share(&mut vec![(); self.threads], batch, take).into_iter().collect()
    }
}
