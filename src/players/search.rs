//! A player that looks ahead over every throw, as far as its budget allows, and judges what it then sees.

use super::judgement::{Chances, Judgement};
use crate::engine::{Engine, Phase, Position, Silent};
use crate::game::{Game, MAX_SIDES, SideId};

/// The positions that a decision may look at, for each unit of strength.
const POSITIONS: usize = 1200;
const MAX_DEPTH: usize = 12;

pub struct Searcher<'g> {
    engine: Engine<'g>,
    /// The outcomes still to be looked at, of every level of the search.
    stack: Vec<Position>,
    budget: usize,
}

impl<'g> Searcher<'g> {
    pub fn new(game: &'g Game) -> Self {
        Self { engine: Engine::new(game), stack: Vec::new(), budget: 0 }
    }

    /// Goes one throw deeper for as long as the budget looks like lasting. It is counted in positions, not in time,
    /// so that the choice is the same on every machine.
    pub fn choose(&mut self, judgement: &Judgement, strength: u32, side: SideId, outcomes: &[Position]) -> usize {
        let allowance = POSITIONS * strength as usize;
        let mut ranked: Vec<(f32, usize)> = (0..outcomes.len()).map(|index| (0.0, index)).collect();
        // What one outcome cost at this depth, and how many times more it should at the next.
        let (mut cost, mut growth) = (1, self.engine.game.dice.throws.len());
        self.budget = 2 * allowance + outcomes.len();
        for depth in 0..MAX_DEPTH {
            let before = self.budget;
            let deeper: Option<Vec<_>> = ranked
                .iter()
                .map(|&(_, index)| Some((self.worth(judgement, &outcomes[index], depth)?[side], index)))
                .collect();
            let Some(deeper) = deeper else { break };
            ranked = deeper;
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
            let spent = (before - self.budget).div_ceil(ranked.len());
            (cost, growth) = (spent, if depth == 0 { growth } else { spent.div_ceil(cost) });
            // Where it cannot afford them all, it looks deeper at the best.
            let affordable = self.budget.saturating_sub(allowance) / (cost * growth).max(1);
            if affordable < 2 || ranked[0].0 >= 1.0 {
                break;
            }
            ranked.truncate(affordable);
        }
        self.stack.clear();
        ranked[0].1
    }

    /// `None` once the budget is spent.
    fn worth(&mut self, judgement: &Judgement, position: &Position, depth: usize) -> Option<Chances> {
        self.budget = self.budget.checked_sub(1)?;
        match position.phase {
            Phase::Throw if depth > 0 => {
                let mut mean = [0.0; MAX_SIDES];
                for (throw, chance) in self.engine.game.dice.possible() {
                    let mut thrown = *position;
                    self.engine.throw(&mut thrown, throw, &mut Silent);
                    let chances =
                        self.worth(judgement, &thrown, if thrown.phase == Phase::Play { depth } else { depth - 1 })?;
                    mean.iter_mut().zip(chances).for_each(|(mean, worth)| *mean += chance as f32 * worth);
                }
                Some(mean)
            }
            Phase::Play if depth > 0 => self.best_play(judgement, position, depth - 1),
            _ => Some(judgement.chances(&self.engine, position)),
        }
    }

    fn best_play(&mut self, judgement: &Judgement, position: &Position, depth: usize) -> Option<Chances> {
        let (count, base) = (self.engine.find_plays(position, &mut Silent), self.stack.len());
        if count == 0 {
            return self.worth(judgement, &self.engine.after_pass(position), depth);
        }
        self.stack.extend((0..count).map(|index| self.engine.after(position, index)));
        let mut best = [f32::MIN; MAX_SIDES];
        while self.stack.len() > base {
            let outcome = self.stack.pop()?;
            let chances = self.worth(judgement, &outcome, depth)?;
            if chances[position.side] > best[position.side] {
                best = chances;
            }
        }
        Some(best)
    }
}
