//! Picks out the pieces and the sides that a rule speaks of, in a position.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::case::Case;
use super::pieces::Row;
use super::traits::Traits;
use super::{Engine, Pieces, Position};
use crate::game::{
    Among, Game, Heading, Location, NOWHERE, Narrowing, PieceSet, Selection, SideSet, Sides, StationId, Test,
};

impl Engine<'_> {
    /// The pieces of every side on a station's place.
    #[inline(always)]
    pub(super) fn occupants(&self, pieces: &Pieces, station: StationId) -> PieceSet {
        match self.game.board.station(station).place {
            NOWHERE => PieceSet::NONE,
            place => pieces.on(place),
        }
    }

    #[inline(always)]
    pub(super) fn select(&self, selection: &Selection, position: &Position, case: &Case) -> PieceSet {
        let pieces = &position.pieces;
        let mut selected = selection.owners[case.side] - case.group.only_if(selection.leaves_out_the_group());
        if let Some(posture) = selection.posture {
            selected &= pieces.postures[posture];
        }
        if let Some((mark, is_wanted)) = selection.mark {
            let marked = pieces.with_mark(mark);
            selected = if is_wanted { selected & marked } else { selected - marked };
        }
        let located = match &selection.location {
            Location::There => self.occupants(pieces, case.at),
            Location::Entered => self.entered(selected, pieces, case),
            location => self.locate(location, selected, position, case),
        };
        selected = if selection.elsewhere { selected - located } else { selected & located };
        selection
            .narrowing
            .iter()
            .fold(selected, |selected, narrowing| self.narrow(selected, narrowing, position, case))
    }

    /// At least those of `wanted` that are at a location.
    fn locate(&self, location: &Location, wanted: PieceSet, position: &Position, case: &Case) -> PieceSet {
        let pieces = &position.pieces;
        match location {
            Location::Where(condition) => {
                wanted.filter(|piece| self.holds(condition, position, &case.about(position, pieces.group(piece))))
            }
            Location::Anywhere => PieceSet::ALL,
            Location::Start => pieces.waiting,
            Location::Off => pieces.off,
            Location::There => self.occupants(pieces, case.at),
            Location::WhereItBegan => self.occupants(pieces, case.from),
            Location::On(places) => wanted.filter(|piece| places.contains(self.seat(case), pieces.station(piece))),
            &Location::Near { of_beginning, ahead, behind, nearest, farthest } => {
                let from = if of_beginning { case.from } else { case.at };
                let towards = |heading: Heading| -> PieceSet {
                    if let Some(row) = row_near(self.game, &self.traits, from, heading, nearest..=farthest, wanted) {
                        return pieces.within(row);
                    }
                    let stations = self.game.board.onward(from, heading).take(farthest).skip(nearest - 1);
                    stations.map(|station| self.occupants(pieces, station)).collect()
                };
                headings(ahead, behind).map(towards).collect()
            }
            Location::OnTheWay => self.on_any(pieces, self.paths.get(case.path).trail.on_the_way()),
            Location::Entered => self.entered(wanted, pieces, case),
        }
    }

    #[inline(always)]
    fn entered(&self, wanted: PieceSet, pieces: &Pieces, case: &Case) -> PieceSet {
        let path = self.paths.get(case.path);
        match path.row {
            Some(row) if self.game.sides()[case.side].pieces.includes(wanted) => pieces.within(row),
            _ => self.on_any(pieces, &path.trail.entered),
        }
    }

    fn on_any(&self, pieces: &Pieces, stations: &[StationId]) -> PieceSet {
        stations.iter().map(|&station| self.occupants(pieces, station)).collect()
    }

    #[cold]
    fn narrow(&self, selected: PieceSet, narrowing: &Narrowing, position: &Position, case: &Case) -> PieceSet {
        let pieces = &position.pieces;
        let kept = match narrowing {
            Narrowing::Test { test, by_groups } => {
                let of_piece =
                    |piece| case.about(position, if *by_groups { pieces.group(piece) } else { PieceSet::of(piece) });
                self.passing(test, selected.iter().map(|piece| (piece, of_piece(piece))), position, case)
            }
            Narrowing::Of(sides) => self.game.equipment.pieces_of(self.sides(sides, position, case)),
            Narrowing::Among(selection) => self.select(selection, position, case),
            Narrowing::Met(encounter, selection) => self.met(*encounter, selection, position, case),
            &Narrowing::Nearest { ahead, behind } => {
                let others = selected - case.group;
                let nearest = |heading| {
                    let along = self
                        .game
                        .board
                        .onward(case.at, heading)
                        .map(|station| self.occupants(pieces, station) & others);
                    along.enumerate().find(|(_, there)| !there.is_empty())
                };
                let found: Vec<(usize, PieceSet)> = headings(ahead, behind).filter_map(nearest).collect();
                let least = found.iter().map(|(distance, _)| *distance).min();
                found.into_iter().filter(|(distance, _)| Some(*distance) == least).map(|(_, there)| there).collect()
            }
        };
        selected & kept
    }

    /// Nearly always it is the side itself, which needs no call.
    #[inline(always)]
    pub(super) fn sides(&self, sides: &Sides, position: &Position, case: &Case) -> SideSet {
        if matches!(sides.among, Among::Own) && sides.tests.is_empty() {
            return SideSet::of(case.side);
        }
        self.pick_sides(sides, position, case)
    }

    fn pick_sides(&self, sides: &Sides, position: &Position, case: &Case) -> SideSet {
        let (equipment, records) = (&self.game.equipment, &position.records);
        let in_play = equipment.all_sides() - records.out;
        let in_turn = || self.game.sides_after(case.side).filter(|&side| in_play.contains(side) && side != case.side);
        let mut meant = match &sides.among {
            Among::Own => SideSet::of(case.side),
            Among::Fixed(by_side) => by_side[case.side],
            Among::Next => SideSet::of(in_turn().next().unwrap_or(case.side)),
            Among::Previous => SideSet::of(in_turn().last().unwrap_or(case.side)),
            Among::InPlay => in_play,
            Among::Winners => records.winners,
            Among::Losers => (equipment.all_sides() - records.winners).only_if(!records.winners.is_empty()),
            Among::FirstOff => self.first_off(position),
            Among::OwnersOf(pieces) => {
                self.select(pieces, position, case).iter().map(|piece| equipment.owner(piece)).collect()
            }
        };
        for test in &sides.tests {
            meant = self.passing(test, meant.iter().map(|side| (side, Case { side, ..*case })), position, case);
        }
        if sides.only_own { meant & SideSet::of(case.side) } else { meant }
    }

    /// Those of some pieces or sides that pass a test. Each comes with the case that is about it.
    fn passing<'a, T, S: FromIterator<T>>(
        &self,
        test: &Test,
        candidates: impl Iterator<Item = (T, Case<'a>)> + Clone,
        position: &Position,
        case: &Case,
    ) -> S {
        let (measure, orderings, bound) = match test {
            Test::Such(condition) => {
                return candidates
                    .filter(|(_, own)| self.holds(condition, position, own))
                    .map(|(one, _)| one)
                    .collect();
            }
            Test::Compared { measure, orderings, bound } => {
                (measure, *orderings, Some(self.number(bound, position, case)))
            }
            Test::Extreme { measure, lowest } => {
                let all = candidates.clone().map(|(_, own)| self.number(measure, position, &own));
                (measure, &[Ordering::Equal][..], if *lowest { all.min() } else { all.max() })
            }
        };
        let passes = |own: &Case| orderings.contains(&Some(self.number(measure, position, own)).cmp(&bound));
        candidates.filter(|(_, own)| passes(own)).map(|(one, _)| one).collect()
    }
}

