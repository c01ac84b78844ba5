//! Finds the legal plays of the throws in hand, by the quickest means that is sure for each.

use multiversion::multiversion;

use super::case::Case;
use super::choices::Answers;
use super::generate::Brief;
use super::pairs::Paired;
use super::play_list::LastStep;
use super::{Engine, Happening, Play, Position, Random, Rank, Recorder, Verdict};
use crate::game::{ClauseSet, Declining, ThrowId};
use crate::resolve::RuleId;

impl Engine<'_> {
    /// Lists the plays that the throws in hand allow, one for each position that can result, and counts them.
    #[inline]
    pub fn find_plays<R: Recorder>(&mut self, position: &Position, recorder: &mut R) -> usize {
        if !R::ON
            && let Some((throw, count)) = self.fill_shortlist(position)
        {
            self.begin_list(position);
            for index in 0..count {
                let (step, hand) = self.shortlisted(index, &position.pieces);
                self.list.add(&[], throw, hand, step);
            }
            return count;
        }
        self.list_after_search(position, recorder)
    }

    #[inline(never)]
    fn list_after_search<R: Recorder>(&mut self, position: &Position, recorder: &mut R) -> usize {
        self.search_plays(position, recorder);
        self.list_pairs(&position.pieces);
        self.list.len
    }

    /// Makes the play that the same chance would pick from [`Engine::find_plays`], and returns how many there were.
    /// With none, it does nothing. Afterwards [`Engine::play`] may not give them.
    #[inline(always)]
    pub fn play_at_random<R: Recorder>(
        &mut self,
        position: &mut Position,
        random: &mut Random,
        recorder: &mut R,
    ) -> usize {
        if !R::ON
            && let Some((throw, count)) = self.fill_shortlist(position)
        {
            if count > 0 {
                let (step, hand) = self.shortlisted(random.below(count), &position.pieces);
                self.postures_before = position.pieces.postures;
                self.make(position, &Play { throw, hand, ..Play::default() }.with(step), recorder);
            }
            return count;
        }
        play_on_this_processor(self, position, random, recorder)
    }

    #[inline(always)]
    fn play_after_search<R: Recorder>(
        &mut self,
        position: &mut Position,
        random: &mut Random,
        recorder: &mut R,
    ) -> usize {
        self.search_plays(position, recorder);
        let (count, pair);
        let play = if self.pairs.len() > 0 {
            count = self.pairs.len();
            pair = self.pair(random.below(count), &position.pieces);
            &pair
        } else if self.list.len > 0 {
            count = self.list.len;
            self.play(random.below(count))
        } else {
            return 0;
        };
        self.make(position, play, recorder);
        count
    }

    #[inline(always)]
    fn begin_list(&mut self, position: &Position) {
        self.list.clear();
        self.pairs.clear();
        self.postures_before = position.pieces.postures;
    }

    /// It leaves the plays in the list, or else all among the pairs.
    #[inline(always)]
    fn search_plays<R: Recorder>(&mut self, position: &Position, recorder: &mut R) {
        self.paths.bound_memory();
        self.begin_list(position);
        match *position.bank.throws() {
            _ if self.traits.offers_choices => self.search_with_choices(position, recorder),
            [throw] => self.search_throw(position, throw, recorder),
            _ => self.search_bank(position, recorder),
        }
        if (self.list.may_repeat || self.traits.steps_displace_own) && self.list.len > 1 {
            self.drop_repeats(position);
        }
        while R::ON
            && let Some(rank) = self.ranks_seen.pop()
        {
            if let Some(rule) = self.outranking(rank) {
                recorder.note(rule, Happening::Outranked);
            }
        }
    }

    #[inline(never)]
    pub(super) fn search_bank<R: Recorder>(&mut self, position: &Position, recorder: &mut R) {
        for alike in position.bank.throws().chunk_by(|one, other| one == other) {
            self.search_throw(position, alike[0], recorder);
            self.list_pairs(&position.pieces);
        }
        self.list.may_repeat = true;
    }

    /// The rule that puts the plays last found before a play of this rank, if they do come before it.
    pub fn outranking(&self, rank: Rank) -> Option<RuleId> {
        let deciding = (self.list.rank - rank).iter().last().filter(|_| rank < self.list.rank)?;
        Some(self.game.turn.preferences[deciding].rule)
    }

    #[inline(always)]
    fn search_throw<R: Recorder>(&mut self, position: &Position, throw: ThrowId, recorder: &mut R) {
        let (game, pieces) = (self.game, &position.pieces);
        let movable = game.sides()[position.side].pieces - pieces.off;
        let declining =
            if game.turn.declining.is_empty() { ClauseSet::NONE } else { self.declining(position, throw, recorder) };
        let may_cut_corners = !R::ON && declining.is_empty();
        let mut has_play = false;
        for index in 0..self.plans[usize::from(throw)].hands.len() {
            let plan = &self.plans[usize::from(throw)].hands[index];
            let eligible = movable & pieces.in_postures(plan.postures);
            if eligible.is_empty() || may_cut_corners && plan.ceiling < self.list.rank {
                continue;
            }
            let (most_steps, may_decline) = (plan.counts, !declining.is_empty());
            if R::ON {
                let rules = &game.gifts[usize::from(throw)].hands[usize::from(plan.index)].rules;
                for &rule in
                    rules.iter().chain(&game.turn.one_posture.filter(|_| eligible != movable && plan.counts > 1))
                {
                    recorder.note(rule, Happening::Shaped);
                }
            }
            self.list.may_repeat |= plan.may_repeat;
            // This hand's plays must follow those of the last.
            self.list_pairs(pieces);
            let brief = Brief { throw, plan: index, eligible, most_steps, may_decline };
            if let Some(rest) = if may_cut_corners { self.cut_corners(position, brief) } else { Some(brief) } {
                has_play |= self.search_hand(position, rest, recorder);
            }
        }
        for &(posture, rule) in game.gifts[usize::from(throw)].idle.iter().filter(|_| R::ON) {
            if pieces.postures[posture].meets(movable) {
                recorder.note(rule, Happening::Idle { posture });
            }
        }
        if has_play && !declining.is_empty() {
            let nothing = Play { throw, ..Play::default() };
            for index in declining.iter() {
                recorder.note(game.turn.declining[index].rule, Happening::Shaped);
            }
            let plays = if self.traits.offers_choices {
                self.completions(position, &nothing, Answers::NONE)
            } else {
                vec![nothing]
            };
            for play in plays {
                recorder.tried(&play, Verdict::Ranked(Rank::ALL));
                self.list.push(play);
            }
        }
    }

    /// Finds what plays of one or two steps need no search, and returns what is left to search.
    #[inline(always)]
    fn cut_corners(&mut self, position: &Position, brief: Brief) -> Option<Brief> {
        let (pieces, plan) = (&position.pieces, &self.plans[usize::from(brief.throw)].hands[brief.plan]);
        match (plan.counts, plan.ranks) {
            (1, Some(ranks)) => {
                let last = LastStep {
                    before: &[],
                    throw: brief.throw,
                    hand: plan.index,
                    count: 0,
                    row: plan.rows[0] as usize,
                    ranks: ranks.full,
                    is_alike: self.traits.are_pieces_alike,
                };
                let eligible = self.add_simple(last, pieces, self.movers(pieces, brief.eligible, pieces.waiting)).left;
                (!eligible.is_empty()).then_some(Brief { eligible, ..brief })
            }
            (2, Some(ranks)) if self.traits.has_plain_pairs && !pieces.has_groups() => {
                match self.pair_up(position, brief, ranks.full) {
                    Paired::Found => {
                        if self.list.len > 0 {
                            self.list_pairs(pieces);
                        }
                        None
                    }
                    Paired::Impossible => Some(Brief { most_steps: 1, ..brief }),
                    Paired::Unsure => Some(brief),
                }
            }
            _ => Some(brief),
        }
    }

    /// The clauses that let the side leave counts of this throw unplayed.
    #[inline(never)]
    pub(super) fn declining<R: Recorder>(&self, position: &Position, throw: ThrowId, recorder: &mut R) -> ClauseSet {
        let clauses = &self.game.turn.declining;
        let applying = self.applying(clauses, position, &Case::of_throw(position.side, throw), recorder);
        applying.filter(|index| clauses[index].what == Declining::May)
    }
}

/// Much of a search is work on bits, for which most processors of this family have instructions that the oldest lack. So it
/// is compiled twice, with all that is inlined in it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn play_on_this_processor<R: Recorder>(
    engine: &mut Engine,
    position: &mut Position,
    random: &mut Random,
    recorder: &mut R,
) -> usize {
    engine.play_after_search(position, random, recorder)
}
