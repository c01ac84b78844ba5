//! The table of leads by move and station, and their paths. Each is worked out when it is first wanted, and then kept.

use rustc_hash::FxHashMap;

use super::ladder::Ladder;
use super::lead::{Lead, LeadKind, NO_SLOT};
use super::path::{Path, PathId};
use super::traits::Traits;
use crate::game::{Game, Given, Halt, Known, Move, SetCourse, StationId, Trail, set_course, trails};

/// Past these sizes the table is begun afresh, so that memory is bounded on any board.
const MAX_PATHS: usize = 1 << 17;
const MAX_ENTERED: usize = 1 << 23;
/// How many places of carrying on are followed beforehand.
const MAX_FORESEEN: usize = 4;

pub struct Paths {
    table: Vec<Lead>,
    /// The size of the table's rows together.
    slots: usize,
    /// For each slot of those rows, if the game has a use for them.
    ladders: Vec<Ladder>,
    /// For each move.
    givens: Vec<Given>,
    by_course: FxHashMap<(StationId, SetCourse), PathId>,
    by_trail: FxHashMap<Trail, PathId>,
    paths: Vec<Path>,
    /// The stations that the paths enter, all counted.
    entered: usize,
    revisited: Vec<bool>,
    traits: Traits,
}

impl Paths {
    pub fn new(game: &Game, traits: &Traits) -> Self {
        let slots = game.board.stations.len() * game.moves.len();
        Self {
            table: vec![Lead::intricate(PathId::UNKNOWN); slots],
            slots,
            ladders: vec![Ladder::default(); if traits.has_plain_pairs { slots } else { 0 }],
            givens: Given::of_each_move(game),
            by_course: FxHashMap::default(),
            by_trail: FxHashMap::default(),
            paths: Vec::new(),
            entered: 0,
            revisited: game.board.revisited(),
            traits: *traits,
        }
    }

    #[inline]
    pub fn get(&self, id: PathId) -> &Path {
        &self.paths[id.0 as usize]
    }

    /// Call only when no step that refers to a path is still held.
    #[inline]
    pub fn bound_memory(&mut self) {
        if self.paths.len() > MAX_PATHS || self.entered > MAX_ENTERED {
            self.begin_afresh();
        }
    }

    #[cold]
    fn begin_afresh(&mut self) {
        self.table.truncate(self.slots);
        self.table.fill(Lead::intricate(PathId::UNKNOWN));
        self.ladders.fill(Ladder::default());
        self.by_course.clear();
        self.by_trail.clear();
        self.paths.clear();
        self.entered = 0;
    }

    /// A row of leads for each move, by station; and after the rows, the leads of steps that are carried on.
    #[inline]
    pub fn table(&self) -> &[Lead] {
        &self.table
    }

    #[inline]
    pub fn ladders(&self) -> &[Ladder] {
        &self.ladders
    }

    fn renew_ladder(&mut self, game: &Game, slot: usize) {
        if let Some(ladder) = self.ladders.get_mut(slot) {
            *ladder = Ladder::new(game, &self.table, &self.paths, slot);
        }
    }

    /// Follows a step one occupied place further than before, so that next time it needs no closer look.
    #[cold]
    pub fn foresee(&mut self, game: &Game, first_slot: usize) {
        let mut slot = first_slot;
        while self.table[slot].carried_on != NO_SLOT {
            slot = self.table[slot].carried_on as usize;
        }
        let lead = self.table[slot];
        let can_be_carried = !lead.kind.contains(LeadKind::INTRICATE) && !lead.halted_by.is_empty();
        if can_be_carried && self.get(lead.path).stops_short.if_occupied_by.is_empty() {
            let carried = self.adjusted(game, lead.path, Halt::CarryOn);
            let onward = self.lead(game, lead.first, carried);
            self.table[slot].carried_on = self.table.len() as u32;
            self.table.push(onward);
            self.renew_ladder(game, first_slot);
        }
    }

