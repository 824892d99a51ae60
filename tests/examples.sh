#!/bin/sh
# shellcheck disable=SC2016
# examples.sh FOLDER ARCHIVE: runs the C examples that were built in FOLDER, and checks the C code
# in the README and the guide.
set -eu
examples=$1 archive=$2
# shellcheck source=tests/expect.sh
. tests/expect.sh

expect 0 'health: 11$' "$examples/min_hp"
expect 0 'health: 11$' "$examples/rows"
expect 0 'health: 7$' "$examples/draw"
expect 0 '^  -5  -10 \[  1\]    6   11    5$' "$examples/draw"
expect 0 '^Route: RRDD$' "$examples/draw"
expect 0 '^  -5  -10 \[  1\]    6    X    5$' "$examples/draw" 7
expect 1 'no route' "$examples/draw" 6
expect 1 'cap must' "$examples/draw" 7x
"$examples/threads"

compile() { eval "$CC $CFLAGS $LDFLAGS \"\$@\""; }
compile -Iinclude tests/write_rooms.c tests/support.c tests/oracle.c "$archive" -o "$work/write_rooms"
for shape in '1 1' '3 5' '2100 1100' '40 150000' '1 2500000' '2500000 1'; do
    rows=${shape% *} cols=${shape#* }
    answer=$("$work/write_rooms" "$work/rooms" "$rows" "$cols")
    expect 0 "health: $answer\$" "$examples/stream" "$work/rooms" "$rows" "$cols"
done
expect 1 'too short' "$examples/stream" "$work/rooms" 2500001 1
expect 1 'too long' "$examples/stream" "$work/rooms" 2499999 1
expect 1 'No such file' "$examples/stream" "$work/missing" 2 3
expect 1 'whole number' "$examples/stream" "$work/rooms" -2 3
expect 1 'pipe' sh -c 'echo rooms | "$0" /dev/stdin 1 1' "$examples/stream"
if [ -w /dev/full ]; then
    expect 1 'No space' sh -c '"$0" "$@" >/dev/full' "$examples/stream" "$work/rooms" 2500000 1
else
    echo 'skipped: a full disk, because there is no /dev/full'
fi

# The README has a whole program, and then the statements of a game's first call.
sh tests/blocks.sh README.md c | sed '/^}/q' | diff examples/c/min_hp.c -
{
    printf '#include <dungeon.h>\n#include <stdio.h>\nint main(void) {\n'
    sh tests/blocks.sh README.md c | sed '1,/^}/d'
    echo '}'
} >"$work/game.c"
compile -std=c99 -pedantic -Wall -Wextra -Iinclude "$work/game.c" "$archive" -o "$work/game"
expect 0 '^4 by DR$' "$work/game"

# The guide's blocks form one program, and state their results as assertions.
{
    printf '#include <assert.h>\n#include <dungeon.h>\n#include <string.h>\nint main(void) {\n'
    sh tests/blocks.sh docs/guide.md c
    echo '}'
} >"$work/guide.c"
grep -q 'assert(' "$work/guide.c"
compile -std=c99 -pedantic -Wall -Wextra -UNDEBUG -Iinclude "$work/guide.c" "$archive" -o "$work/guide"
"$work/guide"
compile_cpp() { eval "$CXX \"\$@\""; }
if compile_cpp --version >/dev/null 2>&1; then
    compile_cpp -x c++ -std=c++11 -pedantic-errors -Wall -Wextra -Iinclude -fsyntax-only "$work/guide.c"
else
    echo 'skipped: the guide as C++, because there is no C++ compiler'
fi
echo 'The examples and the guide give their stated results.'
