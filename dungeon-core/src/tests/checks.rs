//! Checks each API call against the oracles, on every back end.

use super::hooks::{self, on_every_backend, with_checkpoints, with_full_sweeps};
use super::oracle::{self, Plain};
use super::{case::Case, dice::Dice};
use crate::{Dungeon, Error, Rows, UNREACHABLE, backend};
use std::{fmt::Debug, panic, prelude::v1::*, vec};

const UNTOUCHED: i64 = -7;

pub fn everything(case: &Case, dice: &mut Dice) {
    let plain = case.plain(0);
    let table = plain.table();
    if case.rows + case.cols <= 10 {
        assert_eq!(table[0][0], plain.search(), "the oracles differ");
    }
    let start = any_start(&plain, table[0][0], dice);
    case.watching(1, || {
        need_table(case, &table);
        health_table(case, &plain, &table, start);
        best_route(case, &plain, &table);
        own_route(case, &plain, start, dice);
        tiling(case, &plain, &table, dice);
        any_edges(case, &plain, dice);
    });
    answers(case, &plain, table[0][0]);
    with_full_sweeps(|| answers(case, &plain, table[0][0]));
}

/// Asserts that two tables with `cols` columns are equal, and reports the first room that differs.
#[track_caller]
pub fn assert_same<T: PartialEq + Debug>(got: &[T], expected: &[T], cols: usize) {
    if let Some(i) = (0..got.len().max(expected.len())).find(|&i| got.get(i) != expected.get(i)) {
        let (row, col, got, expected) = (i / cols, i % cols, got.get(i), expected.get(i));
        panic!("on {}, room ({row}, {col}) has {got:?} and not {expected:?}", backend());
    }
}

/// Checks that `call` writes `expected` to the start of a longer buffer and returns that part, or
/// fails as expected and writes nothing. Also checks that it rejects a buffer that is one slot too
/// short.
#[track_caller]
fn assert_writes(
    len: usize,
    cols: usize,
    expected: Result<Vec<i64>, Error>,
    call: impl Fn(&mut [i64]) -> Result<&mut [i64], Error>,
) {
    let mut output = vec![UNTOUCHED; len + 1];
    if expected != Err(Error::BadHealth) {
        assert_eq!(call(&mut output[..len - 1]), Err(Error::BufferTooSmall));
    }
    let slots = output[..len].as_ptr_range();
    let written = hooks::watching_table(slots, || call(&mut output).map(|written| written.len()));
    assert_eq!(written, expected.clone().map(|_| len));
    let mut expected = expected.unwrap_or_default();
    expected.resize(len + 1, UNTOUCHED);
    assert_same(&output, &expected, cols);
}

fn outcome(need: i64) -> Result<i64, Error> {
    if need == UNREACHABLE { Err(Error::NoRoute) } else { Ok(need) }
}

/// Returns the least starting health or edge value that gives `Error::Overflow` without a cap.
fn limit(plain: &Plain) -> i64 {
    i64::MAX - (plain.shape().0 + plain.shape().1 - 1) as i64 * (1 << 31)
}

/// Checks the calls that can give an early answer.
pub fn answers(case: &Case, plain: &Plain, expected: i64) {
    case.watching(1, || {
        let puzzle_answer = plain.puzzle_answer();
        on_every_backend(|| {
            assert_eq!(case.dungeon().min_hp(), outcome(expected));
            assert_eq!(case.dungeon().min_hp_of_puzzle(), Ok(puzzle_answer));
        })
    });

    let cells = plain.rooms.concat();
    let dense = Dungeon::new(&cells, case.rows, case.cols).unwrap();
    let dense = dense.with_cap(case.cap).unwrap_or(dense);
    hooks::watching(&cells, vec![true; cells.len()], || {
        assert_eq!(dense.min_hp(), outcome(expected));
        assert_eq!(dense.min_hp_of_puzzle(), Ok(plain.puzzle_answer()));
    });

    // A list of rows that are stored in reverse order, with uneven gaps between them.
    let (mut cells, mut is_room, mut starts) = (vec![], vec![], vec![]);
    for (index, row) in plain.rooms.iter().rev().enumerate() {
        starts.insert(0, cells.len());
        cells.extend(row.iter().chain(&[i32::MIN; 2][..index % 3]));
        is_room.extend((0..case.cols + index % 3).map(|col| col < case.cols));
    }
    let slices: Vec<_> = starts.iter().map(|&start| &cells[start..][..case.cols]).collect();
    let rows = Rows::new(&slices).unwrap();
    let rows = if case.cap > 0 { rows.with_cap(case.cap).unwrap() } else { rows };
    hooks::watching(&cells, is_room, || {
        on_every_backend(|| assert_eq!(rows.min_hp(), outcome(expected)))
    });

    let others = (1..case.count).map(|k| case.plain(k).table()[0][0]);
    let expected: Vec<i64> = [expected].into_iter().chain(others).collect();
    let check =
        || assert_writes(case.count, 1, Ok(expected.clone()), |out| case.batch().min_hp(out));
    case.watching(case.count, || on_every_backend(check));
}

