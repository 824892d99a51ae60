//! Tests of the checks that the bounds argument in `front.rs` depends on. The API never fails them.

use super::TurningJob;
use super::front::{Front, Needs, SPILL, StripRows};
use crate::error::Result;
use crate::grid::{DenseRows, Grid, RowList};
use crate::lanes::WallFree;
use crate::rule::Game;
use crate::sweep::prefetch::Prefetcher;
use crate::tests::hooks::on_every_simd_backend;
use crate::vector::{Backend, Job, MAX_LANES, QUAD, Vector};
use core::{mem::MaybeUninit, ptr};
use std::{vec, vec::Vec};

const LANES: usize = 3;

/// The calls that a test makes on a new front.
#[derive(Clone, Copy, Debug)]
enum Call {
    Turn { top_row: usize, right_pairs: usize, left_pairs: usize },
    Cross,
}

const fn turn_into(top_row: usize) -> Call {
    Call::Turn { top_row, right_pairs: LANES, left_pairs: LANES }
}

struct MakeCalls<'a> {
    rooms: &'a DenseRows<'a>,
    edge_quads: usize,
    calls: &'a [Call],
}

impl Job for MakeCalls<'_> {
    type Output = Result<()>;

    fn run<V: Vector>(self, cpu: V::Cpu) -> Result<()> {
        let bases = &mut [[ptr::null(); MAX_LANES]; 2];
        let recent = &mut [[V::splat(cpu, 0); QUAD]];
        let idle = Prefetcher::new::<V>(self.rooms, 0, 0);
        let mut front =
            Front::<V, _, 1, false>::new(cpu, WallFree, *self.rooms, LANES, idle, bases, recent)?;
        let edge: &[Needs<QUAD>] = &vec![Default::default(); SPILL + self.edge_quads];
        let pairs: &[Needs<2>] = &vec![Default::default(); LANES];
        self.calls.iter().try_for_each(|&call| match call {
            Call::Turn { top_row, right_pairs, left_pairs } => {
                let strip = StripRows { top_row, edge: &pairs[..right_pairs] };
                front.turn(strip, &pairs[..left_pairs], edge, edge)
            }
            Call::Cross => front.cross(edge, edge),
        })
    }
}

/// Calls `check` on each SIMD back end, with a grid of this size.
fn with_rooms(rows: usize, cols: usize, check: impl Fn(Backend, &DenseRows)) {
    let grid = vec![vec![0; cols]; rows];
    let list = RowList::new(&grid, Vec::as_slice, cols, Game::PUZZLE);
    let mut space = vec![MaybeUninit::uninit(); rows];
    let rooms = list.dense_rows(&mut space).unwrap();
    on_every_simd_backend(|backend| check(backend, &rooms));
}

#[track_caller]
fn assert_accepted(expected: bool, [rows, quads, edge_quads]: [usize; 3], calls: &[Call]) {
    with_rooms(rows, quads * QUAD, |backend, rooms| {
        let result = backend.run(MakeCalls { rooms, edge_quads, calls }).unwrap();
        assert_eq!(result.is_ok(), expected, "{rows} rows, {quads} quads, {calls:?}");
    });
}

#[test]
fn a_front_needs_two_rows_and_more_quads_than_its_delay() {
    assert_accepted(true, [2, LANES, 0], &[]);
    assert_accepted(false, [1, LANES, 0], &[]);
    assert_accepted(false, [2, LANES - 1, 0], &[]);
}

#[test]
fn a_strip_must_be_within_the_tile() {
    assert_accepted(true, [10, 5, 5], &[turn_into(10 - 2 * LANES)]);
    assert_accepted(false, [10, 5, 5], &[turn_into(11 - 2 * LANES)]);
    assert_accepted(false, [10, 5, 5], &[turn_into(11)]);
}

#[test]
fn edges_must_be_long_enough() {
    assert_accepted(false, [10, 5, 4], &[turn_into(0)]);
    for (right_pairs, left_pairs) in [(LANES - 1, LANES), (LANES, LANES - 1)] {
        assert_accepted(false, [10, 5, 5], &[Call::Turn { top_row: 0, right_pairs, left_pairs }]);
    }
}

#[test]
fn turns_and_crossings_must_alternate() {
    assert_accepted(true, [10, 5, 5], &[turn_into(0), Call::Cross, turn_into(0)]);
    assert_accepted(false, [10, 5, 5], &[Call::Cross]);
    assert_accepted(false, [10, 5, 5], &[turn_into(0), turn_into(0)]);
    assert_accepted(false, [10, 5, 5], &[turn_into(0), Call::Cross, Call::Cross]);
}

#[test]
fn a_tile_must_be_whole_quads_wide_and_at_most_the_maximum_height() {
    for (rows, cols, expected) in
        [(16, 32, true), (16, 33, false), (super::MAX_ROWS + 1, 32, false)]
    {
        with_rooms(rows, cols, |backend, rooms| {
            let (below, right) = (&mut vec![1; cols], &mut vec![1; rows]);
            let job = TurningJob { rule: WallFree, rooms, next: &DenseRows::EMPTY, below, right };
            assert_eq!(backend.run(job).unwrap().is_ok(), expected, "{rows} x {cols}");
        });
    }
}
