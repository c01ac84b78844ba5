//! A small neural network, which learns what features are worth together. A lead, for one, counts for more near the end.

use super::features::Features;
use crate::engine::{Position, Random};
use crate::game::{Game, MAX_SIDES};

/// One number for each hidden unit.
type Units = [f32; 16];
/// One number for each side.
type Sides = [f32; MAX_SIDES];

/// Weights begin at random, no further than this from 0.
const FIRST_SPREAD: f32 = 0.5;

pub struct Network {
    /// For each feature of each side, what it gives to the units.
    inputs: Vec<Vec<Units>>,
    /// For each side, what the units give to it.
    outputs: Vec<Units>,
}

impl Network {
    pub fn new(game: &Game, features: &Features) -> Self {
        let mut random = Random::new(0, 1);
        let mut units = || std::array::from_fn(|_| (random.below(2001) as f32 / 1000.0 - 1.0) * FIRST_SPREAD);
        let inputs = game.side_ids().map(|_| (0..features.count).map(|_| units()).collect()).collect();
        Self { inputs, outputs: game.side_ids().map(|_| units()).collect() }
    }

    #[inline]
    fn activity(&self, game: &Game, features: &Features, position: &Position) -> Units {
        let mut sums = Units::default();
        for (side, inputs) in game.side_ids().zip(&self.inputs) {
            features.of(game, position, side, |index, amount| add(&mut sums, amount, &inputs[index]));
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// What it makes of each side's standing.
    #[inline]
    pub fn standings(&self, game: &Game, features: &Features, position: &Position) -> impl Iterator<Item = f32> {
        let activity = self.activity(game, features, position);
        self.outputs.iter().map(move |weights| activity.iter().zip(weights).map(|(unit, weight)| unit * weight).sum())
    }

    /// Moves each side's standing in a position up or down, by as much as `errors` asks.
    pub fn correct(&mut self, game: &Game, features: &Features, position: &Position, errors: Sides) {
        let (activity, mut blame) = (self.activity(game, features, position), Units::default());
        for (weights, error) in self.outputs.iter_mut().zip(errors) {
            add(&mut blame, error, weights);
            add(weights, error, &activity);
        }
        let blame = std::array::from_fn(|unit| if activity[unit] > 0.0 { blame[unit] } else { 0.0 });
        for (side, inputs) in game.side_ids().zip(&mut self.inputs) {
            features.of(game, position, side, |index, amount| add(&mut inputs[index], amount, &blame));
        }
    }
}

#[inline(always)]
fn add(sums: &mut Units, times: f32, units: &Units) {
    sums.iter_mut().zip(units).for_each(|(sum, unit)| *sum += times * unit);
}
