//! The picture, the map, the bottleneck and `--explain`.

mod common;

use common::{COMMAND, isolated, outcome_of, run};

fn output_at_width(width: usize, grid: &str) -> String {
    let outcome = outcome_of(isolated(COMMAND).env("COLUMNS", width.to_string()), grid.as_bytes());
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

fn grid_of(rows: usize, cols: usize, room: impl Fn(usize, usize) -> &'static str) -> String {
    let line = |row| (0..cols).map(|col| room(row, col)).collect::<Vec<_>>().join(",") + "\n";
    (0..rows).map(line).collect()
}

#[test]
fn the_plain_output() {
    let expected = "\
Read 2 x 2 rooms, under 1 line of title or header.

Rooms [route]   Needs
[  0]   X        4    X
[ -3][  0]       4    1
Key: X wall, - dead end

Bottleneck: row 2, column 1, with health 1
Route: DR
Least starting health: 4
";
    assert_eq!(run(&[], "Title\n0,X\n-3,0").stdout, expected);
}

#[test]
fn the_bottleneck_is_the_first_room_with_the_lowest_health() {
    for (grid, bottleneck) in [
        ("-1,-2,-3\n-9,-9,-4", "row 2, column 3, with health 1"),
        ("-3,5,-5", "row 1, column 1, with health 1"),
        ("7,-2,4", "row 1, column 2, with health 6"),
    ] {
        let output = run(&[], grid).stdout;
        assert!(output.contains(&format!("Bottleneck: {bottleneck}\nRoute: ")), "{output}");
    }
}

#[test]
fn explain_lists_each_room_of_the_route() {
    let expected = "\
Row  Column  Room  Health
  1       1    20       9
  1       2    -8       1

Bottleneck: row 1, column 2, with health 1
Route: R
Least starting health: 1
";
    let output = run(&["--explain", "--cap", "9"], "20,-8").stdout;
    assert!(output.ends_with(expected), "{output}");
}

#[test]
fn explain_adds_two_keys_to_the_json() {
    let json = |grid| run(&["--explain", "--json"], grid).stdout;
    let expected = r#"{"file":"-","rows":2,"cols":2,"min_hp":4,"route":"DR","warnings":[],"health":[4,4,1,1],"needs":[[4,null],[4,1]]}"#;
    assert_eq!(json("0,X\n-3,0").trim_end(), expected);
    assert!(json("0,X\nX,0").ends_with("\"health\":null,\"needs\":[[null,null],[null,1]]}\n"));
}

#[test]
fn needs_that_do_not_fit_beside_the_rooms_go_below() {
    let expected = "\
Rooms [route]
[  0]   0    X    0 
[  0]   X    0    0 
[ -1][ -2][ -3][ -4]

Needs
   11    -    X    5
   11    X    5    5
   11   10    8    5
Key: X wall, - dead end
";
    let output = output_at_width(30, "0,0,X,0\n0,X,0,0\n-1,-2,-3,-4");
    assert!(output.contains(expected), "{output}");
}

#[test]
fn the_drawing_and_its_key_fit_any_width() {
    for side in [3, 12, 30, 300] {
        let room = |row: usize, col: usize| ["-700", "35", "X", "-2"][(row * col + row / 2) % 4];
        let grid =
            grid_of(
                side,
                side,
                |row, col| if row == 0 || col == side - 1 { "-9" } else { room(row, col) },
            );
        for width in [10, 25, 60, 80, 200] {
            let output = output_at_width(width, &grid);
            let drawing = output.lines().skip(1).take_while(|line| !line.starts_with("Bottleneck"));
            let widest = drawing.map(str::len).max().unwrap();
            assert!((1..=width).contains(&widest), "{side} rooms in {width} columns:\n{output}");
        }
    }
}

#[test]
fn the_map_shows_the_route_the_walls_and_the_mean_of_each_block() {
    let grid = grid_of(48, 144, |row, col| match (row, col) {
        (22..24, ..142) => "X",
        (40.., ..72) => "-50",
        _ => "0",
    });
    let output = run(&[], grid).stdout;
    let lines: Vec<_> = output.lines().collect();
    assert!(lines[2].starts_with("Map, at 2 x 2 rooms to a character: * route, # mostly walls"));

    let map = &lines[lines.iter().position(|line| line.starts_with('*')).unwrap()..];
    assert_eq!(map[0], "*".repeat(72));
    assert_eq!(map[1], ".".repeat(71) + "*");
    assert_eq!(map[11], "#".repeat(71) + "*");
    assert_eq!(map[23], "@".repeat(36) + &".".repeat(35) + "*");
    assert!(map[24].starts_with("Mean room value: @ -50 to -40, % -40 to -30, "), "{output}");
}
