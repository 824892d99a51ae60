#!/bin/sh
# cargo.sh ARGUMENT...: runs cargo in the build's own folder.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

# Cargo tells checkouts apart only by the times of their files, and would take another's output.
mkdir -p "$work"
if [ "$(cat "$work/checkout" 2>/dev/null)" != "$(this_checkout)" ]; then
    rm -rf "$work/cargo" "$work/stamp"
    this_checkout >"$work/checkout"
fi
mkdir -p "$work/cargo"
folder=$(cd "$work/cargo" && pwd -P)

# Cargo puts its folder in a list of paths, where a colon would split it.
case $folder in *:*)
    elsewhere=$(mktemp -d)
    trap 'rm -f "$elsewhere/cargo" && rmdir "$elsewhere"' EXIT
    ln -s "$folder" "$elsewhere/cargo"
    folder=$elsewhere/cargo
    ;;
esac
export CARGO_TARGET_DIR="$folder" CARGO_BUILD_BUILD_DIR="$folder"

# CARGOFLAGS are for the library, but these concern the tests and the command too.
case " $CARGOFLAGS " in *" --offline "* | *" --frozen "*) export CARGO_NET_OFFLINE=true ;; esac

run "$CARGO" "$@"
