//! Tables that have two readings, and the options that select each.

use crate::text;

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
