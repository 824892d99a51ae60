#!/bin/sh
# The work of `make install` and `make uninstall`, which set the variables.
set -eu

case $LIBDIR in /*) ;; *) LIBDIR=$PREFIX/$LIBDIR ;; esac
lib=$DESTDIR$LIBDIR
include=$DESTDIR$PREFIX/include
configs='pkgconfig/dungeon.pc cmake/dungeon/dungeon-config.cmake cmake/dungeon/dungeon-config-version.cmake'

if [ "$1" = uninstall ]; then
    rm -f "$include/dungeon.h"
    for file in "$REAL_NAME" "$SONAME" "$LINK_NAME" libdungeon.a $configs; do
        rm -f "$lib/$file"
    done
    [ ! -d "$lib/cmake/dungeon" ] || rmdir "$lib/cmake/dungeon"
    exit
fi

umask 022
mkdir -p "$include" "$lib/pkgconfig" "$lib/cmake/dungeon"
install -m 644 include/dungeon.h "$include"
install -m 644 "$BUILD/libdungeon.a" "$lib"
install -m 755 "$BUILD/$REAL_NAME" "$lib"
for link in "$SONAME" "$LINK_NAME"; do
    [ "$link" = "$REAL_NAME" ] || ln -sf "$REAL_NAME" "$lib/$link"
done

# The configs find the header by its path from the libraries, so that the prefix can be moved.
from=$(cd "$lib" && pwd -P)/ to=$(cd "$include" && pwd -P) up=
while [ "${to#"$from"}" = "$to" ]; do
    from=${from%/*/}/ up=../$up
done
for file in $configs; do
    sed -e "s|@LIB_TO_INCLUDE@|$up${to#"$from"}|" -e "s|@VERSION@|$VERSION|" \
        -e "s|@MAJOR@|${VERSION%%.*}|" -e "s|@REAL_NAME@|$REAL_NAME|" \
        "packaging/${file##*/}.in" >"$lib/$file"
done
