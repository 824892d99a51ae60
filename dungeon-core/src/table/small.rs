//! The tables of a small grid, from the diagonal sweep.

use super::Kind;
use crate::error::{Error, Result, require};
use crate::grid::{Grid, View};
use crate::hooks;
use crate::lanes::LaneRule;
use crate::recurrence::Visit;
use crate::scratch::{Uninit, assume_init};
use crate::sweep::diagonal::{self, DiagonalRecorder, MAX_DIAGONALS, MAX_SIDE, ROWS_IN_LANES};
use crate::vector::{MAX_LANES, QUAD, Vector, for_each_lane};
use core::{marker::PhantomData, mem, mem::MaybeUninit};

/// The threshold for `diagonal::suits`.
const ROOMS_PER_STEP: usize = 6;

/// The number of entries that are converted together, and so the shortest row.
const GROUP: usize = MAX_LANES;

/// Fills all the slots of `table` for `view`, from the value `start` under its bottom-right room.
/// Returns the value of the top-left room, or `None` if the diagonal sweep cannot take the grid.
#[inline(never)]
pub fn fill_small<K: Kind>(
    view: &View,
    start: i64,
    table: &mut Uninit<i64>,
) -> Result<Option<i64>> {
    let mut by_diagonal = [[MaybeUninit::uninit(); MAX_DIAGONALS]; ROWS_IN_LANES];
    let table = table.get_mut(..view.rows() * view.cols()).ok_or(Error::Internal)?;
    let mut recorder = SmallTable::<K> { by_diagonal: &mut by_diagonal, table, kind: PhantomData };
    K::sweep_small(view, start, &mut recorder)
}

/// Returns true if `fill_small` can take `view`, and would be faster than the other kernels.
#[inline(always)]
pub fn suits(view: &View) -> bool {
    view.cols() >= GROUP && diagonal::suits(view, ROOMS_PER_STEP)
}

/// Collects each strip's entries in the lanes' 32-bit form, and then widens them into the table.
/// Writing them to the table directly would put each row's junk over the entries of other rows.
struct SmallTable<'a, K> {
    /// The entries of the strip's rows, from the bottom row up.
    by_diagonal: &'a mut [[MaybeUninit<i32>; MAX_DIAGONALS]; ROWS_IN_LANES],
    /// The rows of the table that have not been written.
    table: &'a mut Uninit<i64>,
    kind: PhantomData<K>,
}

impl<K: Kind> DiagonalRecorder for SmallTable<'_, K> {
    #[inline(always)]
    fn record<V: Vector>(
        &mut self,
        _: V::Cpu,
        start: usize,
        visits: [[Visit<V>; QUAD]; 2],
    ) -> Result<()> {
        require(start <= MAX_DIAGONALS - QUAD, Error::Internal)?;
        for (row_in_lane, visits) in visits.into_iter().enumerate() {
            let [a, b, c, d] = visits;
            let rows = V::to_rows([K::pick(a), K::pick(b), K::pick(c), K::pick(d)]);
            for_each_lane::<V>(
                #[inline(always)]
                |lane| {
                    let quad = &mut self.by_diagonal[2 * lane + row_in_lane][start..start + QUAD];
                    quad.copy_from_slice(&rows[lane].map(MaybeUninit::new));
                },
            );
        }
        Ok(())
    }

    #[inline(always)]
    unsafe fn finish_strip<V: Vector>(
        &mut self,
        cpu: V::Cpu,
        rule: impl LaneRule,
        rows: usize,
        cols: usize,
    ) -> Result<()> {
        require((GROUP..=MAX_SIDE).contains(&cols) && rows <= ROWS_IN_LANES, Error::Internal)?;
        let mut table = mem::take(&mut self.table);
        for row in (0..rows).rev() {
            let by_diagonal = &mut self.by_diagonal[(rows - 1 - row + rows % 2) % ROWS_IN_LANES];
            let lanes = by_diagonal.get_mut(row..row + cols).ok_or(Error::Internal)?;
            // SAFETY: the caller guarantees that `record` has written every diagonal of this row.
            let lanes = unsafe { assume_init(lanes) };
            // The sweep goes up the table, unless the grid is rotated.
            let kept = table.len().wrapping_sub(cols);
            let slots = if K::IS_ROTATED {
                table.split_off_mut(..cols)
            } else {
                table.split_off_mut(kept..)
            };
            widen_row::<K, V>(cpu, rule, lanes, slots.ok_or(Error::Internal)?)?;
        }
        self.table = table;
        Ok(())
    }
}

/// Converts one row to table entries. The last group overlaps the one before it, because a loop for
/// the remainder would take much of the time of a short row.
#[inline(always)]
fn widen_row<K: Kind, V: Vector>(
    cpu: V::Cpu,
    rule: impl LaneRule,
    lanes: &[i32],
    slots: &mut Uninit<i64>,
) -> Result<()> {
    hooks::touch_slots(slots.as_ptr(), slots.len());
    let last_slots = if K::IS_ROTATED { slots.first_chunk_mut() } else { slots.last_chunk_mut() };
    let (last, last_slots) = lanes.last_chunk().zip(last_slots).ok_or(Error::Internal)?;
    widen_group::<K, V>(cpu, rule, last, last_slots);

    let groups = lanes[..lanes.len() - 1].as_chunks().0;
    if K::IS_ROTATED {
        for (lanes, slots) in groups.iter().zip(slots.as_rchunks_mut().1.iter_mut().rev()) {
            widen_group::<K, V>(cpu, rule, lanes, slots);
        }
    } else {
        for (lanes, slots) in groups.iter().zip(slots.as_chunks_mut().0) {
            widen_group::<K, V>(cpu, rule, lanes, slots);
        }
    }
    Ok(())
}

#[inline(always)]
fn widen_group<K: Kind, V: Vector>(
    cpu: V::Cpu,
    rule: impl LaneRule,
    lanes: &[i32; GROUP],
    slots: &mut [MaybeUninit<i64>; GROUP],
) {
    for vector in 0..GROUP / V::LANES {
        let first = vector * V::LANES;
        let index =
            |lane: usize| if K::IS_ROTATED { GROUP - 1 - first - lane } else { first + lane };
        let values = K::prepare_lanes(cpu, V::from_fn(cpu, |lane| lanes[index(lane)])).to_array();
        for lane in 0..V::LANES {
            slots[first + lane].write(K::lane_to_entry(rule, values[lane]));
        }
    }
}
