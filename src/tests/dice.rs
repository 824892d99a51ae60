//! The source of every choice in a test case: a fuzzer's bytes while they last, then a seeded stream.

use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Dice<'a> {
    bytes: &'a [u8],
    state: u64,
}

impl<'a> Dice<'a> {
    pub fn new(seed: u64, bytes: &'a [u8]) -> Self {
        Self { bytes, state: seed }
    }

    fn roll(&mut self) -> u32 {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let Some((word, rest)) = self.bytes.split_first_chunk() else {
            return ((self.state ^ self.state >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32)
                as u32;
        };
        self.bytes = rest;
        self.state ^= u64::from(u32::from_le_bytes(*word));
        u32::from_le_bytes(*word)
    }

    /// The range holds at most 2^32 values.
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + i64::from(self.roll()) % (range.end() - range.start() + 1)
    }

    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        self.int(*range.start() as i64..=*range.end() as i64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.size(1..=chances) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.size(0..=choices.len() - 1)]
    }
}
