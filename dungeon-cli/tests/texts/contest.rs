//! `--format contest`, and when `auto` chooses it.

use crate::{Format, Text, text};

fn contest(bytes: &str) -> Text {
    text(bytes).format(Format::Contest)
}

#[test]
fn auto_reads_lines_that_can_only_be_contest_input() {
    text("2 3\n0 1 -3\n1 -2 0").gives(&[(2, 3, 2)]);
    text("2 3\n0 1 -3 1 -2 0").gives(&[(2, 3, 2)]);
    text("2 1\n-3\n-4").gives(&[(2, 1, 8)]);
    text("2\n1 2\n-5 0\n2 2\n0 1\n-2 0").gives(&[(1, 2, 6), (2, 2, 1)]);
    text("1\r\n\r\n2 2 \r\n-2 -3 -5 -10 \r\n").gives(&[(2, 2, 16)]);
    text("2 3\n0 -1 -1\n1 -1 -1").skip_cols(1).gives(&[(2, 2, 4)]);
}

#[test]
fn several_grids_need_no_count() {
    let grids = "1 3\n-1 -2 -3\n2 1\n-4\n-5";
    text(grids).gives(&[(1, 3, 7), (2, 1, 10)]);
    contest(grids).gives(&[(1, 3, 7), (2, 1, 10)]);
}

#[test]
fn a_number_alone_is_a_count_or_the_rows_or_the_side_of_a_square() {
    text("2\n3\n-1 -2 -3\n-9 -9 -4").gives(&[(2, 3, 11)]);
    text("3\n-2 -3 3\n-5 -10 1\n10 30 -5").gives(&[(3, 3, 7)]);
    text("1\n2\n3\n-1 -2 -3\n-9 -9 -4").gives(&[(2, 3, 11)]);
    contest("2\n-1 -2\n-3 -4").is_refused(&["line 2: ", "size is expected"]);
    contest("2\n1\n-1\n-2").is_refused(&["size is expected"]);
}

#[test]
fn two_zeros_end_the_file() {
    text("1 3\n-1 -2 -3\n0 0\n").gives(&[(1, 3, 7)]);
    contest("1 1 -4\n0 0\n1 1 -5").is_refused(&["line 2: ", "size is expected"]);
}

#[test]
fn titles_may_come_first_or_last() {
    text("Case 1\n1 3\n-1 -2 -3\n\nFrom my notes").gives(&[(1, 3, 7)]);
    contest("1 3\n-1 -2 -3\nFrom my notes").is_refused(&["line 3: ", "'From'"]);
}

#[test]
fn any_whitespace_separates_the_numbers() {
    contest("2 2 -2\n\n-3\t-5\x0b-10 1\n1\x0c-4").gives(&[(2, 2, 16), (1, 1, 5)]);
    contest("Sample input\n```\n1 2\n# rooms\n-1.0 \u{2212}2\n```").gives(&[(1, 2, 4)]);
    contest("7 7 7\n1 1 -4").skip_rows(1).gives(&[(1, 1, 5)]);
}

#[test]
fn the_count_and_the_sizes_must_match() {
    text("3 3\n1 2 3\n4 5 6").is_refused(&["line 1: ", "3 rows", "ends after 2 rows"]);
    text("3\n1 2\n-5 0").is_refused(&["line 1: ", "3 grids", "ends after 1"]);
    text("1\n1 3\n1 2 3\n1 1\n5").is_refused(&["line 4: ", "more text"]);
    text("1 3\n1 2 3\n4 -5 6").is_refused(&["line 3: ", "size is expected"]);
    text("2\n1 2\n-5 0\n1 2 3\n").is_refused(&["line 4: ", "ends after 0 rows and 1 room"]);
    contest("2 2 1 2 3").is_refused(&["line 1: ", "ends after 1 row and 1 room"]);
    contest("0 2").is_refused(&["line 1: ", "size is expected", "'0'"]);
    contest("99999999999 99999999999 1").is_refused(&["line 1: ", "ends after"]);
}

#[test]
fn a_bad_room_gets_its_column_in_the_grid() {
    contest("2 2 1 2\n3\noops").is_refused(&["line 3, column 2: 'oops'"]);
}
