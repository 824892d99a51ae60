//! The one place that chooses a back end.

use super::Job;
use super::platform::InstructionSet;
use crate::error::{Error, Result};
use crate::hooks;
use core::ffi::CStr;

/// A set of vector instructions that this CPU has, or none for the portable back end.
#[derive(Clone, Copy)]
pub struct Backend(Option<InstructionSet>);

impl Backend {
    /// How many back ends this CPU and this build have, the portable one included.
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

    /// Runs `job` on this back end, which must have vectors.
    #[inline(always)]
    pub fn run<J: Job>(self, job: J) -> Result<J::Output> {
        self.0.map(|instructions| instructions.run(job)).ok_or(Error::Internal)
    }
}
