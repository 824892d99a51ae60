//! The public API, which validates arguments and calls the other modules.

mod batch;
mod dungeon;
mod edges;
#[cfg(feature = "alloc")]
mod owned;
mod rows;
mod shape;
mod slot;

pub use batch::Batch;
pub use dungeon::Dungeon;
#[cfg(feature = "alloc")]
pub use owned::Route;
pub use rows::Rows;
pub use shape::Shape;
pub use slot::Slot;

use crate::rule::{Capped, Game};
use core::fmt;

/// Writes the last fields of the `Debug` output, which all the dungeon types share.
fn show_size_and_cap(
    output: &mut fmt::DebugStruct,
    rows: usize,
    cols: usize,
    game: Game,
) -> fmt::Result {
    let cap = game.cap().map(|Capped(max_hp)| max_hp);
    output.field("rows", &rows).field("cols", &cols).field("cap", &cap).finish()
}
