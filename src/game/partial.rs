//! Conditions and numbers, decided as far as a few facts allow. `None` means that it could go either way.

use super::{
    Clause, ClauseSet, Condition, Count, Course, Encounter, Game, Hand, Heading, Jumper, Location, Number, Operand,
    Passage, PieceSet, Posture, Quantity, Seat, Selection, SideId, Spread, StationId, ThrowId, Trail, unsilenced,
};

/// What is known of the case that a condition is asked about.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub game: &'a Game,
    pub side: Option<SideId>,
    pub throw: Option<ThrowId>,
    pub hand: Option<&'a Hand>,
    pub uses_every_count: Option<bool>,
    pub play_passes_off: Option<bool>,
    pub steps: Option<i32>,

    /// Of the step.
    pub count: Option<Count>,
    pub from: Option<StationId>,
    pub heading: Option<Heading>,
    pub trail: Option<&'a Trail>,
    /// Whether a jump may have followed the step, so that its trail is not all that the group did.
    pub may_have_jumped: bool,

    /// Of the group.
    pub at: Option<StationId>,
    pub posture: Option<Posture>,

    /// Of other pieces: those that are not on the group's place, and some of which one at least is.
    pub not_there: PieceSet,
    pub one_there: PieceSet,
    /// Pieces that are not at `start`, and pieces that are not off.
    pub not_waiting: PieceSet,
    pub unfinished: PieceSet,
}

/// What a move tells by itself: the throw that gives it, and the count that it is, wherever there is only one.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub throw: Option<ThrowId>,
    pub count: Option<Count>,
}

impl Given {
    pub fn of_each_move(game: &Game) -> Vec<Self> {
        let mut givens: Vec<Option<Self>> = vec![None; game.moves.len()];
        for (throw, gift) in game.gifts.iter().enumerate().map(|(throw, gift)| (throw as ThrowId, gift)) {
            for &count in gift.hands.iter().flat_map(|hand| &hand.counts) {
                let given = givens[count.way].get_or_insert(Self { throw: Some(throw), count: Some(count) });
                given.throw.take_if(|known| *known != throw);
                given.count.take_if(|known| (known.number, known.kind) != (count.number, count.kind));
            }
        }
        givens.into_iter().map(Option::unwrap_or_default).collect()
    }
}

/// The clauses of a list that may apply, and those that must.
#[derive(Clone, Copy)]
pub struct Applying {
    /// Their conditions may hold, whatever overrides them.
    pub may_hold: ClauseSet,
    pub may: ClauseSet,
    pub must: ClauseSet,
}

impl Applying {
    pub fn of<T>(clauses: &[Clause<T>], truth: impl Fn(&Condition) -> Option<bool>) -> Self {
        let mut may_hold = ClauseSet::NONE;
        let mut must_hold = ClauseSet::NONE;
        for (index, clause) in clauses.iter().enumerate() {
            let truth = truth(&clause.condition);
            may_hold |= ClauseSet::of(index).only_if(truth != Some(false));
            must_hold |= ClauseSet::of(index).only_if(truth == Some(true));
        }
        Self { may_hold, may: unsilenced(clauses, may_hold, must_hold), must: unsilenced(clauses, must_hold, may_hold) }
    }
}

impl<'a> Known<'a> {
    pub fn nothing(game: &'a Game) -> Self {
        Self {
            game,
            side: None,
            throw: None,
            hand: None,
            uses_every_count: None,
            play_passes_off: None,
            steps: None,
            count: None,
            from: None,
            heading: None,
            trail: None,
            may_have_jumped: true,
            at: None,
            posture: None,
            not_there: PieceSet::NONE,
            one_there: PieceSet::NONE,
            not_waiting: PieceSet::NONE,
            unfinished: PieceSet::NONE,
        }
    }

    pub fn of_side(game: &'a Game, side: SideId) -> Self {
        Self { side: Some(side), ..Self::nothing(game) }
    }

    /// A group that stands on a station.
    pub fn standing(game: &'a Game, at: StationId) -> Self {
        Self { side: game.equipment.seated(game.board.station(at).seat), at: Some(at), ..Self::nothing(game) }
    }

