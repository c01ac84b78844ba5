//! Where one step goes, with all that the rules say of it before the position is known.

use super::forecast::{Forecast, Forecaster};
use super::foregone::Foregone;
use super::pieces::{Row, VACANT};
use super::probe::BanTests;
use super::random::mix;
use super::traits::Traits;
use crate::game::{
    Ban, Board, ClauseSet, Game, Given, Halt, Heading, Known, Location, Moment, NOWHERE, Place, SideId, StationId,
    TakeAlong, Trail, WatchedSet,
};

/// An index into the engine's paths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathId(pub u32);

impl PathId {
    pub const NONE: Self = Self(u32::MAX);
    /// Which path it is depends on the position.
    pub const BY_POSITION: Self = Self(u32::MAX - 1);
    /// It has not been worked out yet.
    pub const UNKNOWN: Self = Self(u32::MAX - 2);
}

/// The fields that every play reads come first, where they share a line of the cache.
#[repr(C, align(64))]
pub struct Path {
    /// What it adds to the signatures by which plays are told apart: of the place where it ends, and of all that it does.
    pub shift: u64,
    pub trace: u64,
    /// What it adds to a sum of the keys of stations.
    pub stride: u64,
    /// The end of the trail, and its place or else one that is always vacant.
    pub to: StationId,
    pub place: Place,
    pub ends_at_start: bool,
    /// Whether it ends where it began or turns about, so that steps by different groups might come to the same.
    pub may_stand_still: bool,
    /// The stations entered, if they are a row and no other station of the side shares their places.
    pub row: Option<Row>,
    /// The watched sets that it enters going forward: anywhere, and on a place other than its last.
    pub watched_entered: WatchedSet,
    pub watched_crossed: WatchedSet,
    pub trail: Trail,
    pub given: Given,

    pub carries_on: Forecast,
    pub stops_short: Forecast,
    pub banned: Forecast,
    pub ban_tests: BanTests,
    /// Whether any rule of a landing or after a step applies. It is never unsure.
    pub triggers: Forecast,
    /// The clauses of each list that may hold.
    pub halts: ClauseSet,
    pub bans: ClauseSet,
    pub take_along: ClauseSet,
    pub landing: ClauseSet,
    pub after_step: ClauseSet,
    /// What landing does if the place is empty, and if only foes stand there.
    pub landing_alone: Option<Foregone>,
    pub landing_on_foes: Option<Foregone>,
    /// Whether all of `take_along` are sure to apply.
    pub takes_surely: bool,
    /// Whether the side may take or leave each of its groups on the places entered, and the step is legal either way.
    pub takes_at_will: bool,

    /// The next path that the same step could take.
    pub alternative: PathId,
    /// The same step before it was last carried on or stopped short, and after one more place either way.
    pub before: PathId,
    pub longer: PathId,
    pub shorter: PathId,
}

#[inline]
pub fn station_key(station: StationId) -> u64 {
    mix(station.into())
}

/// The same for all of a side's stations on one place, between which a group can be moved by joining another.
pub fn place_key(board: &Board, station: StationId) -> u64 {
    if board.is_on_board(station) { mix(!u64::from(board.station(station).place)) } else { station_key(station) }
}

