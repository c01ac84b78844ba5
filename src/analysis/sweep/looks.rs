//! What is known of one combination's claims, and the later looks that add to it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::precedents::{Attempt, Offer, Precedent};
use super::{Measure, Row};
use crate::analysis::Sums;
use crate::analysis::claims::{Ground, Inquiry, Possible, Status, Trace, Verdict};
use crate::game::{ClaimTest, Game};
use crate::resolve::{self, Family, MAX_CLAIMS};

/// A watched throw takes several times as long as a row's own, so later looks get only one for so many of those.
const THROWS_FOR_EACH_WATCHED: u64 = 64;
/// And these, for the time that it took to compile the row's combination and to prove what can be proved of it.
const LATER_THROWS: u64 = 80;
/// To steer a game takes the weighing of many plays at each throw, so a search that is shorter than this only hunts.
const LEAST_SEEKING: u64 = 1000;
/// A game that is to be tried on many combinations must be short.
const SHORTENING: RangeInclusive<u64> = 300..=4000;
const MAX_PRECEDENT_THROWS: usize = 300;

/// The work, in watched throws, that a row with so many throws of its own earns for later looks.
pub fn allowance(throws: u64) -> u64 {
    throws / THROWS_FOR_EACH_WATCHED + LATER_THROWS
}

/// The work of so many throws, which is the more for each line that is asked at them. Twelve lines are the standard.
pub fn weighed(throws: u64, open_lines: u64) -> u64 {
    throws * (open_lines + 4) / 16
}

/// A bit for each claim of a family.
pub type ClaimSet = u128;
const _: () = assert!(MAX_CLAIMS <= ClaimSet::BITS as usize);

pub fn members(set: ClaimSet) -> impl Iterator<Item = usize> {
    (0..MAX_CLAIMS).filter(move |claim| set >> claim & 1 != 0)
}

/// The sets of which no other is a part.
pub fn least(sets: impl IntoIterator<Item = ClaimSet>) -> Vec<ClaimSet> {
    let mut by_size: BTreeSet<(u32, ClaimSet)> = BTreeSet::new();
    // Most are repeats, which `collect` would sort before it dropped them.
    by_size.extend(sets.into_iter().map(|set| (set.count_ones(), set)));
    let mut least: Vec<ClaimSet> = Vec::new();
    for (_, set) in by_size {
        if !least.iter().any(|smaller| smaller & !set == 0) {
            least.push(set);
        }
    }
    least
}

/// Where each claim's verdicts stand among those of a combination, which has one for every line of every claim.
pub struct Layout {
    /// For each claim, the index of its first line and the lengths of its alternatives. One that is dropped has none.
    claims: Vec<(usize, Vec<usize>)>,
    pub lines: usize,
}

/// The claims of a combination by their verdicts.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub fails: ClaimSet,
    pub untested: ClaimSet,
    pub holds: ClaimSet,
    pub proved: ClaimSet,
    /// Those of which more games could tell more.
    pub open: ClaimSet,
}

impl Marks {
    pub fn sure_failures(&self) -> ClaimSet {
        self.fails & !self.open
    }

    /// Those that fail, but might hold with more games. If there are none, those that more games might test.
    pub fn doubts(&self) -> ClaimSet {
        self.open & if self.open & self.fails != 0 { self.fails } else { self.untested }
    }
}

/// A later look.
#[derive(Clone, Copy)]
pub struct Look {
    pub search: u64,
    /// Whether it seeks only what would settle the doubts, and so ends when they are gone.
    pub is_for_doubts: bool,
}

/// What a later look took, the new games that settled something, each with the index of its line, and what came of the old.
#[derive(Default)]
pub struct Gain {
    pub work: u64,
    pub games: Vec<(usize, Trace)>,
    pub trials: Vec<Attempt>,
}

