#!/bin/sh
# Formats the source, or with --check only reports what is not formatted.
set -eu
# shellcheck source=scripts/tools.sh
. scripts/tools.sh

if has rustfmt; then
    # List the files, because rustfmt follows only one platform's modules and only one workspace.
    # shellcheck disable=SC2046
    rustfmt --edition 2024 "$@" $(sources '*.rs')
fi
if ! clang-format --version 2>/dev/null | grep -q 'version 14\.'; then
    # Other versions format the same code differently.
    echo 'skipped: clang-format, because version 14 is not installed'
else
    if [ $# = 0 ]; then mode=-i; else mode='--dry-run -Werror'; fi
    # shellcheck disable=SC2046,SC2086
    clang-format $mode $(sources '*.c') $(sources '*.h') $(sources '*.[ch]pp') include/dungeon.hpp
fi
if has ruff; then
    ruff format --no-cache -q "$@" python examples bench
fi
if has gofmt; then
    if [ $# = 0 ]; then
        gofmt -w examples/go
    else
        changes=$(gofmt -d examples/go)
        [ -z "$changes" ] || fail "$changes"
    fi
fi
