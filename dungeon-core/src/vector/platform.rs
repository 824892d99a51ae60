//! The platform without SIMD. This file also documents what every other platform must provide.

use super::Job;
use core::ffi::CStr;

/// Proof that this CPU has a SIMD instruction set. This platform has none.
#[derive(Clone, Copy)]
pub enum InstructionSet {}

impl InstructionSet {
    /// Returns the instruction sets for this CPU and build, the fastest first.
    #[inline(always)]
    pub fn available() -> impl Iterator<Item = Self> {
        core::iter::empty()
    }

    /// Returns the name that `backend` reports.
    pub fn name(self) -> &'static CStr {
        match self {}
    }

    /// Runs `job` in a function that is not inlined, so that only one job's buffers are on the
    /// stack at a time.
    pub fn run<J: Job>(self, _: J) -> J::Output {
        match self {}
    }
}

/// Hints that `address` will be used soon.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {}
