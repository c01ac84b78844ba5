//! The real engine and the reference play the same rounds, and must agree at every throw and every play.

use std::collections::BTreeSet;

use super::super::engine::{Due, GivenUp, Referee, Seen, State, Viewer};
use super::super::generator::RuleSet;
use super::{USUAL_SEEDS, for_each_made_by, for_each_rule_set};
use crate::compile::compile;
use crate::diagnostic::SourceFile;
use crate::engine::{Contest, Engine, Happening, Notes, Outlook, Position, Random, Recorder, Silent};
use crate::files::Disk;
use crate::game::{Game, PieceSet, SideId, StationId};
use crate::replay::{Options, WrittenPlay, meaning};
use crate::resolve::{Loader, RuleId, shipped};
use crate::syntax::Script;

#[test]
fn the_engine_agrees_with_the_reference_on_random_rule_sets() {
    for_each_rule_set(USUAL_SEEDS, 4000, |set, seed| Bout::play(&set.compile().unwrap(), seed, 3, 60));
}

#[test]
fn the_engine_agrees_with_the_reference_on_plain_rule_sets() {
    for_each_made_by(RuleSet::plain_of_seed, 150, 2000, |set, seed| Bout::play(&set.compile().unwrap(), seed, 2, 60));
}

#[test]
fn the_engine_agrees_with_the_reference_on_the_shipped_games() {
    for name in shipped::names() {
        let game = compile(&Loader::new(&Disk).variant(&name, None, None).unwrap()).unwrap();
        assert!(Bout::play(&game, 0, 2, 300) > 50, "{name}");
    }
}

/// Games of full size, in which the short cuts are at work.
#[test]
fn the_engine_agrees_with_the_reference_where_it_takes_short_cuts() {
    let folder = tempfile::tempdir().unwrap();
    // Few enough pieces and counts for the reference, which tries every order of them.
    let tables = include_str!("../../tables.variant")
        .replace("15 pieces", "5 pieces")
        .replace("5 pieces on each", "1 piece on each")
        .replace("x, x, x, x", "x, x, x")
        .replace("3 pieces on stage 17", "1 piece on stage 17");
    let adding = |lines: &str| format!("{tables}rule \"More\"\n{lines}\n");
    let split =
        |choices: &str| format!("extends ruqi/popular\nchoose dice = split\n{}", choices.replace("; ", "\nchoose "));
    let texts = [
        adding("when a piece lands on a foe: the side scores 1"),
        adding("postures low high\nwhen a piece lands on stage 7 onward, if a foe stands there: it becomes high"),
        adding("pieces ann bea cat dot eve"),
        adding("a step is forbidden if it has moved and it ends on home"),
        adding("overrides \"If only one die can be played, it is the higher\"\nprefer a step if it ends on home"),
        split("; meeting = leap"),
        split("; meeting = block; priority = owl-first"),
        split("; meeting = leap; corners = counted; modesty = own-die"),
        include_str!("../looping-lane.variant").to_owned(),
        tables,
    ];
    for (seed, text) in texts.iter().enumerate() {
        let path = folder.path().join("steps.variant");
        std::fs::write(&path, text).unwrap();
        let game = compile(&Loader::new(&Disk).variant(path.to_str().unwrap(), None, None).unwrap()).unwrap();
        assert!(Bout::play(&game, seed as u64, 3, 70) > 20, "{text}");
    }
}

/// It has the engine try even the steps that it takes to lead nowhere new.
struct EveryOrder;

impl Recorder for EveryOrder {
    fn note(&mut self, _: RuleId, _: Happening) {}

    fn heeds_order(&mut self, _: impl Iterator<Item = (PieceSet, StationId)>) -> bool {
        true
    }
}

struct Bout<'g> {
    referee: Referee<'g>,
    viewer: Viewer<'g>,
    /// One engine is never watched, so that its tables are those that a simulation would have.
    fast: Engine<'g>,
    watched: Engine<'g>,
    random: Random,
    turns: u64,
}

impl<'g> Bout<'g> {
    /// Returns how many turns were compared.
    fn play(game: &'g Game, seed: u64, rounds: usize, acts: usize) -> u64 {
        let (fast, watched) = (Engine::new(game), Engine::new(game));
        let (referee, viewer) = (Referee::new(game), Viewer::new(game));
        let mut bout = Self { referee, viewer, fast, watched, random: Random::new(seed, 1), turns: 0 };
        for round in 0..rounds {
            if bout.round(SideId::new(round % game.sides().len()), acts).is_err() {
                break;
            }
        }
        bout.turns
    }

