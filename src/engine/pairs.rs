//! Plays of two steps, where a step does nothing but move one named piece. All that the first step can change for the
//! second is who stands where, so [ladders](super::ladder) tell where both end. A play is then one bit, and is written
//! out only when it is wanted.

use super::generate::Brief;
use super::ladder::{Climb, Ladder, Rungs, occupied_from, rung};
use super::lead::follow;
use super::pieces::VACANT;
use super::plan::{HandPlan, Ranks};
use super::traits::Traits;
use super::{Engine, Pieces, Play, Position, Step};
use crate::game::{Game, PieceSet, Place, SideId, ThrowId};

const MAX_MOVERS: usize = 8;

set_type! {
    /// Plays that begin with the same count, in their usual order: by the mover of the first step, then of the second.
    PairSet(u64) of usize
}
const _: () = assert!(MAX_MOVERS * MAX_MOVERS <= PairSet::CAPACITY);

impl PairSet {
    /// With no jump, since whether it is wanted cannot be guessed.
    #[inline(always)]
    fn add_if(&mut self, wanted: bool, first: usize, second: usize) {
        self.0 |= u64::from(wanted) << (first * MAX_MOVERS + second);
    }
}

#[derive(Clone, Copy, Default)]
struct Mover {
    piece: usize,
    /// For each of the two counts: its way, where it ends if it goes first, and where the side's pieces then stand.
    climbs: [Climb; 2],
    ends: [Rungs; 2],
    own_after: [Rungs; 2],
}

/// The plays of one hand, until they are written into the list.
pub struct Pairs {
    /// By the count that is played first.
    plays: [PairSet; 2],
    len: usize,
    throw: ThrowId,
    plan: usize,
    movers: [Mover; MAX_MOVERS],
    /// For each side, what [`occupied_from`] gives.
    occupied: Vec<Vec<Rungs>>,
}

impl Pairs {
    pub fn new(game: &Game, traits: &Traits) -> Self {
        let sides = game.side_ids().filter(|_| traits.has_plain_pairs);
        let occupied = sides.map(|side| occupied_from(game, side)).collect();
        Self { plays: Default::default(), len: 0, throw: 0, plan: 0, movers: Default::default(), occupied }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Returns whether it is sure of the plays that it has found.
    #[inline(always)]
    fn find(&mut self, game: &Game, asked: &Asked) -> bool {
        self.plays = Default::default();
        self.go_alone(game, asked) && self.go_in_twos(asked.eligible.len())
    }

    /// Makes a mover of each eligible piece, and adds the plays in which it takes both steps.
    #[inline(always)]
    fn go_alone(&mut self, game: &Game, asked: &Asked) -> bool {
        let &Asked { side, pieces, eligible, ladders, may_pass_off } = asked;
        let (occupied, all_own) = (&self.occupied[side][..], game.sides()[side].pieces);
        let occupied_by = |piece: usize| occupied[usize::from(pieces.station(piece))];
        let others: Rungs = (game.equipment.all_pieces() - all_own).iter().map(occupied_by).collect();
        let (mut own, mut shared) = (Rungs::NONE, Rungs::NONE);
        for rungs in all_own.iter().map(occupied_by) {
            shared |= own & rungs;
            own |= rungs;
        }
        let (start, off) = (game.route(side).start(), rung(game, side, game.route(side).off).unwrap_or_default());
        // The side's last piece to go off ends the play, which may then rank above those of two steps.
        let ends_the_play = off.only_if(!(all_own - pieces.off).has_several());
        let mut is_sure = true;
        for (index, (mover, piece)) in self.movers.iter_mut().zip(eligible.iter()).enumerate() {
            let staying = own - (occupied_by(piece) - shared);
            let mut onward = [Rungs::NONE; 2];
            mover.piece = piece;
            for count in 0..2 {
                let climb = ladders[count][usize::from(pieces.station(piece))].among(others, may_pass_off);
                let end = climb.end(staying, &mut is_sure);
                let to = usize::from(start) + end.first();
                (mover.climbs[count], mover.ends[count], mover.own_after[count]) = (climb, end, staying | occupied[to]);
                is_sure &= !climb.may_reach(ends_the_play);
                if !(end - off).is_empty() {
                    onward[count] = ladders[1 - count][to].among(others, may_pass_off).end(staying, &mut is_sure);
                }
            }
            self.plays[0].add_if(!onward[0].is_empty(), index, index);
            self.plays[1].add_if(!(onward[1] - onward[0]).is_empty(), index, index);
        }
        is_sure
    }

    /// Adds the plays of each two among so many movers. Only plays by the same two can lead to one position.
    #[inline(always)]
    fn go_in_twos(&mut self, movers: usize) -> bool {
        let (mut is_sure, mut plays) = (true, self.plays);
        for (high, later) in self.movers[..movers].iter().enumerate() {
            for (low, earlier) in self.movers[..high].iter().enumerate() {
                // Where the two end, in each of the four ways that they can share out the counts and the steps.
                let mut ends = [[Rungs::NONE; 2]; 4];
                for way in 0..4 {
                    let (count, leader) = (way / 2, way % 2);
                    let [first, second] = if leader == 0 { [earlier, later] } else { [later, earlier] };
                    ends[way][leader] = first.ends[count];
                    ends[way][1 - leader] = second.climbs[1 - count].end(first.own_after[count], &mut is_sure);
                    let [one, other] = ends[way];
                    let is_legal = !one.is_empty() & !other.is_empty();
                    let is_new = ends[..way]
                        .iter()
                        .fold(true, |is_new, seen| is_new & !((one - seen[0]) | (other - seen[1])).is_empty());
                    plays[count].add_if(is_legal & is_new, [low, high][leader], [high, low][leader]);
                }
            }
        }
        self.plays = plays;
        is_sure
    }
}

/// Whether a hand has plays that use both counts.
pub enum Paired {
    Found,
    Impossible,
    /// That is for a search to tell.
    Unsure,
}

/// What the plays of a hand depend on.
struct Asked<'a> {
    side: SideId,
    pieces: &'a Pieces,
    eligible: PieceSet,
    /// For each of the two counts, by station.
    ladders: [&'a [Ladder]; 2],
    may_pass_off: bool,
}

impl Engine<'_> {
    /// Finds the best plays of a hand that use both counts, and keeps them unless the list outranks them.
    #[inline(always)]
    pub(super) fn pair_up(
        &mut self,
        position: &Position,
        Brief { throw, plan, eligible, .. }: Brief,
        ranks: Ranks,
    ) -> Paired {
        if eligible.len() > MAX_MOVERS || ranks.passing_off > ranks.within {
            return Paired::Unsure;
        }
        let rows = self.plans[usize::from(throw)].hands[plan].rows;
        let from_row = |row: u32| &self.paths.ladders()[row as usize..];
        let ladders = [from_row(rows[0]), from_row(rows[1])];
        // If it is worse to pass off, that is tried only when nothing else will do.
        let tries: &[bool] = if ranks.passing_off < ranks.within { &[false, true] } else { &[true] };
        for &may_pass_off in tries {
            let asked = Asked { side: position.side, pieces: &position.pieces, eligible, ladders, may_pass_off };
            if !self.pairs.find(self.game, &asked) {
                return Paired::Unsure;
            }
            let len = self.pairs.plays[0].len() + self.pairs.plays[1].len();
            if len > 0 {
                if self.list.admits(ranks.of(may_pass_off)) {
                    (self.pairs.len, self.pairs.throw, self.pairs.plan) = (len, throw, plan);
                }
                return Paired::Found;
            }
        }
        Paired::Impossible
    }

