//! The things that can be true of a side in any game, each with a number, for a player to weigh.

use crate::engine::Position;
use crate::game::{Aspects, Counter, Entry, Game, Keeper, MAX_POSTURES, MAX_TALLIES, Posture, SideId};

/// Those that are not a station's.
mod feature {
    pub const BIAS: usize = 0;
    pub const TO_MOVE: usize = 1;
    pub const HELD: usize = 2;
    pub const MISSES: usize = 3;
    pub const SCORE: usize = 4;
    pub const PIECES_TO_GO: usize = 5;
    pub const GROUPS_TO_GO: usize = 6;
    pub const GROUPS: usize = 7;
    pub const WAITING: usize = 8;
    pub const TALLIES: usize = 9;
    pub const POSTURES: usize = TALLIES + super::MAX_TALLIES;
    pub const STATIONS: usize = POSTURES + super::MAX_POSTURES;
}

pub struct Features {
    pub count: usize,
    /// For each station, the share of the route that is still to go.
    to_go: Vec<f32>,
    /// Whether the score has a say in who wins a round.
    heeds_score: bool,
}

impl Features {
    pub fn new(game: &Game) -> Self {
        let to_go = game.board.places_to_go();
        let longest = to_go.iter().copied().max().unwrap_or(1).max(1) as f32;
        Self {
            count: feature::STATIONS + to_go.len() * game.equipment.postures.len().max(1),
            to_go: to_go.iter().map(|&places| places as f32 / longest).collect(),
            heeds_score: game.footprint_until_won().reads.contains(Aspects::SCORES),
        }
    }

    /// Gives the number of each feature that a side has, and how much of it. One may be given more than once.
    #[inline]
    pub fn of(&self, game: &Game, position: &Position, side: SideId, mut each: impl FnMut(usize, f32)) {
        let (pieces, own, postures) =
            (&position.pieces, game.sides()[side].pieces, game.equipment.postures.len().max(1));
        let (mut pieces_to_go, mut groups_to_go, mut groups) = (0.0, 0.0, 0.0);
        for group in pieces.groups(pieces.on_board(own)) {
            let piece = group.first();
            let (station, posture) = (usize::from(pieces.station(piece)), pieces.posture(piece));
            pieces_to_go += self.to_go[station] * group.len() as f32;
            groups_to_go += self.to_go[station];
            groups += 1.0;
            each(feature::STATIONS + station * postures + posture.index(), 1.0);
            if posture != Posture::FIRST {
                each(feature::POSTURES + posture.index(), self.to_go[station]);
            }
        }
        each(feature::PIECES_TO_GO, pieces_to_go);
        each(feature::GROUPS_TO_GO, groups_to_go);
        each(feature::GROUPS, 0.5 * groups);
        each(feature::WAITING, (pieces.waiting & own).len() as f32);
        each(feature::BIAS, 1.0);
        if position.side == side {
            each(feature::TO_MOVE, 1.0);
            each(feature::HELD, position.bank.throws().len() as f32 + f32::from(position.owed.min(4)));
        }
        let bounded = |amount: f32| amount / (1.0 + amount.abs() / 8.0);
        each(feature::MISSES, bounded(position.misses[side].into()));
        if self.heeds_score {
            each(feature::SCORE, bounded(position.scores[side] as f32));
        }
        let ledger = &game.equipment.ledger;
        for tally in ledger.tallies_of(Keeper::Side).filter(|&tally| !ledger.tallies[tally].is_throw) {
            let amount = position.entry(game, Entry::new(Counter::Tally(tally), side));
            each(feature::TALLIES + tally.index(), bounded(amount as f32));
        }
    }

    /// The sum of the squares of all that the sides have.
    pub fn square(&self, game: &Game, position: &Position) -> f32 {
        let mut sum = 0.0;
        game.side_ids().for_each(|side| self.of(game, position, side, |_, amount| sum += amount * amount));
        sum
    }
}
