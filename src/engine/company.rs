//! Who goes on a step: the pieces that it leaves behind, and those that it takes along.

use super::generate::Search;
use super::path::PathId;
use super::picking::Pool;
use super::{Engine, Happening, Position, Recorder, Silent, Step};
use crate::game::{ClauseSet, LeaveBehind, PieceSet, Selection, Terms};

/// The groups that a step has to take along, and a piece of each that it may.
#[derive(Default)]
pub struct Company {
    pub forced: PieceSet,
    pub optional: PieceSet,
}

impl Engine<'_> {
    /// Each set of its pieces that a group can leave behind. Some piece always goes.
    pub(super) fn partings<R: Recorder>(
        &self,
        search: &Search,
        position: &Position,
        step: &Step,
        recorder: &mut R,
    ) -> Vec<PieceSet> {
        let clauses = &self.game.step.leave_behind;
        let case = self.case(&search.play, position, &Step { path: PathId::NONE, ..*step });
        let mut partings = vec![PieceSet::NONE];
        for index in self.applying(clauses, position, &case, recorder).iter() {
            let LeaveBehind { selection, forced } = &clauses[index].what;
            self.widen(case.throw, clauses[index].rule);
            let meant = selection.as_ref().map_or(PieceSet::ALL, |selection| self.select(selection, position, &case));
            let sizes = match selection {
                Some(Selection { so_many: Some(so_many), .. }) => self.sizes(so_many, 0, position, &case),
                Some(_) if *forced => usize::MAX..=usize::MAX,
                _ => 1..=usize::MAX,
            };
            partings = self.unions(partings, |left| {
                let pool = Pool { pieces: meant & step.movers, by_groups: false, singled_out: &[left] };
                let mut picks = self.picks(pool, sizes.clone(), position, &case);
                picks.extend((!forced).then_some(PieceSet::NONE));
                picks
            });
            if step.movers.has_several() && meant.meets(step.movers) {
                recorder.note(clauses[index].rule, Happening::Shaped);
            }
        }
        partings.retain(|&left| left != step.movers);
        if partings.is_empty() { vec![PieceSet::NONE] } else { partings }
    }

    #[inline(always)]
    fn taking(&self, search: &Search, position: &Position, step: &Step) -> ClauseSet {
        let path = self.path(step);
        if path.takes_surely {
            return path.take_along;
        }
        let case = self.case(&search.play, position, step);
        self.applying_among(&self.game.step.take_along, path.take_along, position, &case, &mut Silent)
    }

    /// Under the clauses that do not say how many.
    #[inline(always)]
    pub(super) fn company<R: Recorder>(
        &self,
        search: &Search,
        position: &Position,
        step: &Step,
        recorder: &mut R,
    ) -> Company {
        let (clauses, pieces) = (&self.game.step.take_along, &position.pieces);
        let mut company = Company::default();
        if self.path(step).take_along.is_empty() {
            return company;
        }
        let case = self.case(&search.play, position, step);
        let applying = self.taking(search, position, step).iter().map(|index| &clauses[index]);
        for clause in applying.filter(|clause| clause.what.selection.so_many.is_none()) {
            let met = pieces.on_board(self.select(&clause.what.selection, position, &case)) - step.movers - search.left;
            company.forced |= met.only_if(clause.what.forced);
            company.optional |= met;
            if !met.is_empty() {
                self.widen(case.throw, clause.rule);
                recorder.note(clause.rule, Happening::Shaped);
            }
        }
        let forced = pieces.whole_groups(company.forced);
        Company { forced, optional: pieces.leaders(company.optional - forced) }
    }

    /// Each set of pieces that a step can take along, with those already `taken`, under the lines that say how many.
    #[cold]
    pub(super) fn picked_company<R: Recorder>(
        &self,
        search: &Search,
        position: &Position,
        step: &Step,
        taken: PieceSet,
        recorder: &mut R,
    ) -> Vec<PieceSet> {
        let (clauses, pieces) = (&self.game.step.take_along, &position.pieces);
        let case = self.case(&search.play, position, step);
        let free = self.game.sides()[position.side].pieces - pieces.off - step.movers - search.left;
        let mut companies = vec![taken];
        let mut add = |among: PieceSet, by_groups: bool, sizes: std::ops::RangeInclusive<usize>, is_forced: bool| {
            companies = self.unions(std::mem::take(&mut companies), |taken| {
                let pool = Pool { pieces: among & free, by_groups, singled_out: &[taken] };
                let mut picks = self.picks(pool, sizes.clone(), position, &case);
                picks.extend((!is_forced).then_some(PieceSet::NONE));
                picks
            });
        };
        for clause in self.taking(search, position, step).iter().map(|index| &clauses[index]) {
            let selection = &clause.what.selection;
            let Some(so_many) = &selection.so_many else { continue };
            let met = self.select(selection, position, &case);
            self.widen(case.throw, clause.rule);
            add(met, selection.by_groups, self.sizes(so_many, 0, position, &case), clause.what.forced);
            if met.meets(free) {
                recorder.note(clause.rule, Happening::Shaped);
            }
        }
        if let Some(Terms { company: Some(so_many), rule, .. }) = self.terms(search, step) {
            self.widen(case.throw, *rule);
            let eligible: PieceSet = search.hand.postures.iter().map(|posture| self.postures_before[posture]).collect();
            let beside = (eligible & free).filter(|piece| pieces.station(piece) == case.from);
            add(beside, false, self.sizes(so_many, step.movers.len(), position, &case), true);
        }
        companies
    }

    pub(super) fn terms(&self, search: &Search, step: &Step) -> Option<&Terms> {
        search.hand.counts[usize::from(step.count)].terms.map(|index| &self.game.step.terms[index])
    }
}
