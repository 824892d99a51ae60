//! Property tests of the exports against independent oracles. The fuzz target runs the same checks.

mod case;
mod checks;
mod dice;
mod oracle;
#[cfg(test)]
mod suite;

use std::cell::Cell;

thread_local! {
    /// Makes this thread's calls use the portable kernel.
    pub static PORTABLE_ONLY: Cell<bool> = const { Cell::new(false) };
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
