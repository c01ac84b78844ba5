//! A position as a few lists of words, from which it can be made again.
//!
//! Each side's pieces give one list, its *arrangement*, and all else gives another, the *turn*. Two positions pack
//! alike just if they differ only in which like piece is which, and in counters that make no difference until the round is won.

use smallvec::SmallVec;

use super::records::{Begun, NO_THROW, Records};
use super::{Closing, Phase, Position};
use crate::game::{
    Aspects, Counter, Game, Keeper, MAX_PIECES, MAX_POSTURES, MAX_SIDES, PieceSet, Posture, SideId, SideSet, StationId,
    ThrowId,
};

/// A piece's first word holds its station along its own route, and below that these three.
const STATION_SHIFT: u32 = 16;
const POSTURE_SHIFT: u32 = 8;
const NAME_SHIFT: u32 = 1;
/// It is in one group with the piece that is listed before it.
const FOLLOWS: u32 = 1;
const _: () = assert!(MAX_POSTURES <= 1 << 8 && MAX_PIECES <= 1 << 7 && StationId::BITS <= 16 && ThrowId::BITS <= 16);

const CUT_SHORT: u8 = 1;
const HAS_RARE_PARTS: u8 = 2;

/// How far a side's pieces are from the end of their route.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// The pieces that are not off. No rule brings back a piece that is, so this never rises.
    pub pieces_left: u32,
    pub places_to_go: u32,
}

impl Standing {
    /// It is an arrangement's first word, so that of two arrangements the lesser is the nearer to the end.
    #[inline]
    pub fn of(arrangement: &[u32]) -> Self {
        Self { pieces_left: arrangement[0] >> 24, places_to_go: arrangement[0] & ((1 << 24) - 1) }
    }

    fn word(self) -> u32 {
        const { assert!(MAX_PIECES * (StationId::MAX as usize) < 1 << 24) };
        self.pieces_left << 24 | self.places_to_go
    }
}

/// Knows which parts of a position can matter in one game.
pub struct Packer {
    /// All that is not packed is unpacked as it is here.
    first_position: Position,
    keeps_names: bool,
    keeps_marks: bool,
    keeps_scores: bool,
    keeps_round: bool,
    /// Where a position's entries begin, for each counter that is kept of a piece, of a side and of the table.
    piece_counters: Vec<usize>,
    side_counters: Vec<usize>,
    table_counters: Vec<usize>,
    places_to_go: Vec<u32>,
}

impl Packer {
    /// Unless it `heeds_names`, pieces are packed as alike even if they have names.
    pub fn new(game: &Game, heeds_names: bool) -> Self {
        let (ledger, read) = (&game.equipment.ledger, game.footprint_until_won().reads);
        // What like pieces carry tells their plays apart, and so changes the odds of random play though no rule reads it.
        let read_of_pieces = if game.equipment.are_alike() { Aspects::all() } else { read };
        let tallies = |keeper| {
            let read = if keeper == Keeper::Piece { read_of_pieces } else { read };
            let heeded =
                ledger.tallies_of(keeper).filter(move |&id| read.contains(Aspects::counter(Counter::Tally(id))));
            heeded.map(|id| ledger.tallies[id].entries.start)
        };
        let values = ledger.values.filter(|_| read_of_pieces.contains(Aspects::VALUES));
        Self {
            first_position: Position::new(game, SideId::FIRST),
            keeps_names: heeds_names && !game.equipment.are_alike(),
            keeps_marks: !game.equipment.marks.is_empty(),
            keeps_scores: read.contains(Aspects::SCORES),
            keeps_round: read.contains(Aspects::ROUND),
            piece_counters: values.into_iter().chain(tallies(Keeper::Piece)).collect(),
            side_counters: tallies(Keeper::Side).collect(),
            table_counters: tallies(Keeper::Table).collect(),
            places_to_go: game.board.places_to_go(),
        }
    }

    fn words_per_piece(&self) -> usize {
        1 + usize::from(self.keeps_marks) + self.piece_counters.len()
    }

    /// In words.
    pub fn arrangement_len(&self, game: &Game) -> usize {
        1 + game.equipment.pieces_per_side * self.words_per_piece()
    }

    /// The pieces that are not packed alike in two positions. Like pieces that have changed places are among them.
    #[inline]
    pub fn changed(&self, game: &Game, one: &Position, other: &Position) -> PieceSet {
        let counted = |&first: &usize| {
            game.equipment.all_pieces().filter(|piece| one.entries[first + piece] != other.entries[first + piece])
        };
        one.pieces.differing(&other.pieces) | self.piece_counters.iter().map(counted).collect()
    }

