//! Plays games of one reading, and keeps what they show of each assertion.

use super::driver::play_match;
use super::log::{Log, Trace};
use super::pilots::{Fair, Follower, Pilot, Seeker, Tempered};
use super::watcher::Watcher;
use super::{Ground, Possible, Status, Verdict};
use crate::analysis::temper::Tempers;
use crate::analysis::{Sums, Table};
use crate::diagnostic::Diagnostic;
use crate::engine::{Engine, Random, Stage};
use crate::game::{Frequency, Game};

/// How far a game of another reading is played on past its end.
const OVERRUN: usize = 12;
/// The work after which a seeker begins afresh.
const SEEKING: u64 = 8000;

pub struct Finding {
    pub verdict: Verdict,
    /// For `usually`: the cases that met its condition in random matches, over all its cases.
    pub share: Sums,
    /// The shortest game that has settled it.
    pub log: Option<Log>,
    /// Whether games are played for its sake. If not, it is still watched in those that are.
    pub is_sought: bool,
    possible: Possible,
}

pub struct Inquiry<'g> {
    /// For each of the game's assertions.
    pub findings: Vec<Finding>,
    /// The random matches that were played, and the others.
    pub games: u64,
    pub guided_games: u64,
    /// In throws, or what takes as long.
    pub work: u64,
    /// Whether what is settled is still asked, so that a shorter game may show it, or any game belie a proof.
    pub is_thorough: bool,
    seed: u64,
    engine: Engine<'g>,
    watcher: Watcher<'g>,
}

impl<'g> Inquiry<'g> {
    pub fn new(game: &'g Game, possible: &[Possible], seed: u64) -> Self {
        let finding = |(assertion, &possible)| Finding {
            verdict: Verdict::before_any_game(assertion, possible),
            share: Sums::default(),
            log: None,
            is_sought: true,
            possible,
        };
        Self {
            findings: game.assertions.iter().zip(possible).map(finding).collect(),
            games: 0,
            guided_games: 0,
            work: 0,
            is_thorough: false,
            seed,
            engine: Engine::for_claims(game),
            watcher: Watcher::new(&game.assertions),
        }
    }

