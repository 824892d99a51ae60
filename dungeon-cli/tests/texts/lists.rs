//! `--format list`, which `auto` chooses if the text has a list.

use crate::{Grid, text};

#[track_caller]
fn assert_list_gives(list: &str, grids: &[Grid]) {
    text(list).gives(grids);
    text(list).with("--format", "list").gives(grids);
}

#[test]
fn each_outermost_list_is_a_grid() {
    assert_list_gives("[[-1,-2]]\n[[-3],[-4]]", &[(1, 2, 4), (2, 1, 8)]);
    assert_list_gives("a = [[-1]]\nb = [[-2]]", &[(1, 1, 2), (1, 1, 3)]);
}

#[test]
fn flat_lists_are_the_rows_of_one_grid() {
    assert_list_gives("[-1,-2]\n[-3,-4]", &[(2, 2, 8)]);
    assert_list_gives("{-1, -2},\n{-3, -4}, // last", &[(2, 2, 8)]);
}

#[test]
fn rows_may_have_constructors() {
    for list in [
        "vec![vec![-1,-2],vec![-3,-4]]",
        "int[][] rooms = new int[][] { new int[] {-1, -2}, new int[] {-3, -4} };",
        "rooms := [][]int32{[]int32{-1, -2}, []int32{-3, -4}}",
        "rooms := [][]int{{-1, -2}, {-3, -4}}",
        "[array([-1, -2]), array([-3, -4], dtype=int32)]",
        "[np.array([-1, -2]), np.array([-3, -4])]",
        "[[np.int64(-1), np.int64(-2)], [np.int32(-3), np.int32(-4)]]",
    ] {
        assert_list_gives(list, &[(2, 2, 8)]);
    }
}

#[test]
fn other_constructors_are_refused() {
    text("[Row([1, 2]), Row([3, 4])]").is_refused(&["line 1: ", "call"]);
    text("[[1, 2], reversed([3, 4])]").is_refused(&["line 1: ", "'reversed'"]);
    text("[[np.float64(1)]]").is_refused(&["line 1, column 1: ", "np.float64"]);
    text("vec![vec![-1; 3]; 2]").is_refused(&["line 1: ", "semicolons"]);
}

#[test]
fn a_list_in_a_comment_is_skipped_if_there_is_another() {
    assert_list_gives("// [[-9]]\n[[-1]]", &[(1, 1, 2)]);
    assert_list_gives("[[-1]] /* was [[-9]] */", &[(1, 1, 2)]);
    assert_list_gives("// [[-9]]", &[(1, 1, 10)]);
}

#[test]
fn skip_cols_applies_to_every_list() {
    let lists = text("[[\"a b\", -1], [\"c\", -2]]\n[[0, -5]]");
    lists.with("--skip-cols", "1").gives(&[(2, 1, 4), (1, 1, 6)]);
}

#[test]
fn malformed_lists_are_refused() {
    text("[[1,2],\n[3]]").is_refused(&["line 2: ", "ragged"]);
    text("[[1,,2]]").is_refused(&["line 1, column 2: the cell is empty"]);
    text("[[1 -2, 3]]").is_refused(&["line 1: ", "commas and spaces"]);
    text("[[1,2],\n[3,4]").is_refused(&["line 1: ", "unclosed"]);
    text("[[1,2,[3,4]]").is_refused(&["line 1, column 3: ", "unclosed"]);
    text("array([[1,2]]").is_refused(&["line 1: ", "unclosed"]);
    text("[[1,2]]]").is_refused(&["line 1: ", "closes nothing"]);
    text("[[[1]]]").is_refused(&["line 1, column 1: ", "too deeply"]);
    text("[[1 2 ... 8 9]]").is_refused(&["line 1: ", "not printed"]);
    text("[[1,2]]\n[3,4]").is_refused(&["line 2: ", "outside the list"]);
    text("3,4\n[[1,2]]").is_refused(&["line 1: ", "outside the list"]);
    text("[[]]").is_refused(&["no rooms"]);
    text("1,2\n3,4").with("--format", "list").is_refused(&["line 1: ", "no list of lists"]);
}

/// A search that scans the remaining comments for each bracket would take minutes on these.
#[test]
fn many_brackets_in_comments() {
    text("# [\n".repeat(100_000) + "[[-1]]").gives(&[(1, 1, 2)]);
    text("// [\n".repeat(100_000) + "[[-1]]").is_refused(&["line 1: ", "unclosed"]);
}