    /// Writes a side's arrangement, which does not say whose it is.
    #[inline(always)]
    pub fn pack_side(&self, game: &Game, position: &Position, side: SideId, arrangement: &mut [u32]) {
        let (pieces, own, start) = (&position.pieces, game.sides()[side].pieces, game.route(side).start());
        let (standing, words) = arrangement.split_at_mut(1);
        let (first, count) = (own.first(), game.equipment.pieces_per_side);
        let stations = &pieces.stations[first..][..count];
        let places_to_go = stations.iter().map(|&station| self.places_to_go[usize::from(station)]).sum();
        standing[0] = Standing { pieces_left: (own - pieces.off).len() as u32, places_to_go }.word();
        let has_postures = !pieces.postures[Posture::FIRST].includes(own);
        let first_word = |name: usize| {
            let posture = if has_postures { pieces.posture(first + name).index() } else { 0 };
            u32::from(stations[name] - start) << STATION_SHIFT
                | (posture as u32) << POSTURE_SHIFT
                | (if self.keeps_names { name as u32 } else { 0 }) << NAME_SHIFT
        };
        if self.words_per_piece() > 1 || pieces.joined.meets(own) {
            return self.pack_groups(
                position,
                own,
                &(0..count).map(first_word).collect::<SmallVec<[u32; MAX_PIECES]>>(),
                words,
            );
        }
        // A play moves few pieces, so those of a position that was unpacked are still nearly in order.
        let words = &mut words[..count];
        for (mut slot, word) in (0..count).rev().map(first_word).enumerate() {
            while slot > 0 && words[slot - 1] > word {
                words[slot] = words[slot - 1];
                slot -= 1;
            }
            words[slot] = word;
        }
    }

    /// Lists the pieces of each group in order, and the groups in order.
    #[inline(never)]
    fn pack_groups(&self, position: &Position, own: PieceSet, first_words: &[u32], words: &mut [u32]) {
        let pieces = &position.pieces;
        type Words = SmallVec<[u32; 4]>;
        let of_piece = |piece: usize| -> Words {
            let marks = self.keeps_marks.then_some(pieces.marks[piece].into());
            let counters = self.piece_counters.iter().map(|first| position.entries[first + piece] as u32);
            [first_words[piece - own.first()]].into_iter().chain(marks).chain(counters).collect()
        };
        let of_group = |group: PieceSet| -> Words {
            let mut members: SmallVec<[Words; 4]> = group.iter().map(of_piece).collect();
            members.sort_unstable();
            members[1..].iter_mut().for_each(|member| member[0] |= FOLLOWS);
            members.iter().flatten().copied().collect()
        };
        let mut groups: SmallVec<[Words; 8]> = pieces.groups(own).map(of_group).collect();
        groups.sort_unstable();
        words.iter_mut().zip(groups.iter().flatten()).for_each(|(slot, &word)| *slot = word);
    }

    fn unpack_side(&self, game: &Game, position: &mut Position, side: SideId, arrangement: &[u32]) {
        let (own, start) = (game.sides()[side].pieces, game.route(side).start());
        let mut group = PieceSet::NONE;
        for (listed, words) in arrangement[1..].chunks(self.words_per_piece()).enumerate() {
            // Like pieces are numbered from the foremost, as they set out. Players break ties by that order.
            let by_order = game.equipment.pieces_per_side - 1 - listed;
            let piece =
                own.first() + if self.keeps_names { usize::from(words[0] as u8 >> NAME_SHIFT) } else { by_order };
            let (pieces, alone) = (&mut position.pieces, PieceSet::of(piece));
            let station = start + (words[0] >> STATION_SHIFT) as StationId;
            if station != pieces.stations[piece] {
                pieces.put(game, alone, station);
            }
            let posture = Posture::new(usize::from((words[0] >> POSTURE_SHIFT) as u8));
            if posture != Posture::FIRST {
                pieces.set_posture(alone, posture);
            }
            group = alone | group.only_if(words[0] & FOLLOWS != 0);
            pieces.bind(group);
            if self.keeps_marks {
                pieces.marks[piece] = words[1] as u16;
                pieces.marked |= alone.only_if(words[1] != 0);
            }
            for (first, &word) in self.piece_counters.iter().zip(&words[1 + usize::from(self.keeps_marks)..]) {
                position.entries[first + piece] = word as i16;
            }
        }
    }

    /// In how many ways the pieces of an arrangement that has no names can be given them.
    pub fn namings(&self, arrangement: &[u32]) -> f64 {
        let orders = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let pieces: Vec<&[u32]> = arrangement[1..].chunks(self.words_per_piece()).collect();
        let groups: Vec<&[&[u32]]> = pieces.chunk_by(|_, next| next[0] & FOLLOWS != 0).collect();
        let are_twins = |one: &&[u32], next: &&[u32]| one[0] | FOLLOWS == next[0] && one[1..] == next[1..];
        let like_groups = groups.chunk_by(|one, next| one == next).map(<[_]>::len);
        let like_members = groups.iter().flat_map(|group| group.chunk_by(are_twins)).map(<[_]>::len);
        orders(pieces.len()) / like_groups.chain(like_members).map(orders).product::<f64>()
    }