pub fn need_table(case: &Case, table: &[Vec<i64>]) {
    on_every_backend(|| {
        assert_writes(case.rows * case.cols, case.cols, Ok(table.concat()), |out| {
            case.dungeon().table(out)
        })
    });
}

/// Returns a random starting health, and the error that it must cause, if any.
fn any_start(plain: &Plain, answer: i64, dice: &mut Dice) -> (i64, Option<Error>) {
    let (cap, answer) = (i64::from(plain.cap), if answer == UNREACHABLE { 9 } else { answer });
    let extremes = [1, cap, i32::MAX.into(), limit(plain)];
    let extreme = dice.pick(&extremes);
    let near = dice.pick(&[answer, answer, answer / 2, 2 * answer, 9 * answer, extreme, extreme]);
    let start = near + dice.int(-1..=1);
    if start < 1 || (cap > 0 && start > cap) {
        return (start, Some(Error::BadHealth));
    }
    (start, (start >= limit(plain)).then_some(Error::Overflow))
}

pub fn health_table(
    case: &Case,
    plain: &Plain,
    needs: &[Vec<i64>],
    (start, error): (i64, Option<Error>),
) {
    let (at_exit, table) = plain.health_table(if error.is_some() { 1 } else { start });
    if error.is_none() && case.rows + case.cols <= 10 {
        let rooms = table.concat().into_iter().zip(needs.concat());
        let marks: Vec<bool> = rooms.map(|(health, need)| health >= need).collect();
        assert_eq!(marks, plain.survivable_rooms(start), "the oracles differ");
    }
    let expected = error.map_or(Ok(table.concat()), Err);
    on_every_backend(|| {
        assert_writes(case.rows * case.cols, case.cols, expected.clone(), |out| {
            let (exit_hp, written) = case.dungeon().health_table(start, out)?;
            assert_eq!(exit_hp, at_exit);
            Ok(written)
        })
    });
}

pub fn best_route(case: &Case, plain: &Plain, table: &[Vec<i64>]) {
    let blank = vec![b'?'; case.rows + case.cols - 1];
    let mut expected = blank.clone();
    if table[0][0] != UNREACHABLE {
        let route = oracle::route(table);
        assert_eq!(plain.least_health(&route), table[0][0], "the oracles differ");
        expected = [&route, b"?".as_slice()].concat();
    }
    let check = || {
        let mut moves = blank.clone();
        let result = case.dungeon().route(&mut moves).map(|(need, letters)| (need, letters.len()));
        assert_eq!(result, outcome(table[0][0]).map(|need| (need, blank.len() - 1)));
        assert_same(&moves, &expected, blank.len());
    };
    on_every_backend(check);
    with_checkpoints(|| on_every_backend(check));
}

