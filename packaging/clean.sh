#!/bin/sh
# Removes the libraries, the packages and the work folder. Other files in $BUILD are left alone.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

remove_recorded_soname
# The folder may hold builds for several targets, so try each kind of target that set_names knows.
for triple in any-linux-gnu any-apple-darwin any-windows-gnu any-windows-msvc wasm32; do
    set_names "$triple" ''
    for name in $static $shared $import $soname $link; do
        [ -d "$BUILD/$name" ] || rm -f "$BUILD/$name"
    done
done
for package in "$BUILD"/dist/dungeon-*.tar.gz; do
    if [ -f "$package" ]; then
        rm "$package"
        rmdir "$BUILD/dist" 2>/dev/null || true
    fi
done
rm -f "$BUILD/dungeon-$version.tgz"
rm -rf "$work"

# Remove only the default folder. The user may have created any other, even if it is empty.
[ "$BUILD" != build ] || rmdir build 2>/dev/null || true
