# shellcheck shell=bash disable=SC2034
# Variables and functions that the stages share.

HARNESS=(tests/harness/*.c tests/support.c tests/oracle.c)
NATIVE=$(grep -qw avx2 /proc/cpuinfo && echo avx2 || echo sse4.1)
LOG=$WORK/log
MADE=dungeon-make-files
trap 'echo "failed: $BASH_COMMAND"' ERR

# Runs a command with the tools from scripts/environment.yml, as the GitHub workflow does.
pinned() { micromamba run -p "$TOOLS/pinned" "$@"; }

# Shows the command's output only if it fails.
quietly() { "$@" >"$LOG" 2>&1 || { cat "$LOG" && return 1; }; }

# fails_with PATTERN COMMAND...: the command must fail, and its output must match the pattern.
fails_with() {
    if "${@:2}" >"$LOG" 2>&1 || ! tr -s '\n ' ' ' <"$LOG" | grep -- "$1" >/dev/null; then
        cat "$LOG"
        echo "Expected a failure with '$1': ${*:2}"
        return 1
    fi
}

# prints_answers COUNT COMMAND...: the command must print the answer to the examples' grid exactly
# COUNT times.
prints_answers() {
    "${@:2}" | tr -d '\r' | tee "$WORK/output"
    [ "$(grep -cx 'Least starting health: 11' "$WORK/output")" = "$1" ]
}

# check BACKEND COMMAND...: runs a C harness, which must use that back end.
check() {
    echo "-- ${*:2}"
    "${@:2}" --backend "$1" ${CASES:+"$CASES"}
}

blocks() { sh "$ROOT/tests/blocks.sh" "$ROOT/$1" "$2"; }

# Copies the source tree, as it is now, to a new folder.
copy_source() {
    mkdir -p "$1"
    git -C "$ROOT" ls-files -z | tar -c -C "$ROOT" --null -T - | (cd "$1" && tar -x)
}

commit_all() {
    git -C "$1" init -q
    git -C "$1" add .
    git -C "$1" -c user.name=ci -c user.email=ci@example.invalid commit -qm 'The source'
}

# cmake_project FOLDER LINES: writes a project that links the README's program with both targets.
# LINES is the CMake code that defines the targets.
cmake_project() {
    mkdir -p "$1"
    cp "$ROOT/examples/c/min_hp.c" "$1/main.c"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.14)' 'project(user C)' 'add_executable(app main.c)' \
        'add_executable(app_static main.c)' "$2" 'target_link_libraries(app PRIVATE dungeon::dungeon)' \
        'target_link_libraries(app_static PRIVATE dungeon::dungeon_static)' >"$1/CMakeLists.txt"
}

# wait_for PATTERN FILE: waits up to a minute for the pattern to appear in the file, and prints it.
wait_for() {
    for _ in {1..300}; do
        grep -Eom1 -- "$1" "$2" && return
        sleep 0.2
    done
    cat "$2" >&2
    return 1
}

# page_logs PATTERN SERVER...: starts a web server that prints its own URL, and opens that URL in
# Chromium. Fails unless the page writes the pattern to the console.
page_logs() {
    local server url status=0
    local options=(--headless --disable-{gpu,quic,background-networking,component-update,sync} --no-first-run)
    [ "$(id -u)" != 0 ] || options+=(--no-sandbox)
    : >"$WORK/server.log"
    : >"$WORK/console.log"
    NO_COLOR=1 timeout 150 "${@:2}" >"$WORK/server.log" 2>&1 </dev/null &
    server=$!
    url=$(wait_for 'http://127.0.0.1:[0-9]+/' "$WORK/server.log")
    timeout 90 chromium "${options[@]}" --user-data-dir="$(mktemp -d -p "$WORK")" --remote-debugging-port=0 \
        --enable-logging=stderr "$url" >"$WORK/console.log" 2>&1 &
    wait_for "$1" "$WORK/console.log" || status=1
    kill "$!" "$server" || true
    wait "$!" "$server" || true
    return "$status"
}

use_wine() {
    export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    trap 'wineserver -k || true' EXIT
}

# Switches to the Rust toolchain that has the cross targets. `build` then writes to $OUT.
use_cross_toolchain() {
    PATH=$TOOLS/targets/bin:$PATH
    OUT=$WORK/cross
    LLD=$(find "$TOOLS/targets/lib/rustlib" -name rust-lld | head -n 1)
}
build() { make -s BUILD="$OUT" "$@"; }

# A make variable for targets without a prebuilt core library. It needs RUSTC_BOOTSTRAP=1.
BUILD_STD=CARGOFLAGS=-Zbuild-std=core,alloc,panic_abort

# cross TARGET PREFIX [VARIABLE...]: builds the harness as $WORK/TARGET.exe. The targets share one
# build folder, with no cleaning between.
cross() {
    build TARGET="$1" CROSS="$2" "${@:3}"
    "$2gcc" -std=c11 -static -Iinclude tests/abi.c "$OUT/libdungeon.a" -o "$WORK/abi"
    "$2gcc" -O2 -static -Iinclude "${HARNESS[@]}" "$OUT/libdungeon.a" -o "$WORK/$1.exe"
}

# lines_match PATTERN COMMAND...: the command must print something, and each line must match.
lines_match() {
    "${@:2}" >"$LOG"
    if [ ! -s "$LOG" ] || grep -Ev -- "$1" "$LOG"; then
        echo "Expected only lines with '$1', and at least one: ${*:2}"
        return 1
    fi
}

# has_no_files FOLDER: the folder must exist and contain only folders.
has_no_files() { lines_match '^d ' find "$1" -printf '%y %p\n'; }
