//! Every skipped line that is not blank gets a note.

use crate::{Format, text};

#[test]
fn titles_headers_and_indexes() {
    text("Level 1\n\na,b\n-1,-2")
        .has_notes(&["line 1: skipped 'Level 1' as a title", "line 3: skipped 'a,b' as a header"]);
    text(",0,1\n0,-5,-5").has_notes(&[
        "line 1: skipped ',0,1' as a header",
        "line 2: skipped 1 column at the left as an index",
    ]);
}

#[test]
fn counts_and_sizes() {
    text("1\n1 3\n1 2 3")
        .has_notes(&["line 1: skipped '1' as a count of grids", "line 2: skipped '1 3' as a size"]);
    text("Title\n1\n1 3\n1 2 3")
        .format(Format::Contest)
        .has_notes(&["line 1: skipped 'Title' as a title"]);
    text("3\n1 2 3\n4 5 6\n7 8 9").format(Format::Contest).has_notes(&[]);
    let many = text("1 3\n-1 -2 -3\n".repeat(2000)).reading();
    assert_eq!((many.grids.len(), many.notes.into_diagnostics().len()), (2000, 21));
}

#[test]
fn comments() {
    text("# level 1\n-1 -2").has_notes(&["line 1: skipped '# level 1' as a comment"]);
}

#[test]
fn empty_rows_and_columns() {
    text("-1,-2,\n-3,-4,").has_notes(&["line 1: skipped an empty column at the side"]);
    text(",\n-1,-2\n,").has_notes(&[
        "line 1: skipped a row of empty cells",
        "line 3: skipped a row of empty cells",
    ]);
}

#[test]
fn text_around_a_list() {
    text("[[-1]]\na = [[-2]]\na2 = [[-3]]")
        .has_notes(&["line 2: skipped the text around the grids, from 'a = [[-2]]'"]);
    text("[[[-1]], [[-2]]]").has_notes(&[]);
}

#[test]
fn fences_rules_borders_and_skip_rows_need_no_note() {
    text("```\n|-1|-2|\n|-|-|\n|-3|-4|\n```").has_notes(&[]);
    text("+--+--+\n|-1|-2|\n+--+--+").has_notes(&[]);
    text("Title\n# comment\n-1").skip_rows(2).has_notes(&[]);
}

#[test]
fn only_twenty_lines_are_listed() {
    let note = |line| format!("line {line}: skipped 'title' as a title");
    let notes: Vec<_> = (1..=20).map(note).collect();
    let mut expected: Vec<_> = notes.iter().map(String::as_str).collect();
    expected.push("5 more notes, not listed here");
    text("title\n".repeat(25) + "-1").has_notes(&expected);
}
