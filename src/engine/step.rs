//! Makes the steps of a play, with all that they trigger.

use super::case::{Case, Spends};
use super::changes::Aftermath;
use super::choices::Answers;
use super::deeds::Deeds;
use super::encounters::Arrival;
use super::pieces::VACANT;
use super::play::StepSet;
use super::{Engine, Happening, Notes, Play, Position, Recorder, Step};
use crate::game::{ClauseSet, Moment, Occasion, PieceSet, SideId};

/// A chain of landings longer than this, and than the side's whole route, is taken for a loop.
const MAX_LANDINGS: usize = 64;

impl<'g> Engine<'g> {
    /// Makes a play's steps and settles what follows from the play as a whole. Returns the steps from which a jump
    /// passed off.
    #[inline(always)]
    pub(super) fn make_steps<R: Recorder>(&self, position: &mut Position, play: &Play, recorder: &mut R) -> StepSet {
        let (steps, side) = (play.steps(), position.side);
        if R::ON && !steps.is_empty() {
            for &rule in &play.hand(self.game).rules {
                recorder.note(rule, Happening::Gave { throw: play.throw, hand: play.hand.into() });
            }
        }
        position.bank.spend(play.throw);
        self.begin_play(position);
        let mut moved = PieceSet::NONE;
        let mut jumped_past_off = StepSet::NONE;
        for (index, step) in steps.iter().enumerate() {
            let so_far = || Case { steps: &steps[..index], ..self.case_of_play(side, play, StepSet::NONE) };
            jumped_past_off |= self.make_step(position, step, so_far, recorder);
            moved |= step.movers;
        }
        let whole = || self.case_of_play(side, play, jumped_past_off);
        if !self.game.triggers.at(Moment::AfterPlayEach).is_empty() {
            self.settle_groups(position, steps, moved, whole, recorder);
        }
        if R::WATCHES {
            for group in position.pieces.groups(moved) {
                self.show(Occasion::Moment(Moment::AfterPlayEach), position, &whole().about(position, group), recorder);
            }
        }
        self.trigger(Moment::AfterPlay, position, whole, recorder);
        jumped_past_off
    }

