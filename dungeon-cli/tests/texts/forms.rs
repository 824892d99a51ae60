//! One grid, as many programs save it and as people type it.

use crate::text;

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
        "sep=;\nx;mid;z\n\u{2212}1;\u{2013}2;-3\u{a0}\n-9;-9;-4\n".as_bytes(),
        b",-1,-2,-3,\n,-9,-9,-4,\n",
        b"# saved\n-1.000000e+00 -2.000000e+00 -3.000000e+00\n-9.000000e+00 -9.000000e+00 -4.000000e+00\n",
        b"H\xf6he,mid,c\n-1,-2,-3\n-9,-9,-4\n",
        b"# was [[1]]\n-1 -2 -3\n# 5 5 5\n-9 -9 -4\n",
        b"```json\n[[-1,-2,-3],\n[-9,-9,-4]]\n```\n",
        b"-1 | -2 | -3\n---|---|---\n-9 | -9 | -4\n",
    ];
    for bytes in texts {
        let grids = text(bytes).reading().grids;
        let found: Vec<_> = grids.iter().map(|grid| (grid.cols, &grid.rooms[..])).collect();
        assert_eq!(found, [(3, &[-1, -2, -3, -9, -9, -4][..])], "{}", text(bytes));
    }
}

#[test]
fn a_line_end_may_straddle_two_pieces_of_the_decoder() {
    for padding in 0..8 {
        let rows = " ".repeat(padding) + &"-1,-1\r\n".repeat(30_000);
        text(rows + "?").is_refused(&["line 30001, column 1"]);
    }
}
