//! Steps that commute, and steps by like pieces, bring a play to one point by several ways. If no rule can ask which
//! way it came, the search goes on from there once. That is the first time, so the plays keep their order.

use super::generate::{Search, SoFar, WORK_OF_A_STEP};
use super::path::station_key;
use super::pieces::VACANT;
use super::play::CountSet;
use super::random::mix;
use super::{Engine, Pieces, Position, Recorder, Step};
use crate::game::{Aspects, MAX_PIECES};

const _: () = assert!(MAX_PIECES <= 1 << 7, "a byte holds the number of a piece, and whether it may move");

/// Keeps weights apart from the keys of stations. If some were the same, pieces could change places unnoticed.
const OF_A_WEIGHT: u64 = 1 << 63;

impl Engine<'_> {
    /// Takes a legal step, unless the search has been where it leads. `drift` stands for all that the steps before it
    /// have changed.
    #[inline(always)]
    pub(super) fn take_unless_retracing<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        step: Step,
        drift: u64,
        recorder: &mut R,
    ) {
        let (path, piece) = (self.path(&step), step.piece());
        let is_plain = self.is_plain(search, &position.pieces, piece);
        if step.may_trigger || path.place == VACANT && !is_plain {
            return self.make_unless_retracing(search, position, so_far, step, drift, recorder);
        }
        let weight = if is_plain { 1 } else { self.weight(search, &position.pieces, piece) };
        if self.arrives(search, drift.wrapping_add(weight.wrapping_mul(path.stride)), so_far, &step, recorder) {
            if search.lacks_one_step() {
                self.offer(search, so_far, step, recorder);
            } else {
                self.go_on(search, position, so_far, step, recorder);
            }
            search.drift = Some(drift);
        }
    }

    /// The same, for a step that has to be made before it is known where it leads.
    #[inline(never)]
    fn make_unless_retracing<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        step: Step,
        drift: u64,
        recorder: &mut R,
    ) {
        let mut next = *position;
        self.try_step(search, &mut next, &step);
        if self.arrives(
            search,
            drift.wrapping_add(self.change_between(search, position, &next)),
            so_far,
            &step,
            recorder,
        ) {
            if search.lacks_one_step() {
                self.offer(search, so_far, step, recorder);
            } else if self.can_afford(search, WORK_OF_A_STEP) {
                self.go_on_from(search, [position, &next], so_far, step, recorder);
            }
            search.drift = Some(drift);
        }
    }

    /// Whether a step brings the search to a point from which it is to go on. If so, that is now its `drift`.
    #[inline(always)]
    fn arrives<R: Recorder>(
        &mut self,
        search: &mut Search,
        drift: u64,
        so_far: SoFar,
        step: &Step,
        recorder: &mut R,
    ) -> bool {
        let counts_left = u64::from((so_far.counts_left - CountSet::of(step.count.into())).bits());
        let progress = counts_left << 32 | u64::from(so_far.rank.bits()) << 1 | u64::from(so_far.passes_off);
        let is_first = self.visited.insert(drift.wrapping_add(progress.wrapping_mul(const { mix(u64::MAX >> 1) | 1 })));
        let steps = || search.play.steps().iter().chain([step]).map(|step| (step.movers, self.trail(step).from));
        let goes_on = is_first || recorder.heeds_order(steps());
        if goes_on {
            search.drift = Some(drift);
        }
        goes_on
    }

    /// Whether there is nothing to say of a piece but where it stands, and that it may move.
    #[inline(always)]
    fn is_plain(&self, search: &Search, pieces: &Pieces, piece: usize) -> bool {
        (search.eligible & pieces.plain()).contains(piece) & self.traits.are_pieces_alike
    }

    /// A position is known by a sum over its pieces: of the key of each one's station, times this for all else about it.
    #[inline(always)]
    fn weight(&self, search: &Search, pieces: &Pieces, piece: usize) -> u64 {
        if self.is_plain(search, pieces, piece) {
            return 1;
        }
        let name = if self.traits.are_pieces_alike { 0 } else { piece as u64 };
        mix(OF_A_WEIGHT | pieces.bearing(piece) << 8 | u64::from(search.eligible.contains(piece)) << 7 | name) | 1
    }

    fn change_between(&self, search: &Search, before: &Position, after: &Position) -> u64 {
        let changed = after.pieces.differing(&before.pieces) & self.game.equipment.all_pieces();
        let part_of = |position: &Position| {
            let is_all = self.traits.steps_change_only_pieces;
            let rest = if is_all { 0 } else { position.digest_beside_pieces(self.game, Aspects::all(), 0) };
            let pieces = &position.pieces;
            let share = |piece| self.weight(search, pieces, piece).wrapping_mul(station_key(pieces.station(piece)));
            changed.iter().map(share).fold(rest, u64::wrapping_add)
        };
        part_of(after).wrapping_sub(part_of(before))
    }
}
