//! Plays matches one after another, and counts what happens in them.

use super::tally::{Counts, Tally};
use super::watcher::{Accompanied, Onlooker, Watcher};
use crate::diagnostic::Diagnostic;
use crate::engine::{Contest, Engine, MAX_THROWS, Phase, Position, Random, Recorder, Silent, Stage, StuckWatch};
use crate::game::{Game, MAX_SIDES};
use crate::players::{Lineup, Player, Seated};

/// To test for a stuck round costs as much as many turns, so it waits for this many passes in a row, and then for these.
const PASSES_BEFORE_TEST: u32 = 16;
const PASSES_BETWEEN_TESTS: u32 = 256;

/// One thread's engine and players, and the tally of its games.
pub struct Table<'g> {
    pub tally: Tally,
    engine: Engine<'g>,
    seated: Seated<'g>,
    /// A bit for each side that thinks before it plays.
    thinkers: u32,
    outcomes: Vec<Position>,
    watcher: Option<Watcher>,
}

const _: () = assert!(MAX_SIDES <= u32::BITS as usize);

impl<'g> Table<'g> {
    pub fn new(game: &'g Game, lineup: &'g Lineup) -> Self {
        let thinkers = lineup
            .players
            .iter()
            .enumerate()
            .fold(0, |set, (side, player)| set | u32::from(*player != Player::Random) << side);
        Self {
            tally: Tally::default(),
            engine: Engine::new(game),
            seated: lineup.seat(game),
            thinkers,
            outcomes: Vec::new(),
            watcher: None,
        }
    }

    /// Plays the match that has this index under the seed. It is the same match whether or not it is `detailed`.
    pub fn play(&mut self, seed: u64, index: u64, detailed: bool) -> Result<(), Diagnostic> {
        let random = &mut Random::new(seed, index);
        if detailed {
            self.in_detail(|table, watcher| table.play_match(random, watcher));
        } else {
            self.play_match(random, &mut Silent);
        }
        self.fault()
    }

    /// The same match, by an engine that remembers what a `watcher` asks about. Returns how it ended.
    pub fn play_watched<W: Recorder>(
        &mut self,
        engine: &mut Engine<'g>,
        watcher: &mut W,
        seed: u64,
        index: u64,
        detailed: bool,
    ) -> Result<Stage, Diagnostic> {
        let random = &mut Random::new(seed, index);
        std::mem::swap(&mut self.engine, engine);
        let (_, stage) = if detailed {
            self.in_detail(|table, own| table.play_match(random, &mut Accompanied { onlooker: own, watcher }))
        } else {
            self.play_match(random, &mut Accompanied { onlooker: &mut Silent, watcher })
        };
        let fault = self.fault();
        std::mem::swap(&mut self.engine, engine);
        fault.map(|()| stage)
    }

    fn in_detail(&mut self, play: impl FnOnce(&mut Self, &mut Watcher) -> (Counts, Stage)) -> (Counts, Stage) {
        let mut watcher = self.watcher.take().unwrap_or_else(|| Watcher::new(self.engine.game));
        let (counts, stage) = play(self, &mut watcher);
        watcher.hand_over(&mut self.tally, counts.rounds);
        self.watcher = Some(watcher);
        (counts, stage)
    }

    fn fault(&self) -> Result<(), Diagnostic> {
        self.engine.fault().map_or(Ok(()), |fault| Err(fault.diagnostic(self.engine.game)))
    }

    /// See [`Engine::effort`].
    pub fn effort(&self) -> u64 {
        self.engine.effort()
    }

