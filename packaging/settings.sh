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
claim() { sh packaging/own.sh claim "$@"; }
# run TOOL ARGUMENT...
run() {
    tool=$1
    shift
    eval "$tool \"\$@\""
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
major=${version%%.*}
case $SONAME in */*) fail "SONAME must be the name of a file, with no folder." ;; esac

# What the last build was given and what it made, as lines of NAME=VALUE.
record=$BUILD/dungeon-build.txt
recorded() { sed -n "s/^$1=//p" "$record"; }
sources_sum() {
    find Cargo.toml Cargo.lock build.rs include src dungeon-core/Cargo.toml dungeon-core/src \
        -type f -exec cksum {} + | LC_ALL=C sort | cksum
}

# Sets the libraries' names for the Rust target $1 and the soname $2, which may be empty. A name
# that the system has no use for is empty.
set_names() {
    static=libdungeon.a import='' soname='' link=''
    case $1 in
    *-windows-msvc) shared=dungeon.dll import=dungeon.dll.lib static=dungeon.lib ;;
    *-windows-*) shared=dungeon.dll import=libdungeon.dll.a ;;
    wasm*) shared=dungeon.wasm ;;
    *-none | *-none-*) shared= ;;
    *-apple-* | Darwin)
        shared=libdungeon.$version.dylib soname=${2:-libdungeon.$major.dylib} link=libdungeon.dylib
        ;;
    *) shared=libdungeon.so.$version soname=${2:-libdungeon.so.$major} link=libdungeon.so ;;
    esac
}

# link_names FOLDER
link_names() {
    for name in "$soname" "$link"; do
        [ -z "$name" ] || [ "$name" = "$shared" ] || ln -sf "$shared" "$1/$name"
    done
}
