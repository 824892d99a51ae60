#!/bin/sh
# seal.sh TARGET ARCHIVE: writes sealed.a, which exports only the API, to the work folder.
#
# Cargo's archive also defines symbols from libm and libgcc, which would replace a program's own.
# This script links everything that the API needs into one object, and makes all other symbols
# local.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh
triple=$1 archive=$2 object=$work/dungeon.o

case $triple in
*-apple-* | i?86-*-windows-*) underscore=_ ;;
*) underscore='' ;;
esac

# lld detects the architecture only from an object file, so pass the archive's first object too.
first=$(run "$AR" t "$archive" | grep '^dungeon.*\.o$' | sed -n 1p)
[ -n "$first" ] || fail "$archive holds none of dungeon's objects, or '$AR' cannot read it."
run "$AR" p "$archive" "$first" >"$work/first.o"

set -- "$work/first.o" "$archive" -o "$object"
exports=$(sed -n 's/^[a-z].*[ *]\(dungeon_[a-z0-9_]*\)(.*/\1/p' include/dungeon.h)
for name in $exports; do set -- -u "$underscore$name" "$@"; done

case $triple in
*-apple-*)
    arch=$(echo "${triple%%-*}" | sed s/aarch64/arm64/)
    run "$CC" -r -nostdlib -arch "$arch" '-Wl,-exported_symbol,_dungeon_*' "$@"
    ;;
*)
    case $triple in i?86-*-linux-*) set -- -m elf_i386 "$@" ;; esac
    # The second command is for gold, which does not support --gc-sections with -r.
    run "$LD" -r --gc-sections "$@" 2>/dev/null || run "$LD" -r "$@"
    # Strip COMDAT groups, or the final link may discard our copy for the program's.
    run "$OBJCOPY" -w -G "${underscore}dungeon_*" -R .group -R .llvmbc -R .llvmcmd --strip-unneeded "$object"
    ;;
esac

rm -f "$work/sealed.a"
run "$AR" rcs "$work/sealed.a" "$object"
