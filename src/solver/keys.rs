//! An exact key of two numbers for each position.
//!
//! Positions are many, but their halves are few. So a packed position is cut in two, and each half is numbered. The
//! *row* has the arrangements of the first half of the sides, and the *column* has the others and the turn.

use super::dictionary::{Dictionary, Pair};
use crate::engine::{Packer, Position, Standing};
use crate::game::{Game, MAX_SIDES, PieceSet, SideId, Symmetry};

/// A row begins with its layer and its places to go.
const ROW_HEAD: usize = 2;

const IN_ORDER: [SideId; MAX_SIDES] = {
    let (mut sides, mut index) = ([SideId::FIRST; MAX_SIDES], 0);
    while index < MAX_SIDES {
        sides[index] = SideId::new(index);
        index += 1;
    }
    sides
};
const MIRRORED: [SideId; 2] = [IN_ORDER[1], IN_ORDER[0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub row: u32,
    pub column: u32,
    /// Whether the position is the one that the row and column stand for, but with the two sides exchanged.
    pub is_mirrored: bool,
}

/// The position of a key, with the words that its successors may share.
pub struct Unpacked {
    pub position: Position,
    row: u32,
    /// All that is packed before the turn.
    head_and_arrangements: Vec<u32>,
}

impl Unpacked {
    /// Room for [`Keys::unpack`] to write in.
    pub fn new(game: &Game) -> Self {
        Self { position: Position::new(game, SideId::FIRST), row: 0, head_and_arrangements: Vec::new() }
    }
}

/// What is known of a position once it is packed.
#[derive(Clone, Copy)]
pub struct Packed {
    /// Whether the words are those of its mirror image.
    pub is_mirrored: bool,
    /// The number of its row, if the play has left that as it was.
    row: Option<u32>,
}

pub struct Keys {
    packer: Packer,
    pub symmetry: Symmetry,
    sides: usize,
    /// The pieces of the sides that a row has.
    row_pieces: PieceSet,
    /// These three are in words.
    arrangement_len: usize,
    /// What an arrangement is given, which is a whole number of pairs.
    room: usize,
    row_len: usize,
    rows: Dictionary,
    columns: Dictionary,
}

impl Keys {
    pub fn new(game: &Game, symmetry: Symmetry) -> Self {
        let (packer, sides) = (Packer::new(game, !symmetry.pieces), game.sides().len());
        let arrangement_len = packer.arrangement_len(game);
        let (room, row_sides) = (arrangement_len.next_multiple_of(2), &game.sides()[..sides.div_ceil(2)]);
        Self {
            packer,
            symmetry,
            sides,
            row_pieces: row_sides.iter().map(|side| side.pieces).collect(),
            arrangement_len,
            room,
            row_len: ROW_HEAD + row_sides.len() * room,
            rows: Dictionary::new(),
            columns: Dictionary::new(),
        }
    }

    /// A dictionary is copied as it grows and as it is sorted, and that is counted.
    pub fn bytes(&self) -> f64 {
        2.0 * (self.rows.bytes() as f64 + self.columns.bytes() as f64)
    }

    pub fn is_full(&self) -> bool {
        self.rows.is_full() || self.columns.is_full()
    }

    /// The pieces that are left to the sides of a row and to the others, as one number. Play never leads to a greater.
    pub fn layer(&self, row: usize) -> u32 {
        self.rows.words(row as u32)[0]
    }

    pub fn places_to_go(&self, row: usize) -> u32 {
        self.rows.words(row as u32)[1]
    }

    /// Appends a position's row and column. It is quicker with the position that this one came from.
    ///
    /// A position and its mirror image are both packed as that in which the first side is the nearer to the end, or else
    /// is to move.
    #[inline(always)]
    pub fn pack(&self, game: &Game, position: &Position, origin: Option<&Unpacked>, words: &mut Vec<u32>) -> Packed {
        let begin = words.len();
        match origin {
            Some(origin) => words.extend_from_slice(&origin.head_and_arrangements),
            None => words.resize(begin + ROW_HEAD + self.sides * self.room, 0),
        }
        let (head, arrangements) = words[begin..].split_at_mut(ROW_HEAD);
        let changed = origin.map_or(PieceSet::ALL, |origin| self.packer.changed(game, &origin.position, position));
        for (index, side) in game.sides().iter().enumerate() {
            if changed.meets(side.pieces) {
                let arrangement = &mut arrangements[index * self.room..][..self.arrangement_len];
                self.packer.pack_side(game, position, SideId::new(index), arrangement);
            }
        }
        let (first, rest) = arrangements.split_at_mut(self.room);
        let is_mirrored = self.symmetry.sides && (&*rest, position.side == SideId::FIRST) < (&*first, true);
        if is_mirrored {
            first.swap_with_slice(rest);
        }
        let (mut layer, mut places_to_go) = (0, 0);
        for side in 0..self.sides {
            let standing = Standing::of(&arrangements[side * self.room..]);
            let is_of_the_row = 2 * side < self.sides;
            layer += standing.pieces_left << if is_of_the_row { 16 } else { 0 };
            places_to_go += if is_of_the_row { standing.places_to_go } else { 0 };
        }
        let has_same_row = !is_mirrored && !changed.meets(self.row_pieces) && layer == head[0];
        head.copy_from_slice(&[layer, places_to_go]);
        self.packer.pack_turn(position, if is_mirrored { &MIRRORED } else { &IN_ORDER[..self.sides] }, words);
        if !(words.len() - begin).is_multiple_of(2) {
            words.push(0);
        }
        Packed { is_mirrored, row: origin.filter(|_| has_same_row).map(|origin| origin.row) }
    }

    #[inline(always)]
    fn row_and_column<'a>(&self, words: &'a [u32]) -> (&'a [Pair], &'a [Pair]) {
        words.as_chunks().0.split_at(self.row_len / 2)
    }

    /// Of a packed position. `None` if its row or its column is new.
    #[inline(always)]
    pub fn find(&self, words: &[u32], packed: Packed) -> Option<Key> {
        let (row, column) = self.row_and_column(words);
        let row = packed.row.or_else(|| self.rows.find(row))?;
        Some(Key { row, column: self.columns.find(column)?, is_mirrored: packed.is_mirrored })
    }

    pub fn add(&mut self, words: &[u32], is_mirrored: bool) -> Key {
        let (row, column) = self.row_and_column(words);
        Key { row: self.rows.add(row), column: self.columns.add(column), is_mirrored }
    }

    /// The arrangements of a column, and its turn.
    #[inline]
    fn parts(&self, column: u32) -> (&[u32], &[u32]) {
        self.columns.words(column).split_at(self.sides / 2 * self.room)
    }

    #[inline]
    fn each_arrangement<'a>(&self, words: &'a [u32]) -> impl Iterator<Item = &'a [u32]> {
        words.chunks(self.room).map(|room| &room[..self.arrangement_len])
    }

    #[inline]
    pub fn unpack(&self, game: &Game, row: u32, column: u32, unpacked: &mut Unpacked) {
        let (others, turn) = self.parts(column);
        let words = &mut unpacked.head_and_arrangements;
        words.clear();
        words.extend_from_slice(self.rows.words(row));
        words.extend_from_slice(others);
        unpacked.row = row;
        self.packer.unpack(game, self.each_arrangement(&words[ROW_HEAD..]), turn, &mut unpacked.position);
    }

    /// How many positions share a key because they differ only in the names of pieces.
    pub fn namings(&self, key: Key) -> f64 {
        if !self.symmetry.pieces {
            return 1.0;
        }
        let halves = [&self.rows.words(key.row)[ROW_HEAD..], self.parts(key.column).0];
        let arrangements = halves.into_iter().flat_map(|half| self.each_arrangement(half));
        arrangements.map(|arrangement| self.packer.namings(arrangement)).product()
    }

    /// Numbers everything anew, from the end of the round backwards and whatever the order in which it was found.
    /// Returns the new number of each row, and of each column.
    pub fn sort(&mut self) -> [Vec<u32>; 2] {
        // A step by a side of the row leads to another row. With all those first, a sweep reads memory in longer runs.
        let (sides, turn) = (self.sides, self.sides / 2 * self.room);
        let is_own_turn = |column: &[u32]| 2 * Packer::side_to_act(&column[turn..]).index() >= sides;
        [self.rows.sort(|_| false), self.columns.sort(is_own_turn)]
    }
}
