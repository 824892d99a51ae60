//! The SIMD operations that the kernels use, and the choice of instruction set.

/// Implements methods of the form `fn(self, Self) -> Self`, each with one intrinsic.
#[allow(unused_macros)] // Unused on a platform without SIMD.
macro_rules! lane_by_lane {
    ($($method:ident: $intrinsic:expr),* $(,)?) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: a vector exists only on a CPU that has its instructions.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

mod backend;

// Each platform has one file and one condition. If no condition holds, platform.rs is used.
#[cfg(not(any(feature = "portable", miri)))]
#[cfg_attr(target_feature = "sse2", path = "x86/mod.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
    path = "neon.rs"
)]
#[cfg_attr(
    all(target_arch = "wasm32", any(target_feature = "simd128", feature = "simd128")),
    path = "simd128.rs"
)]
mod platform;
#[cfg(any(feature = "portable", miri))]
mod platform;

pub use backend::Backend;
pub use platform::prefetch;

use core::cell::Cell;

/// The number of lanes in the widest vector.
pub const MAX_LANES: usize = 8;

/// The number of columns in a quad, which is what one load reads from each row.
pub const QUAD: usize = 4;

/// A SIMD vector of `i32` lanes. Arithmetic wraps.
///
/// Every method, and every function between it and `Job::run`, must be `#[inline(always)]`: only
/// code inlined into the back end's entry point is compiled with its instructions.
///
/// # Safety
/// The kernels' memory safety depends on each implementation meeting these requirements:
///
/// - A `Cpu` can be created only if the CPU has the instructions, and a vector only from a `Cpu`.
/// - `LANES` is 4 or `MAX_LANES`.
/// - `from_fn` and `load_columns` call their function only for lanes below `LANES`.
/// - `load_columns` reads only the `QUAD` cells at each address, and needs only their alignment.
/// - `opaque` returns its argument.
pub unsafe trait Vector: Copy {
    /// Proof that this CPU has the instruction set.
    type Cpu: Copy;
    const LANES: usize;

    fn splat(cpu: Self::Cpu, value: i32) -> Self;
    fn from_fn(cpu: Self::Cpu, lane: impl Fn(usize) -> i32) -> Self;
    /// Loads one quad for each lane and transposes them: lane `k` of vector `c` is `row(k)[c]`.
    ///
    /// # Safety
    /// For each `k < LANES`, `row(k)` must point to `QUAD` readable values.
    unsafe fn load_columns(cpu: Self::Cpu, row: impl Fn(usize) -> *const i32) -> [Self; QUAD];

    /// The inverse of `load_columns`: value `c` of row `k` is lane `k` of vector `c`. Rows from
    /// `LANES` on are padding.
    fn to_rows(columns: [Self; QUAD]) -> [[i32; QUAD]; MAX_LANES];

    /// Packs four masks, whose lanes are 0 or -1, into bits. Lane `k` of vector `c` becomes bit `4
    /// * c + k % 4` of word `k / 4`.
    fn pack_masks(columns: [Self; QUAD]) -> [u16; MAX_LANES / 4];

    /// An optimisation barrier that returns `value`. Without it LLVM keeps a pointer for each row,
    /// and x86 runs out of registers.
    #[inline(always)]
    fn opaque(value: usize) -> usize {
        value
    }

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn min_unsigned(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// Lane by lane, `self & !other`.
    fn and_not(self, other: Self) -> Self;
    /// Lane by lane, -1 if the two are equal, and 0 otherwise.
    fn equals(self, other: Self) -> Self;
    /// Lane by lane, `if self < 0 { then } else { otherwise }`.
    fn if_negative(self, then: Self, otherwise: Self) -> Self;
    fn any_negative(self) -> bool;

    /// Moves every lane's value up to the next lane, and puts `value` in lane 0.
    fn shift_in(self, value: i32) -> Self;
    /// Writes the top lane to the last cell of `to`, and may write junk to the other cells.
    #[inline(always)]
    fn store_top(self, to: &[Cell<i32>; MAX_LANES]) {
        to[MAX_LANES - 1].set(self.to_array()[Self::LANES - 1]);
    }
    /// Returns the lanes, padded to `MAX_LANES`.
    fn to_array(self) -> [i32; MAX_LANES];
}

/// A computation that is generic over the instruction set. `Backend::run` runs it.
#[allow(dead_code)] // Unused on a platform without SIMD.
pub trait Job {
    type Output;
    fn run<V: Vector>(self, cpu: V::Cpu) -> Self::Output;
}

/// Calls `work` for each lane. The loop is unrolled by hand, because LLVM does not unroll a large
/// body.
#[inline(always)]
pub fn for_each_lane<V: Vector>(mut work: impl FnMut(usize)) {
    work(0);
    work(1);
    work(2);
    work(3);
    if V::LANES == MAX_LANES {
        work(4);
        work(5);
        work(6);
        work(7);
    }
}
