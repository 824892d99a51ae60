#!/bin/sh
# install.sh install|uninstall: uses the variables PREFIX (absolute or empty), LIBDIR, includedir
# and DESTDIR.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

case $LIBDIR in /*) ;; *) LIBDIR=$PREFIX/$LIBDIR ;; esac
case ${includedir:=include} in /*) ;; *) includedir=$PREFIX/$includedir ;; esac
case $DESTDIR in '' | /*) ;; *) DESTDIR=./$DESTDIR ;; esac
lib=$DESTDIR$LIBDIR include=$DESTDIR$includedir
configs='pkgconfig/dungeon.pc cmake/dungeon/dungeon-config.cmake cmake/dungeon/dungeon-config-version.cmake'

# Succeeds if the last build is current, so that installing needs no cargo, which sudo may not find.
# sudo also clears the environment, so an unset variable matches whatever that build used.
is_built() {
    [ -f "$work/stamp" ] && [ "$(cat "$work/checkout")" = "$(this_checkout)" ] || return
    newer=$(find Cargo.toml Cargo.lock build.rs include src dungeon-core/Cargo.toml dungeon-core/src \
        packaging/profile.toml -type f -newer "$work/stamp") || return
    [ -z "$newer" ] || return
    for setting in "TARGET=$TARGET" "SONAME=$SONAME" "CROSS=$CROSS" "CARGOFLAGS=$CARGOFLAGS" "LDFLAGS=$LDFLAGS"; do
        [ -z "${setting#*=}" ] || grep -Fqx -e "$setting" "$work/settings" || return
    done
    set_names "$(recorded TARGET)" "$(recorded SONAME)"
    [ -f "$BUILD/$static" ] && [ -e "$BUILD/$shared" ]
}

if ! is_built; then
    set_names "${TARGET:-$(uname -s)}" "$SONAME"
    if [ "$1" = install ]; then
        hint="There is no current build in '$BUILD'. If you gave make BUILD or CARGO_TARGET_DIR, pass that folder here too: make install BUILD=FOLDER"
        [ -z "${SUDO_USER-}" ] || printf '%s\n' "$hint" >&2
        sh packaging/build.sh || fail "$hint"
        set_names "$(recorded TARGET)" "$(recorded SONAME)"
    fi
fi
# Windows looks for a DLL in the program's folder.
if [ -n "$import" ]; then shared_folder=$DESTDIR$PREFIX/bin; else shared_folder=$lib; fi

if [ "$1" = uninstall ]; then
    rm -f "$include/dungeon.h" "$include/dungeon.hpp" ${shared:+"$shared_folder/$shared"}
    for file in "$soname" "$link" "$import" "$static" $configs cmake/dungeon/dungeon-targets.cmake; do
        [ -z "$file" ] || rm -f "$lib/$file"
    done
    rmdir "$lib/cmake/dungeon" 2>/dev/null || true
    exit
fi

umask 022
mkdir -p "$include" "$shared_folder" "$lib/pkgconfig" "$lib/cmake/dungeon"
install -m 644 include/dungeon.h include/dungeon.hpp "$include"
install -m 644 "$BUILD/$static" ${import:+"$BUILD/$import"} "$lib"
[ -z "$shared" ] || install -m 755 "$BUILD/$shared" "$shared_folder"
link_names "$lib"

# path_to FOLDER: prints the relative path from the library folder to FOLDER. The configuration
# files use relative paths so that the prefix can be moved.
path_to() {
    from=$(cd "$lib" && pwd -P)/ to=$(cd "$1" && pwd -P)/ up=
    while [ "${to#"$from"}" = "$to" ]; do
        from=${from%/*/}/ up=../$up
    done
    path=$up${to#"$from"}
    printf '%s\n' "${path%/}"
}
for_sed() { sed 's/[\\&|]/\\&/g'; }
for_pkg_config() { sed "s/[\\ \"'#]/\\\\&/g"; }

# pkg-config leaves out a system folder only if its path is absolute and has no "..". Otherwise its
# -L flag could make a program link the system's copy of another library.
tidy() { printf '%s\n' "$1" | sed 's|//*|/|g; s|/$||'; }
# shellcheck disable=SC2016 # pkg-config expands them.
case $(tidy "$LIBDIR") in
/usr/lib*) pc_libdir=$(tidy "$LIBDIR") pc_includedir=$(tidy "$includedir") ;;
*) pc_libdir='${pcfiledir}/..' pc_includedir='${libdir}'/$(path_to "$include") ;;
esac

rpath=
# shellcheck disable=SC2016 # pkg-config expands it.
case $(recorded TARGET) in *-apple-*) rpath=' -Wl,-rpath,${libdir}' ;; esac

for file in $configs; do
    case $file in cmake/*) templates=packaging/cmake ;; *) templates=packaging ;; esac
    sed -e "s|@VERSION@|$version|; s|@MAJOR@|$major|; s|@POINTER_SIZE@|$(recorded pointer_size)|" \
        -e "s|@SHARED@|$shared|; s|@SONAME@|$soname|; s|@IMPORT@|$import|; s|@STATIC@|$static|" \
        -e "s|@RPATH@|$rpath|; s|@TO_SHARED@|$(path_to "$shared_folder" | for_sed)|" \
        -e "s|@TO_INCLUDE@|$(path_to "$include" | for_sed)|" \
        -e "s|@PC_LIBDIR@|$(printf '%s\n' "$pc_libdir" | for_pkg_config | for_sed)|" \
        -e "s|@PC_INCLUDEDIR@|$(printf '%s\n' "$pc_includedir" | for_pkg_config | for_sed)|" \
        "$templates/${file##*/}.in" >"$lib/$file"
done
install -m 644 packaging/cmake/dungeon-targets.cmake "$lib/cmake/dungeon"
