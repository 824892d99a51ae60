//! Tables that have two readings, and the options that select each.

use crate::{Format, Rooms, text};

#[test]
fn a_first_row_that_counts_up() {
    let frame = text("0,1,2\n-2,-3,3\n-5,-10,1\n10,30,-5");
    frame.is_refused(&["line 1: ", "--skip-rows 1 for a header", "--skip-rows 0 for rooms"]);
    frame.skip_rows(1).gives(&[(3, 3, 7)]);
    frame.skip_rows(0).gives(&[(4, 3, 1)]);
    text("Title\n\n0,1,2\n-1,-2,-3").is_refused(&["line 3: ", "--skip-rows 3", "--skip-rows 1"]);
    text("1,2,3\n4,5,6").gives(&[(2, 3, 1)]);
    text("a,b\n1,2\n-5,-5").gives(&[(2, 2, 3)]);
    text("0,1,2").gives(&[(1, 3, 1)]);
}

#[test]
fn a_row_above_a_markdown_rule() {
    let years = text("|2023|2024|\n|-|-|\n|-1|-2|");
    years.is_refused(&["line 1: ", "Markdown's rule", "--skip-rows 1"]);
    years.skip_rows(1).gives(&[(1, 2, 4)]);
    years.skip_rows(0).gives(&[(2, 2, 1)]);
    text("|5|-7|\n|-|-|\n|-1|-2|").gives(&[(2, 2, 1)]);
    text("|5|X|\n|-|-|\n|-1|-2|").gives(&[(2, 2, 1)]);
}

#[test]
fn a_first_column_that_counts_up() {
    for table in ["0,-5\n1,-5", "n,a\n1,-5\n2,-5", "Level 1\n0,-5\n1,-5", "V1 V2\n1 -5 -5\n2 -5 -5"]
    {
        text(table).is_refused(&["column 1: ", "--skip-cols 1 for an index", "--skip-cols 0"]);
    }
    text(",0,-5\n,1,-5").is_refused(&["line 1, column 2: ", "--skip-cols 2"]);
    text(",a,b\nr1,0,-5\nr2,1,-5").gives(&[(2, 2, 5)]);
}

#[test]
fn a_first_column_with_no_heading() {
    let table = text("a b\n3 -5 -5\n7 -5 -5");
    table.is_refused(&["line 2, column 1: ", "no heading", "--skip-cols 1"]);
    table.skip_cols(1).gives(&[(2, 2, 16)]);
    table.skip_cols(0).gives(&[(2, 3, 1)]);
    text("a b\n3 -5 -5\n-7 -5 -5").gives(&[(2, 3, 13)]);
    text("Title\n3 -5\n7 -5").gives(&[(2, 2, 1)]);
}

#[test]
fn a_header_that_is_also_a_numbered_title() {
    let table = text("Row 1\n-1 -2");
    table.is_refused(&["line 1: ", "--skip-cols 0 for a title"]);
    table.skip_cols(0).gives(&[(1, 2, 4)]);
    table.skip_cols(1).gives(&[(1, 1, 3)]);
}

#[test]
fn a_comment_that_may_be_a_row() {
    let table = text("0 -1 -2\n# # -30\n-1 -1 -1");
    table.is_refused(&["line 2: ", "--wall X for a comment", "--wall '#' for a row"]);
    table.wall("#").gives(&[(3, 3, 35)]);
    table.wall("X").gives(&[(2, 3, 4)]);
    text("0 -1 0\n# -5\n0 0 -2").gives(&[(2, 3, 3)]);
}

#[test]
fn totals() {
    text(",a,b,All\nr1,-1,-2,-3\nr2,-9,-4,-13\nAll,-10,-6,-16")
        .is_refused(&["line 1, column 4: 'All'"]);
    text("a,SUM\n-1,-1").is_refused(&["line 1, column 2: 'SUM'", "totals"]);
    text("a b Grand Total\n-1 -2 -3").is_refused(&["line 1", "totals"]);
    text("r1,-1\nGrand total,-1").skip_cols(1).is_refused(&["line 2, column 1: ", "totals"]);
    text("Sum,a\n-1,-2").gives(&[(1, 2, 4)]);
}

#[test]
fn borders_between_only_some_rows() {
    let rows: Rooms = &[&[-1, -2], &[-3, -4], &[-5, -6], &[-7, -8]];
    for table in [
        "-1,-2\n-3,-4\n---\n-5,-6\n-7,-8",
        "```\n-1,-2\n-3,-4\n```\n```\n-5,-6\n-7,-8\n```",
        "+--+\n|-1|-2|\n+--+\n|-3|-4|\n+--+\n+--+\n|-5|-6|\n+--+\n|-7|-8|\n+--+",
    ] {
        for format in [Format::Auto, Format::Blocks] {
            text(table).format(format).is_refused(&["blank line between grids", "--format table"]);
        }
        text(table).format(Format::Table).has_rooms(&[rows]);
    }
    text("a,b\n===\n-1,-2\n-3,-4\n---").has_rooms(&[&rows[..2]]);
    let apart = text("```\n-1,-2\n-3,-4\n```\n\n```\n-5,-6\n-7,-8\n```");
    apart.format(Format::Blocks).has_rooms(&[&rows[..2], &rows[2..]]);
}

#[test]
fn an_index_that_holds_a_negative_number() {
    let titled = text("Row major order\n\n-2 -3 3\n-5 -10 1\n10 30 -5");
    titled.is_refused(&["line 3, column 1: '-2' is negative", "--skip-cols 1", "--skip-cols 0"]);
    titled.skip_cols(0).has_rooms(&[&[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]]]);

    let quoted = text("\"-50\",-1\n\"-50\",-2");
    quoted.is_refused(&["line 1, column 1: '-50' is negative"]);
    quoted.skip_cols(0).has_rooms(&[&[&[-50, -1], &[-50, -2]]]);
    quoted.skip_cols(1).has_rooms(&[&[&[-1], &[-2]]]);
}

#[test]
fn an_index_that_starts_again() {
    let appended = text(",0,1\n0,-4,-7\n,0,1\n0,-9,-3");
    appended.is_refused(&["line 3: ", "comes again", "--skip-cols 1"]);
    appended.skip_cols(1).has_rooms(&[&[&[-4, -7], &[0, 1], &[-9, -3]]]);

    let coordinates = text("row,col,hp\n0,0,-2\n0,1,-3\n1,0,-5\n1,1,-10");
    coordinates.is_refused(&["line 3: ", "comes again", "coordinates"]);
    coordinates.skip_cols(2).has_rooms(&[&[&[-2], &[-3], &[-5], &[-10]]]);

    text(",a,b\n,-1,-2\n,-3,-4").has_rooms(&[&[&[-1, -2], &[-3, -4]]]);
}
