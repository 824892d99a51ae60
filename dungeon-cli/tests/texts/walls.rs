//! Walls, and `--wall`.

use crate::{Format, text};
use dungeon_core::WALL as X;

#[test]
fn a_wall_is_x_or_the_lowest_room() {
    for table in ["0,X\n-3,0", "0,-2147483648\n-3,0", "[[0,\"X\"],[-3,0]]", "2 2 0 X -3 0\n0 0"] {
        text(table).gives(&[(2, 2, 4)]);
    }
}

#[test]
fn the_option_names_another_wall() {
    for (wall, cell) in [
        ("#", "#"),
        ("-9999", "-9999"),
        ("-9999", "-9999.0"),
        ("255.0", "255"),
        ("NaN", "NaN"),
        ("W", "W"),
        ("-3.4e38", "-3.4E+38"),
        ("-", "-"),
    ] {
        for form in ["0,@\n-3,0", "0 @ \n-3 0", "[[0, @ ], [-3, 0]]", "1\n2 2\n0 @\n-3 0"] {
            text(form.replace('@', cell)).wall(wall).gives(&[(2, 2, 4)]);
        }
    }
    assert_eq!(text("W,W\n0,0").wall("W").reading().grids[0].rows, 2);
    text("0,W").wall("#").is_refused(&["line 1, column 2: 'W'"]);
}

#[test]
fn a_header_is_recognised_before_its_numbers_become_walls() {
    text("0,1,2\n-1,-2,-3").wall("2").is_refused(&["--skip-rows 1"]);
}

#[test]
fn a_raster_needs_both_options() {
    for separator in [" ", "\t"] {
        let rows = "-1 255 -3\n-20 -5 -4".replace(' ', separator);
        let raster = text(format!("ncols 3\nnrows 2\nNODATA_value 255\n{rows}"));
        raster.is_refused(&["line 2, column 1: 'nrows", "--skip-rows", "--wall"]);
        raster.skip_rows(3).wall("255").gives(&[(2, 3, 31)]);
    }
}

#[test]
fn an_empty_cell_can_be_a_wall() {
    for table in [
        "0.0,,\n,,\n,-3,\n",
        "0\t\t\n\t\t\n\t-3\t\n",
        "|0| | |\n| | | |\n| |-3| |",
        ",0,1,2\n0,0,,\n1,,,\n2,,-3,\n",
        ",a,b,c\nnorth,0,,\nmid,,,\nsouth,,-3,\n",
        "East wing,,\na,b,c\n0,,\n,,\n,-3,\n",
        "[[0,,\"\"],[,,,],[,-3,,]]",
    ] {
        text(table).wall("").has_rooms(&[&[&[0, X, X], &[X, X, X], &[X, -3, X]]]);
    }
    for table in
        [",\n-1,-2", ",0,1\n0,,\n1,-1,-2", ",a,b\nup,,\ndown,-1,-2", "\"up\",,\n\"down\",-1,-2"]
    {
        text(table).wall("").has_rooms(&[&[&[X, X], &[-1, -2]]]);
    }
    text("up,,\ndown,-1,-2").wall("").skip_cols(1).has_rooms(&[&[&[X, X], &[-1, -2]]]);
    text(",-1\n,-2").wall("").has_rooms(&[&[&[X, -1], &[X, -2]]]);
    text("-1\n\"\"\n\n-2").wall("").format(Format::Table).has_rooms(&[&[&[-1], &[X], &[-2]]]);
    text("-1,-2\n-3,-4,").wall("").is_refused(&["line 2: ", "this row has 3 rooms"]);
}