/// The stations at some distances from one on a main route, if no `wanted` piece can be on their places otherwise.
pub fn row_near(
    game: &Game,
    traits: &Traits,
    from: StationId,
    heading: Heading,
    distances: RangeInclusive<usize>,
    wanted: PieceSet,
) -> Option<Row> {
    let from = usize::from(from);
    let side = game.equipment.seated(game.board.stations[from].seat)?;
    let [start, off] = [game.route(side).start(), game.route(side).off].map(usize::from);
    if traits.revisits_a_place || from > off || !game.sides()[side].pieces.includes(wanted) {
        return None;
    }
    let (nearest, farthest) = distances.into_inner();
    let (first, last) = match heading {
        Heading::Forward => (from.saturating_add(nearest), from.saturating_add(farthest).min(off - 1)),
        Heading::Back => (from.saturating_sub(farthest).max(start + 1), from.saturating_sub(nearest)),
    };
    Some(if first <= last { Row { first: first as StationId, len: (last + 1 - first) as u16 } } else { Row::EMPTY })
}

fn headings(ahead: bool, behind: bool) -> impl Iterator<Item = Heading> {
    ahead.then_some(Heading::Forward).into_iter().chain(behind.then_some(Heading::Back))
}

/// One piece for each thing that a selection counts: each piece, or each group.
pub fn counted(selection: &Selection, selected: PieceSet, pieces: &Pieces) -> PieceSet {
    if selection.by_groups { pieces.leaders(selected) } else { selected }
}

pub fn how_many(selection: &Selection, selected: PieceSet, pieces: &Pieces) -> u32 {
    counted(selection, selected, pieces).len() as u32
}
