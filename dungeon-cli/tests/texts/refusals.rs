//! A refusal gives the line, the column, the cell and the cause.

use crate::text;

const HINT: &str = "--skip-rows discards header lines, and --skip-cols columns of labels";

#[test]
fn ragged_rows() {
    text("1,2\n3\n").is_refused(&["line 2: ", "ragged"]);
    text("2,3\n1,2,3\n4,5,6").is_refused(&["line 2: ", "ragged"]);
}

#[test]
fn empty_cells() {
    for (table, position) in [
        ("1,2,3\n4,,6", "line 2, column 2"),
        ("1,2,3\n\n4,,6\n", "line 3, column 2"),
        ("1,2,3\n4,5,\n", "line 2, column 3"),
        ("1,2,\n4,5,6\n", "line 1, column 3"),
        ("\t2\n4\t\n", "line 1, column 1"),
        ("-1\t\t3\n4\t5\t6", "line 1, column 2"),
        (",5,6\n1,2,3", "line 1, column 1"),
        (",X,X\n1,2,3", "line 1, column 1"),
        (",0,1\n0,,-5\n1,-5,-5", "line 2, column 2"),
        (",0,1\n0,-5,-5\n1,,", "line 3, column 2"),
        (",0,1\n0,-5,\n1,-5,", "line 2, column 3"),
        (",0,1\n0,,\n1,-5,-5", "line 2, column 2"),
        ("a,b,c\n1,2,\n3,4,\n", "line 2, column 3"),
    ] {
        text(table).is_refused(&[&format!("{position}: the cell is empty")]);
    }
}

#[test]
fn numbers_that_are_not_rooms() {
    text("1.5,2.5\n1,2\n").is_refused(&["line 1, column 1: '1.5' is a fraction"]);
    text("[[5.0e-01]]").is_refused(&["line 1, column 1: '5.0e-01' is a fraction"]);
    text("2147483648").is_refused(&["line 1, column 1: ", "32 bits"]);
    text("1e400").is_refused(&["line 1, column 1: ", "32 bits"]);
    text("1\n-99999999999999999999999\n").is_refused(&["line 2, column 1: ", "32 bits"]);
}

#[test]
fn ambiguous_numbers() {
    text("1.000;2").is_refused(&["line 1, column 1: '1.000'", "thousands"]);
    text("1,000\n2,000\n").is_refused(&["line 1, column 2: '000'", "thousands"]);
    text("\"1,000\",2").is_refused(&["line 1, column 1: '1,000'", "thousands"]);
    text("1\u{a0}000,2").is_refused(&["line 1, column 1: '1\u{a0}000'", "thousands"]);
    text("{{010}}").is_refused(&["line 1, column 1: '010'", "octal"]);
}

#[test]
fn a_decimal_comma_is_mentioned_only_for_one_comma_between_digits() {
    text("-1,5;-2,5").is_refused(&["line 1, column 1: '-1,5' is not a whole", "decimal comma"]);
    text("-1 -2,5").is_refused(&["line 1, column 2: '-2,5' is not a whole", "decimal comma"]);
    let message = text("1,2,3;4").is_refused(&["line 1, column 1: '1,2,3'"]);
    assert!(!message.contains("decimal comma"), "{message}");
}

#[test]
fn cells_that_are_not_numbers() {
    for (table, cell) in [
        ("(3),(8)\n4,1", "line 1, column 1: '(3)'"),
        ("3-,8\n4,1", "line 1, column 1: '3-'"),
        ("1'200,8\n4,1", "line 1, column 1: '1'200'"),
        ("1O,2\n3,4\n", "line 1, column 1: '1O'"),
        ("1O\n3\n", "line 1, column 1: '1O'"),
        ("nan,nan\n3,4\n", "line 1, column 1: 'nan'"),
        ("-,-\n3,4\n", "line 1, column 1: '-'"),
        ("1 2\n3 --4\n", "line 2, column 2: '--4'"),
        ("\"1\"2,3", "line 1, column 1: '\"1\"2'"),
        ("|1|2|\n|3|4|\n|-|-|", "line 3, column 1: '-'"),
    ] {
        text(table).is_refused(&[&format!("{cell} is not a whole number or X")]);
    }
    text("0,#\n0,0").is_refused(&["line 1, column 2: '#' is not", "A wall is written X"]);
    text("1 2\n3 x\n").is_refused(&["line 2, column 2: 'x' is not", "A wall is written X"]);
    text("#REF!,#REF!\n-1,-2").is_refused(&["line 1, column 1: '#REF!'", "spreadsheet"]);
    text("#DIV/0!;Err:502\n-1;-2").is_refused(&["line 1, column 1: '#DIV/0!'", "spreadsheet"]);
}