    /// A group that is about to move, and whose course is not yet set.
    pub fn setting_out(game: &'a Game, from: StationId, heading: Heading) -> Self {
        Self { from: Some(from), heading: Some(heading), ..Self::standing(game, from) }
    }

    /// A group at the end of a step's trail.
    pub fn stepping(game: &'a Game, trail: &'a Trail) -> Self {
        let set_out = Self::setting_out(game, trail.from, trail.heading);
        Self { at: Some(trail.end()), trail: Some(trail), may_have_jumped: false, ..set_out }
    }

    pub fn truth(&self, condition: &Condition) -> Option<bool> {
        self.truth_with(condition, &|_| None)
    }

    pub fn applying<T>(&self, clauses: &[Clause<T>]) -> Applying {
        Applying::of(clauses, |condition| self.truth(condition))
    }

    /// `more` may know the truth of a simple fact that these facts leave open.
    pub fn truth_with(&self, condition: &Condition, more: &dyn Fn(&Condition) -> Option<bool>) -> Option<bool> {
        let unless_any = |parts: &[Condition], decisive: bool| {
            let mut verdict = Some(!decisive);
            for part in parts {
                match self.truth_with(part, more) {
                    Some(truth) if truth == decisive => return Some(decisive),
                    Some(_) => {}
                    None => verdict = None,
                }
            }
            verdict
        };
        match condition {
            Condition::Not(inner) => self.truth_with(inner, more).map(|truth| !truth),
            Condition::All(parts) => unless_any(parts, false),
            Condition::Any(parts) => unless_any(parts, true),
            simple => self.fact(simple).or_else(|| more(simple)),
        }
    }

    fn seat(&self) -> Option<Seat> {
        Some(self.game.sides()[self.side?].seat)
    }

    fn fact(&self, fact: &Condition) -> Option<bool> {
        let board = &self.game.board;
        match fact {
            Condition::Always => Some(true),
            Condition::Not(_) | Condition::All(_) | Condition::Any(_) => self.truth(fact),
            Condition::BeginsOn(places) => Some(places.contains(self.seat()?, self.from?)),
            Condition::EndsOn(places) => Some(places.contains(self.seat()?, self.at?)),
            Condition::Enters(places) => Some(self.trail?.enters(places, self.seat()?)),
            Condition::Passes(places) => {
                let seat = self.seat()?;
                let by_step = self.trail?.passes(board, places, seat);
                let may_by_jump = self.may_have_jumped && places.contains(seat, board.routes[seat].off);
                (by_step || !may_by_jump).then_some(by_step)
            }
            Condition::GoesBack => Some(self.heading? == Heading::Back),
            Condition::Somewhere { passage, places, condition } => {
                let seat = self.seat()?;
                let is_touched = match passage {
                    Passage::Leave => places.contains(seat, self.from?),
                    _ => self.trail?.touched(*passage).iter().any(|&station| places.contains(seat, station)),
                };
                (!is_touched || **condition == Condition::Always).then_some(is_touched)
            }
            Condition::TurnsBack => Some(self.trail?.onward != self.heading?),
            Condition::CarriesOn => Some(self.trail?.carried > 0),
            Condition::StopsShort => Some(self.trail?.carried < 0),
            Condition::TakesLane(lane) => Some(self.trail?.lanes.contains(*lane)),
            Condition::Posture(posture) => Some(self.posture? == *posture),
            Condition::Holds(pieces) => (!pieces.meets(self.game.sides()[self.side?].pieces)).then_some(false),
            Condition::Throw(throws) => Some(throws.contains(self.throw?.into())),
            Condition::Seat(seat) => Some(self.seat()? == *seat),
            Condition::CountKind(kind) => Some(self.count?.kind == Some(*kind)),
            Condition::PlayMoves(posture) => Some(self.hand?.postures.contains(*posture)),
            Condition::PlayUsesAll => self.uses_every_count,
            Condition::PlayPassesOff => self.play_passes_off,
            Condition::Compare(left, orderings, right) => {
                Some(orderings.contains(&self.number(left)?.cmp(&self.number(right)?)))
            }
            Condition::Pieces { selection, quantity, spread } => {
                let possible = self.how_many(selection)?;
                quantity.admits_all(match spread {
                    Spread::Anyhow => possible,
                    // A route may come to one piece's place twice in a row of places.
                    Spread::InARow if possible.most > 0 => Quantity { least: 0, most: u32::MAX },
                    Spread::Together | Spread::InARow => Quantity { least: 0, ..possible },
                })
            }
            Condition::Meets { encounter: Encounter::AnyLanding, .. } if self.may_have_jumped => None,
            Condition::Meets { selection, quantity, .. } => quantity.admits_all(self.how_many(selection)?),
            Condition::Passed(_)
            | Condition::WasPosture(_)
            | Condition::Marked(_)
            | Condition::HasMoved
            | Condition::IsAmong(_)
            | Condition::OfThePlay(_)
            | Condition::Recalled(..)
            | Condition::SomeSide(_)
            | Condition::PlayMoved { .. }
            | Condition::BrokenOff(_)
            | Condition::InSomeStep { .. } => None,
        }
    }

