//! The 16-bit word that both layouts of choices are made of.
//!
//! A word has one bit for each room in four rows of one quad:
//!
//! ```text
//!              column 0   1   2   3
//!     row 0        bit 0   4   8  12
//!     row 1            1   5   9  13
//!     row 2            2   6  10  14
//!     row 3            3   7  11  15
//! ```

/// The number of rows in one word.
pub const WORD_ROWS: usize = 4;

/// Returns the distance from column `col` to the first set bit in `row` of `word`, at or after that
/// column.
#[inline(always)]
pub fn distance_to_set_bit(word: u16, row: usize, col: usize) -> Option<usize> {
    const ROW_0: u16 = 0x1111;
    let bits = (word >> (WORD_ROWS * col + row)) & ROW_0;
    (bits != 0).then(|| bits.trailing_zeros() as usize / WORD_ROWS)
}
