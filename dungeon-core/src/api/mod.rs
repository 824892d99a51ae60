//! The public API: it checks each argument, and leaves the work to the other modules.

mod batch;
mod dungeon;
mod rows;
mod shape;
mod slot;

pub use batch::Batch;
pub use dungeon::Dungeon;
pub use rows::Rows;
pub use shape::Shape;
pub use slot::Slot;
