//! Where every piece is, and how.

use wide::{CmpEq, CmpLt, i8x16, i16x16, i32x8};

use crate::game::{
    Game, MAX_MARK_TURNS, MAX_MARKS, MAX_PIECES, MAX_POSTURES, Mark, NOWHERE, PieceSet, Place, Posture, PostureSet,
    StationId,
};

/// A place that no piece has, to ask about in place of `start` and `off`.
pub const VACANT: Place = NOWHERE - 1;

/// A mark's timer counts its owner's turns down to 0, unless it has one of these values.
pub const THIS_TURN: u16 = 14;
pub const FOR_EVER: u16 = 15;
const TIMER_BITS: usize = 4;
const _: () = assert!(FOR_EVER == (1 << TIMER_BITS) - 1 && MAX_MARKS * TIMER_BITS <= u16::BITS as usize);
// A mark that is set in its owner's turn counts that turn too.
const _: () = assert!(MAX_MARK_TURNS + 1 < THIS_TURN as usize);
const _: () = assert!(MAX_PIECES == 2 * i16x16::LANES as usize, "two vectors hold the pieces");

/// Stations whose numbers follow one another.
#[derive(Clone, Copy)]
pub struct Row {
    pub first: StationId,
    pub len: u16,
}

impl Row {
    pub const EMPTY: Self = Self { first: 0, len: 0 };
}

/// Arrays by piece let one vector comparison find all the pieces on a place.
#[derive(Clone, Copy)]
pub struct Pieces {
    pub(super) places: [Place; MAX_PIECES],
    pub(super) stations: [StationId; MAX_PIECES],
    /// For a piece that is joined, the lowest piece of its group.
    pub(super) leaders: [u8; MAX_PIECES],
    /// Four bits of timer for each mark.
    pub(super) marks: [u16; MAX_PIECES],
    pub postures: Postures,
    pub waiting: PieceSet,
    pub off: PieceSet,
    pub(super) joined: PieceSet,
    pub(super) marked: PieceSet,
    /// Whether half of each vector holds them all.
    pub(super) are_few: bool,
}

#[inline]
fn matching(values: &[u16; MAX_PIECES], are_few: bool, test: impl Fn(i16x16) -> i16x16) -> PieceSet {
    let [low, high]: [i16x16; 2] = bytemuck::cast(*values);
    let bits = |half| i8x16::from_i16x16_saturate(test(half)).move_mask() as u32;
    PieceSet::from_bits(if are_few { bits(low) } else { bits(low) | bits(high) << 16 })
}

#[inline]
fn equal(values: &[u16; MAX_PIECES], are_few: bool, wanted: u16) -> PieceSet {
    matching(values, are_few, |values| values.cmp_eq(i16x16::splat(wanted as i16)))
}

/// Writes whole vectors, since the processor stalls if it reads one of which a part has just been written.
#[inline(always)]
fn fill(values: &mut [u16; MAX_PIECES], are_few: bool, set: PieceSet, value: u16) {
    let own_bits = i16x16::new(std::array::from_fn(|lane| 1 << lane));
    let halves = values.as_chunks_mut::<16>().0.iter_mut().zip([set.bits(), set.bits() >> 16]);
    for (half, bits) in halves.take(if are_few { 1 } else { 2 }) {
        let is_in_set = (i16x16::splat(bits as i16) & own_bits).cmp_eq(own_bits);
        *half = bytemuck::cast(is_in_set.blend(i16x16::splat(value as i16), bytemuck::cast(*half)));
    }
}

/// The pieces in each posture.
pub type Postures = [PieceSet; MAX_POSTURES];

/// The postures that some pieces have.
#[inline(always)]
pub fn postures_of(postures: &Postures, set: PieceSet) -> PostureSet {
    let sets: i32x8 = bytemuck::cast(postures.map(PieceSet::bits));
    PostureSet::from_bits(!(sets & i32x8::splat(set.bits() as i32)).cmp_eq(i32x8::ZERO).move_mask() as u8)
}

#[inline(always)]
pub fn with_posture(postures: Postures, set: PieceSet, posture: Posture) -> Postures {
    let (sets, set): (i32x8, _) = (bytemuck::cast(postures.map(PieceSet::bits)), i32x8::splat(set.bits() as i32));
    let is_meant = i32x8::new(std::array::from_fn(|lane| lane as i32)).cmp_eq(i32x8::splat(posture.index() as i32));
    bytemuck::cast::<_, [u32; MAX_POSTURES]>(sets ^ (sets ^ is_meant) & set).map(PieceSet::from_bits)
}

