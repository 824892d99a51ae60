# shellcheck shell=bash
# The harness on other CPUs, systems and toolchains.

make -s CFLAGS='-O2 -Werror' build/tests/harness-shared
for pair in qemu64:portable core2duo:portable Penryn:sse4.1 SandyBridge:sse4.1 Haswell,-xsave:sse4.1; do
    check "${pair#*:}" qemu-x86_64 -cpu "${pair%:*}" build/tests/harness-shared 2> >(grep -v "TCG doesn't support" >&2)
done
check avx2 qemu-x86_64 -cpu max build/tests/harness-shared

sysroot=$TOOLS/targets/x86_64-conda-linux-gnu/sysroot
[ -e "$sysroot/lib64/libc-2.17.so" ]
for library in build/libdungeon.so build/libdungeon.a; do
    "$TOOLS/targets/bin/x86_64-conda-linux-gnu-gcc" --sysroot="$sysroot" -O2 -Iinclude "${HARNESS[@]}" $library -o "$WORK/old"
    check "$NATIVE" "$sysroot/lib64/ld-linux-x86-64.so.2" --library-path "$sysroot/lib64:build" "$WORK/old"
done

PATH=$TOOLS/oldest/bin:$PATH
rustc --version
make -s BUILD="$WORK"/oldest all "$WORK"/oldest/tests/harness-static
sh tests/symbols.sh "$WORK"/oldest/libdungeon.so "$WORK"/oldest/libdungeon.a
check "$NATIVE" "$WORK"/oldest/tests/harness-static

PATH=$TOOLS/targets/bin:$PATH
# cross TARGET PREFIX [VARIABLE...]: the targets share one build folder, with no cleaning between.
out=$WORK/cross
cross() {
    make -s BUILD="$out" TARGET="$1" CROSS="$2" "${@:3}" static
    "$2gcc" -std=c11 -static -Iinclude tests/abi.c "$out/libdungeon.a" -o "$WORK/abi"
    "$2gcc" -O2 -static -Iinclude "${HARNESS[@]}" "$out/libdungeon.a" -o "$WORK/$1.exe"
}

cross x86_64-unknown-linux-gnu x86_64-linux-gnu- CARGOFLAGS=--features=portable
check portable "$WORK/x86_64-unknown-linux-gnu.exe"

arm=aarch64-unknown-linux-gnu
cross $arm aarch64-linux-gnu-
check neon qemu-aarch64 "$WORK/$arm.exe"
sh tests/symbols.sh "$out/libdungeon.so" "$out/libdungeon.a"
aarch64-linux-gnu-gcc -O2 -static -Iinclude tests/host/guard_pages.c tests/support.c tests/oracle.c \
    "$out/libdungeon.a" -o "$WORK/guard_pages"
qemu-aarch64 "$WORK/guard_pages"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
cargo test -q --locked -p dungeon-core --lib --target $arm --target-dir "$WORK/arm"
cargo clippy -q --locked --release --no-default-features --target $arm --target-dir "$WORK/arm" -- -D warnings

# These targets have no prebuilt core library here.
export RUSTC_BOOTSTRAP=1
build_std=CARGOFLAGS=-Zbuild-std=core,panic_abort
cross i686-unknown-linux-gnu i686-linux-gnu- $build_std
check avx2 qemu-i386 -cpu max "$WORK/i686-unknown-linux-gnu.exe"
check sse4.1 qemu-i386 -cpu Penryn "$WORK/i686-unknown-linux-gnu.exe" 2> >(grep -v "TCG doesn't support" >&2)
check portable qemu-i386 -cpu n270 "$WORK/i686-unknown-linux-gnu.exe"
echo '-- CMake takes an install only for its own size of pointer'
make -s BUILD="$out" PREFIX="$WORK/narrow" CARGO=false install
cmake_project "$WORK/finder" 'find_package(dungeon 1 CONFIG REQUIRED)'
fails_with 'pointers of 4 bytes' cmake -S "$WORK/finder" -B "$WORK/finder/64" -DCMAKE_PREFIX_PATH="$WORK/narrow"
quietly cmake -S "$WORK/finder" -B "$WORK/finder/32" -DCMAKE_PREFIX_PATH="$WORK/narrow" -DCMAKE_C_COMPILER=i686-linux-gnu-gcc

cross s390x-unknown-linux-gnu s390x-linux-gnu- $build_std
check portable qemu-s390x "$WORK/s390x-unknown-linux-gnu.exe"

windows=x86_64-pc-windows-gnu
use_wine
cross $windows x86_64-w64-mingw32- $build_std
check "$NATIVE" wine "$WORK/$windows.exe"
cp "$out/cargo/$windows/release/dungeon.dll" "$WORK"
x86_64-w64-mingw32-gcc -O2 -Iinclude "${HARNESS[@]}" "$WORK/dungeon.dll" -o "$WORK/dll.exe"
check "$NATIVE" wine "$WORK/dll.exe"

echo '-- with CMake, the Rust target follows the toolchain'
cmake_project "$WORK/crossing" "add_subdirectory([[$ROOT]] dungeon)"
cd "$WORK/crossing" || exit
mingw=(-B windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
fails_with "target add $windows" cmake "${mingw[@]}"
fails_with 'DUNGEON_MAKE_ARGS=TARGET' cmake -B unknown -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=clang \
    -DCMAKE_C_COMPILER_TARGET=thumbv7em-none-eabi -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
quietly cmake "${mingw[@]}" -DDUNGEON_MAKE_ARGS=$build_std
quietly cmake --build windows
cp windows/dungeon/out/dungeon.dll windows
quietly cmake -B arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
quietly cmake --build arm
quietly cmake -B told -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc "-DDUNGEON_MAKE_ARGS=TARGET=$arm;CROSS=aarch64-linux-gnu-;-j2"
quietly cmake --build told
for app in app app_static; do
    prints_answers 1 wine windows/$app.exe
    prints_answers 1 qemu-aarch64 -L /usr/aarch64-linux-gnu arm/$app
    prints_answers 1 qemu-aarch64 -L /usr/aarch64-linux-gnu told/$app
done
