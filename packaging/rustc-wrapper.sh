#!/bin/sh
# rustc-wrapper.sh RUSTC ARGUMENT...: runs rustc with the extra flag $DUNGEON_RUSTC_FLAG.
#
# The build names this script in RUSTC_WORKSPACE_WRAPPER. Cargo takes its flags from only one source,
# so adding one through RUSTFLAGS or --config would discard those in the user's cargo config.
rustc=$1
shift
case " $* " in *' --crate-name build_script_build '*) exec "$rustc" "$@" ;; esac
exec "$rustc" "$DUNGEON_RUSTC_FLAG" "$@"
