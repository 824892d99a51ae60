//! `--format blocks`.

use crate::{Format, Text, text};

fn blocks(bytes: &str) -> Text {
    text(bytes).format(Format::Blocks)
}

#[test]
fn a_block_of_only_titles_is_skipped() {
    let level = "-1,-2\n-3,-4\n\nSource: my notes";
    blocks(level).gives(&[(2, 2, 8)]);
    blocks(level).has_notes(&["line 4: skipped 'Source: my notes' as a title"]);
    blocks("Saved in 2024\n\n-1,-2\n\n-3;-4").gives(&[(1, 2, 4), (1, 2, 8)]);
    blocks("-1,-2\n\n\"a\" -3 -4").gives(&[(1, 2, 4), (1, 2, 8)]);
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
    blocks("1,2\n-1,-2\n\nLevel 2\n-3").skip_rows(1).gives(&[(1, 2, 4), (1, 1, 4)]);
    blocks("a,b\n-1,-2").skip_rows(0).is_refused(&["line 1, column 1: 'a'"]);
    blocks("a,-1\n\nb,-2,-3").skip_cols(1).gives(&[(1, 1, 2), (1, 2, 6)]);
}

#[test]
fn a_later_block_has_the_same_ambiguities() {
    blocks("-1\n\n0,1\n-2,-3").skip_rows(0).is_refused(&["line 3: ", "delete this header"]);
    blocks("-1 -2\n# 5 5\n-1 -2 -3").is_refused(&["line 2: ", "--wall '#'"]);
}
