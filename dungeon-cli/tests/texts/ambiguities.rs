//! Tables that are read as rooms, with a warning that they may have been meant differently.

use crate::text;

#[test]
fn a_first_column_that_may_be_an_index() {
    let hint = "--skip-cols 1";
    text("0,-5\n1,-5").gives_with_warning((2, 2, 5), &["line 1: ", "index", hint]);
    text("id,a\n1,-5\n2,-5").gives_with_warning((2, 2, 3), &["line 2: ", "index", hint]);
    text("Level 1\n0,-5\n1,-5").gives_with_warning((2, 2, 5), &["line 2: ", "index", hint]);
    text("a b\n3 -5 -5\n7 -5 -5").gives_with_warning((2, 3, 1), &["line 1: ", "no heading", hint]);
}

#[test]
fn a_second_index() {
    let saved_twice = text(",Unnamed: 0,a\n0,0,-1\n1,1,-2");
    saved_twice.gives_with_warning((2, 2, 2), &["also counts up", "--skip-cols 2"]);
    saved_twice.with("--skip-cols", "2").gives(&[(2, 1, 4)]);
}

#[test]
fn a_first_row_that_counts_up() {
    text("1,2\n-5,-5").gives_with_warning((2, 2, 3), &["line 1: ", "header", "--skip-rows 1"]);
    text("Title\n\n0,1,2\n-1,-2,-3").gives_with_warning((2, 3, 1), &["line 3: ", "--skip-rows 3"]);
}

#[test]
fn a_row_above_a_markdown_rule() {
    let years = text("|2023|2024|\n|-|-|\n|-1|-2|");
    years.gives_with_warning((2, 2, 1), &["line 1: ", "Markdown rule", "--skip-rows 1"]);
    years.with("--skip-rows", "1").gives(&[(1, 2, 4)]);
    years.with("--skip-rows", "0").gives(&[(2, 2, 1)]);
    text("|5|-7|\n|-|-|\n|-1|-2|").gives(&[(2, 2, 1)]);
    text("|5|X|\n|-|-|\n|-1|-2|").gives(&[(2, 2, 1)]);
}

#[test]
fn a_comment_that_may_be_a_row() {
    let phrases = ["line 2: ", "comment", "Walls are written X"];
    text("0 -1 0\n# -5 0\n0 0 -2").gives_with_warning((2, 3, 3), &phrases);
    text("0 -1 0\n# -5\n0 0 -2").gives(&[(2, 3, 3)]);
}

#[test]
fn empty_rows_and_columns() {
    text("-1,-9\n,\n-9,-1").gives_with_warning((2, 2, 12), &["line 2: ", "empty cells"]);
    text("-1\t-9\n\t\n-9\t-1").gives_with_warning((2, 2, 12), &["line 2: ", "empty cells"]);
    text("-1\n\"\"\n-9").gives_with_warning((2, 1, 11), &["line 2: ", "empty cells"]);
    text("-1,-2,\n-3,-4,").gives_with_warning((2, 2, 8), &["line 1: ", "column", "empty"]);
}

#[test]
fn an_exponent_that_may_hide_rounding() {
    text("-1e3,-1e+05,-1.5e+03").gives_with_warning((1, 3, 102501), &["'-1e3'", "rounded"]);
    text("[[0],\n[-1.23457E+09]]").gives_with_warning((2, 1, 1234570001), &["line 2: ", "rounded"]);
}
