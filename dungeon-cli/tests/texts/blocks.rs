//! `--format blocks`, and when `auto` suggests it.

use crate::{Text, text};

fn blocks(bytes: &str) -> Text {
    text(bytes).with("--format", "blocks")
}

#[test]
fn two_tables_of_one_width_get_a_warning() {
    let levels = "0,-2,-3\n-9,-9,-4\n\n0,-5,-5\n-5,-5,0";
    text(levels).gives_with_warning((4, 3, 15), &["--format blocks", "2 grids", "2 x 3"]);
    blocks(levels).gives(&[(2, 3, 10), (2, 3, 11)]);
}

#[test]
fn tables_under_numbered_titles_are_refused_with_a_suggestion() {
    let levels = "Level 1\n-1,-2\n-3,-4\n\nLevel 2\n-5\n-6";
    text(levels).is_refused(&["line 5", "--format blocks", "2 grids", "2 x 2"]);
    blocks(levels).gives(&[(2, 2, 8), (2, 1, 12)]);
}

#[test]
fn a_block_of_only_titles_is_skipped() {
    let level = "-1,-2\n-3,-4\n\nSource: my notes";
    text(level).is_refused(&["line 4", "--format blocks", "1 grid", "2 x 2"]);
    blocks(level).gives(&[(2, 2, 8)]);
    blocks(level).has_notes(&["line 4: skipped 'Source: my notes' as a title"]);
}

#[test]
fn empty_rows_and_comments_separate_blocks() {
    blocks("-1,-2\n,\n-3,-4").gives(&[(1, 2, 4), (1, 2, 8)]);
    blocks("-1 -2\n# next\n-3").gives(&[(1, 2, 4), (1, 1, 4)]);
}

#[test]
fn each_block_has_its_own_header_index_and_separator() {
    blocks(",a,b\n0,-1,-2\n\nx1;x2;x3\n-1;-2;-3").gives(&[(1, 2, 4), (1, 3, 7)]);
}

#[test]
fn a_wall_or_a_placeholder_is_not_the_word_of_a_title() {
    blocks("Level 2\n-1 -2").gives(&[(1, 2, 4)]);
    blocks("0 -1\nX 2\n\n-5").gives(&[(2, 2, 2), (1, 1, 6)]);
    blocks("NaN 2\n-1 -2").is_refused(&["line 1, column 1: 'NaN'"]);
    blocks("Level -2\n-1 -2").is_refused(&["line 1, column 1: 'Level'"]);
}

#[test]
fn skip_rows_affects_the_first_block_and_skip_cols_every_block() {
    blocks("1,2\n-1,-2\n\nLevel 2\n-3").with("--skip-rows", "1").gives(&[(1, 2, 4), (1, 1, 4)]);
    blocks("a,b\n-1,-2").with("--skip-rows", "0").is_refused(&["line 1, column 1: 'a'"]);
    blocks("a,-1\n\nb,-2,-3").with("--skip-cols", "1").gives(&[(1, 1, 2), (1, 2, 6)]);
}

#[test]
fn blocks_is_not_suggested_if_it_fails_too() {
    let message = text("-1,-2\n\n-3,-4,-5\n-6").is_refused(&["line 3", "ragged"]);
    assert!(!message.contains("--format"), "{message}");
}
