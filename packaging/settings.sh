# shellcheck shell=sh disable=SC2034
# Shared by the build scripts: the variables that docs/linking.md lists, and the file names derived
# from them. The scripts run at the root of the source tree. As in a Makefile, a tool or a list of
# flags is evaluated as shell code. A path is used literally.

: "${BUILD:=build}" "${CARGO:=cargo}" "${CARGOFLAGS=}" "${CROSS=}" "${LDFLAGS=}" "${SONAME=}"
: "${TARGET:=${CARGO_BUILD_TARGET-}}"
: "${CC:=${CROSS:+${CROSS}g}cc}" "${LD:=${CROSS}ld}" "${AR:=${CROSS}ar}" "${OBJCOPY:=${CROSS}objcopy}"
export BUILD
unset CDPATH

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# run TOOL ARGUMENT...: runs a tool whose name may have several words.
run() {
    tool=$1
    shift
    eval "$tool \"\$@\""
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
major=${version%%.*}
case $SONAME in */*) fail "SONAME must be the name of a file, with no folder." ;; esac

# The work folder holds every output except the libraries and the packages.
work_name=dungeon-make-files
work=$BUILD/$work_name

# recorded NAME: prints a setting of the last build. The file has lines of NAME=VALUE.
recorded() {
    sed -n "s/^$1=//p" "$work/settings"
}

# Prints an identifier for this checkout, because several may share one build folder. A checkout
# that contains the folder prints ".", so that the two can be moved together.
this_checkout() {
    case $(cd "$work" && pwd -P) in
    "$(pwd -P)"/*) echo . ;;
    *) pwd -P ;;
    esac
}

# set_names TARGET SONAME: sets the libraries' file names. SONAME may be empty. A name is set to
# empty if the platform has no such file.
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

# link_names FOLDER: creates the shared library's symlinks in FOLDER.
link_names() {
    for name in "$soname" "$link"; do
        if [ -n "$name" ] && [ "$name" != "$shared" ]; then
            ln -sf "$shared" "$1/$name"
        fi
    done
}

# Removes the last build's SONAME link. SONAME can be any name, so only the recorded settings show
# that the build created the link.
remove_recorded_soname() {
    if [ -f "$work/settings" ] && [ -h "$BUILD/$(recorded SONAME)" ] && [ -n "$(recorded SONAME)" ]; then
        rm "$BUILD/$(recorded SONAME)"
    fi
}