    /// Of a play whose steps are made. One with no steps plays no hand.
    #[inline(always)]
    pub(super) fn case_of_play<'a>(&self, side: SideId, play: &'a Play, jumped_past_off: StepSet) -> Case<'a>
    where
        'g: 'a,
    {
        let steps = play.steps();
        let hand = (!steps.is_empty()).then(|| play.hand(self.game));
        Case { hand, steps, jumped_past_off, first_arrival: Some(0), ..Case::of_throw(side, play.throw) }
    }

    /// `play` gives the case of the play so far, and is called only if some rule must be asked. Returns the step itself
    /// if a jump from it passes off.
    #[inline(always)]
    pub(super) fn make_step<'a, R: Recorder>(
        &self,
        position: &mut Position,
        step: &Step,
        play: impl Fn() -> Case<'a>,
        recorder: &mut R,
    ) -> StepSet {
        if R::ON {
            self.explain_step(position, &self.case_of_step(step, play()), recorder);
        }
        if !R::WATCHES && !step.may_trigger {
            self.move_group(position, step);
        } else if R::ON || R::WATCHES || !self.make_foregone_step(position, step) {
            return self.move_and_land(position, step, self.case_of_step(step, play()), recorder);
        }
        StepSet::NONE
    }

    /// Makes a step whose landing is foregone, if it is one.
    #[inline(never)]
    fn make_foregone_step(&self, position: &mut Position, step: &Step) -> bool {
        let path = self.path(step);
        let there = position.pieces.on(path.place);
        let landing = if there.is_empty() { &path.landing_alone } else { &path.landing_on_foes };
        let Some(landing) = landing.as_ref().filter(|_| !there.meets(self.game.sides()[position.side].team)) else {
            return false;
        };
        self.move_group(position, step);
        self.land_as_foregone(landing, position, there);
        true
    }

    #[inline(always)]
    fn case_of_step<'a>(&self, step: &Step, play: Case<'a>) -> Case<'a> {
        let path = self.path(step);
        Case {
            group: step.movers,
            mover: step.piece(),
            from: path.trail.from,
            at: path.to,
            path: step.path,
            spends: Spends::Count(step.count),
            first_arrival: None,
            ..play
        }
    }

    #[inline(always)]
    fn move_group(&self, position: &mut Position, step: &Step) {
        let path = self.path(step);
        if path.place == VACANT {
            position.pieces.put(self.game, step.movers, path.to);
        } else if step.takes_along {
            position.pieces.join(self.game, step.movers, path.to, position.pieces.posture(step.piece()));
        } else {
            position.pieces.slide(step.movers, path.to, path.place);
        }
    }

    /// Applies the rules of each landing, as long as they send the group on, and then those after the step.
    #[inline(never)]
    fn move_and_land<R: Recorder>(
        &self,
        position: &mut Position,
        step: &Step,
        mut case: Case,
        recorder: &mut R,
    ) -> StepSet {
        if self.traits.parts_groups {
            position.pieces.part(step.movers & position.pieces.group(step.piece()));
        }
        if self.traits.remembers_encounters {
            case.first_arrival = Some(self.remember(Arrival::by_step(position, &case)));
        }
        if self.traits.parts_groups {
            position.pieces.part(step.movers);
        }
        self.move_group(position, step);
        let path = self.path(step);
        let mut after_step = path.after_step;
        let clauses = self.game.triggers.at(Moment::Landing);
        let applied = self.applying_among(clauses, path.landing, position, &case, recorder);
        let (_, lands_anew) = self.land(applied, position, &mut case, recorder);
        if lands_anew {
            self.land_again(position, &mut case, applied, recorder);
            after_step = ClauseSet::up_to(self.game.triggers.at(Moment::AfterStep).len());
        }
        self.remember_upshot(position, &case);
        if R::WATCHES || !after_step.is_empty() {
            let aftermath = self.apply_among(Moment::AfterStep, after_step, position, &case, recorder);
            self.remember_upshot(position, &case);
            if R::WATCHES {
                let mut now = case;
                self.follow_group(position, &mut now, &aftermath);
                self.show(Occasion::Moment(Moment::AfterStep), position, &now, recorder);
            }
        }
        case.jumped_past_off
    }

    /// Carries out the rules that apply to one landing. Returns what came of them, and whether the group lands anew.
    #[inline(always)]
    fn land<R: Recorder>(
        &self,
        applying: ClauseSet,
        position: &mut Position,
        case: &mut Case,
        recorder: &mut R,
    ) -> (Aftermath, bool) {
        let before = if R::WATCHES { Some((*position, *case)) } else { None };
        let aftermath = self.apply(Moment::Landing, applying, position, case, recorder);
        let lands_anew = self.follow_group(position, case, &aftermath);
        if let Some((found, landing)) = &before {
            self.show_change(Moment::Landing, (found, landing), (position, case), recorder);
        }
        (aftermath, lands_anew)
    }

    /// Applies those of a moment's `candidates` that hold.
    #[inline(always)]
    pub(super) fn apply_among<R: Recorder>(
        &self,
        moment: Moment,
        candidates: ClauseSet,
        position: &mut Position,
        case: &Case,
        recorder: &mut R,
    ) -> Aftermath {
        let applying = self.applying_among(self.game.triggers.at(moment), candidates, position, case, recorder);
        self.apply(moment, applying, position, case, recorder)
    }

    #[inline(always)]
    fn apply<R: Recorder>(
        &self,
        moment: Moment,
        applying: ClauseSet,
        position: &mut Position,
        case: &Case,
        recorder: &mut R,
    ) -> Aftermath {
        let mut deeds = Deeds::new();
        self.intend(moment, applying, position, case, &mut deeds);
        self.carry_out(&mut deeds, position, case, recorder)
    }

    /// Brings a case up to date with what a landing did to its group. Returns whether the group has landed anew.
    #[inline(always)]
    fn follow_group(&self, position: &Position, case: &mut Case, aftermath: &Aftermath) -> bool {
        let left = case.at;
        let mut group = position.pieces.whole_groups(case.group);
        if position.pieces.group(group.first()) != group {
            group = self.foremost(position, group);
        }
        *case = case.about(position, group);
        case.jumped_past_off |= StepSet::of(case.steps.len()).only_if(aftermath.passed_off.meets(group));
        case.at != left || aftermath.jumped.meets(group)
    }

    /// Of the pieces of a group that has parted, those furthest along, and of them those in the latest posture.
    #[cold]
    fn foremost(&self, position: &Position, parted: PieceSet) -> PieceSet {
        let pieces = &position.pieces;
        let standing = |piece| (self.game.board.progress(pieces.station(piece)), pieces.posture(piece));
        let best = parted.iter().map(standing).max();
        parted.filter(|piece| Some(standing(piece)) == best)
    }

    /// The landings after the first, at which `applied` applied.
    #[inline(never)]
    fn land_again<R: Recorder>(
        &self,
        position: &mut Position,
        case: &mut Case,
        mut applied: ClauseSet,
        recorder: &mut R,
    ) {
        let game = self.game;
        let clauses = game.triggers.at(Moment::Landing);
        let mut unspent = ClauseSet::up_to(clauses.len());
        let mut last_in_place = None;
        let mut links = Vec::new();
        for landings in 1.. {
            unspent -= applied.filter(|index| clauses[index].what.once);
            if self.traits.remembers_encounters {
                self.remember(Arrival::by_jump(position, case));
            }
            let left = case.at;
            applied = self.applying_among(clauses, unspent, position, case, recorder);
            let (aftermath, lands_anew) = self.land(applied, position, case, recorder);
            if !lands_anew {
                return;
            }
            // A group that would bounce back onto its place for ever, and change nothing by it, rests there.
            let in_place =
                (case.at == left).then(|| (position.digest(game), case.group, case.jumped_past_off, unspent));
            if in_place.is_some() && in_place == last_in_place {
                return;
            }
            last_in_place = in_place;
            if landings > MAX_LANDINGS {
                links.push((game.board.place_name(left), aftermath.moved_by.unwrap_or(clauses[applied.first()].rule)));
            }
            if links.len() > game.route(case.side).stations.len() {
                return self.report_loop(links);
            }
        }
    }

    /// The position after each step of a play that was found in `position`, and what the rules did in that step.
    pub fn after_each_step(&self, position: &Position, play: &Play) -> Vec<(Position, Notes)> {
        let case = self.case_of_play(position.side, play, StepSet::NONE);
        let mut position = *position;
        position.bank.spend(play.throw);
        self.forget_arrivals();
        let after = |(index, step)| {
            let mut notes = Notes::new();
            self.make_step(&mut position, step, || Case { steps: &play.steps()[..index], ..case }, &mut notes);
            (position, notes)
        };
        let mut all = Vec::new();
        self.answering(Answers::of(play), || all.extend(play.steps().iter().enumerate().map(after)));
        all
    }
}
