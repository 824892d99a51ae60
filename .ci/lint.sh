# shellcheck shell=bash
# The Makefile and the other stages compile the C, C++ and the remaining examples with warnings as errors.

cargo fmt --all --check
rustfmt --check --edition 2024 fuzz/exports.rs
clippy() { sh packaging/build.sh cargo clippy -q --locked "$@" -- -D warnings; }
clippy --all-targets
clippy --all-targets --features portable
clippy --release --features no-avx2
clippy -p dungeon-core --no-default-features
clippy --manifest-path fuzz/Cargo.toml --bins
RUSTDOCFLAGS=-Dwarnings sh packaging/build.sh cargo doc -q --locked --no-deps -p dungeon-core

git ls-files -z '*.c' '*.h' '*.cpp' ':!include' | xargs -0 clang-format --dry-run -Werror
make -s build/bench CFLAGS='-O2 -Werror'
shellcheck -x .ci/run .ci/*.sh tests/*.sh packaging/*.sh
ruff check --no-cache .
ruff format --no-cache --check -q python examples bench tests
mypy --strict --cache-dir "$WORK/mypy" python examples/python bench/chart.py
"$TOOLS/node/node_modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --target es2022 --module es2022 \
    --lib es2022,dom examples/wasm/dungeon.js
gofmt -d examples/go | diff /dev/null -
