# shellcheck shell=bash
# WebAssembly, the MSVC target, musl, macOS and bare metal.

PATH=$TOOLS/targets/bin:$PATH
out=$WORK/platforms
lld=$(find "$TOOLS/targets/lib/rustlib" -name rust-lld | head -n 1)
build() { make -s BUILD="$out" "$@"; }

build wasm
cargo clippy -q --locked --release --no-default-features --target wasm32-unknown-unknown --target-dir "$WORK/wasm" \
    --config 'build.rustflags=["-Ctarget-feature=+simd128"]' -- -D warnings
DUNGEON_WASM=$out/dungeon.wasm node --test tests/platforms/wasm.test.mjs
objects=()
for source in "${HARNESS[@]}"; do
    objects+=("$WORK/$(basename "$source").o")
    clang --target=wasm32-wasi -O2 -Iinclude -c "$source" -o "${objects[-1]}"
done
"$lld" -flavor wasm -z stack-size=1048576 /usr/lib/wasm32-wasi/crt1-command.o "${objects[@]}" "$out/wasm/libdungeon.a" \
    -L/usr/lib/wasm32-wasi -lc "$(clang --target=wasm32-wasi -print-libgcc-file-name)" -o "$WORK/harness.wasm"
check simd128 node --no-warnings tests/platforms/wasi.mjs "$WORK/harness.wasm"

echo "-- one folder's archive follows the target, there and back"
for target in '' wasm32-unknown-unknown ''; do build TARGET=$target; done
sh tests/symbols.sh "$out/libdungeon.so" "$out/libdungeon.a"

echo '-- in a browser'
cp -R examples/wasm "$WORK/site" && cp "$out/dungeon.wasm" "$WORK/site"
coproc server { exec python3 -u -m http.server --bind 127.0.0.1 --directory "$WORK/site" 0 2>/dev/null; }
read -r _ _ _ _ _ port _ <&"${server[0]}"
browser=(--headless --disable-{gpu,quic,background-networking,component-update,sync} --no-first-run)
[ "$(id -u)" != 0 ] || browser+=(--no-sandbox)
page=$(timeout 120 chromium "${browser[@]}" --user-data-dir="$WORK/chromium" --virtual-time-budget=20000 \
    --dump-dom "http://127.0.0.1:$port/" 2>/dev/null || true)
kill $!
grep 'Least starting health: 11, by RRD' <<<"$page"

echo "-- the MSVC target, with import libraries in place of Microsoft's"
mkdir "$WORK/msvc"
import_library() {
    printf '%s\n' "LIBRARY $2" EXPORTS "${@:3}" >"$WORK/msvc/$1.def"
    "$lld" -flavor link /lib /machine:x64 "/def:$WORK/msvc/$1.def" "/out:$WORK/msvc/$1.lib"
}
import_library msvcrt ucrtbase.dll malloc free memcpy memmove memset memcmp
import_library legacy_stdio_definitions ntdll.dll __chkstk
RUSTFLAGS="-Clinker=rust-lld -Clink-arg=/NOENTRY -L$WORK/msvc" build TARGET=x86_64-pc-windows-msvc
use_wine
x86_64-w64-mingw32-gcc -O2 -Iinclude "${HARNESS[@]}" "$out/dungeon.dll.lib" -o "$out/shared.exe"
check "$NATIVE" wine "$out/shared.exe"
x86_64-w64-mingw32-gcc -O2 -Iinclude "${HARNESS[@]}" "$out/dungeon.lib" "$WORK/msvc/legacy_stdio_definitions.lib" -o "$out/static.exe"
check "$NATIVE" wine "$out/static.exe"

echo '-- macOS, linked against a stub of its C library'
mkdir -p "$WORK/sdk/usr/lib"
for name in System c m iconv; do
    printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [ arm64-macos ]' 'install-name: /usr/lib/libSystem.B.dylib' \
        'exports:' '  - targets: [ arm64-macos ]' \
        '    symbols: [ _malloc, _free, _memcpy, _memset, _bzero, _memset_pattern16, dyld_stub_binder ]' \
        ... >"$WORK/sdk/usr/lib/lib$name.tbd"
done
apple_ld=$(echo "$TOOLS"/targets/bin/arm64-apple-*-ld)
apple_cc="/usr/bin/clang -target arm64-apple-macos11 -isysroot $WORK/sdk -mlinker-version=956 --ld-path=$apple_ld"
SDKROOT=$WORK/sdk build TARGET=aarch64-apple-darwin CC="$apple_cc" AR="${apple_ld%ld}ar" PREFIX="$WORK/mac" all install
[ "$(llvm-nm -gUj "$WORK/mac/lib/libdungeon.a" | grep '^_' | grep -cv '^_dungeon_')" = 0 ]
llvm-objdump --macho --private-headers "$out/libdungeon.a" | grep 'platform macos'
echo '#include <dungeon.h>
int main(void) { int32_t hp = 0; return dungeon_min_hp(&hp, 1, 1, &hp); }' >"$WORK/mac.c"
$apple_cc -ffreestanding -Iinclude "$WORK/mac.c" "$WORK/mac/lib/libdungeon.a" -o "$WORK/mac/static"
# shellcheck disable=SC2046
$apple_cc -ffreestanding "$WORK/mac.c" $(PKG_CONFIG_PATH=$WORK/mac/lib/pkgconfig pkg-config --cflags --libs dungeon) -o "$WORK/mac/shared"
llvm-objdump --macho --dylibs-used "$WORK/mac/shared" | grep '@rpath/libdungeon.1.dylib (compatibility version 1.0.0, current version 1'
llvm-objdump --macho --rpaths "$WORK/mac/shared" | grep /mac/lib

# The last two targets have no prebuilt core library here.
export RUSTC_BOOTSTRAP=1 CARGOFLAGS=-Zbuild-std=core,alloc,panic_abort
echo '-- musl'
build TARGET=x86_64-unknown-linux-musl CC=musl-gcc "$out"/tests/{harness-shared,unload}
check "$NATIVE" "$out/tests/harness-shared"
"$out/tests/unload" "$out/libdungeon.so"
musl-gcc -O2 -static -Iinclude "${HARNESS[@]}" "$out/libdungeon.a" -o "$WORK/musl-static"
check "$NATIVE" "$WORK/musl-static"

echo '-- bare metal'
build TARGET=thumbv7em-none-eabi CROSS=arm-none-eabi-
/usr/bin/clang --target=thumbv7em-none-eabi -mfloat-abi=soft -ffreestanding -O2 -Wall -Wextra -Werror -Iinclude \
    -c tests/platforms/bare_metal.c -o "$WORK/bare_metal.o"
arm-none-eabi-ld --gc-sections "$WORK/bare_metal.o" "$out/libdungeon.a" -o "$WORK/bare_metal"
timeout 60 qemu-arm -cpu max "$WORK/bare_metal"
echo 'The Cortex-M program answers.'