    fn play_match<O: Onlooker>(&mut self, random: &mut Random, onlooker: &mut O) -> (Counts, Stage) {
        let game = self.engine.game;
        let (mut contest, mut counts) = (Contest::new(game), Counts::default());
        while !contest.is_over() {
            onlooker.next_turn();
            match contest.stage {
                _ if counts.throws + counts.opening_throws >= MAX_THROWS => contest.stage = Stage::Unfinished,
                Stage::Opening(_) => {
                    counts.opening_throws += 1;
                    contest.open(&self.engine, self.engine.roll(random), onlooker);
                }
                Stage::Round => self.play_round(&mut contest, &mut counts, random, onlooker),
                _ => contest.resume(game),
            }
        }
        counts.scores = contest.position.scores;
        self.tally.add_game(game, &counts, contest.stage);
        if O::WATCHES {
            self.engine.show_end(&contest, onlooker);
        }
        (counts, contest.stage)
    }

    #[inline(never)]
    fn play_round<O: Onlooker>(
        &mut self,
        contest: &mut Contest,
        counts: &mut Counts,
        random: &mut Random,
        onlooker: &mut O,
    ) {
        let (game, position, first_throw) = (self.engine.game, &mut contest.position, counts.throws);
        let limit = MAX_THROWS - counts.opening_throws;
        let (mut throws, mut turns, mut passes, mut choices, mut plays) =
            (counts.throws, counts.turns, counts.passes, counts.choices, counts.plays);
        // The passes since the last play, and the throws that had been made by then.
        let (mut idle, mut throws_at_play) = (0, throws);
        let (mut watch, mut next_test) = (StuckWatch::default(), PASSES_BEFORE_TEST);
        onlooker.next_round();
        while position.phase != Phase::Over {
            if position.phase == Phase::Throw {
                if idle >= next_test {
                    if watch.is_stuck(&mut self.engine, position) {
                        (throws, turns, passes, contest.stage) =
                            (throws_at_play, turns - idle, passes - idle, Stage::Stuck);
                        break;
                    }
                    next_test = idle + PASSES_BETWEEN_TESTS;
                }
                if throws >= limit {
                    break;
                }
                throws += 1;
                self.engine.throw(position, self.engine.roll(random), onlooker);
                if position.phase != Phase::Play {
                    onlooker.next_turn();
                    continue;
                }
            } else if turns >= 4 * MAX_THROWS {
                break;
            }
            let count = match self.thinkers >> position.side.index() & 1 {
                0 => onlooker.play_at_random(&mut self.engine, position, random),
                _ => self.play_with_thought(position, random, onlooker),
            };
            (turns, choices, plays) = (turns + 1, choices + u32::from(count > 1), plays + count as i64);
            if count == 0 {
                (idle, passes) = (idle + 1, passes + 1);
                self.engine.pass(position, onlooker);
            } else {
                (idle, throws_at_play) = (0, throws);
                (watch, next_test) = (StuckWatch::default(), PASSES_BEFORE_TEST);
                onlooker.after_play(game, position);
            }
            onlooker.next_turn();
        }
        (counts.throws, counts.turns, counts.passes, counts.choices, counts.plays) =
            (throws, turns, passes, choices, plays);
        if position.phase == Phase::Over {
            let (starter, result) = (contest.starter, contest.score(&self.engine, onlooker));
            self.tally.add_round(game, counts, throws - first_throw, starter, Some(result));
        } else if contest.stage == Stage::Stuck {
            self.tally.add_round(game, counts, throws - first_throw, contest.starter, None);
        } else {
            contest.stage = Stage::Unfinished;
        }
    }

    /// Returns how many plays there were. With none, it does nothing.
    #[inline(never)]
    fn play_with_thought<O: Onlooker>(
        &mut self,
        position: &mut Position,
        random: &mut Random,
        onlooker: &mut O,
    ) -> usize {
        let count = onlooker.find_plays(&mut self.engine, position);
        self.outcomes.clear();
        self.outcomes.extend((0..count).map(|index| self.engine.after(position, index)));
        if count > 0 {
            let index = self.seated.choose(position, &self.outcomes, random);
            self.engine.make(position, self.engine.play(index), onlooker);
        }
        count
    }
}
