//! Tables that are read with no warning.

use crate::text;

#[test]
fn rooms_and_walls() {
    text("-2147483647 2147483647").gives(&[(1, 2, 2147483648)]);
    text("0,X\n-2000000000,-2000000000").gives(&[(2, 2, 4000000001)]);
    text("0,X\n-3,0").gives(&[(2, 2, 4)]);
    text("10 -8").with("--cap", "9").gives(&[(1, 2, 1)]);
    text("1\n-5").gives(&[(2, 1, 5)]);
    text("-1.000e+03,-120e-1,0e+05,-0.0").gives(&[(1, 4, 1013)]);
}

#[test]
fn titles_and_comments() {
    text("Level 1\n-1\n-2").gives(&[(2, 1, 4)]);
    text("Level one\n-1 -2 -3").gives(&[(1, 3, 7)]);
    text("# level 1\n-1 -2").gives(&[(1, 2, 4)]);
}

#[test]
fn a_double_spaced_table_is_one_grid() {
    text("-1,-9\n\n-9,-1\n,\n").gives(&[(2, 2, 12)]);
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
    text(";X;Y\nfirst row;1;2\nX;-9;-9").gives(&[(2, 2, 7)]);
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
    text("1,2\n-5,-5").with("--skip-rows", "1").gives(&[(1, 2, 11)]);
    text("1,2\n-5,-5").with("--skip-rows", "0").gives(&[(2, 2, 3)]);
    text("Level 1\n\n-1 -2").with("--skip-rows", "2").gives(&[(1, 2, 4)]);
}

#[test]
fn skip_cols_replaces_the_detection_of_an_index() {
    text(",0,1\n0,-5,-5\n1,-5,-5").with("--skip-cols", "1").gives(&[(2, 2, 16)]);
    text(",a,b\n0,-5,-5\n1,-5,-5").with("--skip-cols", "0").gives(&[(2, 3, 10)]);
    text("0,-5\n1,-5").with("--skip-cols", "1").gives(&[(2, 1, 11)]);
    text("0,-5\n1,-5").with("--skip-cols", "0").gives(&[(2, 2, 5)]);
    text("name,id,a\nnorth,7,-1\n,8,-2").with("--skip-cols", "2").gives(&[(2, 1, 4)]);
}

#[test]
fn format_table_suggests_no_other_format() {
    text("2 2\n-2 -3\n-5 -10").with("--format", "table").gives(&[(3, 2, 10)]);
    text("0,-2,-3\n-9,-9,-4\n\n0,-5,-5\n-5,-5,0").with("--format", "table").gives(&[(4, 3, 15)]);
}

#[test]
fn a_header_of_arbitrary_numbers_cannot_be_told_from_rooms() {
    text("2023,2024\n-1,-2").gives(&[(2, 2, 1)]);
}
