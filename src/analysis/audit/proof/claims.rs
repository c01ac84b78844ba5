//! Which answers the assertions of a game's claims might have.

use super::judge::{Facts, Judge};
use super::reach;
use crate::analysis::claims::Possible;
use crate::game::{Assertion, Known, Moment, Occasion};

impl Judge<'_> {
    /// Takes in a case that the walk has come to: as it arises, and as its effects may leave it.
    pub fn foresee(&mut self, moment: Moment, before: &Facts, after: &Facts) {
        let occasion = Occasion::Moment(moment).index();
        let mut unsettled = std::mem::take(&mut self.unsettled[occasion]);
        unsettled.retain(|&index| {
            let assertion = &self.game.assertions[index];
            self.foreseen[index] = self.foreseen[index].or(self.possible(assertion, before, after));
            !self.foreseen[index].may_settle(assertion)
        });
        self.unsettled[occasion] = unsettled;
    }

    fn possible(&self, assertion: &Assertion, before: &Facts, after: &Facts) -> Possible {
        if self.truth(&assertion.arises, before) == Some(false) || self.truth(&assertion.proviso, after) == Some(false)
        {
            return Possible::NOTHING;
        }
        let truth = self.truth(&assertion.condition, after);
        Possible { yes: truth != Some(false), no: truth != Some(true) }
    }
}

/// For each assertion, once the reach is known. `was_followed` tells whether the walk met every case of its moments.
pub fn possible(judge: &Judge, was_followed: bool) -> Vec<Possible> {
    let game = judge.game;
    let steps = (judge.has_one_step && game.turn.declining.is_empty()).then_some(1);
    let of_one = |(assertion, &foreseen): (&Assertion, &Possible)| {
        let each_side = game.side_ids().map(|side| {
            let facts = Facts::from(Known { steps, ..Known::of_side(game, side) });
            judge.possible(assertion, &facts, &facts)
        });
        let anyhow = each_side.fold(Possible::NOTHING, Possible::or);
        let is_walked = matches!(assertion.occasion, Occasion::Moment(moment) if reach::is_followed(moment));
        // The walk leaves off once an assertion may be settled, and so may have missed its other answer.
        if was_followed && is_walked && !foreseen.may_settle(assertion) { anyhow.and(foreseen) } else { anyhow }
    };
    game.assertions.iter().zip(&judge.foreseen).map(of_one).collect()
}
