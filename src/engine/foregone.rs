//! A landing that does the same in every position is made without asking its rules.

use std::cell::OnceCell;

use super::case::Case;
use super::changes::Aftermath;
use super::deeds::{self, Deed, Deeds};
use super::traits::Traits;
use super::{Engine, Position, Silent};
use crate::game::{Applying, Aspects, Change, ClauseSet, Effect, Known, Location, Moment, Motion, PieceSet};

pub struct Foregone {
    /// Those that apply.
    clauses: ClauseSet,
    /// Whether they send the pieces that stand there to `start`.
    captures: bool,
    /// What else they do, once that has been worked out. It leaves the pieces as they are.
    deeds: OnceCell<Deeds>,
}

impl Foregone {
    /// For a step that ends on an empty place, and for one that ends where only foes stand.
    pub fn of(step: &Known, traits: &Traits) -> [Option<Self>; 2] {
        let Some(side) = step.side.filter(|_| !traits.lands_in_full) else {
            return [None, None];
        };
        let foes = step.game.equipment.all_pieces() - step.game.sides()[side].team;
        [PieceSet::NONE, foes].map(|there| Self::on(there, step))
    }

    /// For a place with some of the pieces `there` on it, and no others.
    fn on(there: PieceSet, step: &Known) -> Option<Self> {
        let (game, side, known) = (step.game, step.side?, Known { not_there: PieceSet::ALL - there, ..*step });
        let landing = game.triggers.at(Moment::Landing);
        let Applying { may, must, .. } = Known { one_there: there, ..known }.applying(landing);
        if may != must || !known.applying(game.triggers.at(Moment::AfterStep)).may_hold.is_empty() {
            return None;
        }
        let is_capture = |effect: &Effect| {
            let Effect::Pieces(Some(selection), Change::Go(Motion::ToStart)) = effect else { return false };
            selection.owners[side].includes(there) && selection.is_all_at(&Location::There)
        };
        let is_fixed = |effect: &Effect| {
            let harmless = Aspects::TURN | Aspects::EXTRA_THROWS | Aspects::MISSES | Aspects::SCORES | Aspects::TALLIES;
            let footprint = effect.footprint(game);
            footprint.reads.is_empty() && harmless.contains(footprint.writes())
        };
        let effects = || must.iter().flat_map(|index| &landing[index].what.effects);
        effects().all(|effect| is_capture(effect) || is_fixed(effect)).then(|| Self {
            clauses: must,
            captures: effects().any(is_capture),
            deeds: OnceCell::new(),
        })
    }
}

impl Engine<'_> {
    /// For a group that has just come to where the pieces `there` stand.
    #[inline(always)]
    pub(super) fn land_as_foregone(&self, landing: &Foregone, position: &mut Position, there: PieceSet) {
        let game = self.game;
        let deeds = landing.deeds.get_or_init(|| {
            let mut deeds = Deeds::new();
            self.intend(Moment::Landing, landing.clauses, position, &Case::of_side(position.side), &mut deeds);
            deeds.retain(|(_, deed)| !matches!(deed, Deed::Send { .. }));
            deeds::settle(&mut deeds, &position.pieces, game);
            deeds
        });
        if !deeds.is_empty() {
            self.do_settled(deeds, position, PieceSet::NONE, &mut Aftermath::default(), &mut Silent);
        }
        let mut captives = there.only_if(landing.captures);
        while !captives.is_empty() {
            let group = position.pieces.group(captives.first());
            let seat = game.board.station(position.pieces.station(group.first())).seat;
            position.pieces.put(game, group, game.board.routes[seat].start());
            captives -= group;
        }
    }
}
