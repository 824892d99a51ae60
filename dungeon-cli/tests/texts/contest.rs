//! `--format contest`, and when `auto` chooses or suggests it.

use crate::{Text, text};

fn contest(bytes: &str) -> Text {
    text(bytes).with("--format", "contest")
}

#[test]
fn auto_reads_lines_that_can_only_be_contest_input() {
    text("2 3\n0 1 -3\n1 -2 0").gives(&[(2, 3, 2)]);
    text("2 3\n0 1 -3 1 -2 0").gives(&[(2, 3, 2)]);
    text("2 1\n-3\n-4").gives(&[(2, 1, 8)]);
    text("2\n1 2\n-5 0\n2 2\n0 1\n-2 0").gives(&[(1, 2, 6), (2, 2, 1)]);
    text("1\r\n\r\n2 2 \r\n-2 -3 -5 -10 \r\n").gives(&[(2, 2, 16)]);
    text("2 3\n0 -1 -1\n1 -1 -1").with("--skip-cols", "1").gives(&[(2, 2, 4)]);
}

#[test]
fn several_grids_need_no_count() {
    let grids = "1 3\n-1 -2 -3\n2 1\n-4\n-5";
    text(grids).gives(&[(1, 3, 7), (2, 1, 10)]);
    contest(grids).gives(&[(1, 3, 7), (2, 1, 10)]);
}

#[test]
fn a_table_that_is_also_contest_input_gets_a_warning() {
    let one_line = "3 3 -2 -3 3 -5 -10 1 10 30 -5";
    text(one_line).gives_with_warning((1, 11, 12), &["--format contest", "1 grid", "3 x 3"]);
    contest(one_line).gives(&[(3, 3, 7)]);

    let two_grids = "2 2\n-2 -3\n-5 -10\n1 2\n-5 0";
    text(two_grids).gives_with_warning((5, 2, 6), &["--format contest", "2 grids", "2 x 2"]);
    contest(two_grids).gives(&[(2, 2, 16), (1, 2, 6)]);

    text("2 2\n-2 -3\n-5 -10").gives_with_warning((3, 2, 10), &["--format contest", "2 x 2"]);
    text("2 1\n-2 -3").gives_with_warning((2, 2, 1), &["--format contest", "2 x 1"]);
}

#[test]
fn a_first_row_that_does_not_fit_as_a_size_gets_no_warning() {
    text("2 3\n-2 -3\n-5 -10").gives(&[(3, 2, 9)]);
}

#[test]
fn a_swapped_size_does_not_pass_silently() {
    let swapped = "3 2\n-1 -2 -3\n-9 -9 -4";
    text(swapped).is_refused(&["line 2: ", "ragged", "--format contest", "3 x 2"]);
    contest(swapped).gives(&[(3, 2, 17)]);
}

#[test]
fn with_skip_rows_auto_neither_chooses_nor_suggests_contest() {
    text("2 2\n-2 -3\n-5 -10").with("--skip-rows", "1").gives(&[(2, 2, 16)]);
    text("2 2\n-2 -3\n-5 -10").with("--skip-rows", "0").gives(&[(3, 2, 10)]);
    let message = text("1 3\n-1 -2 -3").with("--skip-rows", "0").is_refused(&["ragged"]);
    assert!(!message.contains("--format"), "{message}");
}

#[test]
fn any_whitespace_separates_the_numbers() {
    contest("2 2 -2\n\n-3\t-5\x0b-10 1\n1\x0c-4").gives(&[(2, 2, 16), (1, 1, 5)]);
    contest("Sample input\n```\n1 2\n# rooms\n-1.0 \u{2212}2\n```").gives(&[(1, 2, 4)]);
    contest("7 7 7\n1 1 -4").with("--skip-rows", "1").gives(&[(1, 1, 5)]);
}

#[test]
fn the_count_and_the_sizes_must_match() {
    text("2 2\n1 2 3\n").is_refused(&["line 2: ", "ragged"]);
    text("3 3\n1 2 3\n4 5 6").is_refused(&["line 1: ", "3 rows", "ends after 2 rows"]);
    text("3\n1 2\n-5 0").is_refused(&["line 1: ", "3 grids", "ends after 1"]);
    text("1\n1 3\n1 2 3\n1 1\n5").is_refused(&["line 4: ", "more text"]);
    text("1 3\n1 2 3\n4 5 6").is_refused(&["line 3: ", "size is expected"]);
    text("2\n1 2\n-5 0\n1 2 3\n").is_refused(&["line 4: ", "size is expected"]);
    contest("2 2 1 2 3").is_refused(&["line 1: ", "ends after 1 row and 1 room"]);
    contest("0 2").is_refused(&["line 1: ", "size is expected", "'0'"]);
    contest("99999999999 99999999999 1").is_refused(&["line 1: ", "ends after"]);
}

#[test]
fn a_bad_room_gets_its_column_in_the_grid() {
    contest("2 2 1 2\n3\noops").is_refused(&["line 3, column 2: 'oops'"]);
}
