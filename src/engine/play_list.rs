//! The list of legal plays as it is being found.

use std::cmp::Ordering;

use super::lead::{Lead, LeadKind, Origins, follow};
use super::plan::{Rank, Ranks};
use super::{Pieces, Play, Step};
use crate::game::{MAX_PIECES, PieceSet, ThrowId};

/// A play that lacks only its last step, and the count that this is to use.
#[derive(Clone, Copy)]
pub struct LastStep<'a> {
    pub before: &'a [Step],
    pub throw: ThrowId,
    pub hand: u8,
    pub count: u8,
    /// Where that count's row of the table begins.
    pub row: usize,
    pub ranks: Ranks,
    /// Whether groups on one station may have the same plays, where that has not been allowed for already.
    pub is_alike: bool,
}

/// What [`PlayList::add_simple`] got through.
pub struct Added {
    /// The movers from the first that needs a closer look.
    pub left: PieceSet,
    pub any_legal: bool,
}

/// The plays of the best rank found so far.
#[derive(Default)]
pub struct PlayList {
    /// Only the first `len` count. The rest are room in which a play is written before it is known to be legal.
    pub slots: Vec<Play>,
    pub len: usize,
    pub rank: Rank,
    /// Whether two of them may lead to one position.
    pub may_repeat: bool,
    /// Whether any of them has no steps.
    declines: bool,
}

impl PlayList {
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
        self.rank = Rank::NONE;
        self.may_repeat = false;
        self.declines = false;
    }

    #[inline]
    pub fn plays(&self) -> &[Play] {
        &self.slots[..self.len]
    }

    /// Makes room for a play by every piece.
    #[inline]
    pub fn make_room(&mut self) {
        if self.slots.len() <= self.len + MAX_PIECES {
            self.slots.resize(2 * (self.len + MAX_PIECES), Play::default());
        }
    }

    /// Whether a play of this rank belongs in the list. One that outranks those in it puts them out.
    #[inline]
    pub fn admits(&mut self, rank: Rank) -> bool {
        if rank > self.rank {
            self.rank = rank;
            self.len = if self.declines { self.keep_declining() } else { 0 };
        }
        rank == self.rank
    }

    /// No preference keeps a side from declining. Returns how many plays are left.
    #[cold]
    fn keep_declining(&mut self) -> usize {
        self.slots.truncate(self.len);
        self.slots.retain(|play| play.steps().is_empty());
        self.slots.len()
    }

    /// The kinds of last step that give a play the list's rank, and those that give it a higher one.
    #[inline(always)]
    fn kinds_listed_and_outranking(&self, ranks: Ranks) -> [LeadKind; 2] {
        [Ordering::Equal, Ordering::Greater].map(|wanted| {
            LeadKind::WITHIN.only_if(ranks.within.cmp(&self.rank) == wanted)
                | LeadKind::PASSES_OFF.only_if(ranks.passing_off.cmp(&self.rank) == wanted)
        })
    }

    /// Lists the plays that end with a step by one of `movers`, in order, until one needs a closer look.
    #[inline(always)]
    pub fn add_simple<const MAY_TAKE_ALONG: bool>(
        &mut self,
        last: LastStep,
        table: &[Lead],
        pieces: &Pieces,
        mut movers: PieceSet,
    ) -> Added {
        self.make_room();
        let [mut listed, mut outranking] = self.kinds_listed_and_outranking(last.ranks);
        let mut len = self.len;
        let mut legal = LeadKind::empty();
        let mut origins = Origins::default();
        while !movers.is_empty() {
            let group = pieces.group(movers.first());
            let station = pieces.station(movers.first());
            let (lead, there) = follow(table, last.row + usize::from(station), |place| pieces.on(place) - group);
            if lead.is_doubtful(there) || MAY_TAKE_ALONG && !pieces.within(lead.takes_from).is_empty() {
                break;
            }
            let kind = lead.kind_if_legal(there);
            if kind.intersects(outranking) {
                self.len = len;
                self.admits(last.ranks.of(kind == LeadKind::PASSES_OFF));
                self.make_room();
                (len, [listed, outranking]) = (self.len, self.kinds_listed_and_outranking(last.ranks));
            }
            // The play is written whether or not it is legal, so that a test which cannot be guessed costs no jump.
            self.slots[len].write(last.before, last.throw, last.hand, Step::along(lead, group, last.count, there));
            len += usize::from(kind.intersects(listed));
            legal |= kind;
            origins.add(station);
            movers -= group;
        }
        self.len = len;
        self.may_repeat |= last.is_alike & origins.may_repeat();
        Added { left: movers, any_legal: !legal.is_empty() }
    }

    #[inline(always)]
    pub fn add(&mut self, before: &[Step], throw: ThrowId, hand: u8, last: Step) {
        self.make_room();
        self.slots[self.len].write(before, throw, hand, last);
        self.len += 1;
    }

    pub fn push(&mut self, play: Play) {
        self.make_room();
        self.slots[self.len] = play;
        self.len += 1;
        self.declines |= play.steps().is_empty();
    }
}
