//! Property tests of the exports against independent oracles. The fuzz target runs the same checks.

mod case;
mod checks;
mod dice;
#[cfg(test)]
mod lanes_are_used;
mod oracle;
#[cfg(test)]
mod suite;

use std::cell::Cell;

thread_local! {
    /// Makes this thread's calls use the portable kernel.
    pub static PORTABLE_ONLY: Cell<bool> = const { Cell::new(false) };
    /// How many rooms this thread's calls have taken in i64.
    pub static SCALAR_ROOMS: Cell<usize> = const { Cell::new(0) };
}

fn on_every_kernel(mut check: impl FnMut()) {
    for portable in [true, false] {
        PORTABLE_ONLY.set(portable);
        check();
    }
}

/// Checks every export on the case that `bytes` spell out.
pub fn check_bytes(bytes: &[u8]) {
    let mut dice = dice::Dice::new(0, bytes);
    let (rows, cols) = case::shape(&mut dice);
    checks::everything(&case::Case::random(&mut dice, rows, cols), &mut dice);
}