impl Pieces {
    /// The pieces as a round begins.
    pub fn set_up(game: &Game) -> Self {
        let mut pieces = Self {
            places: [NOWHERE; MAX_PIECES],
            stations: [StationId::MAX; MAX_PIECES],
            leaders: [u8::MAX; MAX_PIECES],
            marks: [0; MAX_PIECES],
            postures: [PieceSet::NONE; MAX_POSTURES],
            waiting: PieceSet::NONE,
            off: PieceSet::NONE,
            joined: PieceSet::NONE,
            marked: PieceSet::NONE,
            are_few: game.setup.len() <= MAX_PIECES / 2,
        };
        pieces.postures[0] = game.equipment.all_pieces();
        for (piece, &station) in game.setup.iter().enumerate() {
            pieces.put(game, PieceSet::of(piece), station);
        }
        pieces
    }

    #[inline]
    pub fn station(&self, piece: usize) -> StationId {
        self.stations[piece]
    }

    /// The pieces on a place, which must not be [`NOWHERE`].
    #[inline]
    pub fn on(&self, place: Place) -> PieceSet {
        equal(&self.places, self.are_few, place)
    }

    #[inline]
    pub fn within(&self, row: Row) -> PieceSet {
        // Shifted by half the range, an unsigned comparison becomes a signed one.
        let shift = i16x16::splat((row.first ^ 0x8000) as i16);
        let bound = i16x16::splat((row.len ^ 0x8000) as i16);
        matching(&self.stations, self.are_few, |stations| (stations - shift).cmp_lt(bound))
    }

    /// If a piece is single and unmarked, all such that share its station and its posture.
    #[inline]
    pub fn twins(&self, piece: usize) -> PieceSet {
        let is_first = self.postures[Posture::FIRST].contains(piece);
        let bare =
            self.postures[if is_first { Posture::FIRST } else { self.posture(piece) }] - self.joined - self.marked;
        (bare & equal(&self.stations, self.are_few, self.station(piece))).only_if(bare.contains(piece))
    }

    /// The pieces that do not stand just as they do among `theirs`.
    #[inline]
    pub fn differing(&self, theirs: &Self) -> PieceSet {
        // Every field is named, so that a new one cannot be left out unnoticed. Those that are passed over follow from the rest.
        let Self { stations, leaders, marks, postures, joined, marked, places: _, waiting: _, off: _, are_few: _ } =
            self;
        let [our_halves, their_halves]: [[i16x16; 2]; 2] = bytemuck::cast([*stations, theirs.stations]);
        let stayed = |half: usize| i8x16::from_i16x16_saturate(our_halves[half].cmp_eq(their_halves[half])).move_mask();
        let moved = !(stayed(0) as u32 | (stayed(1) as u32) << 16);
        let turned =
            postures.iter().zip(theirs.postures).fold(0, |bits, (one, other)| bits | one.bits() ^ other.bits());
        let rare = *joined | theirs.joined | *marked | theirs.marked;
        PieceSet::from_bits(moved | turned)
            | rare.filter(|piece| (leaders[piece], marks[piece]) != (theirs.leaders[piece], theirs.marks[piece]))
    }

    #[inline]
    pub fn group(&self, piece: usize) -> PieceSet {
        if self.joined.is_empty() {
            return PieceSet::of(piece);
        }
        let [low, high]: [i8x16; 2] = bytemuck::cast(self.leaders);
        let led_alike = |half: i8x16| half.cmp_eq(i8x16::splat(self.leaders[piece] as i8)).move_mask() as u32;
        // Whether this piece is joined cannot be guessed, so it is settled without a jump.
        PieceSet::from_bits(led_alike(low) | led_alike(high) << 16) & self.joined | PieceSet::of(piece)
    }

    /// The pieces that are in groups of several.
    #[inline]
    pub fn joined(&self) -> PieceSet {
        self.joined
    }

    /// A script can set a group up even where no rule makes one.
    #[inline]
    pub fn has_groups(&self) -> bool {
        !self.joined.is_empty()
    }

    /// The groups that have a piece in `set`.
    #[inline]
    pub fn groups(&self, mut set: PieceSet) -> impl Iterator<Item = PieceSet> {
        std::iter::from_fn(move || {
            let group = (!set.is_empty()).then(|| self.group(set.first()))?;
            set -= group;
            Some(group)
        })
    }

    #[inline]
    pub fn whole_groups(&self, set: PieceSet) -> PieceSet {
        set | self.groups(set & self.joined).collect()
    }

    /// The lowest piece of each group that has a piece in `set`.
    #[inline]
    pub fn leaders(&self, set: PieceSet) -> PieceSet {
        self.groups(set).map(PieceSet::first).collect()
    }

    #[inline]
    pub fn posture(&self, piece: usize) -> Posture {
        postures_of(&self.postures, PieceSet::of(piece)).first()
    }

    /// The pieces in any of a set of postures, which must not be empty.
    #[inline]
    pub fn in_postures(&self, postures: PostureSet) -> PieceSet {
        self.postures[postures.first()]
            | postures.without_first().iter().map(|posture| self.postures[posture]).collect()
    }

    #[inline]
    pub fn on_board(&self, set: PieceSet) -> PieceSet {
        set - self.waiting - self.off
    }

