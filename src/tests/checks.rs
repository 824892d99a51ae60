//! What each export must return for a case, on every kernel.

use super::oracle::{self, Dungeon};
use super::{case::Case, dice::Dice, on_every_kernel};
use crate::ffi::*;
use std::ffi::CStr;

const UNTOUCHED: i64 = -7;

pub fn everything(case: &Case, dice: &mut Dice) {
    let dungeon = case.dungeon(0);
    let table = dungeon.table();
    if case.view.rows + case.view.cols <= 10 {
        assert_eq!(table[0][0], dungeon.search(), "the oracles differ");
    }
    answer(case, &dungeon, table[0][0]);
    need_table(case, &table);
    best_route(case, &dungeon, &table);
    own_route(case, &dungeon, dice);
    tiling(case, &dungeon, &table, dice);
    any_edges(case, &dungeon, dice);
    batch(case);
    strings(dice);
}

/// The status and output of a call whose answer is `need`.
fn outcome(need: i64) -> (Status, i64) {
    if need == DUNGEON_UNREACHABLE { (DUNGEON_ERR_NO_ROUTE, UNTOUCHED) } else { (DUNGEON_OK, need) }
}

fn answer(case: &Case, dungeon: &Dungeon, expected: i64) {
    let (cells, (rows, cols)) = (dungeon.rooms.concat(), dungeon.shape());
    // SAFETY: the case owns the rooms of its view, and `cells` is a dense copy of them.
    on_every_kernel(|| unsafe {
        let (mut wide, mut narrow, mut dense) = ([UNTOUCHED; 3], UNTOUCHED as i32, case.view);
        assert_eq!((dungeon_solve(&case.view, &mut wide[0]), wide[0]), outcome(expected));
        assert_eq!(dungeon_grid_init(&mut dense, cells.as_ptr(), rows, cols), DUNGEON_OK);
        dense.max_hp += dungeon.cap;
        assert_eq!((dungeon_solve(&dense, &mut wide[1]), wide[1]), outcome(expected));
        if dungeon.cap == 0 {
            assert_eq!(
                (dungeon_min_hp64(cells.as_ptr(), rows, cols, &mut wide[2]), wide[2]),
                outcome(expected)
            );
            let fits = i32::try_from(expected)
                .map_or((DUNGEON_ERR_OVERFLOW, narrow), |need| (DUNGEON_OK, need));
            assert_eq!((dungeon_min_hp(cells.as_ptr(), rows, cols, &mut narrow), narrow), fits);
        }
    });
}

/// The table has one kernel.
fn need_table(case: &Case, table: &[Vec<i64>]) {
    let expected = [table.concat(), vec![UNTOUCHED]].concat();
    let mut need = vec![UNTOUCHED; expected.len()];
    // SAFETY: the case owns the rooms, and the length is the buffer's.
    let status = unsafe { dungeon_table(&case.view, need.as_mut_ptr(), need.len()) };
    assert_eq!((status, need), (DUNGEON_OK, expected));
}

fn best_route(case: &Case, dungeon: &Dungeon, table: &[Vec<i64>]) {
    let blank = vec![b'?'; case.view.rows + case.view.cols];
    let mut expected = blank.clone();
    if table[0][0] != DUNGEON_UNREACHABLE {
        let route = oracle::route(table);
        assert_eq!(dungeon.least_health(&route), table[0][0], "the oracles differ");
        expected = [&route, b"\0?".as_slice()].concat();
    }
    on_every_kernel(|| {
        let (mut moves, mut need) = (blank.clone(), UNTOUCHED);
        // SAFETY: the case owns the rooms, and the length is the buffer's.
        let status =
            unsafe { dungeon_route(&case.view, moves.as_mut_ptr().cast(), moves.len(), &mut need) };
        assert_eq!((status, need), outcome(table[0][0]));
        assert_eq!(moves, expected);
    });
}

fn own_route(case: &Case, dungeon: &Dungeon, dice: &mut Dice) {
    let mut route = [vec![b'D'; case.view.rows - 1], vec![b'R'; case.view.cols - 1]].concat();
    for i in 1..route.len() {
        route.swap(i, dice.size(0..=i));
    }
    let mut moves: Vec<u8> =
        route.iter().map(|&step| dice.pick(&[step, step.to_ascii_lowercase()])).collect();
    match dice.size(0..=7) {
        0 => moves.push(dice.pick(b"RD\0")),
        1 => drop(moves.pop()),
        2 if !moves.is_empty() => moves[dice.size(0..=route.len() - 1)] = dice.int(0..=255) as u8,
        3 if !moves.is_empty() => moves[dice.size(0..=route.len() - 1)] = dice.pick(b"RD"),
        _ => (),
    }
    let is_intact = moves.eq_ignore_ascii_case(&route);
    let expected = if is_intact {
        outcome(dungeon.least_health(&route))
    } else {
        (DUNGEON_ERR_BAD_MOVES, UNTOUCHED)
    };
    let mut need = UNTOUCHED;
    // SAFETY: the case owns the rooms, and the length is the buffer's.
    let status =
        unsafe { dungeon_route_min_hp(&case.view, moves.as_ptr().cast(), moves.len(), &mut need) };
    assert_eq!((status, need), expected);
}

