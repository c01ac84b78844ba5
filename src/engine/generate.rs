//! Searches one hand for its plays. Most steps are settled here by their lead; the rest are examined one by one.

use super::case::Case;
use super::choices::Answers;
use super::lead::{Lead, LeadKind, follow};
use super::path::PathId;
use super::plan::{HandPlan, Rank, Ranks};
use super::play::{CountSet, StepSet};
use super::play_list::{Added, LastStep};
use super::{Engine, Pieces, Play, Position, Recorder, Silent, Step, Verdict};
use crate::game::{Hand, MAX_STEPS, PieceSet, ThrowId};

/// Sequences of steps tried for one throw, past which the rules are refused.
pub const MAX_TRIED: usize = 500_000;
/// What it counts towards those to go on from a step.
pub const WORK_OF_A_STEP: usize = 8;
const FEW_PIECES: usize = 4;

/// What is to be searched.
#[derive(Clone, Copy)]
pub struct Brief {
    pub throw: ThrowId,
    /// An index into the throw's plans.
    pub plan: usize,
    pub eligible: PieceSet,
    pub most_steps: u8,
    pub may_decline: bool,
}

/// The search through one hand.
pub struct Search<'a> {
    pub hand: &'a Hand,
    pub plan: HandPlan,
    /// The position before the play.
    root: &'a Position,
    pub eligible: PieceSet,
    /// The steps so far, and how many are wanted.
    pub play: Play,
    length: u8,
    found: bool,
    tried: usize,
    /// By which the position after the steps so far is known, if the search keeps from [retracing](super::retracing) its way.
    pub drift: Option<u64>,
    /// To what the steps so far have offered.
    pub answers: Answers,
    /// The pieces that the step in question leaves behind.
    pub left: PieceSet,
}

impl Search<'_> {
    #[inline]
    pub fn lacks_one_step(&self) -> bool {
        self.play.len + 1 == self.length
    }

    pub fn answer(&mut self, answers: Answers) {
        self.answers = answers;
        self.play.answers = answers.digits;
    }
}

/// What the steps so far add up to.
#[derive(Clone, Copy)]
pub struct SoFar {
    pub passes_off: bool,
    pub rank: Rank,
    pub counts_left: CountSet,
    /// The pieces that are as they were before the play, and have made no step in it.
    pub fresh: PieceSet,
}

