//! `--format list`, which `auto` chooses if the text has a list.

use crate::{Format, Grid, Rooms, text};

#[track_caller]
fn assert_list_gives(list: &str, grids: &[Grid]) {
    text(list).gives(grids);
    text(list).format(Format::List).gives(grids);
}

#[test]
fn each_list_of_rows_is_a_grid() {
    assert_list_gives("[[-1,-2]]\n[[-3],[-4]]", &[(1, 2, 4), (2, 1, 8)]);
    assert_list_gives("[[-1,-2]]\nvec![vec![-3],vec![-4]]", &[(1, 2, 4), (2, 1, 8)]);
    assert_list_gives("[[[-1,-2]], [[-3],[-4]]]", &[(1, 2, 4), (2, 1, 8)]);
    assert_list_gives("a = [[-1]]\na2 = [[-2]]", &[(1, 1, 2), (1, 1, 3)]);
}

#[test]
fn flat_lists_are_the_rows_of_one_grid() {
    assert_list_gives("[-1,-2]\n[-3,-4]", &[(2, 2, 8)]);
    assert_list_gives("{-1, -2},\n{-3, -4}, // last", &[(2, 2, 8)]);
}

#[test]
fn flat_lists_with_lines_between_only_some_may_be_several_grids() {
    let rows: Rooms = &[&[-1, -2], &[-3, -4], &[-5, -6], &[-7, -8]];
    for gap in ["\n\n", "\n// next\n", "\n```\n```\n"] {
        let lists = text(format!("[-1, -2]\n[-3, -4]{gap}[-5, -6]\n[-7, -8]"));
        lists.is_refused(&["several grids", "--format list"]);
        lists.format(Format::List).has_rooms(&[rows]);
        text(["[-1, -2]", "[-3, -4]", "[-5, -6]", "[-7, -8]"].join(gap)).has_rooms(&[rows]);
    }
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
    text("[Row([1, 2]), Row([3, 4])]").is_refused(&["line 1, column 1: "]);
    text("[[1, 2], reversed([3, 4])]").is_refused(&["line 1: ", "'reversed'"]);
    text("[[np.float64(1)]]").is_refused(&["line 1, column 1: ", "np.float64"]);
    text("vec![vec![-1; 3]; 2]").is_refused(&["line 1: ", "semicolons"]);
}

#[test]
fn a_list_in_a_comment_is_skipped_if_there_is_another() {
    assert_list_gives("// [[-9]]\n[[-1]]", &[(1, 1, 2)]);
    assert_list_gives("[[-1]] /* was [[-9]] */", &[(1, 1, 2)]);
    assert_list_gives("/* was [[-9]] */ vec![vec![-1]]", &[(1, 1, 2)]);
    assert_list_gives("{\"was\": \"[[-9]]\", \"is\": [[-1]]}", &[(1, 1, 2)]);
    text("# was [[-9]]\n-1,-2").gives(&[(1, 2, 4)]);
    text("# was [[-9]]\n-1,-2\n-3").is_refused(&["line 3: ", "ragged"]);
}

#[test]
fn skip_cols_applies_to_every_list() {
    let lists = text("[[\"a b\", -1], [\"c\", -2]]\n[[0, -5]]");
    lists.skip_cols(1).gives(&[(2, 1, 4), (1, 1, 6)]);
}

#[test]
fn malformed_lists_are_refused() {
    text("[[1,2],\n[3]]").is_refused(&["line 2: ", "ragged"]);
    text("[[1,,2]]").is_refused(&["line 1, column 2: the cell is empty"]);
    text("[[1 -2, 3]]").is_refused(&["line 1: ", "commas and spaces"]);
    text("[[1,2],\n[3,4]").is_refused(&["line 1: ", "unclosed"]);
    text("[[1,2,[3,4]]").is_refused(&["line 1, column 3: ", "unclosed"]);
    text("[[[null, null], [1, 2]], [[3]]]").is_refused(&["line 1, column 1: 'null'"]);
    text("[[1 2 ... 8 9]]").is_refused(&["line 1: ", "not printed"]);
    text("[[]]").is_refused(&["line 1, column 1: "]);
    text("1,2\n3,4").format(Format::List).is_refused(&["line 1: ", "no list of lists"]);
}

#[test]
fn the_text_around_the_grids_is_skipped() {
    assert_list_gives(
        "input:\n[[-1,-2]]\noutput:\n4\ninput:\n[[0]]\noutput:\n1",
        &[(1, 2, 4), (1, 1, 1)],
    );
    for list in [
        "{\"name\": \"east [old\", \"grid\": [[-1,-2]]}",
        "{\"start\": [0, 0], \"levels\": [{\"1\": [[-1,-2]]}]}",
        "see https://example.com/a [[-1,-2]] :)",
        "a 5\" nail [[-1,-2]]",
        "// an unbalanced [\nnp.array([[-1,-2]]",
        "int d[1][2]{{-1,-2}};",
        "let rooms: [[i32; 2]; 1] = [[-1, -2]];",
        "assert solve([[-1,-2]]) == 4",
        "[[-1,-2]] -> 4",
        "- [[-1,-2]] // 4",
        "[([[-1,-2]], 4)]",
    ] {
        assert_list_gives(list, &[(1, 2, 4)]);
    }
}

#[test]
fn rooms_that_may_belong_to_a_grid_are_refused() {
    for (list, line) in [
        ("[[-1,-2]],[-3,-4]]", "line 1: "),
        ("[[1,2]]\n[3,4]", "line 2: "),
        ("[3,4], // top\n[[1,2]]", "line 1: "),
        ("vec![vec![1]], vec![2]]", "line 1: "),
        ("[array([1])], array([2])]", "line 1: "),
        ("3,4\n[[1,2]]", "line 1: "),
        ("[[1,2]]\n3 X", "line 2: "),
    ] {
        text(list).is_refused(&[line, "outside the list"]);
    }
}

#[test]
fn other_notations_are_refused_with_their_cause() {
    text("[{\"a\":-4,\"b\":-7}]").is_refused(&["line 1, column 1: an object with keys"]);
    text("[[\"a\"]]").is_refused(&["does not start with a room"]);
    text("A = [0 1; 3 0];").is_refused(&["line 1: ", "semicolons", "[[0, 1], [3, 0]]"]);
    text("     [,1] [,2]\n[1,]   -4   -7").is_refused(&["line 1: ", "as R prints it"]);
    text("      a  b\n[1,] -4 -7").is_refused(&["line 2: ", "as R prints it"]);
}
