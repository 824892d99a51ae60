# shellcheck shell=bash
# The harness on other CPUs, systems and toolchains.

harness=(tests/harness/*.c tests/support.c tests/oracle.c)
# check BACKEND COMMAND...
check() {
    echo "-- ${*:2}"
    "${@:2}" --backend "$1" ${CASES:+"$CASES"}
}
native=$(grep -qw avx2 /proc/cpuinfo && echo avx2 || echo portable)

make -s build/tests/harness-shared
for cpu in qemu64 core2duo SandyBridge Haswell,-xsave; do
    check portable qemu-x86_64 -cpu "$cpu" build/tests/harness-shared 2> >(grep -v "TCG doesn't support" >&2)
done
check avx2 qemu-x86_64 -cpu max build/tests/harness-shared

sysroot=$TOOLS/cross/x86_64-conda-linux-gnu/sysroot
[ -e "$sysroot/lib64/libc-2.17.so" ]
for library in build/libdungeon.so build/libdungeon.a; do
    "$TOOLS/cross/bin/x86_64-conda-linux-gnu-gcc" --sysroot="$sysroot" -O2 -Iinclude "${harness[@]}" $library -o "$WORK/old"
    check "$native" "$sysroot/lib64/ld-linux-x86-64.so.2" --library-path "$sysroot/lib64:build" "$WORK/old"
done

PATH=$TOOLS/oldest/bin:$PATH
rustc --version
make -s BUILD=build/oldest all build/oldest/tests/harness-static
sh tests/symbols.sh build/oldest/libdungeon.so build/oldest/libdungeon.a
check "$native" build/oldest/tests/harness-static

PATH=$TOOLS/cross/bin:$PATH
# cross TARGET PREFIX [VARIABLE...]: the targets share one cargo folder, and so one build of cbindgen.
cross() {
    rm -rf build/cross/libdungeon.* build/cross/tests
    make -s BUILD=build/cross TARGET="$1" CROSS="$2" "${@:3}" static
    "$2gcc" -std=c11 -static -Iinclude tests/abi.c build/cross/libdungeon.a -o "$WORK/abi"
    "$2gcc" -O2 -static -Iinclude "${harness[@]}" build/cross/libdungeon.a -o "$WORK/$1.exe"
}

cross x86_64-unknown-linux-gnu x86_64-linux-gnu- CARGOFLAGS=--features=portable
check portable "$WORK/x86_64-unknown-linux-gnu.exe"

arm=aarch64-unknown-linux-gnu
cross $arm aarch64-linux-gnu-
check neon qemu-aarch64 "$WORK/$arm.exe"
sh tests/symbols.sh build/cross/cargo/$arm/release/libdungeon.so build/cross/libdungeon.a
aarch64-linux-gnu-gcc -O2 -static -Iinclude tests/host/guard_pages.c tests/support.c tests/oracle.c \
    build/cross/libdungeon.a -o "$WORK/guard_pages"
qemu-aarch64 "$WORK/guard_pages"
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
cargo test -q --locked --release --target $arm --target-dir build/cross/cargo
cargo clippy -q --locked --release --target $arm --target-dir build/cross/cargo -- -D warnings

# These targets have no prebuilt core library here.
export RUSTC_BOOTSTRAP=1
build_std=CARGOFLAGS=-Zbuild-std=core,panic_abort
cross i686-unknown-linux-gnu i686-linux-gnu- $build_std
check avx2 qemu-i386 -cpu max "$WORK/i686-unknown-linux-gnu.exe"
check portable qemu-i386 -cpu n270 "$WORK/i686-unknown-linux-gnu.exe"
cross s390x-unknown-linux-gnu s390x-linux-gnu- $build_std
check portable qemu-s390x "$WORK/s390x-unknown-linux-gnu.exe"

windows=x86_64-pc-windows-gnu
export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver -k || true' EXIT
cross $windows x86_64-w64-mingw32- $build_std
check "$native" wine "$WORK/$windows.exe"
cp build/cross/cargo/$windows/release/dungeon.dll "$WORK"
x86_64-w64-mingw32-gcc -O2 -Iinclude "${harness[@]}" "$WORK/dungeon.dll" -o "$WORK/dll.exe"
check "$native" wine "$WORK/dll.exe"