    /// The fewest and the most pieces that a selection can hold.
    fn how_many(&self, selection: &Selection) -> Option<Quantity> {
        let mut possible = selection.owners[self.side?];
        let takes_any = selection.posture.is_none() && selection.mark.is_none() && selection.narrowing.is_empty();
        let mut has_one = false;
        if selection.location == Location::There && !selection.elsewhere {
            let is_nowhere = self.at.is_some_and(|at| !self.game.board.is_on_board(at));
            possible = (possible - self.not_there).only_if(!is_nowhere);
            has_one = takes_any && !self.one_there.is_empty() && possible.includes(self.one_there);
        } else if selection.location == Location::Start && !selection.elsewhere {
            possible -= self.not_waiting;
        } else if selection.location == Location::Off && selection.elsewhere {
            has_one = takes_any && !selection.others && possible.meets(self.unfinished);
        }
        Some(Quantity { least: has_one.into(), most: possible.len() as u32 })
    }

    pub fn number(&self, number: &Number) -> Option<i32> {
        number.evaluate(|operand| match operand {
            Operand::Fixed(value) => Some(*value),
            Operand::Bracketed(number) => self.number(number),
            Operand::Count => Some(self.count?.number),
            Operand::CountLeft => Some(self.trail?.count_left as i32),
            Operand::Steps => self.steps,
            Operand::Length => Some(self.trail?.entered.len() as i32),
            Operand::Total => Some(self.game.dice.throws.get(usize::from(self.throw?))?.total),
            Operand::GroupStage => Some(self.game.board.station(self.at?).distance as i32),
            Operand::Run
            | Operand::Throws
            | Operand::GroupSize
            | Operand::Throw
            | Operand::TotalOf(_)
            | Operand::Round
            | Operand::GroupPosture
            | Operand::Distance { .. }
            | Operand::Kept(_)
            | Operand::NumberOf(_)
            | Operand::NumberMet(..)
            | Operand::NumberOfSides(_)
            | Operand::StageOf(_)
            | Operand::StagesOf(_) => None,
        })
    }
}

/// For a jump by the group in question.
impl Jumper for Known<'_> {
    fn viewer(&self) -> Seat {
        self.seat().unwrap_or_default()
    }

    fn began_on(&self) -> Option<StationId> {
        self.from
    }

    fn number(&self, number: &Number) -> Option<i32> {
        Known::number(self, number)
    }

    fn bounces(&self, from: StationId, _: i32) -> Option<bool> {
        let course = &self.game.step.course;
        let applying = Self::setting_out(self.game, from, Heading::Forward).applying(course);
        let any_bounce = |clauses: ClauseSet| clauses.iter().any(|index| course[index].what == Course::Bounce);
        (any_bounce(applying.must) == any_bounce(applying.may)).then_some(any_bounce(applying.must))
    }
}
