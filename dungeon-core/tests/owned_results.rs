//! Tests the methods that allocate their results, through the public API.
#![cfg(feature = "alloc")]

use dungeon_core::{Batch, Dungeon, Error, Rows, Shape, UNREACHABLE};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

const CELLS: [i32; 6] = [-1, -2, -3, -9, -9, -4];

thread_local!(static IS_OUT_OF_MEMORY: Cell<bool> = const { Cell::new(false) });

struct Refusing;

// SAFETY: this allocator forwards to the system allocator, except that it can return null.
unsafe impl GlobalAlloc for Refusing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if IS_OUT_OF_MEMORY.get() {
            return std::ptr::null_mut();
        }
        // SAFETY: the system allocator has the same requirements as this method.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the system allocator has the same requirements as this method.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Refusing = Refusing;

#[test]
fn each_call_returns_its_values() {
    let dungeon = Dungeon::new(&CELLS, 2, 3).unwrap();
    assert_eq!(dungeon.table_vec().unwrap(), [11, 10, 8, 23, 14, 5]);
    assert_eq!(dungeon.health_table_vec(12), Ok((2, vec![12, 11, 9, 11, 9, 6])));
    assert_eq!(dungeon.route_health_vec("DRR", 11).unwrap(), [11, 10, 1, 0, 0]);

    let batch = Batch::new(&CELLS, 3, 1, 2).unwrap().with_cap(13).unwrap();
    assert_eq!(batch.min_hp_vec().unwrap(), [4, 13, UNREACHABLE]);
    assert_eq!(Batch::new(&[], 0, 1, 2).unwrap().min_hp_vec(), Ok(vec![]));

    let route = Dungeon::new(&[-4], 1, 1).unwrap().best_route().unwrap();
    assert_eq!((route.min_hp(), route.moves()), (5, ""));
    assert!(route.rooms().eq([(0, 0)]));
}

#[test]
fn errors_pass_through() {
    let dungeon = Dungeon::new(&CELLS, 2, 3).unwrap().with_cap(10).unwrap();
    assert_eq!(dungeon.best_route(), Err(Error::NoRoute));
    assert_eq!(dungeon.health_table_vec(11), Err(Error::BadHealth));
    assert_eq!(dungeon.route_health_vec("RR", 5), Err(Error::BadMoves));

    let side = i32::MAX as usize;
    let vast = Dungeon::view(&CELLS, 0, Shape::with_steps(side, side, 0, 0).unwrap()).unwrap();
    assert_eq!(vast.table_vec(), Err(Error::TooLarge));
}

#[test]
fn a_failed_allocation_is_an_error() {
    let (dungeon, batch) =
        (Dungeon::new(&CELLS, 2, 3).unwrap(), Batch::new(&CELLS, 3, 1, 2).unwrap());
    IS_OUT_OF_MEMORY.set(true);
    let errors = [
        dungeon.best_route().err(),
        dungeon.table_vec().err(),
        dungeon.health_table_vec(11).err(),
        dungeon.route_health_vec("RRD", 11).err(),
        batch.min_hp_vec().err(),
    ];
    IS_OUT_OF_MEMORY.set(false);
    assert_eq!(errors, [Some(Error::NoMemory); 5]);
}

#[test]
fn debug_shows_the_size_and_the_cap() {
    let dungeon = Dungeon::new(&CELLS, 2, 3).unwrap();
    assert_eq!(format!("{dungeon:?}"), "Dungeon { rows: 2, cols: 3, cap: None }");
    let batch = Batch::new(&[], 0, 1, 2).unwrap().with_cap(9).unwrap();
    assert_eq!(format!("{batch:?}"), "Batch { count: 0, rows: 1, cols: 2, cap: Some(9) }");
    let rows = Rows::new(&[CELLS]).unwrap().with_cap(9).unwrap();
    assert_eq!(format!("{rows:?}"), "Rows { rows: 1, cols: 6, cap: Some(9) }");
}

#[test]
fn rows_are_copy_even_if_the_row_type_is_not() -> Result<(), Error> {
    let grid = vec![vec![10, -8]];
    let rows = dungeon_core::Rows::new(&grid)?;
    assert_eq!(rows.with_cap(8)?.min_hp(), Err(Error::NoRoute));
    assert_eq!(Clone::clone(&rows).min_hp(), Ok(1));
    Ok(())
}
