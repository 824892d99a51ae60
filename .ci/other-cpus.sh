# shellcheck shell=bash
# Runs the C harness under QEMU: on older x86 CPUs, and on aarch64, i686 and s390x.

make -s CFLAGS='-O2 -Werror' "build/$MADE/tests/harness-shared"
for pair in qemu64:portable core2duo:portable Penryn:sse4.1 SandyBridge:sse4.1 Haswell,-xsave:sse4.1; do
    check "${pair#*:}" qemu-x86_64 -cpu "${pair%:*}" "build/$MADE/tests/harness-shared" 2> >(grep -v "TCG doesn't support" >&2)
done
check avx2 qemu-x86_64 -cpu max "build/$MADE/tests/harness-shared"

use_cross_toolchain
cross x86_64-unknown-linux-gnu x86_64-linux-gnu- CARGOFLAGS=--features=portable
check portable "$WORK/x86_64-unknown-linux-gnu.exe"
objdump -d "$OUT/libdungeon.a" >"$WORK/portable.s"
grep -q dungeon_min_hp "$WORK/portable.s"
if grep -Ew 'cpuid|xgetbv' "$WORK/portable.s"; then exit 1; fi

arm=aarch64-unknown-linux-gnu
cross $arm aarch64-linux-gnu-
check neon qemu-aarch64 "$WORK/$arm.exe"
sh tests/symbols.sh "$OUT/libdungeon.so" "$OUT/libdungeon.a"
aarch64-linux-gnu-gcc -O2 -static -Iinclude tests/host/guard_pages.c tests/support.c tests/oracle.c \
    "$OUT/libdungeon.a" -o "$WORK/guard_pages"
qemu-aarch64 "$WORK/guard_pages"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
cargo test -q --locked -p dungeon-core --lib --target $arm --target-dir "$WORK/arm"
cargo clippy -q --locked --release --no-default-features --target $arm --target-dir "$WORK/arm" -- -D warnings

# These targets have no prebuilt core library here.
export RUSTC_BOOTSTRAP=1
cross i686-unknown-linux-gnu i686-linux-gnu- "$BUILD_STD"
check avx2 qemu-i386 -cpu max "$WORK/i686-unknown-linux-gnu.exe"
check sse4.1 qemu-i386 -cpu Penryn "$WORK/i686-unknown-linux-gnu.exe" 2> >(grep -v "TCG doesn't support" >&2)
check portable qemu-i386 -cpu n270 "$WORK/i686-unknown-linux-gnu.exe"
echo '-- CMake rejects an install with a different pointer size'
make -s BUILD="$OUT" PREFIX="$WORK/narrow" CARGO=false install
cmake_project "$WORK/finder" 'find_package(dungeon 1 CONFIG REQUIRED)'
fails_with 'pointers of 4 bytes' cmake -S "$WORK/finder" -B "$WORK/finder/64" -DCMAKE_PREFIX_PATH="$WORK/narrow"
quietly cmake -S "$WORK/finder" -B "$WORK/finder/32" -DCMAKE_PREFIX_PATH="$WORK/narrow" -DCMAKE_C_COMPILER=i686-linux-gnu-gcc

cross s390x-unknown-linux-gnu s390x-linux-gnu- "$BUILD_STD"
check portable qemu-s390x "$WORK/s390x-unknown-linux-gnu.exe"

echo '-- with CMake, the Rust target follows the toolchain'
cmake_project "$WORK/crossing" "add_subdirectory([[$ROOT]] dungeon)"
cd "$WORK/crossing" || exit
fails_with 'DUNGEON_MAKE_ARGS=TARGET' cmake -B unknown -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=clang \
    -DCMAKE_C_COMPILER_TARGET=thumbv7em-none-eabi -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
quietly cmake -B arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
quietly cmake --build arm
quietly cmake -B told -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc "-DDUNGEON_MAKE_ARGS=TARGET=$arm;CROSS=aarch64-linux-gnu-;-j2"
quietly cmake --build told
for app in app app_static; do
    prints_answers 1 qemu-aarch64 -L /usr/aarch64-linux-gnu arm/$app
    prints_answers 1 qemu-aarch64 -L /usr/aarch64-linux-gnu told/$app
done