    fn round(&mut self, first: SideId, acts: usize) -> Result<(), GivenUp> {
        let game = self.referee.game;
        let (mut state, mut position) = (State::new(game, first), Position::new(game, first));
        for _ in 0..acts {
            assert_eq!(self.viewer.position(&position), self.viewer.state(&state));
            match state.due {
                Due::Throw if self.is_stuck(&state, &position) => break,
                Due::Throw => {
                    let throw = self.fast.roll(&mut self.random);
                    state = self.referee.throw(&state, throw)?;
                    self.fast.throw(&mut position, throw, &mut Silent);
                }
                Due::Play => (state, position) = self.turn(&state, &position)?,
                Due::Scoring => return self.score(state, position),
            }
        }
        Ok(())
    }

    fn is_stuck(&mut self, state: &State, position: &Position) -> bool {
        let outlook = self.fast.outlook(position);
        if let Ok(is_stuck) = self.referee.is_stuck(state, &self.viewer) {
            let wrong = if is_stuck { Outlook::Open } else { Outlook::Stuck };
            assert_ne!(outlook, wrong, "{:#?}", self.viewer.state(state));
        }
        outlook == Outlook::Stuck
    }

    fn turn(&mut self, state: &State, position: &Position) -> Result<(State, Position), GivenUp> {
        let before = self.viewer.state(state);
        let outcomes = self.referee.outcomes(state)?;
        let seen: Vec<Seen> = outcomes.iter().map(|outcome| self.viewer.state(outcome)).collect();
        let legal: BTreeSet<&Seen> = seen.iter().collect();
        self.turns += 1;

        let count = self.fast.find_plays(position, &mut Silent);
        let positions: Vec<Position> = (0..count).map(|index| self.fast.after(position, index)).collect();
        let listed: Vec<Seen> = positions.iter().map(|after| self.viewer.position(after)).collect();
        let found: BTreeSet<&Seen> = listed.iter().collect();
        assert!(found == legal, "from {before:#?}\nlost {:#?}\nnot legal {:#?}", &legal - &found, &found - &legal);
        assert_eq!(count, found.len(), "a play is listed twice, from {before:#?}");
        assert_eq!(self.watched_outcomes(position), listed, "from {before:#?}");
        self.check_writing(position);

        let mut same_chance = self.random.clone();
        let mut drawn = *position;
        assert_eq!(self.fast.play_at_random(&mut drawn, &mut self.random, &mut Silent), count, "from {before:#?}");
        if count == 0 {
            return Ok((self.referee.pass(state)?, self.fast.after_pass(position)));
        }
        let chosen = &listed[same_chance.below(count)];
        Ok((outcomes[seen.iter().position(|seen| seen == chosen).unwrap()].clone(), drawn))
    }

    fn watched_outcomes(&mut self, position: &Position) -> Vec<Seen> {
        let count = self.watched.find_plays(position, &mut EveryOrder);
        let after = |index| {
            let mut after = *position;
            self.watched.make(&mut after, self.watched.play(index), &mut Notes::new());
            self.viewer.position(&after)
        };
        (0..count).map(after).collect()
    }

    /// Every play has words, and they mean that play.
    fn check_writing(&mut self, position: &Position) {
        let options = Options::find(&mut self.watched, position, &[]);
        for outcome in (0..options.outcomes.len()).take(12) {
            let text = options.text(outcome);
            let script =
                Script::parse(&SourceFile::new("-", format!("{}: {text}", options.game.sides()[options.side()].name)));
            let line = &script.lines.first().unwrap_or_else(|| panic!("`{text}` is no play")).says;
            let written = WrittenPlay::read(options.game, line.value.written_play().unwrap()).unwrap();
            assert_eq!(
                meaning(&options, &written, None, &line.span).ok(),
                Some(outcome),
                "{text} of {:?}",
                options.texts()
            );
        }
    }

    fn score(&mut self, mut state: State, position: Position) -> Result<(), GivenUp> {
        let (winners, points) = self.referee.score(&mut state)?;
        let mut contest = Contest::new(self.referee.game);
        contest.position = position;
        let result = contest.score(&self.fast, &mut Silent);
        assert!(result.winner.map_or(winners.is_empty(), |winner| winners.contains(&winner)), "{result:?} {winners:?}");
        assert_eq!((result.points, self.viewer.position(&contest.position)), (points, self.viewer.state(&state)));
        Ok(())
    }
}
