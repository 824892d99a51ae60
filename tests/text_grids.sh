#!/bin/sh
# shellcheck disable=SC2016,SC2059
# Gives grids as text to the drawing example $1. Each text here is a format for printf.
set -eu
draw=$1
# shellcheck source=tests/expect.sh
. tests/expect.sh

# gives STATUS PATTERN TEXT [OPTION...]
gives() {
    printf -- "$3" >"$work/grid"
    wanted=$1 text=$2
    shift 3
    (expect "$wanted" "$text" "$draw" "$@" "$work/grid") || { cat "$work/grid" && exit 1; }
}

while IFS= read -r grid; do
    gives 0 '^Read 2 x 3 rooms' "$grid"
    gives 0 '^\[ -1\]\[ -2\]\[ -3\]   11   10    8$' "$grid"
    gives 0 '^  -9   -9 \[ -4\]   23   14    5$' "$grid"
done <<'END'
[[-1,-2,-3],[-9,-9,-4]]
Example 1:\nInput: dungeon = [[-1,-2,-3],[-9,-9,-4]]\nOutput: 11\n
{\n  "rooms": [\n    [\n      -1,\n      -2,\n      -3\n    ],\n    ["-9", "-9", "-4"]\n  ]\n}\n
grid = [(-1, -2, -3),  # top\n  (-9, -9, -4,),\n]
[[-1 -2 -3.000]\n [-9 -9 -4]]
array([[-1., -2., -3.],\n       [-9., -9., -4.]], dtype=float32)
int rooms[2][3] = { /* top */ {-1, -2, -3}, // next\n {-9, -9, -4}};
-1,-2,-3\n-9,-9,-4
-1;-2;-3\r\n-9;-9;-4\r\n\032
-1\t-2\t-3\r-9\t-9\t-4\r
  -1   -2 -3 \n\n\t-9 -9   -4\n\n
\357\273\277"-1", "-2", "-3"\n,,\n'-9','-9','-4'\n
\377\376-\0001\000,\000\022\0422\000,\000-\0003\000\n\000-\0009\000,\000-\0009\000,\000-\0004\000
Level 1,,\n"a, b",c2,3rd\n-1.0,-2.00,-3\n-9,-9,-4\n
sep=;\nx;y;z\n\342\210\2221;\342\200\2232;-3\302\240\n-9;-9;-4\n
,-1,-2,-3,\n,-9,-9,-4,\n
# saved\n-1.000000e+00 -2.000000e+00 -3.000000e+00\n-9.000000e+00 -9.000000e+00 -4.000000e+00\n
END

while IFS='|' read -r message grid; do
    gives 1 "$message" "$grid"
done <<'END'
line 2: .*ragged|1,2\n3\n
line 2: .*ragged|[[1,2],\n[3]]
line 2: .*ragged|2 2\n1 2 3\n
line 3: .*empty|1,2,3\n\n4,,6\n
line 2: .*empty|1,2,3\n4,5,\n
line 1: .*empty|1,2,\n4,5,6\n
line 2: .*empty|\t2\n4\t\n
line 1: .*empty|1,2,
line 1: .*empty|,0,1\n0,5,6\n
line 1: .*empty|[[1,,2]]
line 2: .*empty|a,b,c\n1,2,\n3,4,\n
line 1: '1 000' is not|1\302\240000,2
line 1: .*index|,a,b\n0,5,6\n1,7,8\n
line 1: .*fraction|1.5,2.5\n1,2\n
line 1: .*fraction|[[5.0e-01]]
line 1: .*32 bits|2147483648
line 2: .*32 bits|1\n-99999999999999999999999\n
line 1: .*rounded|1.23457E+09
line 1: .*thousands|1.000;2
line 1: .*thousands|1,000\n2,000\n
line 1: .*octal|{{010}}
line 1: '1O' is not|1O,2\n3,4\n
line 1: '1O' is not|1O\n3\n
line 1: '?1' is not|\2261,\2262\n3,4\n
line 1: 'nan' is not|nan,nan\n3,4\n
line 2: '--4' is not|1 2\n3 --4\n
line 2: 'x' is not|1 2\n3 x\n
line 3: 'total' is not|1,2\n3,4\ntotal,6\n
line 1: '1,000' is not|"1,000",2
line 2: .*commas and semicolons|1;2\n3,4\n
line 1: .*commas and semicolons|1,5;2,5\n
line 2: .*commas and spaces|1,2\n3 4\n
line 1: .*commas and spaces|[[1 -2, 3]]
line 1: .*unclosed|[[1,2],\n[3,4]
line 1: .*unclosed|[[1,2,[3,4]]
line 1: .*unclosed|array([[1,2]]
line 1: .*closes nothing|[[1,2]]]
line 1: .*too deeply|[[[1]]]
line 1: .*not printed|[[1 2 ... 8 9]]
line 2: .*outside the list|[[1,2]]\n[3,4]
line 1: .*outside the list|3,4\n[[1,2]]
line 2: .*second grid|a = [[1]]\nb = [[2]]
no rooms|
no rooms|a,b\n\n
no rooms|[[]]
END

gives 0 'health: 2147483649$' '-2147483648 2147483647'
gives 0 '^Route: DR$' '0,X\n-3,0'
gives 0 '^\[  0\]   X     4    X$' "[[0, 'X'], [-3, 0]]"
gives 1 'no route' '0 X\nX 0'
gives 0 'health: 1$' '10 -8' --cap 9
gives 1 'no route' '10 -8' --cap 8
gives 1 'the cap must' '1' --cap 9x
gives 0 'warning: .*pandas' '0,1,2\n-1,-2,-3'
gives 0 'warning: .*empty' '1,2,\n3,4,'
gives 0 'Read 2 x 3' '0,1,2\n-1,-2,-3'
gives 0 'Read 2 x 1 rooms, under 1 line' 'Level 1\n-1\n-2'
expect 1 'No such file' "$draw" "$work/missing"
expect 1 'directory' "$draw" "$work"
expect 1 'too large' sh -c 'yes 1 | "$0" -' "$draw"

awk 'BEGIN { for (i = 1; i <= 1500 * 1000; i++) printf "-1%s", i % 1000 ? "," : "\n" }' >"$work/large"
expect 0 'health: 2500$' sh -c '"$0" - <"$1"' "$draw" "$work/large"
expect 0 'too large to draw' "$draw" "$work/large"
echo 'Every text gives its grid, or the line and the cause of its fault.'
