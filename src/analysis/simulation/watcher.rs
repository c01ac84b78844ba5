//! Those who look on at a table. One keeps the statistics that cost time: what each rule does, and how often the lead changes.

use super::Tally;
use crate::analysis::Sums;
use crate::engine::{Engine, Happening, Position, Random, Recorder, Scene, Silent};
use crate::game::Game;
use crate::resolve::RuleId;

/// A recorder that is also told how the match goes on.
pub trait Onlooker: Recorder + Sized {
    fn find_plays(&mut self, engine: &mut Engine, position: &Position) -> usize {
        engine.find_plays(position, self)
    }

    #[inline(always)]
    fn play_at_random(&mut self, engine: &mut Engine, position: &mut Position, random: &mut Random) -> usize {
        engine.play_at_random(position, random, self)
    }

    fn next_round(&mut self) {}
    fn next_turn(&mut self) {}
    fn after_play(&mut self, _game: &Game, _position: &Position) {}
}

impl Onlooker for Silent {}

/// An onlooker, and beside it a recorder that is shown each moment of the plays that are made. The onlooker
/// alone hears of those that are only tried.
pub struct Accompanied<'a, O, W> {
    pub onlooker: &'a mut O,
    pub watcher: &'a mut W,
}

impl<O: Onlooker, W: Recorder> Recorder for Accompanied<'_, O, W> {
    const ON: bool = O::ON;
    const WATCHES: bool = true;

    fn note(&mut self, rule: RuleId, what: Happening) {
        self.onlooker.note(rule, what);
    }

    fn sees(&mut self, scene: &Scene) {
        self.watcher.sees(scene);
    }
}

impl<O: Onlooker, W: Recorder> Onlooker for Accompanied<'_, O, W> {
    fn find_plays(&mut self, engine: &mut Engine, position: &Position) -> usize {
        self.onlooker.find_plays(engine, position)
    }

    fn play_at_random(&mut self, engine: &mut Engine, position: &mut Position, random: &mut Random) -> usize {
        let count = self.find_plays(engine, position);
        if count > 0 {
            engine.make(position, engine.play(random.below(count)), self);
        }
        count
    }

    fn next_round(&mut self) {
        self.onlooker.next_round();
    }

    fn next_turn(&mut self) {
        self.onlooker.next_turn();
    }

    fn after_play(&mut self, game: &Game, position: &Position) {
        self.onlooker.after_play(game, position);
    }
}

pub struct Watcher {
    /// For each rule: the turns of this game in which it took effect, and the last of them.
    effects: Vec<(u32, u64)>,
    turn: u64,
    to_go: Vec<u32>,
    leader: Option<usize>,
    lead_changes: u32,
}

impl Watcher {
    pub fn new(game: &Game) -> Self {
        Self {
            effects: vec![(0, 0); game.variant.family.rules.len()],
            turn: 1,
            to_go: game.board.places_to_go(),
            leader: None,
            lead_changes: 0,
        }
    }

    /// Adds the game that has been watched to a tally, and makes ready for the next.
    pub fn hand_over(&mut self, tally: &mut Tally, rounds: u32) {
        tally.detailed += 1;
        tally.lead_changes.add(std::mem::take(&mut self.lead_changes), rounds);
        tally.rules.resize(self.effects.len(), Sums::default());
        tally.rules.iter_mut().zip(&mut self.effects).for_each(|(sums, (turns, _))| sums.add(std::mem::take(turns), 1));
    }
}

impl Recorder for Watcher {
    #[inline]
    fn note(&mut self, rule: RuleId, _: Happening) {
        let (turns, last) = &mut self.effects[rule];
        *turns += u32::from(std::mem::replace(last, self.turn) != self.turn);
    }
}

impl Onlooker for Watcher {
    fn next_round(&mut self) {
        self.leader = None;
    }

    fn next_turn(&mut self) {
        self.turn += 1;
    }

    /// The side or pair with the fewest places to go leads. It keeps the lead when another draws level.
    fn after_play(&mut self, game: &Game, position: &Position) {
        let to_go = |side: usize| {
            game.sides()[side]
                .team
                .iter()
                .map(|piece| self.to_go[usize::from(position.pieces.station(piece))])
                .sum::<u32>()
        };
        let best = (0..game.sides().len()).min_by_key(|&side| to_go(side)).unwrap_or(0);
        let is_ahead = |rival: usize| to_go(best) < to_go(rival);
        match self.leader {
            Some(leader) if is_ahead(leader) => (self.leader, self.lead_changes) = (Some(best), self.lead_changes + 1),
            None if (0..game.sides().len()).any(is_ahead) => self.leader = Some(best),
            _ => {}
        }
    }
}