    /// Appends the turn, as it would be if the sides had their turns in the order of `sides`.
    #[inline]
    pub fn pack_turn(&self, position: &Position, sides: &[SideId], words: &mut Vec<u32>) {
        // Every field is named, so that a new one cannot be left out unnoticed.
        let Position {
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
        } = position;
        let number = |side: &SideId| sides.iter().position(|other| other == side).unwrap_or(0) as u8;
        let has_rare_parts = *closing != Closing::NotYet
            || (*throws_this_turn, *run, *last_throw, *lost_throw) != (0, 0, NO_THROW, NO_THROW)
            || *misses != [0; MAX_SIDES]
            || *records != Records::NONE;
        let flags = u8::from(*cut_short) * CUT_SHORT + u8::from(has_rare_parts) * HAS_RARE_PARTS;
        // More throws in hand make a lesser word, as they come later in a turn.
        let held = bank.throws();
        words.push(u32::from_be_bytes([!(held.len() as u8), number(side) << 4 | *phase as u8, flags, *owed]));
        for &throw in held {
            words.push(throw.into());
        }
        if self.keeps_round {
            words.push(*round);
        }
        if self.keeps_scores {
            words.extend(sides.iter().map(|&side| scores[side] as u32));
        }
        for &entry in &self.table_counters {
            words.push(entries[entry] as u32);
        }
        for first in &self.side_counters {
            words.extend(sides.iter().map(|side| entries[first + side.index()] as u32));
        }
        if !has_rare_parts {
            return;
        }
        let Records { latest, last, last_by, played, ending, undecided, throws_ahead, out, winners, first_off, begun } =
            records;
        // No side is the ender until the round has ended.
        let (closing, epilogue, ender) = match *closing {
            Closing::NotYet => (0, 0, 0),
            Closing::OneTurn => (1, 0, number(ender)),
            Closing::ThrowOnce => (2, 0, number(ender)),
            Closing::Done => (3, 0, number(ender)),
            Closing::Until(epilogue) => (4, epilogue, number(ender)),
        };
        words.push(u32::from_be_bytes([closing, epilogue, ender, *begun as u8]));
        words.push(u32::from_be_bytes([*throws_this_turn, *run, 0, 0]));
        words.extend([last_throw, lost_throw, latest, last, played, ending, undecided].map(|&throw| u32::from(throw)));
        for &side in sides {
            let [out, has_won, was_first] = [out, winners, first_off].map(|set| u8::from(set.contains(side)));
            words.push(u32::from_be_bytes([misses[side], throws_ahead[side], 0, out | has_won << 1 | was_first << 2]));
            words.push(last_by[side].into());
        }
    }

    pub fn side_to_act(turn: &[u32]) -> SideId {
        SideId::new(usize::from(turn[0].to_be_bytes()[1] >> 4))
    }

    fn unpack_turn(&self, game: &Game, position: &mut Position, turn: &[u32]) {
        let mut words = turn.iter().copied();
        let mut next = || words.next().unwrap_or_default();
        let [not_held, side_and_phase, flags, owed] = next().to_be_bytes();
        position.side = Self::side_to_act(turn);
        position.phase = [Phase::Throw, Phase::Play, Phase::Over][usize::from(side_and_phase & 15)];
        position.cut_short = flags & CUT_SHORT != 0;
        position.owed = owed;
        for _ in 0..!not_held {
            position.bank.hold(next() as ThrowId);
        }
        if self.keeps_round {
            position.round = next();
        }
        if self.keeps_scores {
            game.side_ids().for_each(|side| position.scores[side] = next() as i32);
        }
        for &entry in &self.table_counters {
            position.entries[entry] = next() as i16;
        }
        for first in &self.side_counters {
            game.side_ids().for_each(|side| position.entries[first + side.index()] = next() as i16);
        }
        if flags & HAS_RARE_PARTS == 0 {
            return;
        }
        let [closing, epilogue, ender, begun] = next().to_be_bytes();
        position.closing =
            [Closing::NotYet, Closing::OneTurn, Closing::ThrowOnce, Closing::Done, Closing::Until(epilogue)]
                [usize::from(closing)];
        position.ender = SideId::new(ender.into());
        [position.throws_this_turn, position.run, _, _] = next().to_be_bytes();
        let records = &mut position.records;
        records.begun = [Begun::Nothing, Begun::Round, Begun::Turn][usize::from(begun)];
        [
            position.last_throw,
            position.lost_throw,
            records.latest,
            records.last,
            records.played,
            records.ending,
            records.undecided,
        ] = std::array::from_fn(|_| next() as ThrowId);
        for side in game.side_ids() {
            let [misses, throws_ahead, _, sets] = next().to_be_bytes();
            position.misses[side] = misses;
            records.throws_ahead[side] = throws_ahead;
            for (bit, set) in [&mut records.out, &mut records.winners, &mut records.first_off].into_iter().enumerate() {
                *set |= SideSet::of(side).only_if(sets >> bit & 1 != 0);
            }
            records.last_by[side] = next() as ThrowId;
        }
    }

    /// Writes over a position. `arrangements` has one for each side, in order.
    pub fn unpack<'a>(
        &self,
        game: &Game,
        arrangements: impl Iterator<Item = &'a [u32]>,
        turn: &[u32],
        position: &mut Position,
    ) {
        *position = self.first_position;
        for (side, arrangement) in game.side_ids().zip(arrangements) {
            self.unpack_side(game, position, side, arrangement);
        }
        self.unpack_turn(game, position, turn);
    }
}
