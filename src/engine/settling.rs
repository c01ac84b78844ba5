//! Applies `after the play, for each group that moved`. Mostly a table can tell what comes of that.

use std::cell::Cell;

use super::case::Case;
use super::deeds::Deeds;
use super::pieces::{postures_of, with_posture};
use super::{Engine, Position, Recorder, Step};
use crate::game::{
    Applying, Change, Condition, Effect, Game, Known, Moment, PieceSet, Posture, PostureSet, StationId, WatchedSet,
};

/// The table heeds so many of the postures that a group may have had, and of the sets of places that it may have passed.
const MAX_HEEDED: usize = 3;

/// What the table knows of a group that has moved.
#[derive(Clone, Copy)]
struct Moved {
    at: StationId,
    posture: Posture,
    was: PostureSet,
    passed: WatchedSet,
}

#[derive(Clone, Copy, Default)]
enum Settlement {
    #[default]
    Unknown,
    /// The group ends in this posture, and that is all.
    Posture(Posture),
    Ask,
}

pub struct Settlements {
    /// By station, posture, and what the group was and has passed. It is filled as it is needed.
    table: Vec<Cell<Settlement>>,
    postures: usize,
    /// How many bits of an index tell what a group has passed, and those with what it was.
    passed_bits: usize,
    past_bits: usize,
    /// For each station, the watched sets that hold its place.
    watched_at: Vec<WatchedSet>,
}

impl Settlements {
    pub fn new(game: &Game) -> Self {
        let (board, postures) = (&game.board, game.equipment.all_postures().len());
        let stations = if game.triggers.at(Moment::AfterPlayEach).is_empty() { 0 } else { board.stations.len() };
        let revisited = if stations == 0 { Vec::new() } else { board.revisited() };
        let watched_at = |station: usize| {
            let holds = |set: usize| game.watched[set].contains(board.stations[station].seat, station as StationId);
            WatchedSet::up_to(game.watched.len()).filter(|set| revisited[station] || holds(set))
        };
        let passed_bits = game.watched.len().min(MAX_HEEDED);
        let past_bits = passed_bits + postures.min(MAX_HEEDED);
        let table = vec![Cell::default(); (stations * postures) << past_bits];
        Self { table, postures, passed_bits, past_bits, watched_at: (0..stations).map(watched_at).collect() }
    }

    /// The posture in which a group ends, unless the rules must be asked.
    #[inline(always)]
    fn posture(&self, game: &Game, moved: Moved) -> Option<Posture> {
        let heeded = |bits: u32| bits as usize % (1 << MAX_HEEDED);
        let standing = usize::from(moved.at) * self.postures + moved.posture.index();
        let past = heeded(moved.was.bits().into()) << self.passed_bits | heeded(moved.passed.bits());
        let entry = &self.table[standing << self.past_bits | past];
        match entry.get() {
            Settlement::Posture(posture) => Some(posture),
            Settlement::Ask => None,
            Settlement::Unknown => {
                let posture = work_out(game, moved);
                entry.set(posture.map_or(Settlement::Ask, Settlement::Posture));
                posture
            }
        }
    }
}

/// `None` unless the clauses that may apply do nothing but give the group a posture, which is not in doubt.
#[cold]
fn work_out(game: &Game, Moved { at, posture, was, passed }: Moved) -> Option<Posture> {
    let clauses = game.triggers.at(Moment::AfterPlayEach);
    let known = Known { posture: Some(posture), ..Known::standing(game, at) };
    let of_the_play = |fact: &Condition| match *fact {
        Condition::Passed(watched) if watched < MAX_HEEDED => Some(passed.contains(watched)),
        Condition::WasPosture(earlier) if earlier.index() < MAX_HEEDED => Some(was.contains(earlier)),
        _ => None,
    };
    let applying = Applying::of(clauses, |condition| known.truth_with(condition, &of_the_play));
    let (mut surely, mut perhaps) = (PostureSet::NONE, PostureSet::NONE);
    for index in applying.may.iter() {
        for effect in &clauses[index].what.effects {
            let Effect::Pieces(None, Change::Posture(given)) = *effect else { return None };
            perhaps |= PostureSet::of(given);
            surely |= PostureSet::of(given).only_if(applying.must.contains(index));
        }
    }
    if !game.board.is_on_board(at) {
        return Some(posture);
    }
    // Of two postures, the later prevails.
    let outcome = |given: PostureSet| given.iter().last().unwrap_or(posture);
    let ending = outcome(surely);
    let is_sure = perhaps.iter().all(|given| outcome(surely | PostureSet::of(given)) == ending);
    (is_sure && (ending == posture || game.triggers.at(Moment::Becoming).is_empty())).then_some(ending)
}

impl Engine<'_> {
    /// `play` gives the case of the whole play, and is called only if the rules must be asked.
    #[inline(always)]
    pub(super) fn settle_groups<'a, R: Recorder>(
        &self,
        position: &mut Position,
        steps: &[Step],
        moved: PieceSet,
        play: impl Fn() -> Case<'a>,
        recorder: &mut R,
    ) {
        if R::ON || R::WATCHES || self.settle_by_table(position, steps, moved).is_none() {
            self.ask_about_groups(position, moved, &play(), recorder);
        }
    }

    /// `None` if the table cannot tell of some group. Then nothing is changed.
    #[inline(always)]
    fn settle_by_table(&self, position: &mut Position, steps: &[Step], mut unsettled: PieceSet) -> Option<()> {
        let pieces = &position.pieces;
        let mut postures = pieces.postures;
        while !unsettled.is_empty() {
            let group = pieces.group(unsettled.first());
            let (at, posture) = (pieces.station(unsettled.first()), pieces.posture(unsettled.first()));
            let (was, passed) = (postures_of(&self.postures_before, group), self.passed(steps, group, at)?);
            postures =
                with_posture(postures, group, self.settlements.posture(self.game, Moved { at, posture, was, passed })?);
            unsettled -= group;
        }
        position.pieces.postures = postures;
        Some(())
    }

    /// The watched sets that a group has passed. `None` if it stands in one that it had entered on an earlier step.
    #[inline(always)]
    fn passed(&self, steps: &[Step], group: PieceSet, at: StationId) -> Option<WatchedSet> {
        let (mut on_the_way_here, mut earlier) = (WatchedSet::NONE, WatchedSet::NONE);
        for step in steps {
            let (path, is_own) = (self.path(step), step.movers.meets(group));
            on_the_way_here |= path.watched_crossed.only_if(is_own & (path.to == at));
            earlier |= path.watched_entered.only_if(is_own & (path.to != at));
        }
        (!earlier.meets(self.settlements.watched_at[usize::from(at)])).then_some(on_the_way_here | earlier)
    }

    #[inline(never)]
    fn ask_about_groups<R: Recorder>(&self, position: &mut Position, moved: PieceSet, play: &Case, recorder: &mut R) {
        let clauses = self.game.triggers.at(Moment::AfterPlayEach);
        let mut deeds = Deeds::new();
        for group in position.pieces.groups(moved) {
            let case = play.about(position, group);
            let applying = self.applying(clauses, position, &case, recorder);
            self.intend(Moment::AfterPlayEach, applying, position, &case, &mut deeds);
        }
        self.carry_out(&mut deeds, position, play, recorder);
    }
}
