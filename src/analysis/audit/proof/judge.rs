//! Decides conditions from what is known of a case and of the whole game, and keeps account of the rules that may act.

use super::Reach;
use crate::analysis::claims::Possible;
use crate::game::{
    Applying, Aspects, Clause, ClauseSet, Condition, Encounter, Game, Given, Known, Location, Occasion, PieceSet,
    Posture, PostureSet, Quantity, Selection, Spread, StationId, Trigger, WatchedSet,
};
use crate::resolve::RuleId;

/// What is known of one case.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub known: Known<'a>,
    /// Of a group whose play is over, if no rule joins it to others.
    pub past: Option<Past>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Past {
    pub was: Posture,
    /// The watched sets that it may have passed.
    pub passed: WatchedSet,
}

impl<'a> From<Known<'a>> for Facts<'a> {
    fn from(known: Known<'a>) -> Self {
        Self { known, past: None }
    }
}

pub struct Judge<'g> {
    pub game: &'g Game,
    /// For each rule, whether an occasion has been found on which it may change something.
    pub acts: Vec<bool>,
    pub has_one_step: bool,
    /// Once it is known.
    pub reach: Option<Reach>,
    /// For each assertion, the answers that the walk has found it might have.
    pub foreseen: Vec<Possible>,
    /// For each occasion, its assertions for which the walk has found no case that might settle them.
    pub unsettled: [Vec<usize>; Occasion::COUNT],
    /// For each move.
    pub givens: Vec<Given>,
    /// For each place, the pieces whose routes go through it.
    visitors: Vec<PieceSet>,
    /// What some effect gives a value.
    set_by_effects: Aspects,
}

impl<'g> Judge<'g> {
    pub fn new(game: &'g Game) -> Self {
        let mut visitors = vec![PieceSet::NONE; game.board.layout.len()];
        for side in game.sides() {
            for station in game.board.routes[side.seat].stations.clone().filter(|&id| game.board.is_on_board(id)) {
                visitors[usize::from(game.board.station(station).place)] |= side.pieces;
            }
        }
        let mut unsettled: [Vec<usize>; Occasion::COUNT] = Default::default();
        for (index, assertion) in game.assertions.iter().enumerate() {
            unsettled[assertion.occasion.index()].push(index);
        }
        Self {
            game,
            acts: vec![false; game.variant.family.rules.len()],
            has_one_step: game.gifts.iter().flat_map(|gift| &gift.hands).all(|hand| hand.counts.len() == 1),
            reach: None,
            foreseen: vec![Possible::NOTHING; game.assertions.len()],
            unsettled,
            givens: Given::of_each_move(game),
            visitors,
            set_by_effects: game.footprint().sets,
        }
    }

    /// To silence a clause that may hold is itself to change something, and is credited here.
    pub fn applying<T>(&mut self, clauses: &[Clause<T>], facts: &Facts) -> Applying {
        let applying = Applying::of(clauses, |condition| self.truth(condition, facts));
        let silencers: ClauseSet = applying.may_hold.iter().map(|index| clauses[index].overridden_by).collect();
        self.credit(clauses, silencers & applying.may_hold);
        applying
    }

    /// At a landing that may not be the first, any clause that applies once a step may be spent, and silence nothing.
    pub fn applying_again(&mut self, clauses: &[Clause<Trigger>], facts: &Facts) -> Applying {
        let applying = self.applying(clauses, facts);
        if clauses.iter().any(|clause| clause.what.once) {
            return Applying { may: applying.may_hold, must: ClauseSet::NONE, ..applying };
        }
        applying
    }

    pub fn credit<T>(&mut self, clauses: &[Clause<T>], set: ClauseSet) {
        self.credit_rules(set.iter().map(|index| clauses[index].rule));
    }

    pub fn credit_rules(&mut self, rules: impl IntoIterator<Item = RuleId>) {
        for rule in rules {
            self.acts[rule] = true;
        }
    }

