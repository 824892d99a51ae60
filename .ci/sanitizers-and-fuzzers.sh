# shellcheck shell=bash
# The harness under valgrind, and under ASan with the Rust side instrumented. Then both fuzzers.

make -s CFLAGS='-O2 -Werror' build/tests/harness-shared
valgrind -q --error-exitcode=1 --partial-loads-ok=no --leak-check=full build/tests/harness-shared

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

clang -fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all -g -O1 -Wall -Wextra -Werror -Iinclude \
    fuzz/read_grid.c examples/c/read_grid.c -o "$WORK/fuzz-reader"
mkdir "$WORK/texts"
grep -F '\n' tests/text_grids.sh | sed 's/.*|//' | while IFS= read -r text; do
    printf %b "$text" >"$(mktemp "$WORK/texts/XXXXXX")"
done
quietly setarch -R "$WORK/fuzz-reader" -max_total_time=20 -max_len=200 -artifact_prefix="$WORK/" "$WORK/texts"
quietly make fuzz FUZZ_SECONDS=20
echo 'Neither fuzzer found a fault.'
