//! Every skipped line that is not blank gets a note.

use crate::text;

#[test]
fn titles_headers_and_indexes() {
    text("Level 1\n\na,b\n-1,-2").has_notes(&[
        "line 1: skipped 'Level 1' as a title or a header",
        "line 3: skipped 'a,b' as a title or a header",
    ]);
    text(",0,1\n0,-5,-5").has_notes(&[
        "line 1: skipped ',0,1' as a header",
        "line 1: skipped the first column, which has no heading, as an index of the rows",
    ]);
}

#[test]
fn counts_and_sizes() {
    text("1\n1 3\n1 2 3")
        .has_notes(&["line 1: skipped '1' as a count of grids", "line 2: skipped '1 3' as a size"]);
}

#[test]
fn comments() {
    text("# level 1\n-1 -2").has_notes(&["line 1: skipped '# level 1' as a comment"]);
    text("[[-1], // top\n[-2]]").has_notes(&["line 1: skipped '// top' as a comment"]);
}

#[test]
fn rows_of_empty_cells_above_and_below_a_table() {
    text(",\n-1,-2\n,").has_notes(&[
        "line 1: skipped a row of empty cells",
        "line 3: skipped a row of empty cells",
    ]);
}

#[test]
fn text_around_a_list() {
    text("[[-1,-2]] * 3").has_notes(&["line 1: skipped '* 3' as text around a list"]);
}

#[test]
fn fences_rules_borders_and_skip_rows_need_no_note() {
    text("```\n|-1|-2|\n|-|-|\n|-3|-4|\n```").has_notes(&[]);
    text("+--+--+\n|-1|-2|\n+--+--+").has_notes(&[]);
    text("Title\n# comment\n-1").with("--skip-rows", "2").has_notes(&[]);
}

#[test]
fn only_twenty_lines_are_listed() {
    let note = |line| format!("line {line}: skipped 'title' as a title or a header");
    let notes: Vec<_> = (1..=20).map(note).collect();
    let mut expected: Vec<_> = notes.iter().map(String::as_str).collect();
    expected.push("skipped 5 more lines, not listed here");
    text("title\n".repeat(25) + "-1").has_notes(&expected);
}
