//! Texts, and what each must give. Options come first in a text, up to a `>`.

mod common;

use common::{Outcome, run};
use serde_json::Value;

fn run_text(text: &str, more_args: &[&str]) -> Outcome {
    let (options, text) = match text.split_once(" > ") {
        Some((options, text)) => (options.split(' ').collect(), text),
        None => (vec![], text),
    };
    run(&[&options, more_args].concat(), text)
}

/// The rows, columns and answer of each grid, and all the warnings.
fn read(text: &str) -> (Vec<[i64; 3]>, Vec<String>) {
    let outcome = run_text(text, &["--json"]);
    assert_eq!(outcome.status, 0, "{text:?}: {outcome:?}");
    let (mut grids, mut warnings) = (vec![], vec![]);
    for line in outcome.stdout.lines() {
        let grid: Value = serde_json::from_str(line).unwrap();
        grids.push(["rows", "cols", "min_hp"].map(|key| grid[key].as_i64().unwrap()));
        warnings.extend(serde_json::from_value::<Vec<String>>(grid["warnings"].clone()).unwrap());
    }
    assert_eq!(outcome.stderr.matches("warning: ").count(), warnings.len(), "{text:?}");
    (grids, warnings)
}

/// Whether `text` has the parts of `pattern` that lie between its `*`, in order.
fn matches(mut text: &str, pattern: &str) -> bool {
    pattern.split('*').all(|part| text.split_once(part).map(|(_, rest)| text = rest).is_some())
}

#[test]
fn many_forms_of_one_grid() {
    let texts: &[&[u8]] = &[
        b"[[-1,-2,-3],[-9,-9,-4]]",
        b"Example 1:\nInput: dungeon = [[-1,-2,-3],[-9,-9,-4]]\nOutput: 11\n",
        b"{\n  \"rooms\": [\n    [\n      -1,\n      -2,\n      -3\n    ],\n    [\"-9\", \"-9\", \"-4\"]\n  ]\n}\n",
        b"grid = [(-1, -2, -3),  # top\n  (-9, -9, -4,),\n]",
        b"[[-1 -2 -3.000]\n [-9 -9 -4]]",
        b"array([[-1., -2., -3.],\n       [-9., -9., -4.]], dtype=float32)",
        b"int rooms[2][3] = { /* top */ {-1, -2, -3}, // next\n {-9, -9, -4}};",
        b"-1,-2,-3\n-9,-9,-4",
        b"-1;-2;-3\r\n-9;-9;-4\r\n\x1a",
        b"-1\t-2\t-3\r-9\t-9\t-4\r",
        b"  -1   -2 -3 \n\n\t-9 -9   -4\n\n",
        b"\xef\xbb\xbf\"-1\", \"-2\", \"-3\"\n,,\n'-9','-9','-4'\n",
        b"\xff\xfe-\x001\0,\0\x12\x222\0,\0-\x003\0\n\0-\x009\0,\0-\x009\0,\0-\x004\0",
        b"Level 1,,\n\"a, b\",c2,3rd\n-1.0,-2.00,-3\n-9,-9,-4\n",
        "sep=;\nx;y;z\n\u{2212}1;\u{2013}2;-3\u{a0}\n-9;-9;-4\n".as_bytes(),
        b",-1,-2,-3,\n,-9,-9,-4,\n",
        b"# saved\n-1.000000e+00 -2.000000e+00 -3.000000e+00\n-9.000000e+00 -9.000000e+00 -4.000000e+00\n",
        b"H\xf6he,b,c\n-1,-2,-3\n-9,-9,-4\n",
        b"# was [[1]]\n-1 -2 -3\n# 5 5 5\n-9 -9 -4\n",
        b"```json\n[[-1,-2,-3],\n[-9,-9,-4]]\n```\n",
        b"-1 | -2 | -3\n---|---|---\n-9 | -9 | -4\n",
    ];
    let picture =
        "Rooms [route]     Needs\n[ -1][ -2][ -3]   11   10    8\n  -9   -9 [ -4]   23   14    5\n";
    for text in texts {
        let outcome = run(&[], text);
        let is_right =
            outcome.stdout.starts_with("Read 2 x 3 rooms") && outcome.stdout.contains(picture);
        assert!(outcome.status == 0 && is_right, "{}: {outcome:?}", text.escape_ascii());
    }
}

