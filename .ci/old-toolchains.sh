# shellcheck shell=bash
# Runs the C harness with glibc 2.17, and builds everything with the minimum supported Rust version.

make -s CFLAGS='-O2 -Werror'
sysroot=$TOOLS/targets/x86_64-conda-linux-gnu/sysroot
[ -e "$sysroot/lib64/libc-2.17.so" ]
for library in build/libdungeon.so build/libdungeon.a; do
    "$TOOLS/targets/bin/x86_64-conda-linux-gnu-gcc" --sysroot="$sysroot" -O2 -Iinclude "${HARNESS[@]}" $library -o "$WORK/old"
    check "$NATIVE" "$sysroot/lib64/ld-linux-x86-64.so.2" --library-path "$sysroot/lib64:build" "$WORK/old"
done

PATH=$TOOLS/oldest/bin:$PATH
rustc --version
make -s BUILD="$WORK"/oldest all "$WORK/oldest/$MADE"/tests/harness-static
sh tests/symbols.sh "$WORK"/oldest/libdungeon.so "$WORK"/oldest/libdungeon.a
check "$NATIVE" "$WORK/oldest/$MADE"/tests/harness-static

echo 1,-11 | prints_answers 1 make -s BUILD="$WORK/oldest" run GRID=-
