//! Parses one row of a table.

use crate::read::cells::{Separator, split};
use crate::read::diagnostic::{Diagnostic, Result};
use crate::read::grid::{GridBuilder, all_cells_skipped, empty_cell};
use crate::read::lines::Line;
use crate::read::plain::PlainRooms;
use crate::read::room::{Context, Fault, has_decimal_comma, is_number_or_wall};
use std::ops::Range;

/// Where the rooms of a row are among its cells. Skipped cells count in both fields.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// The indexes of the cells that hold rooms. The other cells are skipped or empty.
    pub rooms: Range<usize>,
    pub cell_count: usize,
}

impl Row<'_> {
    /// Refuses an empty cell of this row in a column where `other` has a room.
    pub fn check_for_gap(&self, other: &Row) -> Result<()> {
        match other.rooms.clone().find(|index| !self.rooms.contains(index)) {
            Some(index) if index < self.cell_count => Err(empty_cell(self.line.number, index)),
            _ => Ok(()),
        }
    }
}

/// Adds the rooms on `line` to the unfinished row of `builder`.
pub fn read_row<'a>(line: Line<'a>, skipped: usize, builder: &mut GridBuilder) -> Result<Row<'a>> {
    let separator = builder.separator().or_else(|| Separator::of(line.text));
    let text = separator.map_or(line.text, |separator| separator.trim_row(line.text));
    let mut plain = PlainRooms::new(text, separator.unwrap_or(Separator::Comma));
    if skipped > 0 {
        plain.nth(skipped - 1);
    }
    let count = builder.add_plain_rooms(&mut plain, usize::MAX)?;
    if count > 0 && plain.consumed() == text.len() {
        separator.map_or(Ok(()), |separator| builder.use_separator(separator, line.number))?;
        return Ok(Row { line, rooms: skipped..skipped + count, cell_count: skipped + count });
    }

    builder.discard_row();
    read_any_row(line, skipped, builder)
        .map_err(|refusal| find_decimal_comma(line, skipped).unwrap_or(refusal))
}

/// The fallback for a row that has anything but plain rooms.
fn read_any_row<'a>(line: Line<'a>, skipped: usize, builder: &mut GridBuilder) -> Result<Row<'a>> {
    // A row with several kinds of punctuation is always refused, but the choice decides which cell
    // is blamed. A comma comes last, since it may be part of a number, as in `-1,5;-2,5`.
    let punctuation = || Separator::punctuation_in(line.text);
    let separator = punctuation()
        .max_by_key(|&it| (Some(it) == builder.separator(), it != Separator::Comma))
        .or_else(|| Separator::of(line.text));
    separator.map_or(Ok(()), |separator| builder.use_separator(separator, line.number))?;

    let has_commas = builder.separator() == Some(Separator::Comma);
    let context = if has_commas { Context::TableOfCommas } else { Context::OtherTable };
    let mut row = Row { line, rooms: skipped..skipped, cell_count: 0 };
    let cells = split(line.text, separator.unwrap_or(Separator::Comma));
    for (index, cell) in cells.enumerate().skip(skipped) {
        row.cell_count = index + 1;
        if cell.is_empty() {
            continue;
        }
        if row.rooms.is_empty() {
            row.rooms.start = index;
        } else if row.rooms.end < index {
            return Err(empty_cell(line.number, row.rooms.end));
        }
        builder.add_room(cell.text, context, line.number, index)?;
        row.rooms.end = index + 1;
    }

    punctuation().try_for_each(|separator| builder.use_separator(separator, line.number))?;
    if row.cell_count == 0 {
        Err(all_cells_skipped(line.number, skipped))
    } else if row.rooms.is_empty() {
        Err(empty_cell(line.number, skipped))
    } else {
        Ok(row)
    }
}

/// Returns the real cause for a refused row such as `-1,5 -2,5`, where whitespace separates the
/// cells and the commas are decimal commas.
fn find_decimal_comma(line: Line, skipped: usize) -> Option<Diagnostic> {
    let separator = if line.text.trim().contains('\t') { Separator::Tab } else { Separator::Space };
    let cells = || split(line.text, separator).map(|cell| cell.text).enumerate().skip(skipped);
    let are_numbers = cells().all(|(_, cell)| has_decimal_comma(cell) || is_number_or_wall(cell));
    split(line.text, separator).nth(1).filter(|_| are_numbers)?;
    let (index, cell) = cells().find(|(_, cell)| has_decimal_comma(cell))?;
    Some(Diagnostic::at_cell(line.number, index, Fault::NotANumber.describe(cell)))
}
