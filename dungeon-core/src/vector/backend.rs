//! Chooses the back end.

use super::Job;
use super::platform::InstructionSet;
use crate::error::{Error, Result};
use crate::hooks;
use core::ffi::CStr;

/// A SIMD instruction set that this CPU has, or `None` for the portable back end.
#[derive(Clone, Copy)]
pub struct Backend(Option<InstructionSet>);

impl Backend {
    /// Returns the number of back ends for this CPU and build, including the portable one.
    #[cfg(any(test, feature = "fuzz"))]
    pub fn count() -> usize {
        InstructionSet::available().count() + 1
    }

    #[inline(always)]
    pub fn chosen() -> Self {
        Self(InstructionSet::available().nth(hooks::backend_rank()))
    }

    #[inline(always)]
    pub fn has_vectors(self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn name(self) -> &'static CStr {
        self.0.map_or(c"portable", InstructionSet::name)
    }

    /// Runs `job` on this back end, which must not be the portable one.
    #[inline(always)]
    pub fn run<J: Job>(self, job: J) -> Result<J::Output> {
        self.0.map(|instructions| instructions.run(job)).ok_or(Error::Internal)
    }
}
