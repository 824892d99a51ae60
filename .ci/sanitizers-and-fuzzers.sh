# shellcheck shell=bash
# Runs the C harness under valgrind, and under ASan with the Rust code instrumented. Then runs both
# fuzzers.

make -s CFLAGS='-O2 -Werror' "build/$MADE/tests/harness-shared"
valgrind -q --error-exitcode=1 --partial-loads-ok=no --leak-check=full "build/$MADE/tests/harness-shared"

target=x86_64-unknown-linux-gnu
RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zsanitizer=address -Zexternal-clangrt' \
    cargo rustc -q -p dungeon --lib --release --locked --no-default-features --crate-type staticlib \
    --target $target --target-dir "$WORK/asan"
instrumented=$WORK/asan/$target/release/libdungeon.a
clang -fsanitize=address -O1 -Iinclude "${HARNESS[@]}" "$instrumented" -o "$WORK/harness-asan"
# Older ASan runtimes clash with some kernels' address randomisation.
setarch -R "$WORK/harness-asan"

# Check that ASan covers the library: it must catch a grid that is larger than its buffer.
cat >"$WORK/overrun.c" <<'END'
#include <dungeon.h>
int32_t cells[40 * 40 - 1], answer;
int main(void) { return dungeon_min_hp(cells, 40, 40, &answer); }
END
clang -fsanitize=address -Iinclude "$WORK/overrun.c" "$instrumented" -o "$WORK/overrun"
setarch -R "$WORK/overrun" 2>"$WORK/overrun.log" || true
grep -q global-buffer-overflow "$WORK/overrun.log"

quietly make fuzz-reader FUZZ_SECONDS=20
quietly make fuzz FUZZ_SECONDS=20
echo 'Neither fuzzer found a fault.'