impl Path {
    /// `revisited` tells, for each station, whether its side has another on the same place.
    pub fn new(game: &Game, traits: &Traits, revisited: &[bool], trail: Trail, given: Given) -> Self {
        let (board, rules) = (&game.board, &game.step);
        let to = trail.end();
        let station = board.station(to);
        let known = Known { throw: given.throw, count: given.count, ..Known::stepping(game, &trail) };
        let forecaster = Forecaster::new(known);
        let halts = forecaster.sort(&rules.halts);
        let bans = forecaster.sort(&rules.bans);
        let take_along = forecaster.sort(&rules.take_along);
        let landing = forecaster.sort(game.triggers.at(Moment::Landing));
        let after_step = forecaster.sort(game.triggers.at(Moment::AfterStep));
        let halting = |wanted: Halt| halts.forecast(|halt| *halt == wanted && trail.heeds(board, wanted));
        let triggers = landing.forecast(|_| true).or(after_step.forecast(|_| true));
        let enters =
            |watched: usize| trail.heading == Heading::Forward && trail.enters(&game.watched[watched], station.seat);
        let watched_entered = WatchedSet::up_to(game.watched.len()).filter(enters);
        let may_trigger = !(landing.applying.may_hold | after_step.applying.may_hold).is_empty();
        let [landing_alone, landing_on_foes] = if may_trigger { Foregone::of(&known, traits) } else { [None, None] };
        let takes_surely = take_along.applying.must == take_along.applying.may_hold;
        Self {
            to,
            place: if station.place == NOWHERE { VACANT } else { station.place },
            ends_at_start: board.is_start(to),
            row: row(game, revisited, &trail),
            watched_entered,
            watched_crossed: watched_entered
                .filter(|watched| trail.enters_elsewhere(board, &game.watched[watched], to)),
            may_stand_still: board.is_same_place(to, trail.from) || trail.onward != trail.heading,
            shift: place_key(board, to).wrapping_sub(place_key(board, trail.from)),
            trace: trace(&trail),
            stride: stride(&trail),
            carries_on: halting(Halt::CarryOn),
            stops_short: halting(Halt::StopShort),
            banned: bans.forecast(|ban| *ban == Ban::Forbid),
            ban_tests: BanTests::of(&known, traits, bans.applying.may_hold),
            triggers: Forecast {
                always: triggers.is_blind_to_occupancy() || traits.lands_in_full,
                unsure: false,
                ..triggers
            },
            halts: halts.applying.may_hold,
            bans: bans.applying.may_hold,
            take_along: take_along.applying.may_hold,
            landing: landing.applying.may_hold,
            after_step: after_step.applying.may_hold,
            landing_alone,
            landing_on_foes,
            takes_surely,
            takes_at_will: takes_surely
                && bans.applying.may_hold.is_empty()
                && take_along.applying.must.iter().all(|index| offers_all_entered(game, &rules.take_along[index].what)),
            alternative: PathId::NONE,
            given,
            before: PathId::NONE,
            longer: PathId::UNKNOWN,
            shorter: PathId::UNKNOWN,
            trail,
        }
    }
}

fn offers_all_entered(game: &Game, TakeAlong { selection, forced }: &TakeAlong) -> bool {
    let is_of_the_side = |side: SideId| selection.owners[side] == game.sides()[side].pieces;
    !forced && game.side_ids().all(is_of_the_side) && selection.is_all_at(&Location::Entered)
}

fn row(game: &Game, revisited: &[bool], trail: &Trail) -> Option<Row> {
    let on_board: Vec<StationId> = trail.entered.iter().copied().filter(|&id| game.board.is_on_board(id)).collect();
    let runs = |stride: i32| on_board.windows(2).all(|pair| i32::from(pair[1]) - i32::from(pair[0]) == stride);
    let is_row = (runs(1) || runs(-1)) && on_board.iter().all(|&id| !revisited[usize::from(id)]);
    is_row.then(|| Row { first: on_board.iter().copied().min().unwrap_or(0), len: on_board.len() as u16 })
}

fn stride(trail: &Trail) -> u64 {
    station_key(trail.end()).wrapping_sub(station_key(trail.from))
}

/// A sum over the stations entered, so that two steps add up to the same whichever is the longer.
fn trace(trail: &Trail) -> u64 {
    let turn = if trail.heading == Heading::Forward { 17 } else { 41 };
    let entering = trail.entered.iter().map(|&id| station_key(id).rotate_left(turn));
    entering.chain([stride(trail)]).fold(mix(!u64::from(trail.passes_off)), u64::wrapping_add)
}