    pub fn game(&self) -> &'g Game {
        self.engine.game
    }

    pub fn fault(&self) -> Option<Diagnostic> {
        self.engine.fault().map(|fault| fault.diagnostic(self.game()))
    }

    /// The assertions that one game could still settle.
    pub fn unsettled(&self) -> Vec<usize> {
        let is_unsettled = |&index: &usize| self.is_wanted(index) && !self.is_of_a_share(index);
        (0..self.findings.len()).filter(is_unsettled).collect()
    }

    pub fn has_open_share(&self) -> bool {
        (0..self.findings.len()).any(|index| self.is_wanted(index) && self.is_of_a_share(index))
    }

    /// How many assertions are still asked at each of their moments.
    pub fn open_lines(&self) -> u64 {
        self.findings.iter().filter(|finding| finding.verdict.is_open()).count() as u64
    }

    /// How many assertions a game has refuted.
    pub fn refutations(&self) -> usize {
        self.findings.iter().filter(|finding| finding.verdict == Verdict::new(Status::Fails, Ground::Shown)).count()
    }

    fn is_wanted(&self, index: usize) -> bool {
        self.findings[index].is_sought && self.findings[index].verdict.is_open()
    }

    fn is_of_a_share(&self, index: usize) -> bool {
        self.game().assertions[index].frequency == Frequency::Usually
    }

    /// Plays the next random match to its end, since to leave off long ones would bias the shares.
    pub fn play_fairly(&mut self) {
        self.play(&mut Fair(Random::new(self.seed, self.games)), true);
        self.games += 1;
    }

    /// Watches a table of random players play the match of this number. That costs little more than the match itself,
    /// but leaves no game to show for a verdict.
    pub fn look_on(&mut self, table: &mut Table<'g>, number: u64, detailed: bool) -> Result<(), Diagnostic> {
        self.watcher.begin_match((0..self.findings.len()).filter(|&index| self.findings[index].verdict.is_open()));
        let throws = table.tally.throws();
        let stage = table.play_watched(&mut self.engine, &mut self.watcher, self.seed, number, detailed)?;
        self.work += table.tally.throws() - throws;
        // A table plays on for a while in a round that is stuck, and a claim is not asked about that.
        if !matches!(stage, Stage::Won(_)) {
            self.play(&mut Fair(Random::new(self.seed, number)), true);
            return Ok(());
        }
        for &index in &self.watcher.shown {
            self.findings[index].verdict = Verdict::shown(&self.engine.game.assertions[index]);
        }
        self.count_cases();
        Ok(())
    }

    /// The first game of a hunt has fair dice, which is needless once random matches have been watched.
    pub fn skip_the_fair_hunt(&mut self) {
        self.guided_games = 1;
    }

    /// Plays with loaded dice and lopsided players, for so much work.
    pub fn hunt(&mut self, work: u64) {
        let (tempers, end) = (Tempers::new(self.game()), self.work + work);
        while self.work < end && (self.is_thorough || !self.unsettled().is_empty()) {
            let mut pilot = self.tempered(&tempers, end);
            self.play(&mut pilot, false);
        }
    }

    /// Steers games towards each unsettled assertion in turn, for so much work.
    pub fn seek(&mut self, work: u64) {
        let (game, tempers, end) = (self.game(), Tempers::new(self.game()), self.work + work);
        while self.work < end {
            let unsettled = self.unsettled();
            let Some(turn) = (self.seed.wrapping_add(self.guided_games) as usize).checked_rem(unsettled.len()) else {
                return;
            };
            let assertion = &game.assertions[unsettled[turn]];
            let mut pilot = Seeker::new(self.tempered(&tempers, end), assertion, SEEKING.min(end - self.work));
            self.play(&mut pilot, false);
        }
    }

    fn tempered<'a>(&mut self, tempers: &'a Tempers, end: u64) -> Tempered<'a> {
        let is_fair = self.guided_games.is_multiple_of(16);
        self.guided_games += 1;
        Tempered::new(tempers, tempers.of_game(self.game(), self.seed, self.guided_games - 1, is_fair), end - self.work)
    }

    /// Tries a game that has settled an assertion under another reading.
    pub fn follow(&mut self, trace: &Trace, assertion: usize) {
        let (game, tempers) = (self.game(), Tempers::new(self.game()));
        self.play(&mut Follower::new(trace, &tempers, &game.assertions[assertion], trace.0.len() + OVERRUN), false);
    }

    /// Leaves runs of throws out of the game that settled an assertion, for as long as it still does and the work allows.
    pub fn shorten(&mut self, assertion: usize, work: u64) {
        let (game, tempers, end) = (self.game(), Tempers::new(self.game()), self.work + work);
        let shortest = |inquiry: &Self| inquiry.findings[assertion].log.as_ref().map(|log| Trace::of(game, log));
        let Some(mut trace) = shortest(self) else { return };
        let was_thorough = std::mem::replace(&mut self.is_thorough, true);
        let sides = game.sides().len();
        let mut run = trace.0.len().saturating_sub(1);
        while run > 0 {
            let mut start = 0;
            while start + run < trace.0.len() && self.work < end {
                let (length, shorter) = (trace.0.len(), trace.without(start..start + run));
                self.play(&mut Follower::new(&shorter, &tempers, &game.assertions[assertion], length - 1), false);
                match self.findings[assertion].log.as_ref().filter(|log| log.beats.len() < length) {
                    Some(log) => trace = Trace::of(game, log),
                    None => start += (run / 4).max(1),
                }
            }
            // A long run is of whole turns round the table, so that each side keeps its own throws.
            run = if run > 4 * sides { run * 2 / 3 / sides * sides } else { run - 1 };
        }
        self.is_thorough = was_thorough;
    }

    fn play(&mut self, pilot: &mut dyn Pilot, is_fair: bool) {
        let (assertions, findings) = (&self.engine.game.assertions, &mut self.findings);
        let is_wanted = |&index: &usize| {
            (is_fair || assertions[index].frequency != Frequency::Usually)
                && (self.is_thorough || findings[index].verdict.is_open())
        };
        self.watcher.begin_match((0..assertions.len()).filter(is_wanted));
        self.work += play_match(&mut self.engine, &mut self.watcher, pilot, &mut |index, log| {
            let finding = &mut findings[index];
            finding.verdict = Verdict::shown(&assertions[index]);
            if finding.log.as_ref().is_none_or(|known| log.beats.len() < known.beats.len()) {
                finding.log = Some(log.clone());
            }
        });
        self.count_cases();
    }

    /// Takes in those of the match that was last watched.
    fn count_cases(&mut self) {
        let seen = self
            .engine
            .game
            .assertions
            .iter()
            .zip(&mut self.findings)
            .zip(&self.watcher.cases)
            .filter(|(_, cases)| cases.all > 0);
        for ((assertion, finding), cases) in seen {
            if assertion.frequency == Frequency::Usually {
                finding.share.add(cases.met, cases.all);
                finding.verdict = Verdict::of_share(&finding.share);
            } else if finding.verdict.status == Status::Untested {
                let is_proved = finding.verdict.is_open() && !finding.possible.may_settle(assertion);
                finding.verdict = Verdict::new(Status::Holds, if is_proved { Ground::Proof } else { Ground::NotSeen });
            }
        }
    }
}
