# shellcheck shell=bash
# Runs a freestanding program for a Cortex-M4 under QEMU.

use_cross_toolchain
export RUSTC_BOOTSTRAP=1 CARGOFLAGS=-Zbuild-std=core,alloc,panic_abort
build TARGET=thumbv7em-none-eabi CROSS=arm-none-eabi-
/usr/bin/clang --target=thumbv7em-none-eabi -mfloat-abi=soft -ffreestanding -O2 -Wall -Wextra -Werror -Iinclude \
    -c tests/platforms/bare_metal.c -o "$WORK/bare_metal.o"
arm-none-eabi-ld --gc-sections "$WORK/bare_metal.o" "$OUT/libdungeon.a" -o "$WORK/bare_metal"
timeout 60 qemu-arm -cpu max "$WORK/bare_metal"
echo 'The Cortex-M program answers.'
