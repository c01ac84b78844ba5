//! What is left of a ban once the trail is known is often a count of pieces. A probe makes that count directly.

use super::Pieces;
use super::pieces::Row;
use super::select::row_near;
use super::traits::Traits;
use crate::game::{Ban, ClauseSet, Condition, Heading, Known, Location, PieceSet, Quantity, Selection, Spread};

#[derive(Clone, Copy)]
enum Spot {
    There,
    Start,
    Off,
    Row(Row),
}

/// Whether so many of some pieces are on a spot, or are elsewhere.
#[derive(Clone, Copy)]
struct Probe {
    among: PieceSet,
    leaves_out_the_group: bool,
    spot: Spot,
    is_elsewhere: bool,
    quantity: Quantity,
    is_denied: bool,
}

/// One of the bans that may hold on a path.
struct BanTest {
    clause: ClauseSet,
    /// It holds only if all of these do.
    probes: Vec<Probe>,
    /// Whether the step is then forbidden for sure.
    is_decisive: bool,
}

/// The bans that may hold on a path. The commonest kinds come to sets of pieces, which need no loop.
#[derive(Default)]
pub struct BanTests {
    /// The step is forbidden if one of these waits, if one of these stands where it ends, or if two of these do.
    one_waiting: PieceSet,
    one_there: PieceSet,
    two_there: PieceSet,
    others: Vec<BanTest>,
}

/// What probes tell of a step.
pub enum Ruling {
    Forbidden,
    /// None but these bans can hold.
    Perhaps(ClauseSet),
}

impl BanTests {
    pub fn of(known: &Known, traits: &Traits, may_hold: ClauseSet) -> Self {
        let mut tests = Self::default();
        for index in may_hold.iter() {
            let clause = &known.game.step.bans[index];
            let is_decisive = clause.what == Ban::Forbid && !clause.overridden_by.meets(may_hold);
            let mut test = BanTest { clause: ClauseSet::of(index), probes: Vec::new(), is_decisive };
            test.require(&clause.condition, known, traits);
            match test.as_threshold() {
                Some((Spot::Start, 1, among)) => tests.one_waiting |= among,
                Some((Spot::There, 1, among)) => tests.one_there |= among,
                Some((Spot::There, 2, among)) if tests.two_there.is_empty() => tests.two_there = among,
                _ => tests.others.push(test),
            }
        }
        tests
    }

    /// `there` are the pieces where the step ends.
    #[inline(always)]
    pub fn apply(&self, pieces: &Pieces, group: PieceSet, there: PieceSet) -> Ruling {
        let others = there - group;
        if pieces.waiting.meets(self.one_waiting)
            | others.meets(self.one_there)
            | (others & self.two_there).has_several()
        {
            return Ruling::Forbidden;
        }
        if self.others.is_empty() { Ruling::Perhaps(ClauseSet::NONE) } else { self.apply_others(pieces, group, there) }
    }

    #[inline(never)]
    fn apply_others(&self, pieces: &Pieces, group: PieceSet, there: PieceSet) -> Ruling {
        let mut candidates = ClauseSet::NONE;
        for test in &self.others {
            if test.probes.iter().all(|probe| probe.holds(pieces, group, there)) {
                if test.is_decisive {
                    return Ruling::Forbidden;
                }
                candidates |= test.clause;
            }
        }
        Ruling::Perhaps(candidates)
    }
}

impl BanTest {
    /// If all that it takes to forbid the step is so many or more of some pieces on a spot.
    fn as_threshold(&self) -> Option<(Spot, u32, PieceSet)> {
        let [Probe { among, leaves_out_the_group, spot, is_elsewhere: false, quantity, is_denied: false }] =
            self.probes[..]
        else {
            return None;
        };
        // The sets count the group among those that wait, and not among those that stand there.
        let counts_like_the_sets = leaves_out_the_group == matches!(spot, Spot::There);
        (self.is_decisive && counts_like_the_sets && quantity.most == u32::MAX).then_some((spot, quantity.least, among))
    }

    fn require(&mut self, condition: &Condition, known: &Known, traits: &Traits) {
        match condition {
            Condition::All(parts) => parts.iter().for_each(|part| self.require(part, known, traits)),
            _ if known.truth(condition) == Some(true) => {}
            _ => match Probe::new(condition, known, traits) {
                Some(probe) => self.probes.push(probe),
                None => self.is_decisive = false,
            },
        }
    }
}

impl Probe {
    fn new(condition: &Condition, known: &Known, traits: &Traits) -> Option<Self> {
        match condition {
            Condition::Not(inner) => {
                Self::new(inner, known, traits).map(|probe| Self { is_denied: !probe.is_denied, ..probe })
            }
            Condition::Pieces { selection, quantity, spread: Spread::Anyhow } => {
                let Selection {
                    owners,
                    others: _,
                    posture: None,
                    mark: None,
                    location,
                    elsewhere,
                    by_groups: false,
                    narrowing,
                    so_many: None,
                } = selection
                else {
                    return None;
                };
                let among = owners[known.side?];
                Some(Self {
                    among,
                    leaves_out_the_group: selection.leaves_out_the_group(),
                    spot: spot(location, among, known, traits).filter(|_| narrowing.is_empty())?,
                    is_elsewhere: *elsewhere,
                    quantity: *quantity,
                    is_denied: false,
                })
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn holds(&self, pieces: &Pieces, group: PieceSet, there: PieceSet) -> bool {
        let located = match self.spot {
            Spot::There => there,
            Spot::Start => pieces.waiting,
            Spot::Off => pieces.off,
            Spot::Row(row) => pieces.within(row),
        };
        let among = self.among - group.only_if(self.leaves_out_the_group);
        let counted = if self.is_elsewhere { among - located } else { among & located };
        self.quantity.admits(counted.len() as u32) != self.is_denied
    }
}

/// Where those of the `wanted` pieces are that are at a location.
fn spot(location: &Location, wanted: PieceSet, known: &Known, traits: &Traits) -> Option<Spot> {
    let (game, side) = (known.game, &known.game.sides()[known.side?]);
    match *location {
        Location::There => Some(Spot::There),
        Location::Start => Some(Spot::Start),
        Location::Off => Some(Spot::Off),
        Location::On(ref places) if side.pieces.includes(wanted) => {
            let stations = game.board.routes[side.seat].stations.clone();
            let meant: Vec<_> = stations.filter(|&station| places.contains(side.seat, station)).collect();
            let (first, len) = (*meant.first()?, meant.len() as u16);
            (meant.last()? - first + 1 == len).then_some(Spot::Row(Row { first, len }))
        }
        Location::Near { of_beginning, ahead, behind, nearest, farthest } if ahead != behind => {
            let from = if of_beginning { known.from? } else { known.at? };
            let heading = if ahead { Heading::Forward } else { Heading::Back };
            row_near(game, traits, from, heading, nearest..=farthest, wanted).map(Spot::Row)
        }
        _ => None,
    }
}
