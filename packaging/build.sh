#!/bin/sh
# Builds the libraries with cargo and copies them to $BUILD. The Makefile calls this, and so does
# CMake unless the compiler is MSVC.
#
#   build.sh          builds, and rewrites only the files that change
#   build.sh names    prints the shared library's file, soname and import library, and the archive
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh
exec </dev/null

host=$(run "$CARGO" -vV | sed -n 's/^host: //p')
[ -n "$host" ] || fail "Building dungeon needs cargo, but '$CARGO' does not run. Set CARGO, or see docs/linking.md."
# Always pass the target to cargo, so that its configuration cannot change it.
triple=${TARGET:-$host}
set_names "$triple" "$SONAME"
if [ "${1-}" = names ]; then
    printf '%s;%s;%s;%s' "$shared" "$soname" "$import" "$static"
    exit
fi

made=$work/cargo/$(basename "$triple" .json)/release

deployment=
case $triple in *-apple-*)
    # rustc prints MACOSX_DEPLOYMENT_TARGET, or its own default. Without that variable, the sealed
    # object would need the builder's version of macOS.
    deployment=$("${RUSTC:-rustc}" --print deployment-target --target "$triple")
    export "${deployment?}"
    # Cargo does not notice a change of that variable.
    [ "$(recorded deployment 2>/dev/null)" = "$deployment" ] || rm -rf "$made"
    # Otherwise ar writes the time, so the archive would change in every build.
    export ZERO_AR_DATE=1
    ;;
esac

# Prints the arguments for the final rustc call, which links the shared library, one per line.
rustc_arguments() {
    case $triple in x86_64-* | i?86-*)
        # Some Intel CPUs run a loop a third slower if one of its jumps crosses a 32-byte boundary.
        echo -Cllvm-args=-x86-branches-within-32B-boundaries
        ;;
    esac
    case $triple in
    wasm*) echo -Ctarget-feature=+simd128 && return ;;
    *-msvc | *-musl* | *-none | *-none-*) return ;;
    *-apple-*)
        set -- "-Wl,-install_name,@rpath/$soname" "-Wl,-current_version,$version" "-Wl,-compatibility_version,$major"
        ;;
    *) set -- ${soname:+"-Wl,-soname,$soname"} ;;
    esac
    eval "set -- \"\$@\" $LDFLAGS"
    for flag; do printf '%s\n' "-Clink-arg=$flag"; done

    # tcc cannot link for rustc, and is detected by its lack of -dumpmachine.
    if [ "$CC" = cc ] || ! run "$CC" -dumpmachine >/dev/null 2>&1; then return; fi
    eval "set -- $CC"
    linker=$1
    # rustc takes one program, so a CC of several words needs a script, which Windows cannot start.
    # Its name contains a checksum, so that cargo relinks when CC changes.
    if [ $# -gt 1 ]; then
        linker=$(cd "$work" && pwd -P)/linker$(printf %s "$CC" | cksum | tr -d ' ')
        printf '#!/bin/sh\nexec %s "$@"\n' "$CC" >"$linker"
        chmod +x "$linker"
    fi
    printf '%s\n' "-Clinker=$linker"
}

flags=$CARGOFLAGS
# Cargo rejects a flag that is given twice.
for flag in --release --locked --no-default-features; do
    case " $flags " in *" $flag "*) ;; *) flags="$flags $flag" ;; esac
done
eval "set -- $flags"
# Cargo takes rustc's flags from only one source, so setting RUSTFLAGS here would discard those in the
# user's cargo config. These two targets therefore get what they need in other ways.
case $triple in
wasm*) set -- "$@" --features simd128 ;;
*-musl*) set -- "$@" --crate-type staticlib ;;
esac
set -- "$@" -p dungeon --lib --config packaging/profile.toml --target "$triple" --
mkdir -p "$work"
rustc_arguments >"$work/rustc-arguments"
while IFS= read -r argument; do set -- "$@" "$argument"; done <"$work/rustc-arguments"

# This file becomes the build's timestamp, so a source saved during the build counts as newer.
touch "$work/started"
sh packaging/cargo.sh rustc "$@"
rm -f "$work/stamp"

# update FROM TO: replaces TO atomically if it differs. A running program keeps the old file, and an
# unchanged file keeps its timestamp.
update() {
    [ -f "$1" ] || fail "Cargo did not build ${1##*/} for $triple."
    cmp -s "$1" "$2" || { cp "$1" "$work/new" && mv -f "$work/new" "$2"; }
}

rm -f "$work/dungeon.o"
case $triple in
*-msvc | wasm*) update "$made/$static" "$BUILD/$static" ;;
*)
    sh packaging/seal.sh "$triple" "$made/$static"
    update "$work/sealed.a" "$BUILD/$static"
    ;;
esac
case $triple in *-musl*)
    # By default, rustc makes no shared library for musl.
    run "$CC $LDFLAGS" -shared "-Wl,-soname,$soname" -Wl,-z,relro,-z,now "$work/dungeon.o" -o "$made/$link"
    ;;
esac
[ -z "$shared" ] || update "$made/${link:-$shared}" "$BUILD/$shared"
[ -z "$import" ] || update "$made/$import" "$BUILD/$import"
remove_recorded_soname
link_names "$BUILD"

# The fifth byte of an ELF file is 1 for 32 bits.
case $triple:$(od -An -tx1 -N5 "$work/dungeon.o" 2>/dev/null | tr -d ' ') in
i?86-* | wasm32-* | *:7f454c4601) pointer_size=4 ;;
*) pointer_size=8 ;;
esac

printf '%s\n' "TARGET=$triple" "SONAME=$soname" "CROSS=$CROSS" "CARGOFLAGS=$CARGOFLAGS" "LDFLAGS=$LDFLAGS" \
    "compile=$CC ${CPPFLAGS-} ${CFLAGS-} ${LDLIBS-}" "deployment=$deployment" "pointer_size=$pointer_size" \
    >"$work/new-settings"
update "$work/new-settings" "$work/settings"
mv -f "$work/started" "$work/stamp"
