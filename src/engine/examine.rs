//! A close look at one step: its paths, where it may rest, and what forbids it.

use super::case::{Case, Spends};
use super::company::Company;
use super::generate::{Search, SoFar};
use super::path::PathId;
use super::plan::Rank;
use super::probe::Ruling;
use super::{Engine, Happening, Play, Position, Recorder, Silent, Step, Verdict};
use crate::game::{Ban, ClauseSet, Halt, MAX_WALKS, PieceSet, SetCourse, Trail, set_course, walks};

impl<'g> Engine<'g> {
    /// `slot` is the step's place in the table of leads.
    #[inline(never)]
    pub(super) fn examine<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        slot: usize,
        step: Step,
        recorder: &mut R,
    ) {
        if self.game.step.leave_behind.is_empty() {
            self.examine_paths(search, position, so_far, slot, step, recorder);
        } else {
            self.examine_partings(search, position, so_far, slot, step, recorder);
        }
    }

    #[cold]
    fn examine_partings<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        slot: usize,
        step: Step,
        recorder: &mut R,
    ) {
        let earlier = search.left;
        for left in self.partings(search, position, &step, recorder) {
            let movers = step.movers - left;
            let mut parted = *position;
            parted.pieces.part(movers);
            search.left = left;
            self.examine_paths(
                search,
                &parted,
                so_far,
                slot,
                Step { movers, piece: movers.first() as u8, ..step },
                recorder,
            );
        }
        search.left = earlier;
    }

    #[inline(always)]
    fn examine_paths<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        slot: usize,
        step: Step,
        recorder: &mut R,
    ) {
        if !self.game.step.walk.is_empty() {
            for path in self.walked_paths(search, position, &step, recorder) {
                self.examine_path(search, position, so_far, Step { path, ..step }, recorder);
            }
            return;
        }
        let mut id = self.paths.first(self.game, slot);
        if id == PathId::BY_POSITION {
            let from = position.pieces.station(step.piece());
            let course = self.course(search, position, &step, recorder);
            id = course.map_or(PathId::NONE, |course| self.paths.under_course(self.game, from, course));
        }
        while id != PathId::NONE {
            let alternative = self.paths.get(id).alternative;
            self.examine_path(search, position, so_far, Step { path: id, ..step }, recorder);
            self.list.may_repeat |= alternative != PathId::NONE;
            id = alternative;
        }
    }

    #[inline(always)]
    fn examine_path<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        step: Step,
        recorder: &mut R,
    ) {
        for index in self.trail(&step).shaped_by.only_if(R::ON).iter() {
            recorder.note(self.game.step.course[index].rule, Happening::Shaped);
        }
        if let Some((step, there)) = self.come_to_rest(search, position, step, recorder) {
            self.list.may_repeat |= self.path(&step).may_stand_still;
            self.choose_company(search, position, so_far, step, there, recorder);
        }
    }

    /// Of a step that is being weighed, after those of the play `so_far`.
    #[inline(always)]
    pub(super) fn case<'a>(&self, so_far: &'a Play, position: &Position, step: &Step) -> Case<'a>
    where
        'g: 'a,
    {
        let from = position.pieces.station(step.piece());
        Case {
            hand: Some(so_far.hand(self.game)),
            steps: so_far.steps(),
            group: step.movers,
            mover: step.piece(),
            from,
            at: if step.path == PathId::NONE { from } else { self.path(step).to },
            path: step.path,
            spends: Spends::Count(step.count),
            ..Case::of_throw(position.side, so_far.throw)
        }
    }

    #[cold]
    fn course<R: Recorder>(
        &self,
        search: &Search,
        position: &Position,
        step: &Step,
        recorder: &mut R,
    ) -> Option<SetCourse> {
        let game = self.game;
        let case = self.case(&search.play, position, &Step { path: PathId::NONE, ..*step });
        let applying = self.applying(&game.step.course, position, &case, recorder);
        let count = game.moves[search.hand.counts[usize::from(step.count)].way];
        set_course(game, case.from, count, applying, |number| Some(self.number(number, position, &case)))
    }

    /// The paths of a step in a game whose rules have a say at each place.
    #[cold]
    fn walked_paths<R: Recorder>(
        &mut self,
        search: &Search,
        position: &Position,
        step: &Step,
        recorder: &mut R,
    ) -> Vec<PathId> {
        let game = self.game;
        let Some(course) = self.course(search, position, step, recorder) else { return Vec::new() };
        let applying = |so_far: &Trail| {
            let path = self.paths.along(game, so_far);
            let case = self.case(&search.play, position, &Step { path, ..*step });
            let applying = self.applying(&game.step.walk, position, &case, recorder);
            if let Some(index) = applying.iter().find(|&index| game.step.walk[index].what.is_optional) {
                self.widen(case.throw, game.step.walk[index].rule);
            }
            applying
        };
        let Some(trails) = walks(game, position.pieces.station(step.piece()), course, applying) else {
            self.report_too_many(MAX_WALKS);
            return Vec::new();
        };
        let mut paths = Vec::new();
        for trail in trails {
            let path = self.paths.along(game, &trail);
            let mut rules = trail.walked.iter().map(|&(index, _)| game.step.walk[index].rule);
            for rule in rules.clone() {
                recorder.note(rule, Happening::Shaped);
            }
            match rules.next_back().filter(|_| trail.entered.is_empty()) {
                Some(rule) => recorder.tried(&search.play.with(Step { path, ..*step }), Verdict::Forbidden(rule)),
                None => paths.push(path),
            }
        }
        paths
    }

    /// Carries a step on, or stops it short, until it may rest. Returns it with the pieces that stand there.
    #[inline(always)]
    fn come_to_rest<R: Recorder>(
        &mut self,
        search: &Search,
        position: &Position,
        mut step: Step,
        recorder: &mut R,
    ) -> Option<(Step, PieceSet)> {
        let halts = &self.game.step.halts;
        loop {
            let path = self.path(&step);
            let there = position.pieces.on(path.place) - step.movers;
            let halting = |wanted: Halt| {
                let case = self.case(&search.play, position, &step);
                let applying = self.applying_among(halts, path.halts, position, &case, &mut Silent);
                applying.filter(|index| halts[index].what == wanted)
            };
            let halt = if path.carries_on.comes_true(there, || !halting(Halt::CarryOn).is_empty()) {
                Halt::CarryOn
            } else if path.stops_short.comes_true(there, || !halting(Halt::StopShort).is_empty()) {
                Halt::StopShort
            } else {
                return Some((step, there));
            };
            let to_record = if R::ON { halting(halt) } else { ClauseSet::NONE };
            let adjusted = self.paths.adjusted(self.game, step.path, halt);
            for rule in to_record.iter().map(|index| halts[index].rule) {
                recorder.note(rule, Happening::Shaped);
                if adjusted == PathId::NONE {
                    recorder.tried(&search.play.with(step), Verdict::Forbidden(rule));
                }
            }
            if adjusted == PathId::NONE {
                return None;
            }
            step.path = adjusted;
        }
    }

    /// Tries a step with each choice of groups to take along.
    #[inline(never)]
    pub(super) fn choose_company<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        step: Step,
        there: PieceSet,
        recorder: &mut R,
    ) {
        let triggers = self.path(&step).triggers;
        let step = Step { may_trigger: triggers.always || there.meets(triggers.if_occupied_by), ..step };
        let passes_off = so_far.passes_off | self.trail(&step).passes_off;
        let Company { forced, optional } = self.company(search, position, &step, recorder);
        for chosen in optional.subsets() {
            let taken = forced | position.pieces.whole_groups(chosen);
            let so_far = SoFar { passes_off, ..so_far };
            if self.traits.picks_company {
                self.pick_company(search, position, so_far, step, taken, recorder);
            } else {
                self.weigh(search, position, so_far, step.taking(taken), there, recorder);
            }
            if !self.can_afford(search, 1) {
                return;
            }
        }
    }

    /// Tries a step with each choice of so many pieces beside those already `taken`, under the terms of its count.
    #[cold]
    fn pick_company<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        so_far: SoFar,
        alone: Step,
        taken: PieceSet,
        recorder: &mut R,
    ) {
        let there = position.pieces.on(self.path(&alone).place) - alone.movers;
        for taken in self.picked_company(search, position, &alone, taken, recorder) {
            let step = alone.taking(taken);
            let case = self.case(&search.play, position, &step);
            match self.terms(search, &step).filter(|terms| !self.holds(&terms.condition, position, &case)) {
                Some(terms) => {
                    recorder.note(terms.rule, Happening::Forbade { pieces: step.movers, from: case.from, to: case.at });
                    recorder.tried(&search.play.with(step), Verdict::Forbidden(terms.rule));
                }
                None => self.weigh(search, position, so_far, step, there, recorder),
            }
            if !self.can_afford(search, 1) {
                return;
            }
        }
    }

    /// Takes a step whose company is settled, unless it is forbidden.
    #[inline(always)]
    pub(super) fn weigh<R: Recorder>(
        &mut self,
        search: &mut Search,
        position: &Position,
        mut so_far: SoFar,
        step: Step,
        there: PieceSet,
        recorder: &mut R,
    ) {
        if !self.is_banned(&search.play, position, &step, there, recorder) {
            if self.traits.prefers_steps {
                let foreseen = search.plan.step_ranks[usize::from(step.count)];
                so_far.rank |= foreseen.unwrap_or_else(|| self.preferences_met(search, position, &step));
            }
            self.take(search, position, so_far, step, recorder);
        }
    }

    /// `there` are the other pieces on its last place, with any that it takes along from there.
    #[inline(always)]
    pub(super) fn is_banned<R: Recorder>(
        &self,
        so_far: &Play,
        position: &Position,
        step: &Step,
        there: PieceSet,
        recorder: &mut R,
    ) -> bool {
        let (bans, path) = (&self.game.step.bans, self.path(step));
        let candidates = match path.ban_tests.apply(&position.pieces, step.movers, there) {
            Ruling::Forbidden if !R::ON => return true,
            Ruling::Perhaps(ClauseSet::NONE) => return false,
            Ruling::Perhaps(candidates) => candidates,
            // A recorder is told of each ban that applies.
            Ruling::Forbidden => path.bans,
        };
        let mut ask = || {
            let case = self.case(so_far, position, step);
            let applying = self.applying_among(bans, candidates, position, &case, recorder);
            let forbidding = applying.filter(|index| bans[index].what == Ban::Forbid);
            for rule in forbidding.only_if(R::ON).iter().map(|index| bans[index].rule) {
                recorder.note(rule, Happening::Forbade { pieces: step.movers, from: case.from, to: case.at });
                recorder.tried(&so_far.with(*step), Verdict::Forbidden(rule));
            }
            !forbidding.is_empty()
        };
        // A piece that is taken along was landed on, but no longer stands there; the forecast cannot tell the two apart.
        if R::ON || there.meets(step.movers) { ask() } else { path.banned.comes_true(there, ask) }
    }

    #[inline(never)]
    fn preferences_met(&self, search: &Search, position: &Position, step: &Step) -> Rank {
        let preferences = &self.game.turn.preferences;
        let case = self.case(&search.play, position, step);
        Rank::up_to(preferences.len())
            .filter(|bit| preferences[bit].of_step && self.holds(&preferences[bit].condition, position, &case))
    }
}