    /// Takes every clause that may apply to be one that acts.
    pub fn credit_any<T>(&mut self, clauses: &[Clause<T>], facts: &Facts) {
        let may = self.applying(clauses, facts).may;
        self.credit(clauses, may);
    }

    pub fn truth(&self, condition: &Condition, facts: &Facts) -> Option<bool> {
        facts.known.truth_with(condition, &|fact| self.by_the_whole_game(fact, facts))
    }

    /// Whatever is not named here could go either way, which is the safe answer.
    fn by_the_whole_game(&self, fact: &Condition, facts: &Facts) -> Option<bool> {
        let game = self.game;
        let never = |is_impossible: bool| is_impossible.then_some(false);
        let up_to = |most| Quantity { least: 0, most };
        match fact {
            Condition::Posture(posture) => never(!self.postures().contains(*posture)),
            Condition::PlayMoves(posture) => {
                let mut hands = game.gifts.iter().flat_map(|gift| &gift.hands);
                never(!hands.any(|hand| hand.postures.contains(*posture) && hand.postures.meets(self.postures())))
            }
            Condition::WasPosture(posture) => Some(facts.past?.was == *posture),
            Condition::Passed(watched) => never(!facts.past?.passed.contains(*watched)),
            Condition::Marked(mark) => never(!self.set_by_effects.contains(Aspects::mark(*mark))),
            Condition::PlayPassesOff => never(!self.reach.as_ref()?.passes_off),
            Condition::PlayUsesAll => (self.has_one_step && game.turn.declining.is_empty()).then_some(true),
            Condition::Pieces { selection, quantity, spread } => match self.most_selected(selection, facts) {
                // A route may come to one piece's place twice in a row of places.
                1.. if *spread == Spread::InARow => None,
                most => quantity.admits_all(up_to(most)),
            },
            Condition::PlayMoved { selection, quantity } => {
                let side = facts.known.side?;
                let moves_others = game.consequences_of_a_play().writes().contains(Aspects::OTHERS_PLACES);
                let movable = if moves_others { PieceSet::ALL } else { game.sides()[side].pieces };
                quantity.admits_all(up_to((selection.owners[side] & movable).len() as u32))
            }
            Condition::Meets { encounter: Encounter::ThisLanding, selection, quantity } => {
                quantity.admits_all(up_to(self.most_selected(selection, facts)))
            }
            Condition::Meets { selection, quantity, .. } => {
                let anywhere = Known { at: None, ..facts.known };
                quantity.admits_all(up_to(self.most_selected(selection, &anywhere.into())))
            }
            _ => None,
        }
    }

    /// The postures that some piece may ever have.
    fn postures(&self) -> PostureSet {
        self.reach.as_ref().map_or(PostureSet::ALL, |reach| reach.postures)
    }

    /// No more pieces than this can be selected.
    pub fn most_selected(&self, selection: &Selection, facts: &Facts) -> u32 {
        let Known { game, side: Some(side), at, .. } = facts.known else { return u32::MAX };
        let (own, seat) = (game.sides()[side].pieces, game.sides()[side].seat);
        let postures = selection.posture.map_or(PostureSet::ALL, PostureSet::of) & self.postures();
        let lacks_mark = |(mark, is_wanted)| is_wanted && !self.set_by_effects.contains(Aspects::mark(mark));
        let mut pieces =
            selection.owners[side].only_if(!postures.is_empty() && !selection.mark.is_some_and(lacks_mark));
        match (&selection.location, at, &self.reach) {
            _ if selection.elsewhere => {}
            (Location::There, Some(at), _) => {
                pieces &= self.visitors.get(usize::from(game.board.station(at).place)).copied().unwrap_or_default();
            }
            (Location::On(places), _, Some(reach)) => {
                let is_met = |id: usize| reach.stands[id].meets(postures) && places.contains(seat, id as StationId);
                pieces = pieces.only_if((0..reach.stands.len()).any(is_met));
            }
            _ => {}
        }
        let leaves_itself_out = at.is_some() && selection.leaves_out_the_group() && pieces.includes(own);
        pieces.len() as u32 - u32::from(leaves_itself_out)
    }
}
