//! The verdicts that a row keeps. They depend on nothing but its combination, so a row is the same in every shard.
//!
//! Most of the cost of a throw lies in finding its plays. So the claims are put to the matches that the row plays anyway.

use super::Layout;
use crate::analysis::Table;
use crate::analysis::claims::{Ground, Inquiry, Possible, ScriptTrial, Status, Verdict};
use crate::diagnostic::Diagnostic;
use crate::game::{ClaimTest, Game};
use crate::players::Lineup;

/// The row's matches are watched for these throws, and for one more in so many.
const LEAST_WATCHED: u64 = 700;
const THROWS_FOR_EACH_WATCHED: u64 = 64;
/// The same for a hunt with loaded dice. It gets the least only if the row's matches could not be watched.
const LEAST_HUNT: u64 = 300;
const THROWS_FOR_EACH_HUNTED: u64 = 128;
const MAX_HUNT: u64 = 10_000;

pub struct FirstLook<'g> {
    game: &'g Game,
    seed: u64,
    /// `None` if the claims ask nothing of play.
    inquiry: Option<Inquiry<'g>>,
    /// Claims are judged with random players.
    can_watch: bool,
    watched: u64,
}

impl<'g> FirstLook<'g> {
    pub fn new(game: &'g Game, lineup: &Lineup, possible: &[Possible], seed: u64) -> Self {
        let inquiry = (!game.assertions.is_empty()).then(|| Inquiry::new(game, possible, seed));
        Self { game, seed, inquiry, can_watch: lineup.is_random(), watched: 0 }
    }

    /// Has the table play one of the row's matches, and watches it if that can be afforded.
    pub fn play(&mut self, table: &mut Table<'g>, number: u64, detailed: bool) -> Result<(), Diagnostic> {
        let throws = table.tally.throws();
        let watches = self.can_watch && self.watched < LEAST_WATCHED + throws / THROWS_FOR_EACH_WATCHED;
        let Some(inquiry) = self.inquiry.as_mut().filter(|_| watches) else {
            return table.play(self.seed, number, detailed);
        };
        // The inquiry plays a match again if it gets stuck, and that counts too.
        let work = inquiry.work;
        inquiry.look_on(table, number, detailed)?;
        self.watched += table.tally.throws() - throws + (inquiry.work - work);
        Ok(())
    }

    /// Adds a hunt and the scripts. `throws` are those of the whole row.
    pub fn verdicts(mut self, layout: &Layout, throws: u64) -> Box<[Verdict]> {
        if let Some(inquiry) = &mut self.inquiry {
            // The first game of a hunt would have fair dice.
            inquiry.guided_games = self.can_watch.into();
            let least = if self.can_watch { 0 } else { LEAST_HUNT };
            inquiry.hunt((least + throws / THROWS_FOR_EACH_HUNTED).min(MAX_HUNT));
        }
        let mut verdicts = vec![Verdict::new(Status::Untested, Ground::NotInForce); layout.lines];
        for (_, at, test) in layout.lines_of(self.game) {
            verdicts[at] = match (test, &self.inquiry) {
                (ClaimTest::Assertion(index), Some(inquiry)) => inquiry.findings[*index].verdict,
                (ClaimTest::Scripts(paths), _) => ScriptTrial::of_any(self.game, paths).verdict,
                _ => Verdict::new(Status::Untested, Ground::Unaskable),
            };
        }
        verdicts.into()
    }
}