    /// One of the plays that are kept, by its index.
    #[inline(always)]
    pub(super) fn pair(&self, index: usize, pieces: &Pieces) -> Play {
        let before_the_second = self.pairs.plays[0].len();
        let count = usize::from(index >= before_the_second);
        let rest = (0..index - count * before_the_second).fold(self.pairs.plays[count], |rest, _| rest.without_first());
        let [first, second] = self.steps_of_pair(count, rest.first(), pieces);
        Play { throw: self.pairs.throw, hand: self.plan_of_pairs().index, ..Play::default() }.with(first).with(second)
    }

    /// Moves the plays that are kept to the end of the list. They can stay unwritten only while there are no others.
    #[inline(always)]
    pub(super) fn list_pairs(&mut self, pieces: &Pieces) {
        if self.pairs.len > 0 {
            self.write_pairs(pieces);
        }
    }

    #[inline(never)]
    fn write_pairs(&mut self, pieces: &Pieces) {
        for count in 0..2 {
            for pair in self.pairs.plays[count].iter() {
                let [first, second] = self.steps_of_pair(count, pair, pieces);
                self.list.add(&[first], self.pairs.throw, self.plan_of_pairs().index, second);
            }
        }
        self.pairs.clear();
    }

    #[inline(always)]
    fn plan_of_pairs(&self) -> &HandPlan {
        &self.plans[usize::from(self.pairs.throw)].hands[self.pairs.plan]
    }

    /// Of a member of the set of plays that begin with a `count`.
    #[inline(always)]
    fn steps_of_pair(&self, count: usize, pair: usize, pieces: &Pieces) -> [Step; 2] {
        let (table, rows) = (self.paths.table(), &self.plan_of_pairs().rows);
        let [leader, follower] = [pair / MAX_MOVERS, pair % MAX_MOVERS].map(|mover| self.pairs.movers[mover].piece);
        let [moved, next] = [leader, follower].map(PieceSet::of);
        let slot = rows[count] as usize + usize::from(pieces.station(leader));
        let (lead, there) = follow(table, slot, |place| pieces.on(place) - moved);
        let first = Step::along(lead, moved, count as u8, there);

        let from = std::hint::select_unpredictable(leader == follower, self.path(&first).to, pieces.station(follower));
        let arrived = |place: Place| moved.only_if((place == lead.place) & (place != VACANT));
        let slot = rows[1 - count] as usize + usize::from(from);
        let (lead, there) = follow(table, slot, |place| ((pieces.on(place) - moved) | arrived(place)) - next);
        [first, Step::along(lead, next, 1 - count as u8, there)]
    }
}
