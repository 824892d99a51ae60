# shellcheck shell=bash
# Runs the C harness with musl, linked shared and static.

use_cross_toolchain
export RUSTC_BOOTSTRAP=1 CARGOFLAGS=-Zbuild-std=core,alloc,panic_abort
build TARGET=x86_64-unknown-linux-musl CC=musl-gcc "$OUT/$MADE"/tests/{harness-shared,unload}
check "$NATIVE" "$OUT/$MADE/tests/harness-shared"
"$OUT/$MADE/tests/unload" "$OUT/libdungeon.so"
musl-gcc -O2 -static -Iinclude "${HARNESS[@]}" "$OUT/libdungeon.a" -o "$WORK/musl-static"
check "$NATIVE" "$WORK/musl-static"