fn own_route(case: &Case, plain: &Plain, (start, error): (i64, Option<Error>), dice: &mut Dice) {
    let mut bulk = dice.for_bulk();
    let mut route = [vec![b'D'; case.rows - 1], vec![b'R'; case.cols - 1]].concat();
    for i in 1..route.len() {
        route.swap(i, bulk.size(0..=i));
    }
    let mut moves: Vec<u8> =
        route.iter().map(|&step| bulk.pick(&[step, step.to_ascii_lowercase()])).collect();
    match dice.size(0..=7) {
        0 => moves.push(dice.pick(b"RD\0")),
        1 => drop(moves.pop()),
        2 if !moves.is_empty() => moves[dice.size(0..=route.len() - 1)] = dice.int(0..=255) as u8,
        3 if !moves.is_empty() => moves[dice.size(0..=route.len() - 1)] = dice.pick(b"RD"),
        _ => (),
    }
    let is_intact = moves.eq_ignore_ascii_case(&route);
    let expected =
        if is_intact { outcome(plain.least_health(&route)) } else { Err(Error::BadMoves) };
    assert_eq!(case.dungeon().route_min_hp(&moves), expected);

    let expected = match error {
        Some(Error::BadHealth) => Err(Error::BadHealth),
        _ if !is_intact => Err(Error::BadMoves),
        Some(error) => Err(error),
        None => Ok(plain.play(&route, start)),
    };
    let len = case.rows + case.cols;
    assert_writes(len, len, expected, |out| case.dungeon().route_health(&moves, start, out));
}

/// Asserts that `top` and `left` are the top row and the left column of `table`.
#[track_caller]
pub fn assert_edges(top: &[i64], left: &[i64], table: &[Vec<i64>]) {
    assert_same(top, &table[0], top.len());
    assert_same(left, &table.iter().map(|row| row[0]).collect::<Vec<_>>(), 1);
}

fn tiling(case: &Case, plain: &Plain, table: &[Vec<i64>], dice: &mut Dice) {
    let mut cuts = |len: usize| {
        let mut cuts: Vec<usize> =
            (0..dice.size(0..=3)).map(|_| dice.size(0..=len)).chain([0, len]).collect();
        cuts.sort();
        cuts.dedup();
        cuts
    };
    let (row_cuts, col_cuts) = (cuts(case.rows), cuts(case.cols));
    on_every_backend(|| {
        let (mut below, mut right) = plain.exit_edges();
        for r in row_cuts.windows(2).rev() {
            for c in col_cuts.windows(2).rev() {
                // The slices extend past the tile, and the sweep must not change that part.
                case.tile(r[0]..r[1], c[0]..c[1])
                    .sweep(&mut below[c[0]..], &mut right[r[0]..])
                    .unwrap();
            }
        }
        assert_edges(&below, &right, table);
    });
}

fn any_edges(case: &Case, plain: &Plain, dice: &mut Dice) {
    let limit = limit(plain);
    let levels = [1, 1, plain.cap.max(1).into(), 1 << 30, 1 << 31, 1 << 32, 1 << 40, limit - 1];
    let (level, spread) = (dice.pick(&levels), dice.pick(&[2, 5000, 1 << 29, (1 << 31) - 1]));
    let (gaps, strays) = (dice.pick(&[1, 2, 9, 999]), dice.pick(&[3, 99, 9999, 9999]));
    let edges = [case.cols, case.rows].map(|len| {
        let open = if dice.one_in(3) { dice.size(0..=len) } else { len };
        let mut bulk = dice.for_bulk();
        let need = |i| {
            if i >= open || bulk.one_in(gaps) {
                UNREACHABLE
            } else if bulk.one_in(strays) {
                bulk.pick(&levels)
            } else {
                (level + bulk.int(-spread..=spread)).clamp(1, limit - 1)
            }
        };
        let mut edge: Vec<i64> = (0..len).map(need).collect();
        let chosen = dice.size(0..=len - 1);
        match dice.size(0..=15) {
            1 => edge[chosen] = dice.pick(&[0, -1, i64::MIN, limit, i64::MAX - 1]),
            2..=5 => edge[chosen] = dice.int(1..=1 << 32),
            _ => (),
        }
        edge
    });

    let has = |test: &dyn Fn(i64) -> bool| edges.iter().flatten().any(|&need| test(need));
    let expected = if has(&|need| need < 1) {
        Err(Error::BadEdge)
    } else if plain.cap == 0 && has(&|need| need >= limit && need != UNREACHABLE) {
        Err(Error::Overflow)
    } else {
        Ok(plain.table_within(&edges[0], &edges[1]))
    };
    on_every_backend(|| {
        let [mut below, mut right] = edges.clone();
        assert_eq!(
            case.dungeon().sweep(&mut below, &mut right).err(),
            expected.as_ref().err().copied()
        );
        match &expected {
            Ok(table) => assert_edges(&below, &right, table),
            Err(_) => assert!([below, right] == edges, "a failed sweep changed its edges"),
        }
    });
}
