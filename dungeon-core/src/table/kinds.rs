//! All that differs between the need table and the health table.

use crate::error::Result;
use crate::lanes::{Absolute, HealthLanes};
use crate::recurrence::{Health, Need, Recurrence, Visit};
use crate::rule::{Capped, Rule};
use crate::sweep::wavefront::{LaneRecorder, Strip};

pub trait Kind {
    /// Whether it is swept on the grid rotated by half a turn.
    const IS_ROTATED: bool;

    fn recurrence(rule: impl Rule) -> impl Recurrence;

    /// As `Strip::sweep_by`, with this kind's lane rule.
    fn try_lanes(
        strip: &mut Strip,
        cap: Option<Capped>,
        recorder: impl LaneRecorder,
    ) -> Result<bool>;

    /// The part of a visit that the table shows.
    fn pick<T>(visit: Visit<T>) -> T;

    /// A value as the caller sees it.
    fn to_entry(value: i64) -> i64;
}

pub struct NeedTable;

impl Kind for NeedTable {
    const IS_ROTATED: bool = false;

    #[inline(always)]
    fn recurrence(rule: impl Rule) -> impl Recurrence {
        Need(rule)
    }

    #[inline(always)]
    fn try_lanes(
        strip: &mut Strip,
        cap: Option<Capped>,
        recorder: impl LaneRecorder,
    ) -> Result<bool> {
        match cap {
            None => strip.sweep_by(Absolute, recorder),
            Some(cap) => strip.sweep_by(cap, recorder),
        }
    }

    #[inline(always)]
    fn pick<T>(visit: Visit<T>) -> T {
        visit.value
    }

    #[inline(always)]
    fn to_entry(need: i64) -> i64 {
        need
    }
}

pub struct HealthTable;

impl Kind for HealthTable {
    const IS_ROTATED: bool = true;

    #[inline(always)]
    fn recurrence(rule: impl Rule) -> impl Recurrence {
        Health(rule)
    }

    #[inline(always)]
    fn try_lanes(
        strip: &mut Strip,
        cap: Option<Capped>,
        recorder: impl LaneRecorder,
    ) -> Result<bool> {
        strip.sweep_by(HealthLanes::new(cap), recorder)
    }

    /// The health on entering the room.
    #[inline(always)]
    fn pick<T>(visit: Visit<T>) -> T {
        visit.better
    }

    #[inline(always)]
    fn to_entry(health: i64) -> i64 {
        health.max(0)
    }
}
