//! The platform without vectors. It also shows what the file of any other platform must provide.

use super::Job;
use core::ffi::CStr;

/// Proof that this CPU has a set of vector instructions. Here there is none.
#[derive(Clone, Copy)]
pub enum InstructionSet {}

impl InstructionSet {
    /// All that this CPU and this build have, the best first.
    #[inline(always)]
    pub fn available() -> impl Iterator<Item = Self> {
        core::iter::empty()
    }

    /// The name that `backend` reports.
    pub fn name(self) -> &'static CStr {
        match self {}
    }

    /// Runs `job` in a function of its own, so that the stack holds one job's buffers at a time.
    pub fn run<J: Job>(self, _: J) -> J::Output {
        match self {}
    }
}

/// Hints that `address` will be used soon.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {}
