//! Keeps one play for each position that plays lead to, working out as few of those positions as it can.

use super::path::place_key;
use super::random::mix;
use super::{Engine, NO_THROW, Play, Position, Silent};
use crate::game::{Game, MAX_PIECES, PieceSet, StationId};

const BUCKETS: usize = 1 << 10;
const NONE: u32 = u32::MAX;

const PIECE_KEYS: [u64; MAX_PIECES] = {
    let mut keys = [0; MAX_PIECES];
    let mut piece = 0;
    while piece < MAX_PIECES {
        keys[piece] = mix(!(piece as u64)) | 1;
        piece += 1;
    }
    keys
};

/// Two sums over the steps of a play, so that the order of the steps does not show in them.
#[derive(Clone, Copy)]
struct Signature {
    /// Of the places where the side's pieces end. Plays that differ in this lead to different positions.
    coarse: u64,
    /// Of which pieces went which way. Plays that agree in this lead to one position, unless it is 0.
    fine: u64,
}

/// What is known of a play that is kept.
#[derive(Clone, Copy)]
struct Kept {
    signature: Signature,
    /// Of the whole position, or 0 until that is needed.
    digest: u64,
    next: u32,
}

pub struct Sieve {
    kept: Vec<Kept>,
    /// The newest kept play of each bucket. All are empty between uses.
    buckets: Box<[u32; BUCKETS]>,
    /// The same for all, if pieces are alike.
    piece_keys: [u64; MAX_PIECES],
}

#[inline]
fn bucket(coarse: u64) -> usize {
    (coarse >> 54) as usize % BUCKETS
}

impl Sieve {
    pub fn new(game: &Game) -> Self {
        let piece_keys = if game.equipment.are_alike() { [1; MAX_PIECES] } else { PIECE_KEYS };
        Self { kept: Vec::new(), buckets: Box::new([NONE; BUCKETS]), piece_keys }
    }
}

impl Engine<'_> {
    pub(super) fn drop_repeats(&mut self, root: &Position) {
        self.sieve.kept.clear();
        // In a pass of their own, the signatures are worked out side by side.
        let mut kept = std::mem::take(&mut self.sieve.kept);
        kept.extend(self.list.plays().iter().map(|play| self.signatures(root, play)));
        self.sieve.kept = kept;
        let mut len = 0;
        for index in 0..self.list.len {
            let mut new = self.sieve.kept[index];
            new.next = self.sieve.buckets[bucket(new.signature.coarse)];
            if !self.is_repeat(root, index, &mut new) {
                self.sieve.buckets[bucket(new.signature.coarse)] = len as u32;
                self.sieve.kept[len] = new;
                self.list.slots[len] = self.list.slots[index];
                len += 1;
            }
        }
        self.list.len = len;
        for kept in &self.sieve.kept[..len] {
            self.sieve.buckets[bucket(kept.signature.coarse)] = NONE;
        }
    }

    #[inline]
    fn is_repeat(&mut self, root: &Position, index: usize, new: &mut Kept) -> bool {
        let mut like = new.next;
        while let Some(&old) = self.sieve.kept.get(like as usize) {
            let Signature { coarse, fine } = old.signature;
            if coarse == new.signature.coarse
                && (fine == new.signature.fine && fine != 0 || self.lead_alike(root, like as usize, index, new))
            {
                return true;
            }
            like = old.next;
        }
        false
    }

    #[cold]
    fn lead_alike(&mut self, root: &Position, kept: usize, index: usize, new: &mut Kept) -> bool {
        if self.sieve.kept[kept].digest == 0 {
            self.sieve.kept[kept].digest = self.digest_after(root, &self.list.slots[kept]);
        }
        if new.digest == 0 {
            new.digest = self.digest_after(root, &self.list.slots[index]);
        }
        new.digest == self.sieve.kept[kept].digest
    }

    #[inline]
    fn signatures(&self, root: &Position, play: &Play) -> Kept {
        if self.traits.displaces_own {
            let digest = self.digest_after(root, play);
            return Kept { signature: Signature { coarse: digest, fine: 0 }, digest, next: NONE };
        }
        let hand = u64::from(play.throw) << 8 | u64::from(play.hand) | 1 << 32;
        let (mut coarse, mut fine) = (0_u64, hand.wrapping_mul(PIECE_KEYS[0].rotate_left(29)));
        let (mut may_trigger, mut accompanying) = (false, PieceSet::NONE);
        let mut order_may_show = self.traits.heeds_order_of_steps;
        for step in play.steps() {
            let path = self.path(step);
            coarse = coarse.wrapping_add(self.sieve.piece_keys[step.piece()].wrapping_mul(path.shift));
            fine = fine.wrapping_add(PIECE_KEYS[step.piece()].wrapping_mul(path.trace));
            may_trigger |= step.may_trigger;
            order_may_show |= step.takes_along | path.ends_at_start;
            accompanying |= step.movers.without_first();
        }
        if may_trigger & self.traits.steps_displace_own {
            coarse = self.shift_as_made(root, play);
        } else if !accompanying.is_empty() {
            coarse = self.shift_of_each_piece(root, play);
        }
        let fine = if order_may_show | may_trigger { 0 } else { fine };
        Kept { signature: Signature { coarse, fine }, digest: 0, next: NONE }
    }

    /// What a piece adds to the coarse signature by ending on a station.
    #[inline]
    fn shift(&self, root: &Position, piece: usize, end: StationId) -> u64 {
        let [from, to] = [root.pieces.station(piece), end].map(|station| place_key(&self.game.board, station));
        self.sieve.piece_keys[piece].wrapping_mul(to.wrapping_sub(from))
    }

    #[inline(never)]
    fn shift_as_made(&self, root: &Position, play: &Play) -> u64 {
        let mut after = *root;
        self.make(&mut after, play, &mut Silent);
        let moved = after.pieces.differing(&root.pieces) & self.game.sides()[root.side].pieces;
        moved.iter().map(|piece| self.shift(root, piece, after.pieces.station(piece))).fold(0, u64::wrapping_add)
    }

    /// Pieces that move together need not have set out together, so each is followed to its last step.
    fn shift_of_each_piece(&self, root: &Position, play: &Play) -> u64 {
        let mut followed = PieceSet::NONE;
        let mut sum = 0_u64;
        for step in play.steps().iter().rev() {
            for piece in (step.movers - followed).iter() {
                sum = sum.wrapping_add(self.shift(root, piece, self.path(step).to));
            }
            followed |= step.movers;
        }
        sum
    }

    #[inline(never)]
    fn digest_after(&self, root: &Position, play: &Play) -> u64 {
        let mut position = *root;
        self.make(&mut position, play, &mut Silent);
        // What is remembered only for a claim must not make two plays of one.
        if !self.traits.rules_ask_what_was_played {
            (position.records.played, position.records.ending) = (NO_THROW, NO_THROW);
        }
        position.digest_since(root, self.game)
    }
}