    /// The first path of a move from a station, [`PathId::NONE`] or [`PathId::BY_POSITION`].
    #[inline]
    pub fn first(&mut self, game: &Game, slot: usize) -> PathId {
        if self.table[slot].first == PathId::UNKNOWN {
            self.table[slot] = self.work_out(game, slot);
            self.renew_ladder(game, slot);
        }
        self.table[slot].first
    }

    #[cold]
    fn work_out(&mut self, game: &Game, slot: usize) -> Lead {
        let stations = game.board.stations.len();
        let from = (slot % stations) as StationId;
        let Some(course) = fixed_course(game, from, game.moves[slot / stations]) else {
            return Lead::intricate(PathId::BY_POSITION);
        };
        match self.build(game, from, course, self.givens[slot / stations]) {
            PathId::NONE => Lead::IMPOSSIBLE,
            only if self.get(only).alternative == PathId::NONE => self.lead(game, only, only),
            first => Lead::intricate(first),
        }
    }

    /// The lead along a path, past the places on which it can never rest.
    fn lead(&mut self, game: &Game, first: PathId, mut id: PathId) -> Lead {
        for _ in 0..MAX_FORESEEN {
            if self.get(id).carries_on.always {
                id = self.adjusted(game, id, Halt::CarryOn);
            }
        }
        Lead::along(game, &self.traits, first, id, self.get(id))
    }

    /// The first path under a course that the position has decided.
    pub fn under_course(&mut self, game: &Game, from: StationId, course: SetCourse) -> PathId {
        if let Some(&first) = self.by_course.get(&(from, course)) {
            return first;
        }
        let first = self.build(game, from, course, Given::default());
        self.by_course.insert((from, course), first);
        first
    }

    /// The path of a trail that the position has shaped, or of as much of one as has been walked.
    pub fn along(&mut self, game: &Game, trail: &Trail) -> PathId {
        if let Some(&id) = self.by_trail.get(trail) {
            return id;
        }
        let id = self.add(game, trail.clone(), Given::default());
        self.by_trail.insert(trail.clone(), id);
        id
    }

    /// The same step carried one place on, or stopped one short. [`PathId::NONE`] if it would then go nowhere.
    #[inline]
    pub fn adjusted(&mut self, game: &Game, id: PathId, halt: Halt) -> PathId {
        match if halt == Halt::CarryOn { self.get(id).longer } else { self.get(id).shorter } {
            PathId::UNKNOWN => self.adjust(game, id, halt),
            known => known,
        }
    }

    #[cold]
    fn adjust(&mut self, game: &Game, id: PathId, halt: Halt) -> PathId {
        let trail = self.get(id).trail.adjusted(&game.board, halt);
        let adjusted = trail.map_or(PathId::NONE, |trail| self.add(game, trail, self.get(id).given));
        if let Some(path) = self.paths.get_mut(adjusted.0 as usize) {
            path.before = id;
        }
        let path = &mut self.paths[id.0 as usize];
        if halt == Halt::CarryOn {
            path.longer = adjusted;
        } else {
            path.shorter = adjusted;
        }
        adjusted
    }

    fn build(&mut self, game: &Game, from: StationId, course: SetCourse, given: Given) -> PathId {
        let mut first = PathId::NONE;
        for trail in trails(game, from, course).into_iter().rev() {
            let id = self.add(game, trail, given);
            self.paths[id.0 as usize].alternative = std::mem::replace(&mut first, id);
        }
        first
    }

    fn add(&mut self, game: &Game, trail: Trail, given: Given) -> PathId {
        self.entered += trail.entered.len();
        self.paths.push(Path::new(game, &self.traits, &self.revisited, trail, given));
        PathId(self.paths.len() as u32 - 1)
    }
}

/// The course of a move from a station, if the position has no say in it.
fn fixed_course(game: &Game, from: StationId, way: Move) -> Option<SetCourse> {
    let known = Known::setting_out(game, from, way.heading());
    let applying = known.applying(&game.step.course);
    // An override is recorded when it happens, so it is left to the position too.
    if applying.must != applying.may_hold {
        return None;
    }
    set_course(game, from, way, applying.must, |number| known.number(number))
}
