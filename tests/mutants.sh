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

# The Rust tests are quick. The C tests get only what survives them.
cargo mutants --config tests/mutants.toml --jobs 2 --timeout 40 "$@" || true
# A mutant that never ends is caught too.
cat mutants.out/timeout.txt >>mutants.out/caught.txt
cargo mutants --config tests/mutants.toml --jobs 2 --timeout 200 --iterate "$@" -- -- --ignored || [ $? = 3 ]
[ ! -s mutants.out/missed.txt ]
