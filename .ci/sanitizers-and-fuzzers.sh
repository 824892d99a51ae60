# shellcheck shell=bash
# The harness under valgrind, and under ASan with the Rust side instrumented. Then both fuzzers.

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

# A caller that lies about its grid must be caught inside the library, or the run above proves nothing.
cat >"$WORK/lie.c" <<'END'
#include <dungeon.h>
int32_t cells[40 * 40 - 1], answer;
int main(void) { return dungeon_min_hp(cells, 40, 40, &answer); }
END
clang -fsanitize=address -Iinclude "$WORK/lie.c" "$instrumented" -o "$WORK/lie"
setarch -R "$WORK/lie" 2>"$WORK/lie.log" || true
grep -q global-buffer-overflow "$WORK/lie.log"

quietly make fuzz-reader FUZZ_SECONDS=20
quietly make fuzz FUZZ_SECONDS=20
echo 'Neither fuzzer found a fault.'
