//! A guess at who will win a round, learnt from the game's own rules by playing it.
//!
//! Each side's standing is a sum of weights, one for each of its [features](super::features). The weights start at
//! nothing and follow the results, so a reading in which the slowest side wins teaches the player to dawdle.
//! Only + − × ÷ are used, so that every machine learns the same weights.

use super::features::Features;
use super::network::Network;
use crate::engine::{Engine, Phase, Position, Random, Silent};
use crate::game::{Game, MAX_SIDES, SideId};

/// Each side's chance of winning. Partners have the same.
pub type Chances = [f32; MAX_SIDES];

/// A side with no foe can only hurry, so a win is worth this much less for each turn that it is away.
const HASTE: f32 = 0.98;
const MAX_TURNS_A_ROUND: usize = 5000;
/// A stronger player learns no longer.
const MAX_LEARNING_STRENGTH: u32 = 100;

/// How a player judges a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    /// It weighs each feature by itself.
    Plain,
    /// It has a [`Network`] as well, and takes longer to learn.
    Deep,
}

impl Mind {
    /// The turns that it plays in learning a game, for each unit of strength.
    fn lessons(self) -> usize {
        match self {
            Self::Plain => 40_000,
            Self::Deep => 100_000,
        }
    }

    /// How much of a position's target comes from later positions than the next.
    fn foresight(self) -> f32 {
        match self {
            Self::Plain => 0.8,
            Self::Deep => 0.4,
        }
    }

    /// Of a hundred choices, how many it makes by its own lights and not at random, as `progress` runs from 0 to 1.
    fn confidence(self, progress: f32) -> f32 {
        match self {
            Self::Plain => 100.0 * progress - 25.0,
            Self::Deep => (400.0 * progress - 25.0).min(95.0),
        }
    }

    /// How far a weight follows an error. A network would run wild with many features, if it did not slow down for them.
    fn pace(self, progress: f32, square_of_features: impl FnOnce() -> f32) -> f32 {
        match self {
            Self::Plain => 0.02 * (1.0 - progress) + 0.002,
            Self::Deep => (3.0 * (1.0 - progress) + 0.06) / (10.0 + square_of_features()),
        }
    }
}

pub struct Judgement {
    mind: Mind,
    features: Features,
    weights: Vec<f32>,
    network: Option<Network>,
    /// For each side, the first side of its team.
    captains: Vec<SideId>,
}

impl Judgement {
    pub fn learn(game: &Game, mind: Mind, strength: u32) -> Self {
        let (features, turns) = (Features::new(game), mind.lessons() * strength.min(MAX_LEARNING_STRENGTH) as usize);
        let captain = |side| game.side_ids().find(|&other| game.equipment.are_partners(side, other)).unwrap_or(side);
        let mut judgement = Self {
            mind,
            weights: vec![0.0; features.count],
            network: (mind == Mind::Deep).then(|| Network::new(game, &features)),
            features,
            captains: game.side_ids().map(captain).collect(),
        };
        let (mut engine, mut random, mut seen) = (Engine::new(game), Random::new(0, 0), 0);
        let mut trail = Vec::new();
        while seen < turns && engine.fault().is_none() {
            let progress = seen as f32 / turns as f32;
            judgement.play_round(&mut engine, &mut random, progress, &mut trail);
            judgement.study(&engine, &trail, progress);
            seen += trail.len();
        }
        judgement
    }

