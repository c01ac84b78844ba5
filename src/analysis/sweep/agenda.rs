//! Chooses which combinations to look at next, and how hard.
//!
//! Combinations of which the same is known share one account of the work spent on them. So a thousand that differ only in
//! cruxes that do not matter get no more of it than one would, unless that work keeps finding something.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::looks::{ClaimSet, Look, Marks, least};

/// All work is reckoned in watched throws. Most combinations need no more than a precedent, so the first of the later
/// looks searches little. Each after that searches for half of what its kind has had in vain, within these.
const FIRST_SEARCH: u64 = 150;
const LEAST_SEARCH: u64 = 2000;
const MOST_SEARCH: u64 = 100_000;
const MAX_LOOKS: u64 = 12;
/// Each point of a handicap halves the work that a kind gets.
const HANDICAP_FOR_A_CLAIM: u32 = 2;
const MAX_HANDICAP_OF_A_LEADER: u32 = 1;
/// Work that changes a verdict counts against its account only as one part in so many.
const REWARD: u64 = 8;

/// What is known of some combinations.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// The claims that they fail for certain.
    fails: ClaimSet,
    /// Those that may yet hold. A first look misses too much to sort them by that.
    doubts: Option<ClaimSet>,
}

impl Kind {
    pub fn of(marks: &Marks, looks: u64) -> Self {
        Self { fails: marks.sure_failures(), doubts: (looks > 0).then_some(marks.doubts()) }
    }
}

#[derive(Clone, Copy, Default)]
struct Account {
    charged: u64,
    in_vain: u64,
    looks: u64,
}

/// The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    looks: u64,
    failures: u32,
    at: usize,
    leads: bool,
}

/// The combinations of one kind that lead, or might.
#[derive(Default)]
struct Queue {
    waiting: BinaryHeap<Reverse<Waiting>>,
    /// Whether any of them leads.
    leads: bool,
}

#[derive(Default)]
pub struct Agenda {
    accounts: BTreeMap<Kind, Account>,
}

impl Agenda {
    /// Up to so many looks, each with the index of its marks. `looks` tells how many a combination has had since its first.
    pub fn next(&mut self, marks: &[Marks], looks: impl Fn(usize) -> u64, size: usize) -> Vec<(usize, Look)> {
        let mut queues = queues(marks, looks);
        let hoped_for = least(queues.keys().map(|kind| kind.fails));
        // Each claim between a kind and the best that could be hoped for makes work on it less likely to matter.
        let handicap = |kind: &Kind, leads: bool| {
            let better = hoped_for.iter().filter(|&&best| best & !kind.fails == 0);
            let behind = better.map(|best| (kind.fails & !best).count_ones()).max().unwrap_or(0);
            let doubts = kind.doubts.map_or(0, |doubts| doubts.count_ones().saturating_sub(1));
            (HANDICAP_FOR_A_CLAIM * behind + doubts).min(if leads { MAX_HANDICAP_OF_A_LEADER } else { u64::BITS })
        };
        let turn = |kind: Kind, leads: bool, charged: u64| {
            Reverse((u128::from(charged + LEAST_SEARCH) << handicap(&kind, leads), kind, charged))
        };
        let charged = |kind: &Kind| self.accounts.get(kind).map_or(0, |account| account.charged);
        let mut turns: BinaryHeap<_> =
            queues.iter().map(|(kind, queue)| turn(*kind, queue.leads, charged(kind))).collect();
        let mut batch = Vec::new();
        while batch.len() < size {
            let Some(Reverse((_, kind, charged))) = turns.pop() else { break };
            let Some(queue) = queues.get_mut(&kind) else { continue };
            let Some(Reverse(Waiting { at, looks, leads, .. })) = queue.waiting.pop() else { continue };
            let account = self.accounts.entry(kind).or_default();
            account.looks += 1;
            let search = if looks == 0 { FIRST_SEARCH } else { (account.in_vain / 2).clamp(LEAST_SEARCH, MOST_SEARCH) };
            // What seems to hold matters only in a leader, and there it gets the first look and every other one.
            let is_for_doubts = marks[at].doubts() != 0 && (!leads || looks > 0 && !account.looks.is_multiple_of(2));
            batch.push((at, Look { search, is_for_doubts }));
            turns.push(turn(kind, queue.leads, charged + search));
        }
        batch
    }

    pub fn charge(&mut self, kind: Kind, work: u64, was_in_vain: bool) {
        let account = self.accounts.entry(kind).or_default();
        account.charged += if was_in_vain { work } else { work / REWARD };
        account.in_vain += if was_in_vain { work } else { 0 };
    }
}

fn queues(marks: &[Marks], looks: impl Fn(usize) -> u64) -> BTreeMap<Kind, Queue> {
    let best = least(marks.iter().map(|marks| marks.fails));
    let is_beaten = |fails: ClaimSet| best.iter().any(|&set| set != fails && set & !fails == 0);
    let mut queues: BTreeMap<Kind, Queue> = BTreeMap::new();
    let might_lead = |marks: &Marks| marks.open != 0 && !is_beaten(marks.sure_failures());
    for (at, marks) in marks.iter().enumerate().filter(|(_, marks)| might_lead(marks)) {
        let looks = looks(at);
        if looks < MAX_LOOKS {
            let queue = queues.entry(Kind::of(marks, looks)).or_default();
            let leads = !is_beaten(marks.fails);
            queue.waiting.push(Reverse(Waiting { looks, failures: marks.fails.count_ones(), at, leads }));
            queue.leads |= leads;
        }
    }
    queues
}