#[test]
fn the_column_includes_skipped_cells() {
    text("a,1,2\nb,3,?").skip_cols(1).is_refused(&["line 2, column 3: '?'"]);
    text("[[0,1,?]]").skip_cols(2).is_refused(&["line 1, column 3: '?'"]);
}

#[test]
fn mixed_separators() {
    text("1;2\n3,4\n").is_refused(&["line 2, column 1: '3,4'"]);
    text("1,2\n3 4\n").is_refused(&["line 2, column 1: '3 4'"]);
}

#[test]
fn no_rooms() {
    text("").is_refused(&["no rooms"]);
    text("a,b\n\n").is_refused(&["line 1: ", "no rooms"]);
    text("1\n2").skip_rows(9).is_refused(&["no rooms after the 2 lines"]);
    text("1,2").skip_cols(2).is_refused(&["line 1: ", "no rooms after the 2 cells"]);
}

#[test]
fn a_fault_in_the_first_row_or_the_first_column_gets_a_hint() {
    text("name,a\nnorth,-1\nsouth,-2").is_refused(&["line 2, column 1: 'north'", HINT]);
    text("a,b\n1,2").skip_rows(0).is_refused(&["line 1, column 1: 'a'", HINT]);

    let message = text("1,2\ntotal,6\n").is_refused(&["line 2, column 1: 'total'", "--skip-cols"]);
    assert!(!message.contains("--skip-rows"), "{message}");
    let message = text("1,2\n5,six\n").is_refused(&["line 2, column 2: 'six'"]);
    assert!(!message.contains("--skip"), "{message}");
}

#[test]
fn a_faulty_first_row_is_not_skipped_as_a_title() {
    for table in [
        "#,#,#\n-3,0,-2",
        "-2hp,-3hp\n-5,-10",
        "S 0\n-1 -2\n-3 -4",
        "S,X,X\n-1,-2,-3",
        "S,-,-\n-1,-2,-3",
        "S;1,5\n-1;-2",
        "X nan\n-1,-2,-3",
        "|-|-|\n|-1|-2|",
    ] {
        text(table).is_refused(&["line 1, column 1: "]);
    }
}

#[test]
fn text_between_rows_or_directly_below_them() {
    text("-1,-2\nSource: my notes").is_refused(&["line 2, column 1: 'Source"]);
    text("|a|b|\n|-|-|\n|c|d|\n|1|2|").is_refused(&["line 3, column 1: 'c'"]);
    text("|a|b|\n|1|2|\n|-|-|").is_refused(&["line 3, column 1: '-'"]);
    text("Level 1\n-1 -2\n\nLevel 2").is_refused(&["line 4, column 1: 'Level'"]);
}

#[test]
fn a_matrix_market_file() {
    text("%%MatrixMarket matrix array integer general\n2 1\n-1\n-2").is_refused(&["Matrix Market"]);
}

#[test]
fn files_that_are_not_text() {
    text(b"PK\x03\x04\x14\0\0\0").is_refused(&["not text", "CSV"]);
    text(b"\x93NUMPY\x01\0v\0{'descr'").is_refused(&["not text"]);
    text(b"\x961,\x962\n3,4\n").is_refused(&["line 1, column 1: ", "not valid UTF-8"]);
}

#[test]
fn skipping_rows_is_advised_only_if_a_later_line_ends_in_a_room() {
    let kotlin = "val g = arrayOf(intArrayOf(-4, -7))";
    for source in [kotlin, &format!("{kotlin}\nprintln(g)"), "north,-1,-2"] {
        let message = text(source).is_refused(&["line 1, column 1: '", "--skip-cols", "--help"]);
        assert!(!message.contains("--skip-rows"), "{message}");
    }
    text("north,-1\nsouth,X,").is_refused(&["line 1, column 1: 'north'", HINT]);
}
