//! The differences between the need table and the health table.

use crate::error::Result;
use crate::lanes::{Absolute, HealthLanes, LaneRule};
use crate::recurrence::{Health, Need, Recurrence, Visit};
use crate::rule::{Capped, Rule};
use crate::sweep::wavefront::{LaneRecorder, Strip};
use crate::vector::Vector;

pub trait Kind {
    /// Whether the sweep runs on the grid rotated by 180 degrees.
    const IS_ROTATED: bool;

    /// The smallest number of rooms for which SIMD is faster than the scalar kernel.
    const MIN_LANE_ROOMS: usize;

    fn recurrence(rule: impl Rule) -> impl Recurrence;

    /// Calls `Strip::sweep_by` with this table's lane rule.
    fn try_lanes(
        strip: &mut Strip,
        cap: Option<Capped>,
        recorder: impl LaneRecorder,
    ) -> Result<bool>;

    /// Returns the field of a visit that the table stores.
    fn pick<T>(visit: Visit<T>) -> T;

    /// Converts a scalar value to a table entry.
    fn to_entry(value: i64) -> i64;

    /// Does the part of the conversion to table entries that can be done on a whole vector.
    fn prepare_lanes<V: Vector>(cpu: V::Cpu, lanes: V) -> V;

    /// Converts one lane from `prepare_lanes` to a table entry.
    fn lane_to_entry(rule: impl LaneRule, lane: i32) -> i64;
}

pub struct NeedTable;

impl Kind for NeedTable {
    const IS_ROTATED: bool = false;
    const MIN_LANE_ROOMS: usize = 1500;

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

    #[inline(always)]
    fn prepare_lanes<V: Vector>(_: V::Cpu, lanes: V) -> V {
        lanes
    }

    #[inline(always)]
    fn lane_to_entry(rule: impl LaneRule, lane: i32) -> i64 {
        rule.to_value(lane)
    }
}

pub struct HealthTable;

impl Kind for HealthTable {
    const IS_ROTATED: bool = true;
    const MIN_LANE_ROOMS: usize = 2500;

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

    /// Returns the health on entering the room.
    #[inline(always)]
    fn pick<T>(visit: Visit<T>) -> T {
        visit.better
    }

    #[inline(always)]
    fn to_entry(health: i64) -> i64 {
        health.max(0)
    }

    /// Converts `HealthLanes` values, which are `health - 1` or negative, to `health` or 0.
    #[inline(always)]
    fn prepare_lanes<V: Vector>(cpu: V::Cpu, lanes: V) -> V {
        lanes.max(V::splat(cpu, -1)).add(V::splat(cpu, 1))
    }

    #[inline(always)]
    fn lane_to_entry(_: impl LaneRule, health: i32) -> i64 {
        health.into()
    }
}