    /// Plays at random at first, and more and more by its own lights as `progress` nears 1.
    fn play_round(&self, engine: &mut Engine, random: &mut Random, progress: f32, trail: &mut Vec<Position>) {
        let mut position = Position::new(engine.game, SideId::new(random.below(engine.game.sides().len())));
        let confidence = self.mind.confidence(progress);
        trail.clear();
        while position.phase != Phase::Over && trail.len() < MAX_TURNS_A_ROUND {
            trail.push(position);
            if position.phase == Phase::Throw {
                engine.throw(&mut position, engine.roll(random), &mut Silent);
            }
            if position.phase == Phase::Play {
                position = match engine.find_plays(&position, &mut Silent) {
                    0 => engine.after_pass(&position),
                    count if count == 1 || count > 200 || random.below(100) as f32 >= confidence => {
                        engine.after(&position, random.below(count))
                    }
                    count => {
                        let worth = |outcome: &Position| self.chances(engine, outcome)[position.side];
                        let outcomes = (0..count)
                            .map(|index| engine.after(&position, index))
                            .map(|outcome| (worth(&outcome), outcome));
                        outcomes.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(position, |best| best.1)
                    }
                };
            }
        }
        trail.push(position);
    }

    /// Moves the guess for each position of a round towards what came of it.
    fn study(&mut self, engine: &Engine, trail: &[Position], progress: f32) {
        let Some((last, earlier)) = trail.split_last() else { return };
        let (game, mut target) = (engine.game, self.chances(engine, last));
        let decay = if self.is_solitary() { HASTE } else { 1.0 };
        let foresight = self.mind.foresight();
        for position in earlier.iter().rev() {
            let guess = self.guess(game, position);
            let pace = self.mind.pace(progress, || self.features.square(game, position));
            target = target.map(|chance| chance * decay);
            let errors: Chances = std::array::from_fn(|side| pace * (target[side] - guess[side]));
            for side in game.side_ids() {
                self.features.of(game, position, side, |index, amount| self.weights[index] += errors[side] * amount);
                target[side] = foresight * target[side] + (1.0 - foresight) * guess[side];
            }
            if let Some(network) = &mut self.network {
                network.correct(game, &self.features, position, errors);
            }
        }
    }

    fn is_solitary(&self) -> bool {
        self.captains.iter().all(|&captain| captain == SideId::FIRST)
    }

    fn guess(&self, game: &Game, position: &Position) -> Chances {
        let mut standings = [0.0_f32; MAX_SIDES];
        for (side, &captain) in game.side_ids().zip(&self.captains) {
            self.features.of(game, position, side, |index, amount| standings[captain] += self.weights[index] * amount);
        }
        if let Some(network) = &self.network {
            let theirs = network.standings(game, &self.features, position).zip(&self.captains);
            theirs.for_each(|(standing, &captain)| standings[captain] += standing);
        }
        // A side with no foe is measured against standing still.
        let rival = if self.is_solitary() { 0.0 } else { f32::MIN };
        let top = self.captains.iter().map(|&captain| standings[captain]).fold(rival, f32::max);
        let odds = standings.map(|standing| falling(top - standing));
        let teams = self.captains.iter().enumerate().filter(|&(side, &captain)| side == captain.index());
        let all = teams.map(|(side, _)| odds[side]).sum::<f32>() + if self.is_solitary() { falling(top) } else { 0.0 };
        std::array::from_fn(|side| self.captains.get(side).map_or(0.0, |&captain| odds[captain] / all))
    }

    /// Certain, if the round is over. A round that nobody wins is worth an even share.
    pub fn chances(&self, engine: &Engine, position: &Position) -> Chances {
        if position.phase != Phase::Over {
            return self.guess(engine.game, position);
        }
        let winner = engine.round_winner(position, &mut Silent).map(|winner| self.captains[winner]);
        let teams = self.captains.iter().enumerate().filter(|&(side, &captain)| side == captain.index()).count();
        let draw = if teams == 1 { 0.0 } else { 1.0 / teams as f32 };
        std::array::from_fn(|side| winner.map_or(draw, |winner| f32::from(self.captains.get(side) == Some(&winner))))
    }
}

/// Near enough e to the power of −x, for x ≥ 0.
#[inline]
fn falling(x: f32) -> f32 {
    (0..4).fold(1.0 / (1.0 + x.max(0.0) / 16.0), |power, _| power * power)
}