#[test]
fn texts_with_one_reading() {
    let texts: &[(&str, &[[i64; 3]])] = &[
        ("-2147483648 2147483647", &[[1, 2, 2147483649]]),
        ("0,X\n-3,0", &[[2, 2, 4]]),
        ("--cap 9 > 10 -8", &[[1, 2, 1]]),
        ("Level 1\n-1\n-2", &[[2, 1, 4]]),
        ("Level one\n-1 -2 -3", &[[1, 3, 7]]),
        ("-1,-9\n\n-9,-1\n,\n", &[[2, 2, 12]]),
        ("1\n-5", &[[2, 1, 5]]),
        // Contest input.
        ("2 3\n0 1 -3\n1 -2 0", &[[2, 3, 2]]),
        ("2 3\n0 1 -3 1 -2 0", &[[2, 3, 2]]),
        ("2 1\n-3\n-4", &[[2, 1, 8]]),
        ("2\n1 2\n-5 0\n2 2\n0 1\n-2 0", &[[1, 2, 6], [2, 2, 1]]),
        ("1\r\n\r\n2 2 \r\n-2 -3 -5 -10 \r\n", &[[2, 2, 16]]),
        ("--skip-rows 1 > 2 2\n-2 -3\n-5 -10", &[[2, 2, 16]]),
        ("--skip-rows 0 > 2 2\n-2 -3\n-5 -10", &[[3, 2, 10]]),
        ("2 3\n-2 -3\n-5 -10", &[[3, 2, 9]]),
        // An index under an empty heading.
        (",0,1\n0,-5,-5\n1,-5,-5", &[[2, 2, 16]]),
        (",a,b\n0,5,6\n1,7,8\n", &[[2, 2, 1]]),
        (",a,b\n2,-9,-1\n3,-2,-3", &[[2, 2, 14]]),
        (",0,1\n0,5,-9\n", &[[1, 2, 5]]),
        (",0\n7,-5\n", &[[1, 1, 6]]),
        (";X;Y\nfirst row;1;2\nX;-9;-9", &[[2, 2, 7]]),
        ("Title\n\t1\t2\n1\t-5\t-5\n2\t-5\t-5", &[[2, 2, 16]]),
        ("\"\",\"V1\",\"V2\"\n\"1\",-5,-5\n\"2\",-5,-5", &[[2, 2, 16]]),
        ("\"V1\" \"V2\"\n\"1\" -5 -5\n\"2\" -5 -5", &[[2, 2, 16]]),
        ("\"V1\" \"V2\"\n\"north wing\" -5 -5", &[[1, 2, 11]]),
        ("|    |  0 |  1 |\n|---:|---:|---:|\n|  0 | -5 | -5 |\n|  1 | -5 | -5 |", &[[2, 2, 16]]),
        ("--skip-cols 1 > ,0,1\n0,-5,-5\n1,-5,-5", &[[2, 2, 16]]),
        ("--skip-cols 0 > ,a,b\n0,-5,-5\n1,-5,-5", &[[2, 3, 10]]),
        // The options settle a doubt.
        ("--skip-cols 1 > 0,-5\n1,-5", &[[2, 1, 11]]),
        ("--skip-cols 0 > 0,-5\n1,-5", &[[2, 2, 5]]),
        ("--skip-rows 1 > 1,2\n-5,-5", &[[1, 2, 11]]),
        ("--skip-rows 0 > 1,2\n-5,-5", &[[2, 2, 3]]),
        ("--skip-rows 2 > Level 1\n\n-1 -2", &[[1, 2, 4]]),
        ("--skip-cols 2 > name,id,a\nnorth,7,-1\n,8,-2", &[[2, 1, 4]]),
        ("--skip-cols 1 > [[\"a b\", -1], [\"c\", -2]]", &[[2, 1, 4]]),
        ("--skip-cols 1 > 2 3\n0 -1 -1\n1 -1 -1", &[[2, 2, 4]]),
        // Numbers, comments and Markdown.
        ("-1.000e+03,-120e-1,0e+05,-0.0", &[[1, 4, 1013]]),
        ("# level 1\n-1 -2", &[[1, 2, 4]]),
        ("|a|b|\n|-|-|\n|-1|-2|", &[[1, 2, 4]]),
        ("```\n| -1 | -2 |\n```", &[[1, 2, 4]]),
        ("| | |\n|:-|-:|\n|-1|-2|", &[[1, 2, 4]]),
    ];
    for (text, grids) in texts {
        assert_eq!(read(text), (grids.to_vec(), vec![]), "{text:?}");
    }
}

