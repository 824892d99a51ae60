#!/bin/sh
# cargo.sh ARGUMENT...: runs cargo with its target folder inside $BUILD.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

# Cargo compares only file times, so it could reuse another checkout's output. Remove that output.
mkdir -p "$work"
if [ "$(cat "$work/checkout" 2>/dev/null)" != "$(this_checkout)" ]; then
    rm -rf "$work/cargo" "$work/stamp"
    this_checkout >"$work/checkout"
fi
mkdir -p "$work/cargo"
folder=$(cd "$work/cargo" && pwd -P)

# Cargo adds the folder to a colon-separated search path, so use a symlink if the name has a colon.
case $folder in *:*)
    elsewhere=$(mktemp -d)
    trap 'rm -f "$elsewhere/cargo" && rmdir "$elsewhere"' EXIT
    ln -s "$folder" "$elsewhere/cargo"
    folder=$elsewhere/cargo
    ;;
esac
export CARGO_TARGET_DIR="$folder" CARGO_BUILD_BUILD_DIR="$folder"

# CARGOFLAGS applies only to the library, but offline mode must also apply to the tests and the
# command.
case " $CARGOFLAGS " in *" --offline "* | *" --frozen "*) export CARGO_NET_OFFLINE=true ;; esac

run "$CARGO" "$@"
