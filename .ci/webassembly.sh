# shellcheck shell=bash
# Runs the C harness and the JavaScript module as WebAssembly, in Node and in a browser.

use_cross_toolchain
# The tests check that SIMD is still enabled beside the user's flags and wrapper.
RUSTC_WRAPPER=/usr/bin/env CARGO_ENCODED_RUSTFLAGS=-Cdebuginfo=0 build test-js
cargo clippy -q --locked --release --no-default-features --target wasm32-unknown-unknown --target-dir "$WORK/wasm" \
    --features simd128 -- -D warnings

echo "-- the flags in the user's cargo config are kept"
for key in build target.wasm32-unknown-unknown; do
    echo "$key.rustflags = ['-Cno-such-flag']" >"$WORK/config.toml"
    fails_with no-such-flag build wasm CARGOFLAGS="--config $WORK/config.toml"
done

echo "-- the manual's instructions, in a new project"
mkdir -p "$WORK/js-project" "$WORK/js-checkout/build"
cp -R examples js "$WORK/js-checkout"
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
cat >>"$WORK/js-checkout/examples/wasm/index.html" <<'END'
<script>
  const answer = document.getElementById("answer");
  new MutationObserver(() => console.log(answer.textContent)).observe(answer, { childList: true });
</script>
END
echo '<meta http-equiv="refresh" content="0; url=examples/wasm/">' >"$WORK/js-checkout/index.html"
page_logs 'Least starting health: 11, by RRD' python3 -u -m http.server --bind 127.0.0.1 --directory "$WORK/js-checkout" 0
