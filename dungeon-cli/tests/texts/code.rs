//! Lists in code and JSON that `auto` refuses, because they may not be the rooms. `G` stands for a
//! grid.

use crate::{Format, Rooms, Text, text};

const G: Rooms = &[&[-1, -2]];

fn code(source: &str) -> Text {
    text(source.replace('G', "[[-1,-2]]").replace('C', "{{-1,-2}}"))
}

/// Asserts that only `--format list` reads these grids.
#[track_caller]
fn assert_needs_the_option(source: &str, cause: &str, grids: &[Rooms]) {
    code(source).is_refused(&[cause, "--format list"]);
    code(source).format(Format::List).has_rooms(grids);
}

#[test]
fn a_grid_in_a_comment_or_a_string() {
    let hint = "Only --format list looks for a grid in a comment or a string";
    for source in ["// G", "/* G */", "{\"grid\": \"G\"}", "\"G\""] {
        assert_needs_the_option(source, hint, &[G]);
    }
    let table = "# route: [(0,0),(0,1)]\nA,B\n-1,oops";
    text(table).is_refused(&["line 3, column 2: 'oops'", hint]);
    text(table.replace("oops", "-2")).has_rooms(&[G]);
}

#[test]
fn curly_quotes_and_line_separators_in_a_string_are_ordinary() {
    for name in ["„Eins“", "“one", "a\u{2028}b", "a \\\" “ b", "”\\\\"] {
        let level = |grid| format!("{{\"name\":\"{name}\",\"grid\":{grid},\"by\":\"x\"}}");
        let levels = format!("[{},{}]", level("[[-30,-2]]"), level("[[-1]]"));
        text(levels).has_rooms(&[&[&[-30, -2]], &[&[-1]]]);
    }
    text("\"a\",“b”\u{2028}“-1”,\"\u{2212}2\"").has_rooms(&[G]);
    text("A 5\" nail\u{2028}“-1”,“-2”").has_rooms(&[G]);
    text("An open \"\r“-1”,“-2”").has_rooms(&[G]);
}

#[test]
fn grids_with_different_names() {
    let walls = "{\"grid\":G,\"walls\":[[0,1]]}";
    assert_needs_the_option(walls, "named 'grid' and 'walls'", &[G, &[&[0, 1]]]);
    for source in [
        "a = G\nb = G",
        "a = np.array(G)\nb = np.array(\n  G)",
        "a: list[list[int]] = G\nb: list[list[int]] = G",
        "let a: [[i32; 2]; 1] = G; let b: [[i32; 2]; 1] = G;",
        "int a[1][2] = C;\nint b [1][2] = C;",
        "auto a = std::vector<std::vector<int>>C;\nauto b = std::vector<std::vector<int>>C;",
        "int a[1][2]C;\nint b[1][2]C;",
        "int a[1][2]C, b[1][2]C;",
        "std::vector<std::vector<int>> a C;\nstd::vector<std::vector<int>> b C;",
        "a := [][]int C\nb := [][]int C",
        "level['a'] = G\nlevel['b'] = G",
        "Input: a = G\nInput: b = G",
        "a:\n  G\nb:\n  - G",
        "{\"a\": [G], \"b\": [G]}",
        "solve(a=G, b=G)",
    ] {
        assert_needs_the_option(source, "named 'a' and 'b'", &[G, G]);
    }
}

#[test]
fn grids_with_like_names_or_none() {
    for source in [
        "level1 = G\nlevel20 = G",
        "level = G\nlevel2: Level = G",
        "int a1[1][2] = C;\nconst int a2[R][N] = C;",
        "{\"1\": G, \"2\": G}",
        "{\"easy\": {\"grid\": G}, \"hard\": {\"grid\": G}}",
        "Example 1:\nInput: dungeon = G\nOutput: 4\nBonus:\nInput: dungeon = G",
        "def test_a():\n  grid = G\ndef test_b():\n  grid = G",
        "def test_a():\n  check(G)\ndef test_b():\n  check(G)",
        "grid = G\nn = 3\nsolve(G)",
        "levels = [G, G]",
    ] {
        code(source).has_rooms(&[G, G]);
    }
}

#[test]
fn a_type_is_not_a_name() {
    text("var cs = []C{\n{[][]int{{-4, -7}}, 12},\n{[][]int{{-9, 3}}, 10},\n}")
        .gives(&[(1, 2, 12), (1, 2, 10)]);
    for source in [
        "grid := [][]int C\ncheck([1][2]int C, 4)",
        "int[][] grid = C;\ncheck(4, new int[][] C);",
        "var grid = new int[1,2] C;\ncheck(new int[1,2] C);",
        "int grid[1][2] = C;\ncheck((int[1][2]) C);",
        "auto grid = Map C;\ncheck(Map C);",
        "auto grid = Map C;\nreturn Map C;",
        "auto grid = Map C;\ncheck(4, std::vector<std::vector<int>>C);",
    ] {
        code(source).has_rooms(&[G, G]);
    }
}

#[test]
fn a_negative_number_in_another_list() {
    let flat = "{\"cells\":[-1,-2,-3,-4],\"walls\":[[0,1]]}";
    assert_needs_the_option(flat, "'-1' is in a list outside the grids", &[&[&[0, 1]]]);
    for list in ["(0, -1)", "{0, -1}", "np.array([0 -1 2])", "vec![-1]", "[{\"a\": 1}, \"-1\"]"] {
        assert_needs_the_option(&format!("cells = {list}\ngrid = G"), "outside the grids", &[G]);
    }
    for other in ["[0, 1]", "{\"a\": 1, \"b\": -5}", "f(1, -1)", "a[-1]", "(-5)", "{ return -1; }"]
    {
        code(&format!("x = {other}\ngrid = G")).has_rooms(&[G]);
    }
}

#[test]
fn a_grid_in_an_expression() {
    for source in [
        "-np.array(G)",
        "x = -G",
        "x = - G",
        "-vec![vec![-1,-2]]",
        "10 - G",
        "2*np.abs(np.array(G))",
        "k * np.array(G)",
        "f(k) * (G)",
        "weights @ G",
        "x *= G",
        "G * 3",
        "G * n",
        "G + [0, 1]",
        "np.array(G) @ weights",
        "np.array(G, dtype=int) / 2",
        "np.array(G)-offset",
        "np.array(G) * (-1)",
    ] {
        assert_needs_the_option(source, "line 1: there is arithmetic", &[G]);
    }
    for source in ["G[::-1]", "G[0]", "np.array(G)[1:, -1]"] {
        assert_needs_the_option(source, "a subscript", &[G]);
    }
    for source in ["np.array(G).T", "G.reverse()"] {
        assert_needs_the_option(source, "an attribute", &[G]);
    }
}

#[test]
fn punctuation_that_is_not_arithmetic() {
    for source in ["- G", "text\n  - G", "* G", ">>> G", "&G", "**Input:** G", "Try G. Then stop."]
    {
        code(source).has_rooms(&[G]);
    }
}
