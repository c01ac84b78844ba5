//! The footprints of whole parts of a game, as the side that is moving sees them. No pattern here leaves out a field.

use super::footprint::Footprint;
use super::{
    Aspects, Ban, Clause, Course, Declining, Epilogue, Fate, Game, Halt, LeaveBehind, Moment, Preference, RoundRules,
    Sides, StepRules, TakeAlong, Terms, Trigger, TurnRules, Victor, Walk,
};

impl Game {
    pub fn trigger_footprint(&self, clause: &Clause<Trigger>) -> Footprint {
        let Trigger { effects, once: _ } = &clause.what;
        Footprint::reading(clause.condition.reads(self)) | effects.iter().map(|effect| effect.footprint(self)).collect()
    }

    pub fn moment_footprint(&self, moment: Moment) -> Footprint {
        let mut footprint: Footprint =
            self.triggers.at(moment).iter().map(|clause| self.trigger_footprint(clause)).collect();
        let moves_pieces = footprint.writes().intersects(Aspects::PLACES) || footprint.adds.contains(Aspects::GROUPING);
        if moves_pieces && !moment.is_for_the_moving_side() {
            footprint.disturbs |= Aspects::PLACES;
        }
        footprint
    }

    /// Of all that can happen between a throw's being settled and the next throw.
    pub fn consequences_of_a_play(&self) -> Footprint {
        Moment::following_a_play().map(|moment| self.moment_footprint(moment)).collect()
    }

    /// Of every rule that has a say until a round is over.
    pub fn footprint_in_play(&self) -> Footprint {
        let before_a_play = Moment::ALL.into_iter().filter(|moment| moment.precedes_a_play());
        self.turn_footprint()
            | self.step_footprint()
            | before_a_play.map(|moment| self.moment_footprint(moment)).collect()
            | self.consequences_of_a_play()
            | self.ending_footprint()
    }

    pub fn ending_footprint(&self) -> Footprint {
        self.round_footprints().ending
    }

    /// Of every rule that has a say in who wins a round.
    pub fn footprint_until_won(&self) -> Footprint {
        self.footprint_in_play() | self.round_footprints().winning
    }

    pub fn footprint(&self) -> Footprint {
        // A new part of a game must be named here, and counted below if it asks or changes anything in play.
        let Self {
            variant: _,
            rules: _,
            names: _,
            equipment: _,
            dice: _,
            board: _,
            setup: _,
            gifts: _,
            moves: _,
            targets: _,
            watched: _,
            turn: _,
            step: _,
            triggers: _,
            round: _,
            style: _,
            claims: _,
            assertions: _,
        } = self;
        self.footprint_in_play() | self.footprint_after_the_turn()
    }

    /// Of every rule that has a say when a turn or a round ends.
    pub fn footprint_after_the_turn(&self) -> Footprint {
        let RoundFootprints { ending, winning, scoring } = self.round_footprints();
        self.moment_footprint(Moment::TurnEnd) | ending | winning | scoring | self.moment_footprint(Moment::AfterRound)
    }

    /// Whether any rule makes groups of several pieces.
    pub fn has_groups(&self) -> bool {
        self.footprint().adds.contains(Aspects::GROUPING)
    }

    pub fn turn_footprint(&self) -> Footprint {
        let TurnRules { banking: _, one_posture: _, counts: _, adds_counts: _, declining, resigning, preferences } =
            &self.turn;
        let preferring = preferences.iter().map(|Preference { rule: _, condition, of_step: _ }| condition.reads(self));
        self.clauses_footprint(declining, |(Declining::May | Declining::MustMove)| Footprint::default())
            | self.clauses_footprint(resigning, |()| Fate::Leave.footprint(self, &Sides::OWN))
            | Footprint::reading(preferring.collect())
    }

    pub fn step_footprint(&self) -> Footprint {
        let StepRules { leave_behind, course, walk, halts, bans, take_along, terms } = &self.step;
        let setting_course = |course: &Course| match course {
            Course::Redirect(motion) => Footprint::reading(motion.reads(self)),
            Course::Fork { lane: _, forced: _, in_passing: _ } | Course::Bounce => Footprint::default(),
        };
        let joining = |reads| Footprint { adds: Aspects::GROUPING, ..Footprint::reading(reads) };
        let parting = Footprint { disturbs: Aspects::PARTING, ..Footprint::default() };
        let taking =
            |TakeAlong { selection, forced: _ }: &TakeAlong| joining(selection.reads(self)) | selection.parting();
        let leaving = |LeaveBehind { selection, forced: _ }: &LeaveBehind| {
            parting | Footprint::reading(selection.iter().map(|selection| selection.reads(self)).collect())
        };
        let asking = |Terms { rule: _, condition, company }: &Terms| {
            let together =
                company.iter().map(|so_many| joining(so_many.number.reads(self) | Aspects::OWN_PLACES) | parting);
            Footprint::reading(condition.reads(self)) | together.collect()
        };
        self.clauses_footprint(leave_behind, leaving)
            | self.clauses_footprint(course, setting_course)
            | self.clauses_footprint(walk, |Walk { does: _, is_optional: _ }| Footprint::default())
            | terms.iter().map(asking).collect()
            | self.clauses_footprint(halts, |(Halt::CarryOn | Halt::StopShort | Halt::Stop)| Footprint::default())
            | self.clauses_footprint(bans, |(Ban::Forbid | Ban::Allow)| Footprint::default())
            | self.clauses_footprint(take_along, taking)
    }

    fn round_footprints(&self) -> RoundFootprints {
        let RoundRules {
            opening: _,
            opening_rules: _,
            restart: _,
            restart_rule: _,
            ends,
            epilogues,
            victors,
            scoring,
            unit: _,
            match_points: _,
            match_rounds: _,
        } = &self.round;
        let playing_on = |epilogue: &Epilogue| match epilogue {
            Epilogue::OneTurn | Epilogue::ThrowOnce => Footprint::default(),
            Epilogue::Until(condition) => Footprint::reading(condition.reads(self)),
        };
        let winning = |victor: &Victor| match victor {
            Victor::Ender | Victor::Behind | Victor::Nobody => Footprint::default(),
            Victor::Best { measure, lowest: _ } => Footprint::reading(measure.reads(self)),
        };
        RoundFootprints {
            ending: self.conditions_footprint(ends) | self.clauses_footprint(epilogues, playing_on),
            winning: self.clauses_footprint(victors, winning),
            scoring: self.clauses_footprint(scoring, |points| Footprint::reading(points.reads(self))),
        }
    }

    /// For clauses that say nothing but yes or no.
    fn conditions_footprint(&self, clauses: &[Clause<()>]) -> Footprint {
        self.clauses_footprint(clauses, |_| Footprint::default())
    }

    fn clauses_footprint<T>(&self, clauses: &[Clause<T>], what: impl Fn(&T) -> Footprint) -> Footprint {
        clauses.iter().map(|clause| Footprint::reading(clause.condition.reads(self)) | what(&clause.what)).collect()
    }
}

struct RoundFootprints {
    ending: Footprint,
    winning: Footprint,
    scoring: Footprint,
}
