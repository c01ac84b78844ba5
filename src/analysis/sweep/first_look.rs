//! The verdicts that a row keeps. They depend on nothing but its combination, so a row is the same in every shard.
//!
//! Most of the cost of a throw lies in finding its plays. So the claims are put to the matches that the row plays anyway.

use super::looks::{Layout, weighed};
use crate::analysis::Table;
use crate::analysis::claims::{Ground, Inquiry, Possible, ScriptTrial, Status, Verdict};
use crate::diagnostic::Diagnostic;
use crate::game::{ClaimTest, Game};
use crate::players::Lineup;

/// To watch the row's matches may take this much work, and one more for so many of its throws.
const LEAST_WATCHING: u64 = 700;
const THROWS_FOR_EACH_OF_WATCHING: u64 = 64;
/// The same for a hunt with loaded dice. It gets the least only if the row's matches could not be watched, and one that
/// would be far shorter is not worth beginning.
const LEAST_HUNT: u64 = 300;
const THROWS_FOR_EACH_OF_HUNTING: u64 = 128;
const MAX_HUNT: u64 = 10_000;

pub struct FirstLook<'g> {
    game: &'g Game,
    seed: u64,
    /// `None` if the claims ask nothing of play.
    inquiry: Option<Inquiry<'g>>,
    /// Claims are judged with random players.
    can_watch: bool,
    /// On watching.
    spent: u64,
}

impl<'g> FirstLook<'g> {
    pub fn new(game: &'g Game, lineup: &Lineup, possible: &[Possible], seed: u64) -> Self {
        let inquiry = (!game.assertions.is_empty()).then(|| Inquiry::new(game, possible, seed));
        Self { game, seed, inquiry, can_watch: lineup.is_random(), spent: 0 }
    }

    /// Has the table play the next of the row's matches, and watches it if that can be afforded. Whether it is does not
    /// depend on the match itself, so the shares are fair.
    pub fn play(&mut self, table: &mut Table<'g>, number: u64, detailed: bool) -> Result<(), Diagnostic> {
        let throws = table.tally.throws();
        let left = (LEAST_WATCHING + throws / THROWS_FOR_EACH_OF_WATCHING).saturating_sub(self.spent);
        let open_lines = self.inquiry.as_ref().filter(|_| self.can_watch).map_or(0, Inquiry::open_lines);
        let is_worth_it = open_lines > 0 && weighed(throws / number.max(1), open_lines) < left;
        let Some(inquiry) = self.inquiry.as_mut().filter(|inquiry| is_worth_it && inquiry.fault().is_none()) else {
            return table.play(self.seed, number, detailed);
        };
        let work = inquiry.work;
        inquiry.look_on(table, number, detailed)?;
        self.spent += weighed(inquiry.work - work, open_lines);
        Ok(())
    }

    /// Adds a hunt and the scripts. `throws` are those of the whole row.
    pub fn verdicts(mut self, layout: &Layout, throws: u64) -> Box<[Verdict]> {
        let hunt = (throws / THROWS_FOR_EACH_OF_HUNTING + if self.can_watch { 0 } else { LEAST_HUNT }).min(MAX_HUNT);
        if let Some(inquiry) = self.inquiry.as_mut().filter(|_| hunt >= LEAST_HUNT / 4) {
            if self.can_watch {
                inquiry.skip_the_fair_hunt();
            }
            // Many lines shorten it, but few do not lengthen it.
            inquiry.hunt(hunt.min(hunt * hunt / weighed(hunt, inquiry.open_lines())));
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