/// All that later looks know of a combination.
#[derive(Clone)]
pub struct Knowledge {
    pub verdicts: Vec<Verdict>,
    /// Of the lines that say `usually`.
    shares: Vec<(usize, Sums)>,
    /// The later looks that made a search.
    pub looks: u64,
    /// The ids of the precedents that have been tried.
    tried: BTreeSet<usize>,
}

impl Layout {
    pub fn of(family: &Family) -> Self {
        let mut lines = 0;
        let place = |claim: &resolve::Claim| {
            let lengths: Vec<usize> = claim.alternatives().filter(|_| !claim.dropped).map(<[_]>::len).collect();
            lines += lengths.iter().sum::<usize>();
            (lines - lengths.iter().sum::<usize>(), lengths)
        };
        let claims = family.claims.iter().map(place).collect();
        Self { claims, lines }
    }

    /// The verdicts of each claim that is not dropped, with its index.
    pub fn by_claim<'a>(&'a self, verdicts: &'a [Verdict]) -> impl Iterator<Item = (usize, &'a [Verdict])> {
        let kept = self.claims.iter().enumerate().filter(|(_, (_, lengths))| !lengths.is_empty());
        kept.filter_map(|(id, (first, lengths))| {
            Some((id, verdicts.get(*first..first + lengths.iter().sum::<usize>())?))
        })
    }

    pub fn marks(&self, verdicts: &[Verdict]) -> Marks {
        let mut marks = Marks::default();
        for (id, lines) in self.by_claim(verdicts) {
            let verdict = lines[Verdict::deciding(lines, self.claims[id].1.iter().copied())];
            let mark = |is_so: bool| ClaimSet::from(is_so) << id;
            marks.fails |= mark(verdict.status == Status::Fails);
            marks.holds |= mark(verdict.status == Status::Holds);
            marks.untested |= mark(verdict.status == Status::Untested && verdict.ground != Ground::NotInForce);
            marks.proved |= mark(verdict.is_proved());
            let may_change = !verdict.is_proved() && verdict.ground < Ground::Unaskable;
            marks.open |= mark(may_change && lines.iter().any(|line| line.is_open()));
        }
        marks
    }

    /// Each line that is in force in a game: its claim, its index and its test.
    pub fn lines_of<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (usize, usize, &'a ClaimTest)> {
        game.claims.iter().flat_map(|claim| {
            (self.claims[claim.id].0..).zip(claim.lines()).map(|(at, line)| (claim.id, at, &line.test))
        })
    }

    /// Tries the precedents, and then searches, unless one of them was a refutation.
    pub fn look_again(&self, game: &Game, row: &Row, known: &mut Knowledge, offers: &[Offer], look: Look) -> Gain {
        let (mut inquiry, asked) = self.take_up(game, row.seed, known, look);
        let (open_lines, mut games) = (inquiry.open_lines(), Vec::new());
        let trials = try_precedents(&mut inquiry, &asked, offers, &mut known.tried, look.search);
        if inquiry.refutations() == 0 {
            // A share needs many whole matches, so it waits until the combination has stood up to a short search and a long one.
            let is_due = known.looks > 1 || inquiry.unsettled().is_empty();
            let samples = is_due && row.mean(Measure::ThrowsPerGame) <= look.search as f64;
            known.looks += 1;
            games = search(&mut inquiry, &asked, look.search, samples);
        }
        known.shares.clear();
        for (&at, &index) in &asked {
            let finding = &inquiry.findings[index];
            known.verdicts[at] = finding.verdict;
            known.shares.extend((finding.verdict.ground == Ground::TooClose).then_some((at, finding.share)));
        }
        Gain { work: weighed(inquiry.work, open_lines), games, trials }
    }

    /// An inquiry that goes on from what is known.
    fn take_up<'g>(&self, game: &'g Game, seed: u64, known: &Knowledge, look: Look) -> (Inquiry<'g>, Asked) {
        let marks = self.marks(&known.verdicts);
        let sought = if look.is_for_doubts { marks.doubts() } else { marks.open };
        let anything = vec![Possible::ANYTHING; game.assertions.len()];
        let mut inquiry = Inquiry::new(game, &anything, seed + ((known.looks + 1) << 32));
        inquiry.skip_the_fair_hunt();
        let mut asked = Asked::new();
        for (claim, at, test) in self.lines_of(game) {
            let &ClaimTest::Assertion(index) = test else { continue };
            let verdict = known.verdicts[at];
            let is_asked = marks.open >> claim & 1 != 0 && verdict.is_open();
            let finding = &mut inquiry.findings[index];
            finding.verdict = if is_asked { verdict } else { Verdict::new(Status::Untested, Ground::NotInForce) };
            finding.is_sought = sought >> claim & 1 != 0 && !(look.is_for_doubts && verdict.status == Status::Holds);
            finding.share =
                known.shares.iter().find(|(line, _)| *line == at).map_or_else(Sums::default, |share| share.1);
            asked.extend(is_asked.then_some((at, index)));
        }
        (inquiry, asked)
    }
}

