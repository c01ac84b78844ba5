//! The exact figures of one round.

use super::shortfall::{Shortfall, shortfall};
use crate::diagnostic::Outcome;
use crate::engine::{Position, Random};
use crate::game::{Game, Opening, SideId, Symmetry};
use crate::players::{Lineup, Player};
use crate::solver::{BestPlay, Census, Choose, Limits, PROSPECT_BYTES, Prospect, Task, prospects};

/// Rounding in the arithmetic is far below this, and no smaller bound is claimed.
const FINEST: f64 = 1e-12;

pub struct Solving<'a> {
    /// With none, all sides play their best.
    pub players: Option<&'a [Player]>,
    /// Players that are to be measured against best play.
    pub rated: &'a [Player],
    /// Those that may be used. They must hold of the game.
    pub symmetry: Symmetry,
    pub limits: Limits<'a>,
}

impl<'a> Solving<'a> {
    pub fn new(game: &Game, players: Option<&'a [Player]>, limits: Limits<'a>) -> Self {
        Self { players, rated: &[], symmetry: Symmetry::of(game), limits }
    }
}

pub struct Solution {
    pub census: Census,
    pub first_mover_wins: f64,
    pub side_wins: Vec<f64>,
    /// The chance that the round is drawn, gets stuck or never ends.
    pub nobody_wins: f64,
    /// Opening throws aside. Infinite if the round may never end, and not worked out for best play between foes.
    pub throws_per_round: Option<f64>,
    /// How far any of the chances can be from the truth.
    pub error_bound: f64,
    /// False where `perfect` has more than one foe, and so no one best play exists.
    pub is_unique: bool,
    pub shortfalls: Vec<Shortfall>,
}

pub fn solve(game: &Game, &Solving { players, rated, symmetry, limits }: &Solving) -> Outcome<Solution> {
    // A slip in naming the players is told before the long work.
    let lineup = Lineup::unsolved(game, players.unwrap_or(&[Player::Perfect]))?;
    let rivals = rated.iter().map(|&player| Lineup::unsolved(game, &[player])).collect::<Outcome<Vec<_>>>()?;
    // Dice give every side the same chance of starting.
    let starters: Vec<SideId> =
        if let Opening::Side(side) = game.round.opening { vec![side] } else { game.side_ids().collect() };
    let roots: Vec<Position> = starters.iter().map(|&side| Position::new(game, side)).collect();
    let task = Task { game, roots: &roots, symmetry, limits };

    let has_perfect = lineup.players.contains(&Player::Perfect);
    // To play, `perfect` needs the length of each position. Its games are then valued in a second space.
    let later_bytes = if has_perfect && players.is_some() { size_of::<f64>() + PROSPECT_BYTES } else { 0 };
    let best = (has_perfect || !rated.is_empty()).then(|| BestPlay::find(task, later_bytes)).transpose()?;
    let shortfalls =
        best.iter().flat_map(|best| rivals.iter().map(move |rival| shortfall(task, best, rival))).collect();
    let has_foe = game.equipment.behind(SideId::FIRST).is_some();
    let solution = match best.filter(|_| has_perfect) {
        Some(best) if players.is_none() && has_foe && best.is_decisive() => of_best_play(task, &best),
        Some(best) => of_players(task, &lineup.with_best_play(best.ready_to_play(task)?))?,
        None => of_players(task, &lineup)?,
    };
    Ok(Solution { shortfalls, ..solution })
}

/// For a round in which what a position is worth is the chance of winning from it.
fn of_best_play(Task { game, roots, .. }: Task, best: &BestPlay) -> Solution {
    let wins = |side: &dyn Fn(&Position) -> SideId| {
        let chances = roots.iter().enumerate().map(|(index, root)| best.worth_of_root(index, side(root)));
        chances.sum::<f64>() / roots.len() as f64
    };
    Solution {
        census: best.census(),
        first_mover_wins: wins(&|root| root.side),
        side_wins: game.side_ids().map(|side| wins(&|_| side)).collect(),
        nobody_wins: 0.0,
        throws_per_round: None,
        error_bound: best.error_bound().unwrap_or(0.0).max(FINEST),
        is_unique: true,
        shortfalls: Vec::new(),
    }
}

fn of_players(task: Task, lineup: &Lineup) -> Outcome<Solution> {
    let (game, players, best) = (task.game, &lineup.players, lineup.best_play());
    // What a searcher has learnt is a little different for each side.
    let is_impartial = !players.iter().any(|player| player.searches());
    // All who choose break ties by the order of the pieces.
    let are_all = |wanted| players.iter().all(|&player| player == wanted);
    let are_ties_harmless =
        are_all(Player::Random) || are_all(Player::Perfect) && best.is_some_and(BestPlay::is_decisive);
    let symmetry = Symmetry {
        sides: task.symmetry.sides && is_impartial && players[0] == players[1],
        pieces: task.symmetry.pieces && are_ties_harmless,
    };
    let seat = || -> Choose {
        let (mut seated, mut random) = (lineup.seat(game), Random::new(0, 0));
        Box::new(move |position, outcomes| {
            (players[position.side] != Player::Random).then(|| seated.choose(position, outcomes, &mut random))
        })
    };
    let anyone_chooses = players.iter().any(|&player| player != Player::Random);
    let held = best.map_or(0.0, BestPlay::bytes);
    let (prospects, census) = prospects(Task { symmetry, ..task }, || anyone_chooses.then(seat), held)?;

    let wins = |prospect: &Prospect, side| {
        let team = game.side_ids().filter(|&winner| game.equipment.are_partners(side, winner));
        team.map(|winner| prospect.wins[winner]).sum::<f64>()
    };
    let (share, mut mean, mut first_mover_wins) = (1.0 / task.roots.len() as f64, Prospect::NOTHING, 0.0);
    for (prospect, root) in prospects.iter().zip(task.roots) {
        mean.add(share, prospect);
        first_mover_wins += share * wins(prospect, root.side);
    }
    let gap = best.map(BestPlay::error_bound);
    Ok(Solution {
        census: best.map_or(census, BestPlay::census),
        first_mover_wins,
        side_wins: game.side_ids().map(|side| wins(&mean, side)).collect(),
        nobody_wins: mean.nobody_wins,
        throws_per_round: Some(mean.throws),
        error_bound: (mean.error_bound() + 2.0 * gap.flatten().unwrap_or(0.0)).max(FINEST),
        is_unique: gap != Some(None),
        shortfalls: Vec::new(),
    })
}
