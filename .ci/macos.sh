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
apple_cc="/usr/bin/clang -target arm64-apple-macos11 -isysroot $WORK/sdk -mlinker-version=956 --ld-path=$apple_ld"
SDKROOT=$WORK/sdk build TARGET=aarch64-apple-darwin CC="$apple_cc" AR="${apple_ld%ld}ar" PREFIX="$WORK/mac" all install
lines_match ' _dungeon_[a-z0-9_]*$' llvm-nm -gUAj "$WORK/mac/lib/libdungeon.a"
llvm-objdump --macho --private-headers "$OUT/libdungeon.a" | grep 'platform macos'
echo '#include <dungeon.h>
int main(void) { int32_t hp = 0; return dungeon_min_hp(&hp, 1, 1, &hp); }' >"$WORK/mac.c"
$apple_cc -ffreestanding -Iinclude "$WORK/mac.c" "$WORK/mac/lib/libdungeon.a" -o "$WORK/mac/static"
# shellcheck disable=SC2046
$apple_cc -ffreestanding "$WORK/mac.c" $(PKG_CONFIG_PATH=$WORK/mac/lib/pkgconfig pkg-config --cflags --libs dungeon) -o "$WORK/mac/shared"
llvm-objdump --macho --dylibs-used "$WORK/mac/shared" | grep '@rpath/libdungeon.1.dylib (compatibility version 1.0.0, current version 1'
llvm-objdump --macho --rpaths "$WORK/mac/shared" | grep /mac/lib

echo '-- CMake refuses to build a universal library'
cmake_project "$WORK/universal" "add_subdirectory([[$ROOT]] dungeon)"
fails_with 'universal library' cmake -S "$WORK/universal" -B "$WORK/universal/build" -DCMAKE_SYSTEM_NAME=Darwin \
    -DCMAKE_C_COMPILER=/usr/bin/clang -DCMAKE_C_COMPILER_WORKS=1 -DCMAKE_OSX_SYSROOT="$WORK/sdk" \
    -DCMAKE_INSTALL_NAME_TOOL=/bin/true '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64'
