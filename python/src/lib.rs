//! The extension module `dungeon._native`.
//!
//! The module reads plain lists and NumPy arrays, and calls `dungeon-core`. It leaves every other
//! input, and the wording of every error, to the package's Python code.

mod answers;
mod array;
mod call;
mod convert;
mod cpu;
mod grids;
mod lists;
mod ndarray;
mod needs;
mod play;
mod types;

/// The compiled part of the package. `_calls.py` documents the functions that it wraps.
#[pyo3::pymodule]
mod _native {
    use crate::call::Call;
    use crate::ndarray::{Order, filled_array};
    use crate::types::{Argument, Object};
    use crate::{answers, needs, play};
    use dungeon_core::{Error, UNREACHABLE};
    use numpy::{PyArray, PyArrayMethods};
    use pyo3::prelude::*;
    use pyo3::types::{PyInt, PyString};

    /// Returns the version of the library, as "MAJOR.MINOR.PATCH".
    #[pyfunction]
    fn version() -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    /// Returns the least starting health.
    #[pyfunction]
    #[pyo3(signature = (grid, max_hp=None, *, walls=None))]
    fn min_hp<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
    ) -> PyResult<i64> {
        let call = Call::new(grid, max_hp, walls)?;
        call.on_grids(2, |grids| {
            let need = call.detached(grids.len(), || answers::solve_one(grids, call.cap))?;
            if need == UNREACHABLE { Err(Error::NoRoute.into()) } else { Ok(need) }
        })
    }

    #[pyfunction]
    fn batch<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
        keeps_integers: bool,
    ) -> PyResult<Object<'py>> {
        let call = Call::new(grid, max_hp, walls)?;
        call.on_grids(3, |grids| {
            let answers = call.detached(grids.len(), || answers::solve_each(grids, call.cap))?;
            let answers = PyArray::from_vec(grid.py(), answers).to_dyn().clone();
            Ok(needs::for_python(
                answers,
                (grids.rows() + grids.cols()).saturating_sub(1),
                keeps_integers,
            )?)
        })
    }

    #[pyfunction]
    fn route<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
    ) -> PyResult<(i64, Bound<'py, PyString>)> {
        let call = Call::new(grid, max_hp, walls)?;
        call.on_dungeon(|dungeon, rooms| {
            let route = call.detached(rooms, || dungeon.best_route())?;
            Ok((route.min_hp(), PyString::from_bytes(grid.py(), route.moves().as_bytes())?))
        })
    }

    #[pyfunction]
    fn route_min_hp<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
        moves: &Bound<'py, PyString>,
    ) -> PyResult<i64> {
        let mut call = Call::new(grid, max_hp, walls)?;
        let letters = call.take_moves(moves)?;
        let (moves, cap) = (letters.as_bytes(), call.cap);
        call.on_grids(2, |grid| call.detached(moves.len(), || play::min_hp(grid, cap, moves)))
    }

    #[pyfunction]
    fn route_health<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
        moves: &Bound<'py, PyString>,
        start_hp: &Bound<'py, PyInt>,
    ) -> PyResult<Object<'py>> {
        let mut call = Call::new(grid, max_hp, walls)?;
        let (letters, start_hp) = (call.take_moves(moves)?, call.take_start_hp(start_hp)?);
        let (moves, cap) = (letters.as_bytes(), call.cap);
        call.on_grids(2, |rooms| {
            let len = rooms.rows() + rooms.cols();
            let health = filled_array(grid.py(), &[len], Order::RowMajor, |space| {
                call.detached(len, || {
                    play::along_route(rooms, cap, moves, |it| {
                        it.route_health(moves, start_hp, space)
                    })
                })
            })?;
            Ok(health.into_any())
        })
    }

    #[pyfunction]
    fn table<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
        keeps_integers: bool,
    ) -> PyResult<Object<'py>> {
        let call = Call::new(grid, max_hp, walls)?;
        call.on_dungeon(|dungeon, rooms| {
            let shape = [dungeon.rows(), dungeon.cols()];
            let table = filled_array(grid.py(), &shape, Order::RowMajor, |space| {
                Ok(call.detached(rooms, || dungeon.table(space))?)
            })?;
            Ok(needs::for_python(table, dungeon.rows() + dungeon.cols() - 1, keeps_integers)?)
        })
    }

    /// Returns the most health on leaving the exit, and the health table.
    #[pyfunction]
    fn health_table<'py>(
        grid: &Object<'py>,
        max_hp: Argument<'_, 'py>,
        walls: Argument<'_, 'py>,
        start_hp: &Bound<'py, PyInt>,
    ) -> PyResult<(i64, Object<'py>)> {
        let mut call = Call::new(grid, max_hp, walls)?;
        let start_hp = call.take_start_hp(start_hp)?;
        call.on_dungeon(|dungeon, rooms| {
            let (shape, mut exit_hp) = ([dungeon.rows(), dungeon.cols()], 0);
            let health = filled_array(grid.py(), &shape, Order::RowMajor, |space| {
                let table;
                (exit_hp, table) =
                    call.detached(rooms, || dungeon.health_table(start_hp, space))?;
                Ok(table)
            })?;
            Ok((exit_hp, health.into_any()))
        })
    }

    /// Returns a copy of the rooms as an int32 array, with `WALL` for each wall.
    #[pyfunction]
    fn rooms<'py>(grid: &Object<'py>, walls: Argument<'_, 'py>) -> PyResult<Object<'py>> {
        let call = Call::new(grid, None, walls)?;
        call.on_grids(2, |grids| call.to_int32(grids))
    }
}
