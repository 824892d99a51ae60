#!/bin/sh
# Has cargo build the libraries, and puts them in $BUILD. Both the Makefile and CMake call this.
#
#   build.sh                    builds, and rewrites only the files that change
#   build.sh names              prints the shared library's file, soname and import library, and the archive
#   build.sh header             generates include/dungeon.h
#   build.sh cargo COMMAND...   runs cargo in the build's own folder
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh
exec </dev/null

host=$(run "$CARGO" -vV | sed -n 's/^host: //p')
[ -n "$host" ] || fail "Building dungeon needs cargo, but '$CARGO' does not run. Set CARGO, or see docs/linking.md."
# Cargo is always told the target, so that none of its own settings can change it.
triple=${TARGET:-$host}
set_names "$triple" "$SONAME"
if [ "${1-}" = names ]; then
    printf '%s;%s;%s;%s' "$shared" "$soname" "$import" "$static"
    exit
fi

claim 'cargo/*' dungeon-build.txt
work=$BUILD/cargo
# Cargo tells checkouts apart only by the times of their files, and would take another's output.
[ "$(cat "$work/checkout" 2>/dev/null)" = "$(pwd -P)" ] || rm -rf "$work"
mkdir -p "$work"
pwd -P >"$work/checkout"
work=$(cd "$work" && pwd -P)
case $work in *:*)
    # Cargo puts its folder in a list of paths, where a colon would split it.
    alias_folder=$(mktemp -d)
    trap 'rm -f "$alias_folder/cargo" && rmdir "$alias_folder"' EXIT
    ln -s "$work" "$alias_folder/cargo"
    work=$alias_folder/cargo
    ;;
esac
export CARGO_TARGET_DIR="$work" CARGO_BUILD_BUILD_DIR="$work"

case ${1-} in
cargo)
    shift
    run "$CARGO" "$@"
    exit
    ;;
header)
    run "$CARGO" check -p dungeon --locked --target "$host" --message-format json-render-diagnostics >"$work/messages"
    cp "$work/$host/debug/$(grep -o 'build/dungeon-[0-9a-f]*/out' "$work/messages")/dungeon.h" include/dungeon.h
    exit
    ;;
esac

# The arguments for rustc, which links the shared library.
set --
link_with() { for flag; do printf '%s\n' "-Clink-arg=$flag"; done >>"$work/link-flags"; }
: >"$work/link-flags"
case $triple in
*-apple-*) link_with "-Wl,-install_name,@rpath/$soname" "-Wl,-current_version,$version" "-Wl,-compatibility_version,$major" ;;
*-musl*) export RUSTFLAGS="${RUSTFLAGS-} -Ctarget-feature=-crt-static" ;;
wasm*) export RUSTFLAGS="-Ctarget-feature=+simd128 ${RUSTFLAGS-}" ;;
esac
# Some Intel CPUs run a loop a third slower if one of its jumps crosses a 32-byte line.
case $triple in x86_64-* | i?86-*) set -- -Cllvm-args=-x86-branches-within-32B-boundaries ;; esac
case $triple in
wasm* | *-msvc | *-none | *-none-*) ;;
*)
    case $soname:$triple in :* | *-apple-*) ;; *) link_with "-Wl,-soname,$soname" ;; esac
    eval "link_with $LDFLAGS"
    # A script lets CC have several words. tcc, which lacks this option, cannot link for rustc.
    if [ "$CC" != cc ] && run "$CC" -dumpmachine >/dev/null 2>&1; then
        linker=$work/linker$(printf %s "$CC" | cksum | tr -d ' ')
        printf '#!/bin/sh\nexec %s "$@"\n' "$CC" >"$linker"
        chmod +x "$linker"
        set -- "$@" "-Clinker=$linker"
    fi
    ;;
esac
while IFS= read -r flag; do set -- "$@" "$flag"; done <"$work/link-flags"

# Whoever has cargo build the core library for a target needs alloc with it.
flags=$(printf %s "$CARGOFLAGS" | sed 's/build-std=core/&,alloc/')
run "$CARGO rustc $flags" -p dungeon --lib --release --locked --no-default-features \
    --target "$triple" --message-format json-render-diagnostics -- "$@" >"$work/messages"

# The path of the file named $1, if cargo says that this build made it.
made() {
    tail=$(grep -o "[^/\\\"]*/release/$1\"" "$work/messages") && printf '%s\n' "$work/${tail%\"}"
}
# update FILE NAME
update() {
    claim "$2"
    cmp -s "$1" "$BUILD/$2" || { cp "$1" "$work/new" && mv -f "$work/new" "$BUILD/$2"; }
}

# Cargo's archive also defines names from libm and libgcc. Sealing leaves only the header's.
seal() {
    # lld learns the machine only from an object, so it gets the first one beside the archive.
    run "$AR" p "$1" "$(run "$AR" t "$1" | grep '^dungeon.*\.o$' | sed -n 1p)" >"$work/first.o"
    set -- "$work/first.o" "$1" -o "$work/dungeon.o"
    exports=$(sed -n 's/^[a-z].*[ *]\(dungeon_[a-z0-9_]*\)(.*/\1/p' include/dungeon.h)
    case $triple in *-apple-* | i?86-*-windows-*) prefix=_ ;; *) prefix= ;; esac
    for name in $exports; do set -- -u "$prefix$name" "$@"; done
    case $triple in
    *-apple-*)
        run "$CC" -r -nostdlib -arch "$(echo "${triple%%-*}" | sed s/aarch64/arm64/)" '-Wl,-exported_symbol,_dungeon_*' "$@"
        return
        ;;
    i?86-*-linux-*) set -- -m elf_i386 "$@" ;;
    esac
    # Gold cannot drop unused sections here. Groups go, or a program's own could displace ours.
    run "$LD" -r --gc-sections "$@" 2>/dev/null || run "$LD" -r "$@"
    run "$OBJCOPY" -w -G "${prefix}dungeon_*" -R .group -R .llvmbc -R .llvmcmd --strip-unneeded "$work/dungeon.o"
}

archive=$(made "$static") || fail "Cargo made no $static for $triple."
rm -f "$work/dungeon.o" "$work/sealed.a"
case $triple in
*-msvc | wasm*) ;;
*)
    seal "$archive"
    archive=$work/sealed.a
    run "$AR" rcs "$archive" "$work/dungeon.o"
    ;;
esac
update "$archive" "$static"
if [ -n "$shared" ]; then
    library=$(made "${link:-$shared}") || fail "Cargo made no shared library for $triple."
    update "$library" "$shared"
    [ -z "$import" ] || update "$(made "$import")" "$import"
    [ -z "$soname" ] || claim "$soname" "$link"
    link_names "$BUILD"
fi

# The fifth byte of an ELF file is 1 for 32 bits.
case $triple:$(od -An -tx1 -N5 "$work/dungeon.o" 2>/dev/null | tr -d ' ') in
i?86-* | wasm32-* | *:7f454c4601) pointer_size=4 ;;
*) pointer_size=8 ;;
esac

# Make relinks its programs when this changes.
printf '%s\n' "TARGET=$triple" "SONAME=$soname" "CROSS=$CROSS" "CARGOFLAGS=$CARGOFLAGS" "LDFLAGS=$LDFLAGS" \
    "compile=$CC ${CPPFLAGS-} ${CFLAGS-} ${LDLIBS-}" "sources=$(sources_sum)" \
    "pointer_size=$pointer_size" >"$work/record"
update "$work/record" dungeon-build.txt