pub fn sweep(tile: RawGrid, below: &mut [i64], right: &mut [i64]) -> Status {
    // SAFETY: every caller owns the rooms of its tile. The lengths are the buffers'.
    unsafe {
        dungeon_sweep(&tile, below.as_mut_ptr(), below.len(), right.as_mut_ptr(), right.len())
    }
}

pub fn top_and_left(table: &[Vec<i64>]) -> (Vec<i64>, Vec<i64>) {
    (table[0].clone(), table.iter().map(|row| row[0]).collect())
}

fn tiling(case: &Case, dungeon: &Dungeon, table: &[Vec<i64>], dice: &mut Dice) {
    let mut cuts = |len: usize| {
        let mut cuts: Vec<usize> =
            (0..dice.size(0..=3)).map(|_| dice.size(0..=len)).chain([0, len]).collect();
        cuts.sort();
        cuts.dedup();
        cuts
    };
    let (row_cuts, col_cuts) = (cuts(case.view.rows), cuts(case.view.cols));
    on_every_kernel(|| {
        let (mut below, mut right) = dungeon.exit_edges();
        for r in row_cuts.windows(2).rev() {
            for c in col_cuts.windows(2).rev() {
                let tile = case.tile(r[0], c[0], r[1] - r[0], c[1] - c[0]);
                // The edges run on past the tile, and that part must stay as it is.
                assert_eq!(sweep(tile, &mut below[c[0]..], &mut right[r[0]..]), DUNGEON_OK);
            }
        }
        assert_eq!((below, right), top_and_left(table));
    });
}

fn any_edges(case: &Case, dungeon: &Dungeon, dice: &mut Dice) {
    let (rows, cols) = dungeon.shape();
    let limit = i64::MAX - (rows + cols - 1) as i64 * (1 << 31);
    let levels = [1, 1, dungeon.cap.max(1).into(), 1 << 30, 1 << 31, 1 << 32, 1 << 40, limit - 1];
    let (level, spread) = (dice.pick(&levels), dice.pick(&[2, 5000, 1 << 29, (1 << 31) - 1]));
    let (gaps, strays) = (dice.pick(&[1, 2, 9, 999]), dice.pick(&[3, 99, 9999, 9999]));
    let mut edge = |len: usize| -> Vec<i64> {
        let open = if dice.one_in(3) { dice.size(0..=len) } else { len };
        let need = |i| match () {
            () if i >= open || dice.one_in(gaps) => DUNGEON_UNREACHABLE,
            () if dice.one_in(strays) => dice.pick(&levels),
            () => (level + dice.int(-spread..=spread)).clamp(1, limit - 1),
        };
        (0..len).map(need).collect()
    };
    let mut edges = (edge(cols), edge(rows));
    if dice.one_in(8) {
        let edge = if dice.one_in(2) { &mut edges.0 } else { &mut edges.1 };
        let at = dice.size(0..=edge.len() - 1);
        edge[at] = dice.pick(&[0, -1, i64::MIN, limit, i64::MAX - 1]);
    }

    let has = |test: &dyn Fn(i64) -> bool| edges.0.iter().chain(&edges.1).any(|&need| test(need));
    let expected = if has(&|need| need < 1) {
        (DUNGEON_ERR_INVALID, edges.clone())
    } else if dungeon.cap == 0 && has(&|need| need >= limit && need != DUNGEON_UNREACHABLE) {
        (DUNGEON_ERR_OVERFLOW, edges.clone())
    } else {
        (DUNGEON_OK, top_and_left(&dungeon.table_within(&edges.0, &edges.1)))
    };
    on_every_kernel(|| {
        let mut edges = edges.clone();
        assert_eq!((sweep(case.view, &mut edges.0, &mut edges.1), edges), expected);
    });
}

fn batch(case: &Case) {
    let expected: Vec<i64> =
        (0..case.count).map(|k| case.dungeon(k).table()[0][0]).chain([UNTOUCHED]).collect();
    on_every_kernel(|| {
        let mut answers = vec![UNTOUCHED; case.count + 1];
        // SAFETY: the case owns the rooms of all its grids, and there is an answer for each.
        let status = unsafe {
            dungeon_solve_batch(&case.view, case.count, case.grid_step, answers.as_mut_ptr())
        };
        assert_eq!((status, &answers), (DUNGEON_OK, &expected));
    });
}

fn strings(dice: &mut Dice) {
    let message = dungeon_status_message(dice.int(-9..=20) as Status);
    // SAFETY: each of the three promises a static string.
    let [message, version, backend] = [message, dungeon_version(), dungeon_backend()]
        .map(|text| unsafe { CStr::from_ptr(text) }.to_str().unwrap());
    assert!(message.ends_with('.'));
    assert_eq!(version, env!("CARGO_PKG_VERSION"));
    assert!(["avx2", "neon", "portable"].contains(&backend));
}
