//! The source of random choices for a test case. It uses a fuzzer's bytes until they run out, and
//! then a seeded generator.

use std::ops::RangeInclusive;

pub struct Dice<'a> {
    bytes: &'a [u8],
    state: u64,
}

impl<'a> Dice<'a> {
    pub fn new(seed: u64, bytes: &'a [u8]) -> Self {
        Self { bytes, state: seed }
    }

    /// Returns a new generator for bulk data, such as rooms. Seeding it takes only two of the
    /// fuzzer's bytes, which leaves the rest for later choices.
    pub fn for_bulk(&mut self) -> Dice<'static> {
        Dice::new(self.state ^ self.int(0..=0xffff) as u64, &[])
    }

    /// Returns a value in `range`, which must have at most 2^32 values. A choice uses as few of the
    /// fuzzer's bytes as the range needs.
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        let greatest = (range.end() - range.start()) as u32;
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let roll = match self.bytes.split_off(..1 + greatest.max(1).ilog2() as usize / 8) {
            Some(bytes) => bytes.iter().fold(0, |roll, &byte| roll << 8 | u64::from(byte)),
            None => (self.state ^ self.state >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32,
        };
        range.start() + (roll % (u64::from(greatest) + 1)) as i64
    }

    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        self.int(*range.start() as i64..=*range.end() as i64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.size(1..=chances) == chances
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.size(0..=choices.len() - 1)]
    }

    #[cfg(test)]
    pub fn bytes_left(&self) -> usize {
        self.bytes.len()
    }
}
