//! One combination, played and weighed.

use super::first_look::FirstLook;
use super::{Acceptance, Layout, Measure, Row, Study, Totals};
use crate::analysis::{Estimate, Proof, SentenceStatus, Sums, Table, Tally};
use crate::compile::compile;
use crate::diagnostic::Outcome;
use crate::edition::Citation;
use crate::engine::Random;
use crate::game::Game;
use crate::message::Language;
use crate::players::Lineup;
use crate::replay::{FailureKind, replay};
use crate::syntax::Script;

/// To record what the rules do is several times slower than to play, so only so many throws for each game are recorded.
const DETAILED_THROWS: u64 = 100;

pub fn examine(study: &Study, index: usize) -> Row {
    play(study, index).unwrap_or_else(|faults| {
        // In one language, so that shards made on different machines agree.
        let error = faults.first().map(|fault| fault.message.render(Language::English));
        Row { index, seed: study.combination(index).seed, error: error.map(Into::into), ..Row::default() }
    })
}

fn play(study: &Study, index: usize) -> Outcome<Row> {
    let combination = study.combination(index);
    let game = compile(&combination.variant)?;
    let lineup = Lineup::unattended(&game, combination.players)?;
    let mut table = Table::new(&game, &lineup);
    let proof = Proof::of(&game);
    let sentences = |tally: &Tally, wanted| -> Box<[Citation]> {
        let all = proof.sentences(&game, |rule| tally.has_seen(rule));
        all.into_iter().filter(|sentence| sentence.status == wanted).map(|sentence| sentence.citation).collect()
    };
    let mut unseen = sentences(&table.tally, SentenceStatus::Unseen);
    let mut first_look = FirstLook::new(&game, &lineup, &proof.possible, combination.seed);
    for number in 0..study.games {
        let is_detailed = !unseen.is_empty() && table.tally.throws() < DETAILED_THROWS * study.games;
        first_look.play(&mut table, number, is_detailed)?;
        if is_detailed {
            unseen = sentences(&table.tally, SentenceStatus::Unseen);
        }
    }
    let dead = sentences(&table.tally, SentenceStatus::Dead);
    let tally = &table.tally;
    Ok(Row {
        index,
        seed: combination.seed,
        error: None,
        rounds: tally.rounds_per_game.total(),
        nobody_won: Some(tally.nobody_wins.total()),
        stuck: tally.stuck.total() as u32,
        overlong: tally.overlong.total() as u32,
        figures: Measure::KEPT.map(|measure| rounded(estimate(&game, tally, measure))),
        totals: Totals::new(|measure| sums(tally, measure).moments()),
        dead,
        unseen,
        evidence: study.evidence.iter().map(|(_, script)| acceptance(&game, script)).collect(),
        claims: first_look.verdicts(&Layout::of(&study.base.family), tally.throws()),
    })
}

fn estimate(game: &Game, tally: &Tally, measure: Measure) -> Estimate {
    match measure {
        Measure::ThrowsPerRound => tally.throws_per_round(),
        Measure::RoundsPerGame => tally.rounds_per_game(game),
        Measure::ThrowsPerGame => tally.throws_per_game(),
        Measure::PointsPerRound => tally.points_per_round(game),
        _ => sums(tally, measure).estimate(measure.scale()),
    }
}

fn sums(tally: &Tally, measure: Measure) -> Sums {
    match measure {
        Measure::ThrowsPerRound => tally.throws_per_round,
        Measure::RoundsPerGame => tally.rounds_per_game,
        Measure::ThrowsPerGame => tally.throws_per_game,
        Measure::FirstMoverWins => tally.first_mover_wins,
        Measure::FirstSideWins => tally.side_wins[0],
        Measure::SettledInOneRound => tally.settled_in_one_round,
        Measure::PointsPerRound => tally.points_per_round,
        Measure::Passes => tally.passes,
        Measure::Choices => tally.choices,
        Measure::Stuck => tally.stuck,
    }
}

/// To five figures and at most six decimals, which come back from a CSV file exactly.
fn rounded(estimate: Estimate) -> [f32; 3] {
    [estimate.mean, estimate.low, estimate.high]
        .map(|number| format!("{:.4e}", (number * 1e6).round() / 1e6 + 0.0).parse().unwrap_or(f32::NAN))
}

/// A `?` is chosen as `replay` would choose it, unless told otherwise.
fn acceptance(game: &Game, script: &Script) -> Acceptance {
    let mut random = Random::new(0, 0);
    match replay(game, script, false, &mut |_, outcomes| random.below(outcomes.len())).failure {
        None => Acceptance::Yes,
        Some(failure) if failure.kind == FailureKind::Input => Acceptance::Unclear,
        Some(_) => Acceptance::No,
    }
}
