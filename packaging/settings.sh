# shellcheck shell=sh disable=SC2034
# What the scripts here share: the settings that docs/linking.md lists, and the names that follow
# from them. They run at the top of the source tree. A tool or a list of flags is shell text, as in
# a Makefile; a path is taken as it stands.

: "${BUILD:=build}" "${CARGO:=cargo}" "${CARGOFLAGS=}" "${CROSS=}" "${LDFLAGS=}" "${SONAME=}"
: "${TARGET:=${CARGO_BUILD_TARGET-}}"
: "${CC:=${CROSS:+${CROSS}g}cc}" "${LD:=${CROSS}ld}" "${AR:=${CROSS}ar}" "${OBJCOPY:=${CROSS}objcopy}"
export BUILD
unset CDPATH

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# run TOOL ARGUMENT...
run() {
    tool=$1
    shift
    eval "$tool \"\$@\""
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
major=${version%%.*}
case $SONAME in */*) fail "SONAME must be the name of a file, with no folder." ;; esac

# All but the libraries and the packages goes here.
work_name=dungeon-make-files
work=$BUILD/$work_name

# recorded NAME: a setting of the last build, from lines of NAME=VALUE.
recorded() {
    sed -n "s/^$1=//p" "$work/settings"
}

# Tells apart the checkouts that share one folder. One that holds the folder may move with it.
this_checkout() {
    case $(cd "$work" && pwd -P) in
    "$(pwd -P)"/*) echo . ;;
    *) pwd -P ;;
    esac
}

# set_names TARGET SONAME: sets the libraries' names. SONAME may be empty, and so is each name that
# the system has no use for.
set_names() {
    static=libdungeon.a shared='' import='' soname='' link=''
    case $1 in
    *-windows-msvc) shared=dungeon.dll import=dungeon.dll.lib static=dungeon.lib ;;
    *-windows-*) shared=dungeon.dll import=libdungeon.dll.a ;;
    wasm*) shared=dungeon.wasm ;;
    *-none | *-none-*) ;;
    *-apple-* | Darwin)
        shared=libdungeon.$version.dylib soname=${2:-libdungeon.$major.dylib} link=libdungeon.dylib
        ;;
    *) shared=libdungeon.so.$version soname=${2:-libdungeon.so.$major} link=libdungeon.so ;;
    esac
}

# link_names FOLDER: gives the shared library its other names there.
link_names() {
    for name in "$soname" "$link"; do
        if [ -n "$name" ] && [ "$name" != "$shared" ]; then
            ln -sf "$shared" "$1/$name"
        fi
    done
}

# The last build's SONAME may be any name, so only its record shows that this link is ours.
remove_recorded_soname() {
    if [ -f "$work/settings" ] && [ -h "$BUILD/$(recorded SONAME)" ] && [ -n "$(recorded SONAME)" ]; then
        rm "$BUILD/$(recorded SONAME)"
    fi
}
