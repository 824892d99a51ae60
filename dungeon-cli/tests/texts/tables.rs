//! Tables that have one reading.

use crate::text;

#[test]
fn rooms_and_walls() {
    text("-2147483647 2147483647").gives(&[(1, 2, 2147483648)]);
    text("0,X\n-2000000000,-2000000000").gives(&[(2, 2, 4000000001)]);
    text("0,X\n-3,0").gives(&[(2, 2, 4)]);
    text("1\n-5").gives(&[(2, 1, 5)]);
    text("-1.000e+03,-120e-1,0e+05,-0.0").gives(&[(1, 4, 1013)]);
}

#[test]
fn titles_and_comments() {
    text("Level 1\n-1\n-2").gives(&[(2, 1, 4)]);
    text("Level one\n-1 -2 -3").gives(&[(1, 3, 7)]);
    text("Level 1\n-1 -2").gives(&[(1, 2, 4)]);
    text("## Level 1\n-1,-2\n-3,-4").gives(&[(2, 2, 8)]);
    text("Dungeon - east wing\n-1 -2").gives(&[(1, 2, 4)]);
    text("Dungeon, level 3\n-1;-2").gives(&[(1, 2, 4)]);
    text(",,Title\n-1,-2,-3\n-9,-9,-4").gives(&[(2, 3, 11)]);
    text("3x3 grid\n-1,-2,-3\n-9,-9,-4").gives(&[(2, 3, 11)]);
    text("Row of doom\n-1 -2").gives(&[(1, 2, 4)]);
    text("-1,-2\n-3,-4\n\nSource: my notes").gives(&[(2, 2, 8)]);
    text("-1,-2\n,\nSource: my notes,").gives(&[(1, 2, 4)]);
    text("X,east\n-1,-2").gives(&[(1, 2, 4)]);
    assert_eq!(text("X\n-1").reading().grids[0].rows, 2);
    text("# level 1\n-1 -2").gives(&[(1, 2, 4)]);
}

#[test]
fn an_exponent_after_a_point_may_hide_rounding() {
    text("-1e3,-1e+05").gives(&[(1, 2, 101001)]);
    text("0,-1.5e+03").gives_with_warning((1, 2, 1501), &["line 1, column 2: ", "rounded"]);
    text("[[0],\n[-1.23457E+09]]").gives_with_warning((2, 1, 1234570001), &["line 2", "rounded"]);
}

#[test]
fn tabs_and_spaces() {
    text("\ta\tb\nnorth wing\t-1\t-2").gives(&[(1, 2, 4)]);
    text("-1\t\t-2\n-3 -4").gives(&[(2, 2, 8)]);
}

#[test]
fn empty_rows_and_columns() {
    for table in
        ["-1,-9\n,\n-9,-1", "-1\t-9\n\t\n-9\t-1", ",-1,-9,\n,-9,-1,", "Title,,\n,-1,-9\n,-9,-1"]
    {
        text(table).gives(&[(2, 2, 12)]);
    }
    text("-1\n\"\"\n-9").gives(&[(2, 1, 11)]);
}

#[test]
fn other_kinds_of_index() {
    text("row,a,b\n1,-5,-1\n2,-2,-3").gives(&[(2, 2, 10)]);
    text(",,a,b\n0,0,-2,-3\n0,1,-5,-10\n1,0,-1,-1").gives(&[(3, 2, 10)]);
    text(",Unnamed: 0,a\n0,0,-1\n1,1,-2").gives(&[(2, 1, 4)]);
    text("ID,0,1\n7,-1,-2").gives(&[(1, 2, 4)]);
    text("id,row,a\n7,5,-1\n8,-9,-1").gives(&[(2, 2, 1)]);
    assert_eq!(text(",a\nnorth,X\nsouth,-5").reading().grids[0].rows, 2);
    text("id a\nnorth 2\nsouth -5").gives(&[(2, 1, 4)]);
    text("   0  1  2\n0 -1 -2 -3\n1 -9 -9 -4").gives(&[(2, 3, 11)]);
    text(",a,\"b\nc\"\n3,-2,-3\n7,-5,-10").gives(&[(2, 2, 16)]);
    text(",a,b\nnorth; upper,-1,-2\nsouth,-9,-4").gives(&[(2, 2, 8)]);
    text("\"3\" -2 -3\n\"7\" -5 -10").gives(&[(2, 2, 16)]);
    text("\"3\" -2\n7 -5").gives(&[(2, 2, 1)]);
    text("north 2\nsouth -5").skip_cols(1).gives(&[(2, 1, 4)]);
}

