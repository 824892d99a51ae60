# shellcheck shell=bash
# Builds for macOS and links against a stub of its C library. Nothing is run.

use_cross_toolchain
mkdir -p "$WORK/sdk/usr/lib"
for name in System c m iconv; do
    printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [ arm64-macos ]' 'install-name: /usr/lib/libSystem.B.dylib' \
        'exports:' '  - targets: [ arm64-macos ]' \
        '    symbols: [ _malloc, _free, _memcpy, _memset, _bzero, _memset_pattern16, dyld_stub_binder ]' \
        ... >"$WORK/sdk/usr/lib/lib$name.tbd"
done
apple_ld=$(echo "$TOOLS"/targets/bin/arm64-apple-*-ld)
# Like Xcode's own compiler, this one finds no SDK by itself, and has no fixed deployment target.
apple_cc=$WORK/apple-clang
printf '#!/bin/sh\nexec /usr/bin/clang -target arm64-apple-darwin23 -mlinker-version=956 --ld-path=%s "$@"\n' "$apple_ld" >"$apple_cc"
# CMake asks sw_vers for the builder's version.
printf '#!/bin/sh\necho 14.0\n' >"$WORK/sdk/sw_vers"
chmod +x "$apple_cc" "$WORK/sdk/sw_vers"
PATH=$PATH:$WORK/sdk
# needs_macos VERSION FILE: the file must claim that version as its oldest.
needs_macos() { lines_match "^ *minos $1\$" grep minos <(llvm-objdump --macho --private-headers "$2"); }

echo '-- CMake passes on the SDK and the deployment target'
project=$WORK/mac-project
cmake_project "$project" "add_subdirectory([[$ROOT]] dungeon)"
echo '#include <dungeon.h>
int main(void) { int32_t hp = 0; return dungeon_min_hp(&hp, 1, 1, &hp); }' >"$project/main.c"
configure() {
    cmake -S "$project" -B "$project/build" -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_C_COMPILER="$apple_cc" \
        -DCMAKE_C_FLAGS=-ffreestanding -DCMAKE_AR="${apple_ld%ld}ar" \
        -DCMAKE_OSX_SYSROOT="$WORK/sdk" "$@"
}
for version in 13.0 12.0; do
    quietly configure -DCMAKE_OSX_DEPLOYMENT_TARGET=$version
    quietly cmake --build "$project/build"
    if grep -i 'built for newer' "$LOG"; then exit 1; fi
    for library in libdungeon.a libdungeon.dylib; do needs_macos $version "$project/build/dungeon/out/$library"; done
done

echo '-- a second build links nothing'
sleep 1
quietly cmake --build "$project/build"
if grep Linking "$LOG"; then exit 1; fi
fails_with 'universal library' configure '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64'

echo "-- make seals for Rust's default target"
export SDKROOT=$WORK/sdk
build TARGET=aarch64-apple-darwin CC="$apple_cc" AR="${apple_ld%ld}ar" PREFIX="$WORK/mac" all install
needs_macos 11.0 "$OUT/libdungeon.a"
lines_match ' _dungeon_[a-z0-9_]*$' llvm-nm -gUAj "$WORK/mac/lib/libdungeon.a"
llvm-objdump --macho --private-headers "$OUT/libdungeon.a" | grep 'platform macos'
export MACOSX_DEPLOYMENT_TARGET=11.0
$apple_cc -ffreestanding -Iinclude "$project/main.c" "$WORK/mac/lib/libdungeon.a" -o "$WORK/mac/static"
# shellcheck disable=SC2046
$apple_cc -ffreestanding "$project/main.c" $(PKG_CONFIG_PATH=$WORK/mac/lib/pkgconfig pkg-config --cflags --libs dungeon) -o "$WORK/mac/shared"
llvm-objdump --macho --dylibs-used "$WORK/mac/shared" | grep '@rpath/libdungeon.1.dylib (compatibility version 1.0.0, current version 1'
llvm-objdump --macho --rpaths "$WORK/mac/shared" | grep /mac/lib