/// For the index of each line that is still in question, that of its assertion.
type Asked = BTreeMap<usize, usize>;

/// Tries the nearest precedent for each line, and the others for so much work. It stops at a refutation.
fn try_precedents(
    inquiry: &mut Inquiry,
    asked: &Asked,
    offers: &[Offer],
    tried: &mut BTreeSet<usize>,
    work: u64,
) -> Vec<Attempt> {
    let mut trials = Vec::new();
    for &Offer { precedent, is_nearest, .. } in offers {
        let Some(&index) = asked.get(&precedent.line) else { continue };
        if inquiry.findings[index].verdict.is_open()
            && (is_nearest || inquiry.work < work)
            && tried.insert(precedent.id)
        {
            inquiry.follow(&precedent.trace, index);
            trials.push(Attempt { line: precedent.line, has_settled: !inquiry.findings[index].verdict.is_open() });
            if inquiry.refutations() > 0 {
                break;
            }
        }
    }
    trials
}

/// Returns the games that settled a line, cut down. If it `samples`, it also plays random matches for the open shares.
fn search(inquiry: &mut Inquiry, asked: &Asked, work: u64, samples: bool) -> Vec<(usize, Trace)> {
    let (game, begun) = (inquiry.game(), inquiry.work);
    let mut open: Vec<(usize, usize)> = asked.iter().map(|(&at, &index)| (at, index)).collect();
    open.retain(|&(_, index)| inquiry.findings[index].log.is_none());
    let for_shares = if inquiry.unsettled().is_empty() { work } else { work / 2 };
    while samples && inquiry.has_open_share() && inquiry.work < begun + for_shares {
        inquiry.play_fairly();
    }
    let left = (begun + work).saturating_sub(inquiry.work);
    let seeking = if left < LEAST_SEEKING { 0 } else { left / 2 };
    inquiry.hunt(left - seeking);
    inquiry.seek(seeking);
    open.retain(|&(_, index)| inquiry.findings[index].log.is_some());
    // What was hard to find is worth more care.
    let care = ((inquiry.work - begun) / open.len().max(1) as u64).clamp(*SHORTENING.start(), *SHORTENING.end());
    let cut_down = |(at, index): (usize, usize)| {
        inquiry.shorten(index, care);
        let log = inquiry.findings[index].log.as_ref().filter(|log| log.beats.len() <= MAX_PRECEDENT_THROWS)?;
        Some((at, Trace::of(game, log)))
    };
    open.into_iter().filter_map(cut_down).collect()
}

impl Knowledge {
    pub fn new(verdicts: &[Verdict]) -> Self {
        Self { verdicts: verdicts.to_vec(), shares: Vec::new(), looks: 0, tried: BTreeSet::new() }
    }

    pub fn has_tried(&self, precedent: &Precedent) -> bool {
        self.tried.contains(&precedent.id)
    }
}
