#!/bin/sh
# mutants.sh FOLDER [ARGUMENT...]: runs cargo-mutants on a copy of the tree in FOLDER, and fails if
# a mutant survives. scripts/mutants.toml lists the exceptions. The arguments go to cargo-mutants.
set -eu
copy=$1/tree
shift
rm -rf "$copy"
mkdir -p "$copy"
cp -R Cargo.* build.rs cbindgen.toml Makefile bench dungeon-cli dungeon-core examples include packaging scripts src tests "$copy"
cd "$copy"
cp scripts/mutants_c_tests.rs tests

# cargo-mutants skips unsafe functions. Their bodies use unsafe blocks, so they also compile as safe
# functions.
find src/ffi dungeon-core/src -name '*.rs' -exec perl -pi -e 's/unsafe (fn|extern)/$1/' {} +

# cargo-mutants follows a path attribute only if it is unconditional.
perl -pi -e 's/cfg_attr\(target_feature = "sse2", (path = .*)\)/$1/' dungeon-core/src/vector/mod.rs

# Reject a stale pattern, which could later hide an unrelated mutant.
cargo mutants --no-config --workspace --list >all
sed -n "s/^ *'\(.*\)',$/\1/p" scripts/mutants.toml | while IFS= read -r pattern; do
    grep -Eq -e "$pattern" all || { echo "scripts/mutants.toml: '$pattern' matches no mutant" && exit 1; }
done

# Each job must build in its own tree, or it would test the other's mutant.
unset BUILD WORK CARGO_TARGET_DIR MAKEFLAGS
export CARGO_MUTANTS_JOBS="${CARGO_MUTANTS_JOBS:-2}" RUST_BACKTRACE=0 CARGO_PROFILE_TEST_DEBUG=false
# A mutant that times out counts as caught. Status 2 means survivors, which the last line reports.
mutate() { cargo mutants --config scripts/mutants.toml --no-default-features "$@" || [ $? = 2 ] || [ -s "$2/mutants.out/timeout.txt" ]; }

# The core's tests stop at the first failure, which needs an unstable option. The C tests check
# src/ffi.
RUSTC_BOOTSTRAP=1 mutate -o core -p dungeon-core --features alloc --timeout 90 "$@" -- --lib -- -Zunstable-options --fail-fast
mutate -o c -p dungeon --timeout 200 "$@" -- --test mutants_c_tests
! cat ./*/mutants.out/missed.txt | grep .
