//! The differences between the need table and the health table.

use super::try_wavefront;
use crate::error::Result;
use crate::grid::{TableView, View};
use crate::lanes::{HealthLanes, LaneRule, LaneSweep, try_each_rule};
use crate::recurrence::{Health, Need, Recurrence, Visit};
use crate::rule::{DEAD, Rule};
use crate::sweep::Tile;
use crate::sweep::diagonal::{self, DiagonalRecorder};
use crate::vector::Vector;

pub trait Kind {
    /// Whether the sweep runs on the grid rotated by 180 degrees.
    const IS_ROTATED: bool;

    fn recurrence(rule: impl Rule) -> impl Recurrence;

    /// Runs the diagonal sweep with this table's lane rule, from the value `start`.
    fn sweep_small(
        view: &View,
        start: i64,
        recorder: &mut impl DiagonalRecorder,
    ) -> Result<Option<i64>>;

    /// Calls `try_wavefront` with each of this table's lane rules, until one succeeds.
    fn try_lanes(strip: &mut Tile<View>, slots: TableView) -> Result<bool>;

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

    #[inline(always)]
    fn recurrence(rule: impl Rule) -> impl Recurrence {
        Need(rule)
    }

    #[inline(always)]
    fn sweep_small(
        view: &View,
        _: i64,
        recorder: &mut impl DiagonalRecorder,
    ) -> Result<Option<i64>> {
        diagonal::sweep_needs(view, recorder)
    }

    #[inline(always)]
    fn try_lanes(strip: &mut Tile<View>, slots: TableView) -> Result<bool> {
        try_each_rule(strip.grid.game, &mut NeedSweep { strip, slots })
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

/// A strip, and the slots for its needs.
struct NeedSweep<'a, 'e, 'r, 's> {
    strip: &'a mut Tile<'e, View<'r>>,
    slots: TableView<'s>,
}

impl LaneSweep for NeedSweep<'_, '_, '_, '_> {
    #[inline(always)]
    fn attempt(&mut self, rule: impl LaneRule) -> Result<bool> {
        try_wavefront::<NeedTable>(rule, self.strip, self.slots)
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
    fn sweep_small(
        view: &View,
        start: i64,
        recorder: &mut impl DiagonalRecorder,
    ) -> Result<Option<i64>> {
        diagonal::sweep(HealthLanes::new(view.game.cap()), view, (DEAD, start), recorder)
    }

    #[inline(always)]
    fn try_lanes(strip: &mut Tile<View>, slots: TableView) -> Result<bool> {
        try_wavefront::<Self>(HealthLanes::new(strip.grid.game.cap()), strip, slots)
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
