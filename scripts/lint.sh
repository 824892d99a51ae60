#!/bin/sh
# Runs each formatter, linter and type checker that is installed, and names those that are not.
set -eu
# shellcheck source=scripts/tools.sh
. scripts/tools.sh

sh scripts/format.sh --check

if has cargo-clippy; then
    clippy() { sh packaging/cargo.sh clippy -q --locked "$@" -- -D warnings; }
    clippy --all-targets
    clippy --all-targets --features portable
    clippy --release --features no-avx2
    clippy -p dungeon-core --no-default-features
    clippy -p dungeon-cli --all-targets
    clippy --manifest-path fuzz/Cargo.toml --bins
    PYO3_NO_PYTHON=1 PYO3_BUILD_EXTENSION_MODULE=1 clippy --manifest-path python/Cargo.toml
fi
RUSTDOCFLAGS=-Dwarnings sh packaging/cargo.sh doc -q --locked --no-deps -p dungeon-core

# CI compiles the Linux-only and bare-metal programs with these warnings in their own stages.
run "$CC" -std=c11 -pedantic -Wall -Wextra -Werror -Wno-unknown-pragmas -fsyntax-only -Iinclude \
    bench/*.c examples/c/*.c tests/*.c tests/harness/*.c

if has shellcheck; then
    shellcheck -x .ci/run .ci/*.sh scripts/*.sh tests/*.sh tests/cpp/*.sh packaging/*.sh
fi
if has ruff; then
    ruff check -q --no-cache python examples bench
fi
if ! python3 -c 'import matplotlib, mypy, numba, numpy' 2>/dev/null; then
    echo 'skipped: mypy, which needs python3 with mypy, numpy, matplotlib and numba'
else
    python3 -m mypy --strict --cache-dir "$work/mypy" python/dungeon examples/python bench/*.py
fi
if has tsc; then
    tsc -p js --noEmit
fi
if has actionlint; then
    actionlint .github/workflows/*.yml
fi
echo 'No linter that ran found a fault.'
