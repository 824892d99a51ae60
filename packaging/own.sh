#!/bin/sh
# Keeps the list of what the build has written in the folder $BUILD, which may hold anything else.
#
#   own.sh claim NAME...   lists these, and fails if one is there but is not the build's
#   own.sh clean           removes all that is listed
#
# A NAME is a file, or ends in /* for a folder and all that is in it. In the list, a name that ends
# in / is a folder to remove only if it is left empty.
set -eu
list=$BUILD/.dungeon-wrote

note() { printf '%s\n' "$@" >>"$list"; }

# Version 1.0 kept no list. Its object and its cargo folder together show where it has built.
if [ ! -e "$list" ] && [ -f "$BUILD/dungeon.o" ] && [ -f "$BUILD/cargo/.rustc_info.json" ]; then
    note 'cargo/*' ./ examples/ tests/
    [ ! -f "$BUILD/portable/dungeon.o" ] || note 'portable/*'
    for name in dungeon.o libdungeon.a libdungeon.so libdungeon.so.1 libdungeon.so.1.0.0 \
        libdungeon.dylib libdungeon.1.dylib libdungeon.1.0.0.dylib bench \
        examples/draw examples/min_hp examples/stream examples/threads \
        tests/abi tests/harness-static tests/harness-shared tests/guard_pages tests/huge \
        tests/out_of_memory tests/threads tests/unload; do
        [ ! -f "$BUILD/$name" ] || note "$name"
    done
fi

is_listed() { [ -e "$list" ] && grep -Fqx -e "$1" "$list"; }

case $1 in
claim)
    shift
    for name; do
        path=$BUILD/${name%/\*}
        if { [ -e "$path" ] || [ -h "$path" ]; } && ! is_listed "$name"; then
            printf '%s\n' "$path is in the way, and the build did not write it. Set BUILD to another folder." >&2
            exit 1
        fi
    done
    [ -d "$BUILD" ] || { mkdir -p "$BUILD" && note ./; }
    for name; do
        folder=$(dirname "${name%/\*}")
        [ -d "$BUILD/$folder" ] || { note "$folder/" && mkdir -p "$BUILD/$folder"; }
        is_listed "$name" || note "$name"
    done
    ;;
clean)
    [ -e "$list" ] || exit 0
    # In reverse order, a folder comes after all that is in it.
    names=$(LC_ALL=C sort -ru "$list")
    printf '%s\n' "$names" | while IFS= read -r name; do
        case $name in
        '' | ./) ;;
        */\*) rm -rf "${BUILD:?}/${name%/\*}" ;;
        */) rmdir "$BUILD/$name" 2>/dev/null || true ;;
        *) [ -d "$BUILD/$name" ] || rm -f "$BUILD/$name" ;;
        esac
    done
    made_folder=$(grep -Fcx ./ "$list" || true)
    rm "$list"
    [ "$made_folder" = 0 ] || rmdir "$BUILD" 2>/dev/null || true
    ;;
esac
