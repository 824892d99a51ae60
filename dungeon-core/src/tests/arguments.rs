//! Checks arbitrary sizes and strides against i128 arithmetic, which cannot wrap.

use super::dice::Dice;
use crate::{Batch, Dungeon, Error, Shape};
use std::{prelude::v1::*, vec};

impl Dice<'_> {
    /// Returns a value that is usually small, and otherwise close to a power of two or its
    /// negative. Cast to a size, it may be huge.
    pub fn any_step(&mut self) -> isize {
        let near =
            if self.one_in(4) { 1_isize << self.size(0..=usize::BITS as usize - 1) } else { 2 };
        let value = near.wrapping_add(self.int(-2..=2) as isize);
        if self.one_in(8) { value.wrapping_neg() } else { value }
    }
}

/// Returns the offsets of the lowest and the highest room, for axes of these lengths and strides.
pub fn reach(axes: &[(usize, isize)]) -> Result<(i128, i128), Error> {
    if axes.iter().any(|&(len, _)| len == 0) {
        return Err(Error::Empty);
    }
    if axes.iter().any(|&(len, _)| len > i32::MAX as usize) {
        return Err(Error::TooLarge);
    }
    let reaches = axes.iter().map(|&(len, step)| (len as i128 - 1) * step as i128);
    let (low, high) = reaches.fold((0, 0), |(low, high), it| (low + it.min(0), high + it.max(0)));
    if 4 * (high - low + 1) > isize::MAX as i128 { Err(Error::TooLarge) } else { Ok((low, high)) }
}

pub fn any_sizes_and_steps(dice: &mut Dice) {
    let axes = [(); 3].map(|()| (dice.any_step() as usize, dice.any_step()));
    let [(count, step), (rows, row_step), (cols, col_step)] = axes;
    let (cells, first) = (vec![-1; dice.size(0..=40)], dice.any_step() as usize);
    let within = |(low, high): (i128, i128)| {
        let fits = first as i128 + low >= 0 && first as i128 + high < cells.len() as i128;
        if fits { Ok(()) } else { Err(Error::ShapeMismatch) }
    };
    let exactly = |(_, high)| {
        if high + 1 == cells.len() as i128 { Ok(()) } else { Err(Error::ShapeMismatch) }
    };

    let dense = reach(&[(rows, cols as isize), (cols, 1)]);
    assert_eq!(Dungeon::new(&cells, rows, cols).map(drop), dense.and_then(exactly));
    let all = dense.and_then(|(_, high)| match count {
        0 => Ok((0, -1)),
        _ => reach(&[(count, high as isize + 1), (rows, cols as isize), (cols, 1)]),
    });
    assert_eq!(Batch::new(&cells, count, rows, cols).map(drop), all.and_then(exactly));

    let shape = Shape::with_steps(rows, cols, row_step, col_step);
    let dungeon = shape.and_then(|shape| Dungeon::view(&cells, first, shape));
    assert_eq!(dungeon.map(drop), reach(&axes[1..]).and_then(within));
    let batch = shape.and_then(|shape| Batch::view(&cells, first, shape, count, step));
    let all = reach(&axes[1..])
        .and_then(|_| if count == 0 { Ok(()) } else { reach(&axes).and_then(within) });
    assert_eq!(batch.map(drop), all);

    // With strides of 0, a dungeon of any size is valid.
    if let Some(batch) = batch.ok().filter(|_| count | rows | cols < 200) {
        assert_eq!(batch.min_hp(&mut [0; 200]).unwrap(), vec![(rows + cols) as i64; count]);
    }
}

#[test]
fn any_sizes_and_steps_give_the_right_error() {
    (0..200_000).for_each(|seed| any_sizes_and_steps(&mut Dice::new(seed, &[])));
}

#[test]
fn other_bad_arguments() {
    use crate::Rows;
    let (dungeon, batch) =
        (Dungeon::new(&[0; 6], 2, 3).unwrap(), Batch::new(&[0], 1, 1, 1).unwrap());
    assert_eq!((dungeon.rows(), dungeon.cols()), (2, 3));
    for cap in [0, -1] {
        let rows = Rows::new(&[[0]]).unwrap().with_cap(cap).err();
        assert_eq!(
            [dungeon.with_cap(cap).err(), batch.with_cap(cap).err(), rows],
            [Some(Error::BadCap); 3]
        );
    }
    assert_eq!(dungeon.route(&mut [0; 2]), Err(Error::BufferTooSmall));
    assert_eq!(dungeon.sweep(&mut [1; 2], &mut [1; 2]), Err(Error::BufferTooSmall));
    assert_eq!(dungeon.sweep(&mut [1; 3], &mut [1; 1]), Err(Error::BufferTooSmall));
    let endless = Shape::with_steps(i32::MAX as usize, i32::MAX as usize, 0, 0).unwrap();
    assert_eq!(Dungeon::view(&[0], 0, endless).unwrap().table(&mut [0]), Err(Error::TooLarge));
    for (rows, error) in [
        (vec![], Error::Empty),
        (vec![vec![]], Error::Empty),
        (vec![vec![1], vec![2, 3]], Error::ShapeMismatch),
    ] {
        assert_eq!(Rows::<Vec<i32>>::new(&rows).err(), Some(error));
    }
    let boxed: Box<dyn core::error::Error + Send + Sync> = Error::NoRoute.into();
    assert!(boxed.to_string().contains("no route"));
}

#[test]
fn a_row_that_shrinks_is_not_read() {
    struct Shrinking(core::cell::Cell<usize>);
    impl AsRef<[i32]> for Shrinking {
        fn as_ref(&self) -> &[i32] {
            &[0; 40][..self.0.get()]
        }
    }
    let grid = [(); 40].map(|()| Shrinking(40.into()));
    let rows = crate::Rows::new(&grid).unwrap();
    grid[20].0.set(39);
    super::hooks::on_every_backend(|| assert_eq!(rows.min_hp(), Err(Error::ShapeMismatch)));
}

#[test]
fn every_byte_in_every_place_of_the_moves() {
    let dungeon = Dungeon::new(&[0; 2 * 19], 2, 19).unwrap();
    for (place, byte) in (1..19).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
        let mut moves = [b'R'; 19];
        moves[place] = byte;
        assert_eq!(dungeon.route_min_hp(moves).is_ok(), b"Dd".contains(&byte));
        moves[0] = b'D';
        assert_eq!(dungeon.route_min_hp(moves).is_ok(), b"Rr".contains(&byte));
    }
}
