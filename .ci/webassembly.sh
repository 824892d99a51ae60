# shellcheck shell=bash
# Runs the C harness and the JavaScript module as WebAssembly, in Node and in a browser.

use_cross_toolchain
# With this variable set, cargo ignores RUSTFLAGS. The tests check that SIMD is still enabled.
CARGO_ENCODED_RUSTFLAGS=-Cdebuginfo=0 build test-js
cargo clippy -q --locked --release --no-default-features --target wasm32-unknown-unknown --target-dir "$WORK/wasm" \
    --config 'build.rustflags=["-Ctarget-feature=+simd128"]' -- -D warnings

for release in 1.1.0:2112f6d 1.2.0:86e65fc; do
    echo "-- the tests of ${release%:*}, on the new module"
    old=$WORK/js-${release%:*}
    mkdir -p "$old/examples"
    git archive "${release#*:}" tests/platforms | tar -x -C "$old"
    cp -R examples/wasm "$old/examples"
    DUNGEON_WASM=$OUT/dungeon.wasm node --test "$old/tests/platforms/wasm.test.mjs"
done

echo "-- the manual's instructions, in a new project"
mkdir -p "$WORK/js-project" "$WORK/js-checkout/build"
cp -R examples "$WORK/js-checkout"
cp "$OUT/dungeon.wasm" "$WORK/js-checkout/build"
blocks docs/languages.md js >"$WORK/js-project/main.mjs"
(cd "$WORK/js-project" && npm init -y >/dev/null &&
    prints_answers 1 env CHECKOUT="$WORK/js-checkout" bash -ec "$(blocks docs/languages.md 'sh javascript')")

echo '-- the harness'
objects=()
for source in "${HARNESS[@]}"; do
    objects+=("$WORK/$(basename "$source").o")
    clang --target=wasm32-wasi -O2 -Iinclude -c "$source" -o "${objects[-1]}"
done
"$LLD" -flavor wasm -z stack-size=1048576 /usr/lib/wasm32-wasi/crt1-command.o "${objects[@]}" "$OUT/$MADE/wasm/libdungeon.a" \
    -L/usr/lib/wasm32-wasi -lc "$(clang --target=wasm32-wasi -print-libgcc-file-name)" -o "$WORK/harness.wasm"
check simd128 node --no-warnings tests/platforms/wasi.mjs "$WORK/harness.wasm"

echo "-- switching the target in one build folder replaces the archive"
build
build TARGET=wasm32-unknown-unknown
grep -qa simd128 "$OUT/dungeon.wasm"
build
sh tests/symbols.sh "$OUT/libdungeon.so" "$OUT/libdungeon.a"

echo '-- in a browser'
cp -R examples/wasm "$WORK/site" && cp "$OUT/dungeon.wasm" "$WORK/site"
cat >>"$WORK/site/index.html" <<'END'
<script>
  const answer = document.getElementById("answer");
  new MutationObserver(() => console.log(answer.textContent)).observe(answer, { childList: true });
</script>
END
page_logs 'Least starting health: 11, by RRD' python3 -u -m http.server --bind 127.0.0.1 --directory "$WORK/site" 0
