//! The back ends, and the one place that chooses between them.

use super::Job;
use crate::hooks;

/// A kernel that this CPU can run.
#[derive(Clone, Copy)]
pub enum Backend {
    #[cfg(target_feature = "sse2")]
    #[cfg_attr(feature = "no-avx2", allow(dead_code))]
    Avx2(super::x86::HasAvx2),
    #[cfg(target_feature = "sse2")]
    Sse41(super::x86::HasSse41),
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    /// No vectors: the i64 kernel does everything.
    Portable,
}

impl Backend {
    /// All that this CPU and this build have, from the best to the portable one.
    #[inline(always)]
    pub fn available() -> impl Iterator<Item = Self> {
        let vectors = [
            #[cfg(all(target_feature = "sse2", not(feature = "no-avx2")))]
            super::x86::HasAvx2::detect().map(Self::Avx2),
            #[cfg(target_feature = "sse2")]
            super::x86::HasSse41::detect().map(Self::Sse41),
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            Some(Self::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::Simd128),
            None,
        ];
        vectors
            .into_iter()
            .flatten()
            .filter(|_| !cfg!(feature = "portable"))
            .chain([Self::Portable])
    }

    #[inline(always)]
    pub fn chosen() -> Self {
        Self::available().nth(hooks::backend_rank()).unwrap_or(Self::Portable)
    }

    #[inline(always)]
    pub fn has_vectors(self) -> bool {
        !cfg!(feature = "portable") && !matches!(self, Self::Portable)
    }

    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_feature = "sse2")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_feature = "sse2")]
            Self::Sse41(_) => "sse4.1",
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Self::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }

    /// Runs `job` on this back end's vectors, if it has any.
    #[inline(always)]
    pub fn run<J: Job>(self, job: J) -> Option<J::Output> {
        match (self, job) {
            _ if !self.has_vectors() => None,
            #[cfg(target_feature = "sse2")]
            (Self::Avx2(cpu), job) if !cfg!(feature = "no-avx2") => {
                Some(super::avx2::run(cpu, job))
            }
            #[cfg(target_feature = "sse2")]
            (Self::Sse41(cpu), job) => Some(super::sse41::run(cpu, job)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            (Self::Neon, job) => Some(super::neon::run(job)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Self::Simd128, job) => Some(super::simd128::run(job)),
            _ => None,
        }
    }
}