    /// At `start` and `off` pieces are single, unmarked and in the first posture.
    #[inline]
    pub fn put(&mut self, game: &Game, set: PieceSet, station: StationId) {
        let target = game.board.station(station);
        self.slide(set, station, target.place);
        if target.place == NOWHERE {
            self.waiting |= set.only_if(target.distance == 0);
            self.off |= set.only_if(target.distance != 0);
            if !self.postures[Posture::FIRST].includes(set) {
                self.set_posture(set, Posture::FIRST);
            }
            self.break_up(set);
            for piece in (set & self.marked).iter() {
                self.marks[piece] = 0;
            }
            self.marked -= set;
        }
    }

    /// [`Pieces::put`], for a station that is known to be on the board.
    #[inline]
    pub fn slide(&mut self, set: PieceSet, station: StationId, place: Place) {
        if self.joined.is_empty() && !set.has_several() && !set.is_empty() {
            self.stations[set.first()] = station;
            self.places[set.first()] = place;
        } else {
            fill(&mut self.stations, self.are_few, set, station);
            fill(&mut self.places, self.are_few, set, place);
        }
        self.waiting -= set;
        self.off -= set;
    }

    #[inline]
    pub fn set_posture(&mut self, set: PieceSet, posture: Posture) {
        self.postures = with_posture(self.postures, set, posture);
    }

    /// Makes one group of whole groups, on a station of the board.
    pub fn join(&mut self, game: &Game, set: PieceSet, station: StationId, posture: Posture) {
        self.slide(set, station, game.board.station(station).place);
        self.set_posture(set, posture);
        self.bind(set);
    }

    /// Makes one group of whole groups, and leaves it to the caller to bring them together.
    #[inline]
    pub(super) fn bind(&mut self, set: PieceSet) {
        if set.has_several() {
            for piece in set.iter() {
                self.leaders[piece] = set.first() as u8;
            }
            self.joined |= set;
        }
    }

    /// Splits in two each group of which `set` holds only a part. Returns the pieces of those groups.
    #[cold]
    pub fn part(&mut self, set: PieceSet) -> PieceSet {
        let before = *self;
        let mut parted = PieceSet::NONE;
        for group in before.groups(set).filter(|&group| !set.includes(group)) {
            parted |= self.break_up(group);
            self.bind(group & set);
            self.bind(group - set);
        }
        parted
    }

    /// Returns the pieces that were joined. `set` must hold whole groups.
    #[inline]
    pub fn break_up(&mut self, set: PieceSet) -> PieceSet {
        let parted = set & self.joined;
        for piece in parted.iter() {
            self.leaders[piece] = u8::MAX;
        }
        self.joined -= set;
        parted
    }

    pub fn timer(&self, piece: usize, mark: Mark) -> u16 {
        self.marks[piece] >> (TIMER_BITS * mark.index()) & FOR_EVER
    }

    #[inline]
    pub fn has_marks(&self) -> bool {
        !self.marked.is_empty()
    }

    pub fn with_mark(&self, mark: Mark) -> PieceSet {
        self.marked.filter(|piece| self.timer(piece, mark) != 0)
    }

    pub fn set_timer(&mut self, piece: usize, mark: Mark, timer: u16) {
        let shift = TIMER_BITS * mark.index();
        self.marks[piece] = self.marks[piece] & !(FOR_EVER << shift) | timer << shift;
        self.marked -= PieceSet::of(piece);
        self.marked |= PieceSet::of(piece).only_if(self.marks[piece] != 0);
    }

    /// Runs the timers down as a turn of the side with `own` pieces ends.
    #[inline(never)]
    pub fn tick(&mut self, own: PieceSet) {
        for piece in self.marked.iter() {
            for mark in Mark::up_to(MAX_MARKS) {
                match self.timer(piece, mark) {
                    THIS_TURN => self.set_timer(piece, mark, 0),
                    timer @ 1..THIS_TURN if own.contains(piece) => self.set_timer(piece, mark, timer - 1),
                    _ => {}
                }
            }
        }
    }

    /// The pieces whose [bearing](Self::bearing) is that of one at `start`.
    #[inline]
    pub fn plain(&self) -> PieceSet {
        self.postures[Posture::FIRST] - self.marked
    }

    /// All that is true of one piece by itself, in 56 bits. With its group, that is all that there is to say of it.
    #[inline]
    pub fn state(&self, piece: usize) -> u64 {
        u64::from(self.stations[piece]) << 24 | self.bearing(piece)
    }

    /// The same but for its station, in 24 bits.
    #[inline]
    pub fn bearing(&self, piece: usize) -> u64 {
        // Every field is named, so that a new one cannot be left out of the digests unnoticed.
        let Self {
            stations: _,
            marks,
            postures: _,
            leaders: _,
            places: _,
            waiting: _,
            off: _,
            joined: _,
            marked: _,
            are_few: _,
        } = self;
        const { assert!(MAX_POSTURES <= 1 << 8) };
        u64::from(marks[piece]) << 8 | self.posture(piece).index() as u64
    }
}
