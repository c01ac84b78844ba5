//! Positions as single numbers, by which they are told apart.

use super::random::mix;
use super::{Closing, Contest, Position, Records, Stage};
use crate::game::{Aspects, ClauseSet, Counter, Entry, Game, Keeper, MAX_PIECES, PieceSet, SideId, TallyId};

// A byte holds the number of a piece, and one holds an epilogue's or any of the four other ways of closing.
const _: () = assert!(MAX_PIECES <= 1 << 8 && 4 + ClauseSet::CAPACITY <= 1 << 8);

/// Numbers side by side, in as few words as hold them all.
#[inline]
fn packed<T: Copy + Into<i64>>(numbers: &[T]) -> impl Iterator<Item = u64> {
    const { assert!(size_of::<T>() < size_of::<u64>()) };
    let bits = 8 * size_of::<T>();
    let append = move |word: u64, &number: &T| word << bits | number.into() as u64 & ((1 << bits) - 1);
    numbers.chunks(size_of::<u64>() / size_of::<T>()).map(move |chunk| chunk.iter().fold(0, append))
}

impl Position {
    /// Equal for positions that differ only in which of some like pieces is which.
    pub fn digest(&self, game: &Game) -> u64 {
        self.digest_of(game, Aspects::all())
    }

    /// The same, but blind to the counters, the round and the names of pieces unless they are `heeded`.
    pub fn digest_of(&self, game: &Game, heeded: Aspects) -> u64 {
        self.digest_beside_pieces(game, heeded, self.digest_of_pieces(game, heeded, game.equipment.all_pieces()))
    }

    /// As good as [`Position::digest`] among positions that come of one `root`, and quicker, since few pieces change.
    pub(super) fn digest_since(&self, root: &Self, game: &Game) -> u64 {
        let carries_any = game.equipment.ledger.of_pieces().next().is_some();
        let all = game.equipment.all_pieces();
        let mut changed = if carries_any { all } else { self.pieces.differing(&root.pieces) & all };
        while let wider = self.pieces.whole_groups(root.pieces.whole_groups(changed))
            && wider != changed
        {
            changed = wider;
        }
        let [now, then] = [self, root].map(|position| position.digest_of_pieces(game, Aspects::all(), changed));
        self.digest_beside_pieces(game, Aspects::all(), now.wrapping_sub(then))
    }

    /// A sum over some whole groups.
    fn digest_of_pieces(&self, game: &Game, heeded: Aspects, among: PieceSet) -> u64 {
        let pieces = &self.pieces;
        let is_named = !game.equipment.are_alike() && heeded.contains(Aspects::NAMES);
        let ledger = &game.equipment.ledger;
        let carried = ledger.of_pieces().filter(|&counter| heeded.contains(Aspects::counter(counter)));
        let carries_any = carried.clone().next().is_some();
        let piece = |piece: usize| {
            let standing = mix(pieces.state(piece) << 8 | if is_named { piece as u64 } else { 0 });
            if !carries_any {
                return standing;
            }
            carried
                .clone()
                .fold(standing, |digest, counter| mix(digest ^ self.entry(game, Entry::new(counter, piece)) as u64))
        };
        let sum = |set: PieceSet| set.iter().map(piece).fold(0, u64::wrapping_add);
        // The pieces that wait are all the others, and nothing more is true of them unless they carry counters.
        let blank = pieces.waiting.only_if(!carries_any);
        let mut digest = sum(among - blank - pieces.joined());
        for group in pieces.groups(pieces.joined() & among) {
            digest = digest.wrapping_add(mix(sum(group)));
        }
        digest
    }

    /// Adds to a digest all that is not true of some piece.
    #[inline]
    pub(super) fn digest_beside_pieces(&self, game: &Game, heeded: Aspects, mut digest: u64) -> u64 {
        let Self {
            pieces: _,
            side,
            phase,
            closing,
            ender,
            owed,
            cut_short,
            throws_this_turn,
            run,
            last_throw,
            lost_throw,
            bank,
            misses,
            entries,
            scores,
            round,
            records,
        } = self;
        let ledger = &game.equipment.ledger;
        let mut add = |word: u64| digest = mix(digest ^ word);

        let closing = match closing {
            Closing::NotYet => 0,
            Closing::OneTurn => 1,
            Closing::ThrowOnce => 2,
            Closing::Done => 3,
            Closing::Until(epilogue) => 4 + epilogue,
        };
        let [side, ender] = [side, ender].map(|side| side.index() as u8);
        add(u64::from_le_bytes([
            side,
            *phase as u8,
            closing,
            ender,
            *owed,
            u8::from(*cut_short),
            *throws_this_turn,
            *run,
        ]));
        let sides = game.sides().len();
        packed(&[*lost_throw, *last_throw]).for_each(&mut add);
        packed(misses).for_each(&mut add);
        for &throw in bank.throws() {
            add(throw.into());
        }
        for (id, tally) in TallyId::up_to(ledger.tallies.len()).zip(&ledger.tallies) {
            if tally.keeper != Keeper::Piece && heeded.contains(Aspects::counter(Counter::Tally(id))) {
                packed(&entries[tally.entries.clone()]).for_each(&mut add);
            }
        }
        if *round > 1 && heeded.contains(Aspects::ROUND) {
            add((*round).into());
        }
        if *records != Records::NONE {
            let Records {
                latest,
                last,
                last_by,
                played,
                ending,
                undecided,
                throws_ahead,
                out,
                winners,
                first_off,
                begun,
            } = records;
            packed(&[*latest, *last, *played, *ending, *undecided]).chain(packed(last_by)).for_each(&mut add);
            packed(&[out.bits(), winners.bits(), first_off.bits(), *begun as u8])
                .chain(packed(throws_ahead))
                .for_each(&mut add);
        }
        if heeded.contains(Aspects::SCORES) {
            packed(&scores[..sides]).for_each(add);
        }
        digest
    }
}

impl Contest {
    /// Of all that the rest of the match depends on.
    pub fn digest_of(&self, game: &Game, heeded: Aspects) -> u64 {
        let Self { position, stage, starter, rounds, contenders, thrown } = self;
        let numbered = |side: Option<SideId>| side.map_or(0, |side| side.index() as u64 + 1);
        let stage = match *stage {
            Stage::Opening(side) => {
                let standing =
                    contenders.iter().zip(thrown).map(|(&contends, &total)| (total as u64) << 1 | u64::from(contends));
                standing.fold(numbered(Some(side)), |digest, word| mix(digest ^ word))
            }
            Stage::Round => 0,
            Stage::Stuck => 1,
            Stage::Unfinished => 2,
            Stage::Between(starter) => 0x100 | numbered(starter),
            Stage::Won(winner) => 0x200 | numbered(winner),
        };
        let words = [stage, numbered(Some(*starter)), u64::from(*rounds)];
        words.into_iter().fold(position.digest_of(game, heeded), |digest, word| mix(digest ^ word))
    }
}
