//! The memory that a solve takes; and a rough count of a game's positions, from a few random rounds, so that a
//! hopeless solve is refused at once.

use std::collections::BTreeSet;

use super::space::Link;
use crate::engine::{Engine, Phase, Position, Random, Silent};
use crate::game::{Game, NOWHERE, Place, Posture, SideId, StationId, Symmetry, ThrowId};

/// Rounds are watched until either is reached.
const TURNS_WATCHED: usize = 20_000;
const PLAYS_LISTED: usize = 60_000;
/// Random arrangements are tried until either is reached: so many in all, or so many that are possible.
const ARRANGEMENTS_TRIED: u32 = 100_000;
const ARRANGEMENTS_WANTED: u32 = 400;

/// A position's row is shared, so only its column is kept for it.
pub const KEY_BYTES: usize = size_of::<u32>();

/// The bytes that are kept to the end: each position's key, and its value.
pub fn of_positions(positions: f64, value_bytes: usize) -> f64 {
    positions * (KEY_BYTES + value_bytes) as f64
}

/// The bytes of a layer's links, and of its positions' shapes, which they share to some degree.
pub fn of_layer(positions: f64, links: f64) -> f64 {
    positions * 12.0 + links * size_of::<Link>() as f64
}

pub struct Estimate {
    pub states: f64,
    /// The rest count once all that the symmetries make alike.
    pub positions: f64,
    largest_layer: f64,
    links_per_position: f64,
}

impl Estimate {
    pub fn bytes(&self, value_bytes: usize) -> f64 {
        of_positions(self.positions, value_bytes)
            + of_layer(self.largest_layer, self.largest_layer * self.links_per_position)
    }
}

/// Counts the ways to put each piece in a state that pieces were seen in, less those that share a place as none did.
pub fn estimate(game: &Game, symmetry: Symmetry) -> Estimate {
    let (survey, are_alike) = (Survey::of(game), game.equipment.are_alike());
    let pieces = game.equipment.pieces_per_side;
    let solved = |off| survey.count(game, are_alike || symmetry.pieces, off);
    let images = if symmetry.sides { 2.0 } else { 1.0 };
    // Where counts are added, throws of one total often have the same outcomes, and then share their links.
    let class = |id: ThrowId| if game.turn.adds_counts { game.dice.throws[usize::from(id)].total } else { id.into() };
    let branches: BTreeSet<i32> = game.dice.possible().map(|(id, _)| class(id)).collect();
    Estimate {
        states: survey.count(game, are_alike, Off::Any),
        positions: solved(Off::Any) / images,
        // A layer in which one side is ahead is not its own mirror image, so it may be larger than the first.
        largest_layer: (solved(Off::None) / images).max(if pieces > 1 { solved(Off::One) } else { 0.0 }),
        links_per_position: branches.len() as f64 * survey.plays_per_turn.max(1.0),
    }
}

/// How many pieces are off.
#[derive(Clone, Copy, PartialEq)]
enum Off {
    Any,
    None,
    /// Of the first side.
    One,
}

/// What was seen in some random rounds.
struct Survey {
    /// For each side, the states that its pieces were in.
    states: Vec<BTreeSet<(StationId, Posture)>>,
    /// As [`sharing`] tells it.
    shared: [bool; 2],
    /// How many ways there were for all else that a position holds: whose turn it is, and the throws in hand.
    turns: usize,
    plays_per_turn: f64,
}

impl Survey {
    fn of(game: &Game) -> Self {
        let (mut engine, mut random) = (Engine::new(game), Random::new(0, 0));
        let mut states = vec![BTreeSet::new(); game.sides().len()];
        let (mut position, mut shared) = (Position::new(game, SideId::FIRST), [false; 2]);
        let (mut turns, mut has_thrown, mut lists, mut plays) = (BTreeSet::new(), false, 0, 0);
        for _ in 0..TURNS_WATCHED {
            // A throw just made is not a state yet.
            if position.phase == Phase::Throw || position.phase == Phase::Play && !has_thrown {
                let Position { side, owed, run, last_throw, bank, .. } = position;
                turns.insert((side, owed, run, last_throw, bank.throws().to_vec()));
            }
            has_thrown = position.phase == Phase::Throw;
            let mut places = Vec::new();
            for piece in game.equipment.all_pieces().iter() {
                let (side, station) = (game.equipment.owner(piece), position.pieces.station(piece));
                states[side].insert((station, position.pieces.posture(piece)));
                places.push((game.board.station(station).place, side.index()));
            }
            let now = sharing(&mut places);
            shared = [shared[0] | now[0], shared[1] | now[1]];
            match position.phase {
                Phase::Over => position = Position::new(game, SideId::FIRST),
                Phase::Throw => engine.throw(&mut position, engine.roll(&mut random), &mut Silent),
                Phase::Play => {
                    let count = engine.find_plays(&position, &mut Silent);
                    position = if count == 0 {
                        engine.after_pass(&position)
                    } else {
                        engine.after(&position, random.below(count))
                    };
                    lists += 1;
                    plays += count;
                }
            }
            if plays > PLAYS_LISTED || engine.fault().is_some() {
                break;
            }
        }
        Self { states, shared, turns: turns.len(), plays_per_turn: plays as f64 / f64::from(lists).max(1.0) }
    }

    fn count(&self, game: &Game, are_alike: bool, off: Off) -> f64 {
        let (board, pieces, mut random) = (&game.board, game.equipment.pieces_per_side, Random::new(0, 1));
        let places_of = |states: &BTreeSet<(StationId, Posture)>| {
            let counted = states.iter().filter(|state| off == Off::Any || !board.is_off(state.0));
            counted.map(|state| board.station(state.0).place).collect()
        };
        let states: Vec<Vec<Place>> = self.states.iter().map(places_of).collect();
        if states.iter().any(Vec::is_empty) {
            return 0.0;
        }
        let pieces_of = |side: usize| pieces - usize::from(side == 0 && off == Off::One);
        let ways = |(side, states): (usize, &Vec<Place>)| {
            let choices = |piece| if are_alike { (states.len() + piece, piece + 1) } else { (states.len(), 1) };
            (0..pieces_of(side)).map(choices).map(|(above, below)| above as f64 / below as f64).product::<f64>()
        };
        let (mut tried, mut possible, mut places) = (0, 0, Vec::new());
        while tried < ARRANGEMENTS_TRIED && possible < ARRANGEMENTS_WANTED {
            places.clear();
            for (side, states) in states.iter().enumerate() {
                // Like pieces are drawn as from Pólya's urn, which makes every multiset as likely as any other.
                let first = places.len();
                for drawn in 0..pieces_of(side) {
                    let index = random.below(states.len() + if are_alike { drawn } else { 0 });
                    places.push(
                        states.get(index).map_or_else(|| places[first + index - states.len()], |&place| (place, side)),
                    );
                }
            }
            let mut sharing = sharing(&mut places).into_iter().zip(self.shared);
            possible += u32::from(sharing.all(|(shares, may_share)| !shares || may_share));
            tried += 1;
        }
        let share = f64::from(possible.max(1)) / f64::from(tried);
        states.iter().enumerate().map(ways).product::<f64>() * share * self.turns as f64
    }
}

/// Whether two pieces of one side share a place, and whether two of different sides do.
fn sharing(places: &mut [(Place, usize)]) -> [bool; 2] {
    places.sort_unstable();
    let together = || places.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].0 != NOWHERE);
    [true, false].map(|same| together().any(|pair| (pair[0].1 == pair[1].1) == same))
}