impl Engine<'_> {
    /// Returns whether a hand has any play, of whatever rank.
    #[inline(never)]
    pub(super) fn search_hand<R: Recorder>(&mut self, root: &Position, brief: Brief, recorder: &mut R) -> bool {
        let Brief { throw, plan, eligible, most_steps, may_decline } = brief;
        let plan = self.plans[usize::from(throw)].hands[plan];
        let play = Play { throw, hand: plan.index, ..Play::default() };
        let hand = play.hand(self.game);
        // With only two counts, it takes many pieces to repay the cost of knowing where the search has been.
        let has_many_ways = plan.counts > 2 || plan.counts == 2 && self.game.equipment.pieces_per_side > FEW_PIECES;
        let mut search = Search {
            hand,
            plan,
            root,
            eligible,
            play,
            length: most_steps,
            found: false,
            // After a fault nothing is trusted, so no more time is spent.
            tried: if self.has_fault() { MAX_TRIED + 1 } else { 0 },
            drift: (self.traits.forgets_the_way && has_many_ways && !root.pieces.has_groups()).then_some(0),
            answers: Answers::NONE,
            left: PieceSet::NONE,
        };
        let counts_left = CountSet::up_to(plan.counts.into());
        let fresh = PieceSet::ALL - root.pieces.joined();
        let so_far = SoFar { passes_off: false, rank: Rank::NONE, counts_left, fresh };
        // A search that does not retrace its way comes to each position once, but for those that `offer` allows for.
        let is_each_new = !R::ON && search.drift.is_some() && self.traits.stations_tell_plays_apart;
        self.list.may_repeat |= !is_each_new && (self.traits.are_pieces_alike || plan.counts > 1);
        if let Some(&rule) = hand.rules.first() {
            self.widen(throw, rule);
        }
        // As many counts as can be played must be, unless a rule lets the side leave some.
        while search.length > 0 && (may_decline || !search.found) {
            self.visited.clear();
            self.extend(&mut search, root, so_far, recorder);
            search.length -= 1;
        }
        if search.tried > MAX_TRIED {
            self.list.len = self.list.len.min(1);
        }
        search.found
    }

    /// Of like pieces that wait, one stands for all that are `fresh`. A rule could tell the others by their past.
    #[inline(always)]
    pub(super) fn movers(&self, pieces: &Pieces, eligible: PieceSet, fresh: PieceSet) -> PieceSet {
        let interchangeable = (eligible & pieces.waiting & fresh).only_if(self.traits.are_interchangeable);
        eligible - pieces.off - interchangeable.without_first()
    }

    #[inline(always)]
    pub(super) fn add_simple(&mut self, last: LastStep, pieces: &Pieces, movers: PieceSet) -> Added {
        if self.game.step.take_along.is_empty() {
            self.list.add_simple::<false>(last, self.paths.table(), pieces, movers)
        } else {
            self.list.add_simple::<true>(last, self.paths.table(), pieces, movers)
        }
    }

    /// Tries each count that is left with each group that may move.
    #[inline(never)]
    fn extend<R: Recorder>(&mut self, search: &mut Search, position: &Position, so_far: SoFar, recorder: &mut R) {
        let pieces = &position.pieces;
        let is_last = search.lacks_one_step();
        let has_twins = self.traits.are_interchangeable && search.plan.counts > 1;
        // Of like pieces in one state, one stands for all whose past no rule can tell.
        let pastless = if !R::ON && search.drift.is_some() { PieceSet::ALL } else { so_far.fresh };
        for count in so_far.counts_left.iter().map(|count| count.min(MAX_STEPS - 1)) {
            if search.plan.twins[count].meets(so_far.counts_left) {
                continue;
            }
            let row = search.plan.rows[count] as usize;
            let mut movers = self.movers(pieces, search.eligible, pastless);
            while !movers.is_empty() {
                if is_last
                    && !R::ON
                    && search.drift.is_none()
                    && let Some(ranks) = search.plan.ranks
                {
                    let ranks = ranks.of(search.length == search.plan.counts);
                    let last = LastStep {
                        before: search.play.steps(),
                        throw: search.play.throw,
                        hand: search.plan.index,
                        count: count as u8,
                        row,
                        ranks: Ranks {
                            within: so_far.rank | ranks.of(so_far.passes_off),
                            passing_off: so_far.rank | ranks.passing_off,
                        },
                        is_alike: false,
                    };
                    let added = self.add_simple(last, pieces, movers);
                    search.found |= added.any_legal;
                    movers = added.left;
                    if movers.is_empty() {
                        break;
                    }
                }
                let group = pieces.group(movers.first());
                let slot = row + usize::from(pieces.station(movers.first()));
                let (&lead, there) = follow(self.paths.table(), slot, |place| pieces.on(place) - group);
                let step = Step::along(&lead, group, count as u8, there);
                movers -= group;
                if has_twins && pastless.includes(group) {
                    movers -= pieces.twins(step.piece()) & pastless;
                }
                if !R::ON && there.meets(lead.halted_by) {
                    self.paths.foresee(self.game, slot);
                }
                if lead.kind == LeadKind::WEIGHED && !there.meets(lead.halted_by) {
                    let passes_off = so_far.passes_off | self.trail(&step).passes_off;
                    self.weigh(search, position, SoFar { passes_off, ..so_far }, step, there, recorder);
                } else if lead.is_doubtful(there) || R::ON && !self.is_untouched(&lead) {
                    self.examine(search, position, so_far, slot, step, recorder);
                } else if lead.takes_from.len != 0 && !pieces.within(lead.takes_from).is_empty() {
                    self.choose_company(search, position, so_far, step, there, recorder);
                } else if !lead.kind_if_legal(there).is_empty() {
                    let passes_off = so_far.passes_off || lead.kind == LeadKind::PASSES_OFF;
                    self.take(search, position, SoFar { passes_off, ..so_far }, step, recorder);
                }
            }
        }
    }

    /// Whether no rule has a say in a step that is not halted, so that a recorder would hear nothing of it.
    #[inline(always)]
    fn is_untouched(&self, lead: &Lead) -> bool {
        lead.path == lead.first && lead.path != PathId::NONE && {
            let path = self.paths.get(lead.path);
            (path.trail.shaped_by | path.bans | path.take_along).is_empty()
        }
    }

    /// Takes a legal step, which `so_far` already counts, as the last of a play, or goes on from it.
    #[inline(always)]
    pub(super) fn take<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        step: Step,
        recorder: &mut R,
    ) {
        search.found |= search.lacks_one_step();
        self.late_steps += u64::from(search.play.len > 1);
        match search.drift {
            Some(drift) => self.take_unless_retracing(search, position, so_far, step, drift, recorder),
            None if search.lacks_one_step() => self.offer(search, so_far, step, recorder),
            None => self.go_on(search, position, so_far, step, recorder),
        }
    }

    /// Counts work towards the limit, and returns whether the search may go on.
    #[inline]
    pub(super) fn can_afford(&self, search: &mut Search, work: usize) -> bool {
        search.tried += work;
        if search.tried > MAX_TRIED {
            self.report_too_many(MAX_TRIED);
        }
        search.tried <= MAX_TRIED
    }

    #[inline(never)]
    pub(super) fn go_on<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        step: Step,
        recorder: &mut R,
    ) {
        if !self.can_afford(search, WORK_OF_A_STEP) {
            return;
        }
        if self.traits.offers_choices {
            return self.go_on_with_choices(search, position, so_far, step, recorder);
        }
        let mut next = *position;
        self.try_step(search, &mut next, &step);
        self.go_on_from(search, [position, &next], so_far, step, recorder);
    }

    #[inline(always)]
    pub(super) fn try_step(&self, search: &Search, position: &mut Position, step: &Step) {
        self.forget_arrivals();
        let play = || Case {
            hand: Some(search.hand),
            steps: search.play.steps(),
            ..Case::of_throw(search.root.side, search.play.throw)
        };
        self.make_step(position, step, play, &mut Silent);
    }

    /// Goes on from a step that has led from one position to the next.
    #[inline(always)]
    pub(super) fn go_on_from<R: Recorder>(
        &mut self,
        search: &mut Search,
        [position, next]: [&Position; 2],
        so_far: SoFar,
        step: Step,
        recorder: &mut R,
    ) {
        // A step that bears off the side's last piece ends the play.
        if next.pieces.off.includes(self.game.sides()[next.side].pieces) {
            return self.offer(search, so_far, step, recorder);
        }
        let mut fresh = so_far.fresh - step.movers;
        if step.may_trigger && self.traits.are_interchangeable {
            fresh -= next.pieces.differing(&position.pieces);
        }
        let counts_left = so_far.counts_left - CountSet::of(step.count.into());
        search.play.push(step);
        self.extend(search, next, SoFar { counts_left, fresh, ..so_far }, recorder);
        search.play.len -= 1;
    }

    #[inline(always)]
    pub(super) fn offer<R: Recorder>(&mut self, search: &Search, so_far: SoFar, last: Step, recorder: &mut R) {
        let Some(ranks) = search.plan.ranks else { return self.offer_by_outcome(search, so_far, last, recorder) };
        let uses_every_count = search.play.len + 1 == search.plan.counts;
        let rank = so_far.rank | ranks.of(uses_every_count).of(so_far.passes_off);
        // Retracing tells such plays from others that lead to the same position.
        self.list.may_repeat |= search.drift.is_some() & (so_far.passes_off | !uses_every_count);
        if R::ON {
            self.note_rank(&search.play.with(last), rank, recorder);
        }
        if self.list.admits(rank) {
            self.list.add(search.play.steps(), search.play.throw, search.play.hand, last);
        }
    }

    /// For a play that must be made before it can be ranked, or before its choices are known.
    #[cold]
    fn offer_by_outcome<R: Recorder>(&mut self, search: &Search, so_far: SoFar, last: Step, recorder: &mut R) {
        let play = search.play.with(last);
        self.list.may_repeat |= search.drift.is_some();
        let plays =
            if self.traits.offers_choices { self.completions(search.root, &play, search.answers) } else { vec![play] };
        for play in plays {
            let rank = so_far.rank | self.rank_by_outcome(search.root, &play);
            if R::ON {
                self.note_rank(&play, rank, recorder);
            }
            if self.list.admits(rank) {
                self.list.push(play);
            }
        }
        if self.list.len > MAX_TRIED {
            self.report_too_many(MAX_TRIED);
            self.list.len = 1;
        }
    }

    fn note_rank<R: Recorder>(&mut self, play: &Play, rank: Rank, recorder: &mut R) {
        recorder.tried(play, Verdict::Ranked(rank));
        if !self.ranks_seen.contains(&rank) {
            self.ranks_seen.push(rank);
        }
    }

    /// The preferences that a play meets in the position to which it leads.
    fn rank_by_outcome(&self, root: &Position, play: &Play) -> Rank {
        let mut outcome = *root;
        let mut jumped_past_off = StepSet::NONE;
        self.answering(Answers::of(play), || jumped_past_off = self.make_steps(&mut outcome, play, &mut Silent));
        let case = self.case_of_play(root.side, play, jumped_past_off);
        let preferences = &self.game.turn.preferences;
        Rank::up_to(preferences.len())
            .filter(|bit| !preferences[bit].of_step && self.holds(&preferences[bit].condition, &outcome, &case))
    }
}