#[test]
fn markdown_and_borders() {
    text("|a|b|\n|-|-|\n|-1|-2|").gives(&[(1, 2, 4)]);
    text("```\n| -1 | -2 |\n```").gives(&[(1, 2, 4)]);
    text("| | |\n|:-|-:|\n|-1|-2|").gives(&[(1, 2, 4)]);
    text("+----+----+\n| -1 | -2 |\n+----+----+\n| -3 | -4 |\n+----+----+").gives(&[(2, 2, 8)]);
    text("+---+---+\n| a | b |\n+===+===+\n|-1 |-2 |\n+---+---+").gives(&[(1, 2, 4)]);
}

#[test]
fn an_index_under_an_empty_heading_is_skipped() {
    text(",0,1\n0,-5,-5\n1,-5,-5").gives(&[(2, 2, 16)]);
    text(",a,b\n0,5,6\n1,7,8\n").gives(&[(2, 2, 1)]);
    text(",a,b\n2,-9,-1\n3,-2,-3").gives(&[(2, 2, 14)]);
    text(",0,1\n0,5,-9\n").gives(&[(1, 2, 5)]);
    text(",0\n7,-5\n").gives(&[(1, 1, 6)]);
    text(";X;east\nfirst row;1;2\nX;-9;-9").gives(&[(2, 2, 7)]);
    text("Title\n\t1\t2\n1\t-5\t-5\n2\t-5\t-5").gives(&[(2, 2, 16)]);
    text("|   |  0 |  1 |\n|--:|---:|---:|\n| 0 | -5 | -5 |\n| 1 | -5 | -5 |").gives(&[(2, 2, 16)]);
}

#[test]
fn the_index_that_r_writes_is_skipped() {
    text("\"\",\"V1\",\"V2\"\n\"1\",-5,-5\n\"2\",-5,-5").gives(&[(2, 2, 16)]);
    text("\"V1\" \"V2\"\n\"1\" -5 -5\n\"2\" -5 -5").gives(&[(2, 2, 16)]);
    text("\"V1\" \"V2\"\n\"north wing\" -5 -5").gives(&[(1, 2, 11)]);
}

#[test]
fn skip_rows_replaces_the_detection_of_a_header() {
    text("1,2\n-5,-5").skip_rows(1).gives(&[(1, 2, 11)]);
    text("1,2\n-5,-5").skip_rows(0).gives(&[(2, 2, 3)]);
    text("Level 1\n\n-1 -2").skip_rows(2).gives(&[(1, 2, 4)]);
}

#[test]
fn skip_cols_replaces_the_detection_of_an_index() {
    text(",0,1\n0,-5,-5\n1,-5,-5").skip_cols(1).gives(&[(2, 2, 16)]);
    text(",a,b\n0,-5,-5\n1,-5,-5").skip_cols(0).gives(&[(2, 3, 10)]);
    text("0,-5\n1,-5").skip_cols(1).gives(&[(2, 1, 11)]);
    text("0,-5\n1,-5").skip_cols(0).gives(&[(2, 2, 5)]);
    text("name,id,a\nnorth,7,-1\n,8,-2").skip_cols(2).gives(&[(2, 1, 4)]);
}

#[test]
fn a_header_of_arbitrary_numbers_cannot_be_told_from_rooms() {
    text("2023,2024\n-1,-2").gives(&[(2, 2, 1)]);
}