#[test]
fn texts_with_a_second_reading() {
    let texts = [
        ("2 2\n-2 -3\n-5 -10", [3, 2, 10], "line 1: *size*--skip-rows 1"),
        ("2 1\n-2 -3", [2, 2, 1], "line 1: *size, 2 x 1"),
        ("0,-5\n1,-5", [2, 2, 5], "line 1: *index*--skip-cols 1"),
        ("id,a\n1,-5\n2,-5", [2, 2, 3], "line 2: *index*--skip-cols 1"),
        ("Level 1\n0,-5\n1,-5", [2, 2, 5], "line 2: *index*--skip-cols 1"),
        ("a b\n3 -5 -5\n7 -5 -5", [2, 3, 1], "line 1: *no heading*--skip-cols 1"),
        ("1,2\n-5,-5", [2, 2, 3], "line 1: *header*--skip-rows 1"),
        ("Title\n\n0,1,2\n-1,-2,-3", [2, 3, 1], "line 3: *pandas*--skip-rows 3"),
        ("-1,-9\n,\n-9,-1", [2, 2, 12], "line 2: *empty cells"),
        ("-1\t-9\n\t\n-9\t-1", [2, 2, 12], "line 2: *empty cells"),
        ("-1\n\"\"\n-9", [2, 1, 11], "line 2: *empty cells"),
        ("-1,-2,\n-3,-4,", [2, 2, 8], "line 1: *column*empty"),
        ("-1e3,-1e+05,-1.5e+03", [1, 3, 102501], "line 1: '-1e3'*rounded"),
        ("[[0],\n[-1.23457E+09]]", [2, 1, 1234570001], "line 2: *rounded"),
    ];
    for (text, grid, pattern) in texts {
        let (grids, warnings) = read(text);
        let is_right = grids == [grid] && warnings.len() == 1 && matches(&warnings[0], pattern);
        assert!(is_right, "{text:?}: {grids:?}, {warnings:?}");
    }
}

#[test]
fn what_is_left_out_gets_a_note() {
    let texts = [
        ("Level 1\n\na,b\n-1,-2", "line 1: *'Level 1'*line 3: *'a,b'"),
        (",0,1\n0,-5,-5", "line 1: *',0,1' as a header*line 1: *index"),
        ("1\n1 3\n1 2 3", "line 1: *'1' as a count*line 2: *'1 3' as a size"),
        ("# level 1\n-1 -2", "line 1: *'# level 1' as a comment"),
        (&("title\n".repeat(25) + "-1"), "line 20: *5 more lines"),
    ];
    for (text, pattern) in texts {
        let outcome = run_text(text, &[]);
        assert!(outcome.status == 0 && matches(&outcome.stderr, pattern), "{text:?}: {outcome:?}");
    }
}

