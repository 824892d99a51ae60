//! Headers in which some headings count on.

use crate::{Text, text};

/// Returns a table with one row of the rooms -1, -2 and so on under `header`, and those rooms.
fn under(header: &str) -> (Text, Vec<i32>) {
    let rooms: Vec<i32> = (1..=header.split(',').count() as i32).map(|it| -it).collect();
    let cells: Vec<_> = rooms.iter().map(i32::to_string).collect();
    (text(format!("{header}\n{}", cells.join(","))), rooms)
}

#[test]
fn one_run_or_none_is_rooms() {
    let letters = ('A'..='Z').map(|it| format!("{it},")).collect::<String>() + "AA,AB";
    for header in [
        "a,b,c",
        &letters,
        "V1,V2,V3",
        "c9,c10",
        "day 09 hp,day 10 hp",
        "north,mid,east",
        "a,c,e",
        "V1,V3",
        "level_0,level_1",
        "level_,level_one,level_2b",
        "a1,b2",
        "é1,è2",
    ] {
        let (table, rooms) = under(header);
        table.has_rooms(&[&[&rooms]]);
    }
}

#[test]
fn columns_before_a_run_may_be_labels() {
    for (table, count) in [
        ("level,a,b\n7,-1,-2\n3,-3,-4", 1),
        ("level,a,b\n1,-1,-2\n2,-3,-4", 1),
        ("\"\",\"X\",\"V1\",\"V2\"\n\"1\",7,-1,-2\n\"2\",3,-3,-4", 2),
        ("\"X\" \"V1\" \"V2\"\n\"1\" 7 -1 -2\n\"2\" 3 -3 -4", 2),
    ] {
        let advice = format!("--skip-cols {count} to keep only the run");
        let message = text(table).is_refused(&["line 1: ", &advice]);
        assert!(!message.contains("--skip-rows"), "{message}");
        text(table).skip_cols(count).has_rooms(&[&[&[-1, -2], &[-3, -4]]]);
    }
}

#[test]
fn any_other_partial_run_is_ambiguous() {
    for header in ["a,b,Average", "x,y,value", "X,Y,Z", "X,Y", "a,b,exit", "level,b,c", "V1,V2,V4"]
    {
        let (table, rooms) = under(header);
        let message = table.is_refused(&["line 1: ", header, "Delete such", "--skip-cols 0"]);
        assert!(!message.contains("--skip-rows"), "{message}");
        table.skip_cols(0).has_rooms(&[&[&rooms]]);
    }
}

#[test]
fn a_generated_heading_at_the_left_may_be_an_index() {
    for heading in ["level_0", "__index_level_0__", "__UNNAMED__0"] {
        let table = text(format!("{heading},north,south\n5,-1,-2\n9,-3,-4"));
        table.is_refused(&["line 1, column 1: ", heading, "--skip-cols 1 for an index"]);
        table.skip_cols(1).gives(&[(2, 2, 8)]);
        table.skip_cols(0).gives(&[(2, 3, 1)]);
    }
    for header in ["level_0,level_1,north,south", "level_0,index,a,b", ",level_0,north,south"] {
        let table = text(format!("{header}\n0,7,-1,-2\n1,3,-3,-4"));
        table.is_refused(&["line 1, ", "--skip-cols 2 for an index"]);
        table.skip_cols(2).has_rooms(&[&[&[-1, -2], &[-3, -4]]]);
    }
}

#[test]
fn any_other_generated_heading_must_be_deleted() {
    for header in ["a,b,__index_level_0__", "north,level_3,south", "level_0,a,level_1", "level_0"] {
        let (table, rooms) = under(header);
        let message = table.is_refused(&["line 1, ", "an index", "Delete the column"]);
        assert!(!message.contains("--skip"), "{message}");
        table.skip_cols(0).has_rooms(&[&[&rooms]]);
    }
}
