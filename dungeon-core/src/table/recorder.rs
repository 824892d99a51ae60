//! The recorder that writes the kernels' results to a table.

use super::Kind;
use crate::cache::prefetch_slot;
use crate::error::{Error, Result, require};
use crate::grid::TableView;
use crate::hooks;
use crate::lanes::LaneRule;
use crate::recurrence::Visit;
use crate::sweep::BandRecorder;
use crate::sweep::wavefront::{LaneRecorder, Plan, Position};
use crate::vector::{MAX_LANES, QUAD, Vector, for_each_lane};
use core::{marker::PhantomData, ptr};

/// The prefetch distance, in slots.
const SLOTS_AHEAD: isize = 32;

/// Writes the entries of one strip. The rows of `slots` are in the order of the sweep, and its
/// columns are in memory order.
pub struct TableRecorder<'a, K> {
    slots: TableView<'a>,
    kind: PhantomData<K>,
    /// For each lane, the `Plan::anchor` of its bottom row.
    anchors: [*mut i64; MAX_LANES],
}

impl<'a, K> TableRecorder<'a, K> {
    #[inline(always)]
    pub fn new(slots: TableView<'a>) -> Self {
        Self { slots, anchors: [ptr::null_mut(); MAX_LANES], kind: PhantomData }
    }
}

impl<K: Kind> BandRecorder for TableRecorder<'_, K> {
    #[inline(always)]
    fn start_band<const N: usize>(
        &mut self,
        top: usize,
        cols: usize,
    ) -> Result<impl FnMut(usize, usize, Visit<i64>) -> Result<()>> {
        let slots = self.slots.part(top..top + N, 0..cols);
        require((slots.rows(), slots.cols()) == (N, cols), Error::Internal)?;
        Ok(move |row, col, visit| slots.set(row, col, K::IS_ROTATED, K::to_entry(K::pick(visit))))
    }
}

impl<K: Kind> LaneRecorder for TableRecorder<'_, K> {
    const IS_MIRRORED: bool = K::IS_ROTATED;

    #[inline(always)]
    fn start(&mut self, plan: &Plan) -> Result<()> {
        let size = (self.slots.rows(), self.slots.cols());
        require((plan.rows(), plan.cols()) == size, Error::Internal)?;
        for (lane, anchor) in self.anchors.iter_mut().enumerate().take(plan.lanes()) {
            let start = self.slots.address(plan.bottom_row(lane), 0);
            *anchor = start.wrapping_offset(plan.anchor(lane, K::IS_ROTATED));
        }
        Ok(())
    }

    #[inline(always)]
    unsafe fn record<V: Vector>(
        &mut self,
        cpu: V::Cpu,
        rule: impl LaneRule,
        at: &Position,
        pass: usize,
        visits: [Visit<V>; QUAD],
    ) -> Result<()> {
        let mut columns = [V::splat(cpu, 0); QUAD];
        for (column, visit) in columns.iter_mut().zip(visits) {
            *column = K::prepare_lanes(cpu, K::pick(visit));
        }
        let rows = V::to_rows(Self::in_memory_order(columns));
        // Each pass is one row above the last, so all lanes share this offset.
        let up = V::opaque(self.slots.row_step().wrapping_mul(pass as isize) as usize) as isize;
        // Lane 0 is the closest to the left end, so this keeps every prefetch within its row.
        let ahead = at.offsets[0].min(SLOTS_AHEAD);
        for_each_lane::<V>(
            #[inline(always)]
            |lane| {
                if !at.is_in_row[lane] {
                    return;
                }
                let slot = |offset: isize| {
                    self.anchors[lane].wrapping_offset(Self::in_memory(offset).wrapping_sub(up))
                };
                prefetch_slot(slot(at.offsets[lane] - ahead));
                let mut entries = [0; QUAD];
                for (entry, &value) in entries.iter_mut().zip(&rows[lane]) {
                    *entry = K::lane_to_entry(rule, value);
                }
                hooks::touch_slots(slot(at.offsets[lane]), QUAD);
                // SAFETY: this is the lane's quad in its row for this pass. The caller guarantees
                // that the quad is within the plan, and `start` checked that `slots` has the plan's
                // size.
                unsafe { slot(at.offsets[lane]).cast::<[i64; QUAD]>().write(entries) };
            },
        );
        Ok(())
    }
}

#[test]
fn slots_of_another_size_than_the_plan_are_refused() {
    let mut table = [core::mem::MaybeUninit::uninit(); 8 * 12];
    let slots = TableView::new(&mut table, 8, 12).unwrap();
    let mut recorder = TableRecorder::<super::NeedTable>::new(slots);
    let accepted = [(8, 12), (9, 12), (8, 16)]
        .map(|(rows, cols)| recorder.start(&Plan::new(4, rows, cols).unwrap()).is_ok());
    assert_eq!(accepted, [true, false, false]);
}