#[test]
fn texts_that_are_refused() {
    let esri =
        "ncols 2\nnrows 1\nxllcorner 0.0\nyllcorner 0.0\ncellsize 50\nNODATA_value -9999\n-1 -2";
    let texts = [
        ("1,2\n3\n", "line 2: *ragged"),
        ("[[1,2],\n[3]]", "line 2: *ragged"),
        ("2 2\n1 2 3\n", "line 2: *ragged"),
        ("2,3\n1,2,3\n4,5,6", "line 2: *ragged*--skip-rows 1"),
        ("   0  1\n0 -5 -5\n1 -5 -5", "line 2: *ragged*--skip-rows 1*--skip-cols 1"),
        ("1,2,3\n\n4,,6\n", "line 3: *empty"),
        ("1,2,3\n4,5,\n", "line 2: *empty"),
        ("1,2,\n4,5,6\n", "line 1: *empty"),
        ("\t2\n4\t\n", "line 2: *empty"),
        ("1,2,", "line 1: *empty"),
        (",5,6\n1,2,3", "line 1: *empty"),
        (",X,X\n1,2,3", "line 1: *empty"),
        (",0,1\n0,,-5\n1,-5,-5", "line 2: *empty"),
        (",0,1\n0,-5,-5\n1,,", "line 3: *empty"),
        (",0,1\n0,-5,\n1,-5,", "line 2: *empty"),
        (",0,1\n0,,\n1,-5,-5", "line 2: *empty"),
        ("[[1,,2]]", "line 1: *empty"),
        ("a,b,c\n1,2,\n3,4,\n", "line 2: *empty"),
        ("1\u{a0}000,2", "line 1: '1\u{a0}000' is not*thousands"),
        ("1.5,2.5\n1,2\n", "line 1: *fraction"),
        ("[[5.0e-01]]", "line 1: *fraction"),
        ("2147483648", "line 1: *32 bits"),
        ("1e400", "line 1: *32 bits"),
        ("1\n-99999999999999999999999\n", "line 2: *32 bits"),
        ("1.000;2", "line 1: *thousands"),
        ("1,000\n2,000\n", "line 1: *thousands"),
        ("{{010}}", "line 1: *octal"),
        ("1O,2\n3,4\n", "line 1: '1O' is not"),
        ("1O\n3\n", "line 1: '1O' is not"),
        ("nan,nan\n3,4\n", "line 1: 'nan' is not"),
        ("-,-\n3,4\n", "line 1: '-' is not"),
        ("#REF!,#REF!\n-1,-2", "line 1: '#REF!'*spreadsheet"),
        ("#DIV/0!;Err:502\n-1;-2", "line 1: *spreadsheet"),
        ("1 2\n3 --4\n", "line 2: '--4' is not"),
        ("1 2\n3 x\n", "line 2: 'x' is not"),
        ("1,2\n3,4\ntotal,6\n", "line 3: 'total' is not"),
        ("\"1,000\",2", "line 1: '1,000' is not"),
        ("\"1\"2,3", "line 1: *is not"),
        ("1;2\n3,4\n", "line 2: *commas and semicolons"),
        ("1,5;2,5\n", "line 1: *commas and semicolons"),
        ("1,2\n3 4\n", "line 2: *commas and spaces"),
        ("[[1 -2, 3]]", "line 1: *commas and spaces"),
        ("[[1,2],\n[3,4]", "line 1: *unclosed"),
        ("[[1,2,[3,4]]", "line 1: *unclosed"),
        ("array([[1,2]]", "line 1: *unclosed"),
        ("[[1,2]]]", "line 1: *closes nothing"),
        ("[[[1]]]", "line 1: *too deeply"),
        ("[[1 2 ... 8 9]]", "line 1: *not printed"),
        ("[[1,2]]\n[3,4]", "line 2: *outside the list"),
        ("3,4\n[[1,2]]", "line 1: *outside the list"),
        ("a = [[1]]\nb = [[2]]", "line 2: *second grid"),
        ("[1,2]\n[3,4]", "line 1: *brackets around its rows"),
        ("", "no rooms"),
        ("a,b\n\n", "line 1: *no rooms"),
        ("[[]]", "no rooms"),
        ("--skip-rows 9 > 1\n2", "no rooms after the 2 lines"),
        ("--skip-cols 2 > 1,2", "line 1: *no rooms after the 2 cells"),
        ("--skip-rows 0 > a,b\n1,2", "line 1: 'a' is not"),
        (esri, "line 1: 'ncols'*--skip-rows 6"),
        ("Level 1\n-1 -2", "line 1: *--skip-rows 1"),
        ("X,Y\n-1,-2", "line 1: *--skip-rows 1"),
        ("name,a\nnorth,-1\nsouth,-2", "line 2: 'north'*--skip-cols 1"),
        ("V1 V2\n1 -5 -5\n2 -5 -5", "line 1: *index*--skip-cols 1"),
        ("3 3\n1 2 3\n4 5 6", "line 1: *3 rows*ends after 2"),
        ("3\n1 2\n-5 0", "line 1: *3 grids*ends after 1"),
        ("1 3\n1 2 3\n4 5 6", "line 3: *more text"),
        ("2\n1 2\n-5 0\n1 2 3\n", "line 4: *size"),
        ("|1|2|\n|3|4|\n|-|-|", "line 3: '-' is not"),
        ("PK\x03\x04\x14\0\0\0", "not text*CSV"),
    ];
    for (text, pattern) in texts {
        let outcome = run_text(text, &[]);
        let is_right = outcome.stdout.is_empty() && matches(&outcome.stderr, pattern);
        assert!(outcome.status == 2 && is_right, "{text:?}: {outcome:?}");
    }
    assert!(matches(&run(&[], b"\x961,\x962\n3,4\n").stderr, "line 1: *not valid UTF-8"));
    assert!(matches(&run(&[], b"\x93NUMPY\x01\0v\0{'descr'").stderr, "not text"));
}

#[test]
fn no_remedy_would_drop_a_row_of_rooms() {
    for text in ["NaN,-2\n-3,-4", "a,b\n,-2\n-3,-4", "1O,2\n3,4", "-1,-2\n-3,-4,-5"] {
        let outcome = run_text(text, &[]);
        assert!(outcome.status == 2 && !outcome.stderr.contains("--skip"), "{text:?}: {outcome:?}");
    }
}
