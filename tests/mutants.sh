#!/bin/sh
# Runs cargo-mutants on a copy of the tree in the folder $1, and fails if a mutant survives.
# tests/mutants.toml lists those that may, and why. Further arguments go to cargo-mutants.
set -eu
copy=$1
shift
rm -rf "$copy"
mkdir -p "$copy"
cp -R Cargo.* build.rs cbindgen.toml Makefile include src tests "$copy"
cd "$copy"

# cargo-mutants skips unsafe functions. Their bodies have unsafe blocks, so they compile as safe ones.
perl -pi -e 's/unsafe (fn|extern)/$1/ unless /with_avx2/' src/*.rs src/*/*.rs

# Each job must build in its own tree, or it would test the other's mutant.
unset BUILD CARGO_TARGET_DIR MAKEFLAGS
mutate() { cargo mutants --config tests/mutants.toml --jobs 2 "$@"; }

# The Rust tests come first, and stop at the first failure, which takes an unstable option.
export RUSTC_BOOTSTRAP=1 RUST_BACKTRACE=0 CARGO_PROFILE_TEST_DEBUG=false
mutate --timeout 20 "$@" -- -- -Zunstable-options --fail-fast --test-threads=1 || [ $? -le 3 ]

# The C tests get what survives. A mutant that never ends counts as caught.
cat mutants.out/timeout.txt >>mutants.out/caught.txt
mutate --timeout 200 --iterate "$@" -- -- --ignored || [ $? = 3 ]
[ ! -s mutants.out/missed.txt ]
