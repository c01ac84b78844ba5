//! The commonest throw gives single steps, none preferred to another. The table of leads lists those with no search.

use super::lead::{Lead, LeadKind, Origins};
use super::paths::Paths;
use super::plan::HandPlan;
use super::traits::Traits;
use super::{Engine, Pieces, Play, Position, Silent, Step};
use crate::game::{PieceSet, ThrowId};

const CAPACITY: usize = 64;

/// A play of one step, in as few words as will tell it.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// With those that are taken along.
    movers: PieceSet,
    /// The pieces that stand where it ends.
    there: PieceSet,
    /// Its lead, in the table.
    slot: u32,
    piece: u8,
    hand: u8,
}

struct Filled {
    len: usize,
    /// Whether some of the steps may yet be banned.
    is_unsure: bool,
}

type Entries = [Entry; CAPACITY];
type Filler = fn(&mut Entries, &[HandPlan], &Paths, &Pieces, PieceSet) -> Option<Filled>;

pub struct Shortlist {
    entries: Entries,
    /// The loop is so tight that it pays to leave out of it what a game has no need of.
    fill: Filler,
}

impl Shortlist {
    pub fn new(traits: &Traits) -> Self {
        let fill = match (traits.has_groups, traits.are_pieces_alike) {
            (false, false) => fill::<false, false>,
            (false, true) => fill::<false, true>,
            (true, false) => fill::<true, false>,
            (true, true) => fill::<true, true>,
        };
        Self { entries: [Entry::default(); CAPACITY], fill }
    }
}

/// Lists the steps that some hands give to the `movable` pieces, and returns their number. `None` if some step needs a
/// closer look, or two might be the same. A list that is too long is not used, so the remainders only spare checks.
fn fill<const HAS_GROUPS: bool, const ARE_ALIKE: bool>(
    entries: &mut Entries,
    plans: &[HandPlan],
    paths: &Paths,
    pieces: &Pieces,
    movable: PieceSet,
) -> Option<Filled> {
    let (table, mut origins, mut len) = (paths.table(), Origins::default(), 0);
    let mut is_unsure = false;
    for plan in plans {
        let mut movers = movable & pieces.in_postures(plan.postures);
        while !movers.is_empty() {
            let piece = movers.first();
            let group = if HAS_GROUPS { pieces.group(piece) } else { movers.only_first() };
            movers -= group;
            let slot = plan.rows[0] + u32::from(pieces.station(piece));
            let lead: &Lead = table.get(slot as usize)?;
            // A step that ends where it began is intricate, so the group is not among these.
            let there = pieces.on(lead.place);
            if lead.is_doubtful(there) {
                if lead.kind != LeadKind::WEIGHED || there.meets(lead.halted_by) {
                    return None;
                }
                is_unsure = true;
            }
            // The step is written whether or not it is legal, so that a test which cannot be guessed costs no jump.
            let alone = len;
            entries[alone % CAPACITY] = Entry { movers: group, there, slot, piece: piece as u8, hand: plan.index };
            len += usize::from(!lead.kind_if_legal(there).is_empty());
            if ARE_ALIKE {
                origins.add(pieces.station(piece));
            }
            if HAS_GROUPS && lead.takes_from.len != 0 {
                // Each group on the way may be taken or left, which doubles this mover's plays.
                for met in pieces.groups(pieces.within(lead.takes_from) - group) {
                    if !paths.get(lead.path).takes_at_will || 2 * len > CAPACITY {
                        return None;
                    }
                    let so_far = alone..len;
                    for without in so_far {
                        entries[len % CAPACITY] = entries[without % CAPACITY];
                        entries[len % CAPACITY].movers |= met;
                        len += 1;
                    }
                }
            }
        }
    }
    (len < CAPACITY && !origins.may_repeat()).then_some(Filled { len, is_unsure })
}

impl Engine<'_> {
    /// Fills the shortlist with the legal plays in their usual order, and returns the throw and their number. `None`
    /// if that takes a search.
    #[inline(always)]
    pub(super) fn fill_shortlist(&mut self, position: &Position) -> Option<(ThrowId, usize)> {
        let [throw] = *position.bank.throws() else { return None };
        let plans = Some(&self.plans[usize::from(throw)]).filter(|plans| plans.are_plain)?;
        let pieces = &position.pieces;
        if !self.traits.has_groups && pieces.has_groups() {
            return None;
        }
        let movable = self.movers(pieces, self.game.sides()[position.side].pieces, pieces.waiting);
        let filled = (self.shortlist.fill)(&mut self.shortlist.entries, &plans.hands, &self.paths, pieces, movable)?;
        let len = if filled.is_unsure { self.strike_banned(position, throw, filled.len) } else { filled.len };
        let may_repeat = self.traits.steps_displace_own
            && len > 1
            && (0..len).any(|index| self.shortlisted(index, pieces).0.may_trigger);
        (!may_repeat).then_some((throw, len))
    }

    /// Returns how many steps are left.
    #[inline(never)]
    fn strike_banned(&mut self, position: &Position, throw: ThrowId, len: usize) -> usize {
        self.postures_before = position.pieces.postures;
        let mut kept = 0;
        for index in 0..len {
            let (entry, (step, hand)) = (self.shortlist.entries[index], self.shortlisted(index, &position.pieces));
            let is_banned = self.paths.table()[entry.slot as usize].kind == LeadKind::WEIGHED
                && self.is_banned(&Play { throw, hand, ..Play::default() }, position, &step, entry.there, &mut Silent);
            self.shortlist.entries[kept] = entry;
            kept += usize::from(!is_banned);
        }
        kept
    }

    /// The step of a play on the shortlist, and the index of its hand.
    #[inline(always)]
    pub(super) fn shortlisted(&self, index: usize, pieces: &Pieces) -> (Step, u8) {
        let Entry { movers, there, slot, piece, hand } = self.shortlist.entries[index % CAPACITY];
        let group = pieces.group(piece.into());
        (Step::along(&self.paths.table()[slot as usize], group, 0, there).taking(movers - group), hand)
    }
}
