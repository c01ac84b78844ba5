//! Lists of words, each kept once and numbered.
//!
//! A solve looks one up for every link, and mostly waits for memory. So a look-up reads just two places: a slot, and
//! the entry, which has its number beside its words. General maps read three or more.

const EMPTY: u32 = u32::MAX;

/// Words are hashed and compared two at a time, so a list must have an even number.
pub type Pair = [u32; 2];

pub struct Dictionary {
    /// Each is its number and its length, and then its words.
    entries: Vec<Pair>,
    /// Where each entry begins.
    starts: Vec<u32>,
    /// The same by hash, each in the first slot that was free. They are a power of two, and mostly empty.
    slots: Vec<u32>,
}

impl Dictionary {
    pub fn new() -> Self {
        Self { entries: Vec::new(), starts: Vec::new(), slots: vec![EMPTY; 16] }
    }

    /// Whether it is near the most that its numbers can reach.
    pub fn is_full(&self) -> bool {
        self.entries.len() > (EMPTY / 2) as usize
    }

    pub fn bytes(&self) -> usize {
        (2 * self.entries.len() + self.starts.len() + self.slots.len()) * size_of::<u32>()
    }

    #[inline]
    fn pairs_at(&self, start: u32) -> &[Pair] {
        let entry = &self.entries[start as usize..];
        &entry[1..][..entry[0][1] as usize]
    }

    #[inline]
    pub fn words(&self, number: u32) -> &[u32] {
        self.pairs_at(self.starts[number as usize]).as_flattened()
    }

    /// The number of the entry that has these words, or else the slot in which they belong.
    #[inline(always)]
    fn look_up(&self, pairs: &[Pair]) -> Result<u32, usize> {
        let (mask, mut slot) = (self.slots.len() - 1, hash(pairs));
        loop {
            slot &= mask;
            let start = self.slots[slot] as usize;
            let &[number, len] = self.entries.get(start).ok_or(slot)?;
            // For a few words this is quicker than `==`, which makes a call.
            if len as usize == pairs.len()
                && self.entries[start + 1..][..pairs.len()].iter().zip(pairs).all(|(one, other)| one == other)
            {
                return Ok(number);
            }
            slot += 1;
        }
    }

    #[inline(always)]
    pub fn find(&self, pairs: &[Pair]) -> Option<u32> {
        self.look_up(pairs).ok()
    }

    /// Returns their number, whether or not they are new.
    pub fn add(&mut self, pairs: &[Pair]) -> u32 {
        if let Some(number) = self.find(pairs) {
            return number;
        }
        let number = self.starts.len();
        self.starts.push(self.entries.len() as u32);
        self.entries.push([number as u32, pairs.len() as u32]);
        self.entries.extend(pairs);
        let is_crowded = 3 * self.starts.len() > self.slots.len();
        if is_crowded {
            self.slots = vec![EMPTY; 2 * self.slots.len()];
        }
        for &start in &self.starts[if is_crowded { 0 } else { number }..] {
            if let Err(slot) = self.look_up(self.pairs_at(start)) {
                self.slots[slot] = start;
            }
        }
        number as u32
    }

    /// Numbers the entries anew, by `class` and then in the order of their words. Returns the new number of each.
    pub fn sort(&mut self, class: impl Fn(&[u32]) -> bool) -> Vec<u32> {
        let old = std::mem::replace(self, Self::new());
        let mut order: Vec<u32> = (0..old.starts.len() as u32).collect();
        order.sort_unstable_by_key(|&number| (class(old.words(number)), old.words(number)));
        let mut numbers = vec![0; order.len()];
        for number in order {
            numbers[number as usize] = self.add(old.pairs_at(old.starts[number as usize]));
        }
        numbers
    }
}

#[inline(always)]
fn hash(pairs: &[Pair]) -> usize {
    let mix = |hash: u64, &pair: &Pair| {
        (hash.rotate_left(26) ^ bytemuck::cast::<Pair, u64>(pair)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (pairs.iter().fold(0, mix) >> 32) as usize
}
