#!/bin/sh
# Writes two archives to $BUILD/dist: the source, and the last build as an installed prefix.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

source=dungeon-$version binary=dungeon-$version-$(recorded TARGET)
mkdir -p "$BUILD/dist"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

if [ -e .git ]; then
    git ls-files -z
else
    find . \( -name build -o -name target -o -name __pycache__ -o -name node_modules \
        -o -name "$work_name" -o -name 'libdungeon.*' -o -name 'dungeon-*.tar.gz' -o -name dungeon.wasm \
        -o -name 'dungeon-*.tgz' -o -name 'dungeon.dll*' -o -name dungeon.lib \
        -o -name '_native.*so' \) -prune -o -type f -print0
fi >"$stage/files"
tar -cf "$stage/source.tar" --null -T "$stage/files"
mkdir "$stage/$source"
tar -xf "$stage/source.tar" -C "$stage/$source"
PREFIX=$stage/$binary LIBDIR=lib includedir=include DESTDIR='' sh packaging/install.sh install
install -m 644 packaging/binary-readme.md "$stage/$binary/README.md"
install -m 644 examples/c/min_hp.c "$stage/$binary"

for name in "$source" "$binary"; do
    COPYFILE_DISABLE=1 tar -czf - -C "$stage" "$name" >"$BUILD/dist/$name.tar.gz"
    printf '%s\n' "$BUILD/dist/$name.tar.gz"
done
