//! The points that one search has come to. It is asked at every step and emptied at every hand, and a general set takes
//! several times as long over both.

const FIRST_SLOTS: usize = 256;

#[derive(Clone, Copy, Default)]
struct Slot {
    point: u64,
    /// It is free unless this is the present search.
    search: u64,
}

pub struct Visited {
    /// Each point is in the first slot from its own that was free. They are a power of two, and at least half are free.
    slots: Vec<Slot>,
    len: usize,
    search: u64,
}

impl Visited {
    pub fn new() -> Self {
        Self { slots: vec![Slot::default(); FIRST_SLOTS], len: 0, search: 1 }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
        self.search += 1;
    }

    /// Returns whether it is new. The high bits of a point must be as good as random.
    #[inline(always)]
    pub fn insert(&mut self, point: u64) -> bool {
        let (mask, mut index) = (self.slots.len() - 1, (point >> 32) as usize);
        loop {
            let slot = &mut self.slots[index & mask];
            if slot.search != self.search {
                *slot = Slot { point, search: self.search };
                self.len += 1;
                if 2 * self.len > self.slots.len() {
                    self.grow();
                }
                return true;
            }
            if slot.point == point {
                return false;
            }
            index = index.wrapping_add(1);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let wider = Self { slots: vec![Slot::default(); 2 * self.slots.len()], len: 0, search: self.search };
        let Self { slots, search, .. } = std::mem::replace(self, wider);
        for slot in slots.iter().filter(|slot| slot.search == search) {
            self.insert(slot.point);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::{Random, mix};

    #[test]
    fn it_answers_as_a_set_does_through_growing_and_clearing() {
        let (mut visited, mut random) = (Visited::new(), Random::new(0, 0));
        for points in [10, 5000, 3, 300] {
            let mut set = BTreeSet::new();
            for _ in 0..2 * points {
                // Each has a twin that wants the same slot.
                let point = mix(random.below(points) as u64) ^ random.below(2) as u64;
                assert_eq!(visited.insert(point), set.insert(point));
            }
            visited.clear();
        }
    }
}
