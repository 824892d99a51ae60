# shellcheck shell=bash
# The Makefile and the other stages compile the C, C++ and the remaining examples with warnings as errors.

cargo fmt --check
rustfmt --check --edition 2024 fuzz/exports.rs
clippy() { cargo clippy -q --locked --target-dir build/cargo "$@" -- -D warnings; }
clippy --all-targets
clippy --all-targets --features portable
clippy --release
RUSTC_BOOTSTRAP=1 cargo fuzz build --dev

git ls-files -z '*.c' '*.h' '*.cpp' ':!include' | xargs -0 clang-format --dry-run -Werror
make -s build/bench
shellcheck .ci/run .ci/*.sh tests/*.sh packaging/*.sh
ruff check --no-cache .
ruff format --no-cache --check -q examples bench tests
mypy --strict --cache-dir "$WORK/mypy" examples/python bench/chart.py
gofmt -d examples/go | diff /dev/null -
