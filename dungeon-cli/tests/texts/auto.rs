//! How `auto` chooses a format, and when it refuses to.

use crate::{Format, text};

#[test]
fn two_tables_of_one_width_are_ambiguous() {
    let levels = text("0,-2,-3\n-9,-9,-4\n\n0,-5,-5\n-5,-5,0");
    levels.is_refused(&[
        "--format table, for 1 grid of 4 x 3",
        "--format blocks, for 2 grids, the first of 2 x 3",
    ]);
    levels.format(Format::Blocks).gives(&[(2, 3, 10), (2, 3, 11)]);
    levels.format(Format::Table).gives(&[(4, 3, 15)]);
}

#[test]
fn tables_that_cannot_be_one_table_are_blocks() {
    text("-1,-2\n-3,-4\n\n-5\n-6").gives(&[(2, 2, 8), (2, 1, 12)]);
    text("Level 1\n-1,-2\n-3,-4\n\nLevel 2\n-5,-1\n-6,0").gives(&[(2, 2, 8), (2, 2, 7)]);
    text("Level 1\n-1 -2\n\nLevel 2\n-3 -4").gives(&[(1, 2, 4), (1, 2, 8)]);
}

#[test]
fn a_double_spaced_table_is_one_grid() {
    text("-1,-2\n\n-3,-4").gives(&[(2, 2, 8)]);
    text("5,7\n\n-9,-9\n,\n").gives(&[(2, 2, 1)]);
    text(",0,1\r\r\n0,-5,-5\r\r\n1,-5,-5\r\r\n").gives(&[(2, 2, 16)]);
}

#[test]
fn an_answer_or_a_size_on_its_own_is_not_a_grid() {
    for grid in
        ["-1,-2\n-3,-4\n\n8", "-1\n-2\n\n4", "2,2\n\n-1,-2\n-3,-4", "Input\n-1 -2\n\nOutput\n4"]
    {
        text(grid).is_refused(&["an answer or a size", "--format blocks"]);
    }
    text("2 2\n\n-1 -2\n-3 -4").gives(&[(2, 2, 8)]);
}

#[test]
fn a_table_that_is_also_contest_input_is_ambiguous() {
    for (bytes, as_table, as_contest) in [
        ("3 3 -2 -3 3 -5 -10 1 10 30 -5", (1, 11, 12), (3, 3, 7)),
        ("2 2\n-5 -1\n-2 -3\n0 0", (4, 2, 1), (2, 2, 10)),
        ("2 2\n-2 -3\n-5 -10", (3, 2, 10), (2, 2, 16)),
        // These lines are not the rows of contest input, but that reading is still possible.
        ("2 3\n-1 -9\n-2 -9\n-3 -4", (4, 2, 9), (2, 3, 17)),
    ] {
        text(bytes).is_refused(&["--format table", "--format contest"]);
        text(bytes).format(Format::Table).gives(&[as_table]);
        text(bytes).format(Format::Contest).gives(&[as_contest]);
    }
}

#[test]
fn a_format_that_stops_at_its_own_ambiguity_has_read_the_file() {
    text("1 2\n-5 0").is_refused(&["--format table", "--format contest"]);
}

#[test]
fn a_first_row_that_does_not_fit_as_a_size_is_rooms() {
    text("2 3\n-2 -3\n-5 -10").gives(&[(3, 2, 9)]);
}

#[test]
fn contest_input_must_have_its_rows_on_lines() {
    let swapped = text("3 2\n-1 -2 -3\n-9 -9 -4");
    swapped.is_refused(&["line 3: ", "--format contest"]);
    swapped.format(Format::Contest).gives(&[(3, 2, 17)]);
    for bytes in ["1 3 -1\n-2 -3", "1 1\n-1 1 1 -2", "2 3\n-1 -2 -3 -4\n-5 -6", "1 3\n-1 -2 -3 0 0"]
    {
        text(bytes).is_refused(&["its lines are not their rows"]);
    }
}

#[test]
fn with_skip_rows_contest_is_not_tried() {
    text("2 2\n-2 -3\n-5 -10").skip_rows(1).gives(&[(2, 2, 16)]);
    text("2 2\n-2 -3\n-5 -10").skip_rows(0).gives(&[(3, 2, 10)]);
    let message = text("1 3\n-1 -2 -3").skip_rows(0).is_refused(&["ragged"]);
    assert!(!message.contains("contest"), "{message}");
}

#[test]
fn the_refusal_is_that_of_the_format_that_got_furthest() {
    text("-1,-2\n\n-3,-4,-5\n-6").is_refused(&["line 4: ", "ragged", "blocks"]);
    text("3 3\n1 2 3\n4 5 6").is_refused(&["line 1: ", "ends after 2 rows", "contest"]);
    text("Title\n-1 -2\n-3").is_refused(&["line 3: ", "ragged"]);
}

#[test]
fn a_file_holds_at_most_a_million_grids() {
    let grids = |count| text("1e9\n\n".repeat(count)).format(Format::Blocks);
    assert_eq!(grids(1_000_000).reading().grids.len(), 1_000_000);
    grids(1_000_001).is_refused(&["too many grids"]);
    // The table's reading must not win because the other one ran into the limit.
    text("-1\n-2\n\n".repeat(1_000_001)).is_refused(&["too many grids"]);
}

#[test]
fn a_trial_that_wins_gives_all_its_grids() {
    for many in ["Level 1\n-1 -2\n\n", "1 3\n-1 -2 0\n"] {
        let grids = text(many.repeat(2500)).reading().grids;
        assert!(grids.len() == 2500 && grids.iter().all(|grid| grid.rooms[..2] == [-1, -2]));
    }
    text("1 3\n-1 -2 0\n".repeat(2500) + "1 3 -1\n-2 -3").is_refused(&["--format contest"]);
}
