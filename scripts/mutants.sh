#!/bin/sh
# Runs cargo-mutants on a copy of the tree in the folder $1, and fails if a mutant survives.
# scripts/mutants.toml lists those that may, and why. Further arguments go to cargo-mutants.
set -eu
copy=$1/tree
shift
rm -rf "$copy"
mkdir -p "$copy"
cp -R Cargo.* build.rs cbindgen.toml Makefile dungeon-core include packaging scripts src tests "$copy"
cd "$copy"
cp scripts/mutants_c_tests.rs tests

# cargo-mutants skips unsafe functions. Their bodies have unsafe blocks, so they compile as safe ones.
find src/ffi dungeon-core/src -name '*.rs' -exec perl -pi -e 's/unsafe (fn|extern)/$1/' {} +

# It follows a path attribute only if that has no condition.
perl -pi -e 's/cfg_attr\(target_feature = "sse2", (path = .*)\)/$1/' dungeon-core/src/vector/mod.rs

# A pattern that no longer matches would excuse nothing today, and who knows what tomorrow.
cargo mutants --no-config --workspace --list >all
sed -n "s/^ *'\(.*\)',$/\1/p" scripts/mutants.toml | while IFS= read -r pattern; do
    grep -Eq -e "$pattern" all || { echo "scripts/mutants.toml: '$pattern' matches no mutant" && exit 1; }
done

# Each job must build in its own tree, or it would test the other's mutant.
unset BUILD WORK CARGO_TARGET_DIR MAKEFLAGS
export CARGO_MUTANTS_JOBS="${CARGO_MUTANTS_JOBS:-2}" RUST_BACKTRACE=0 CARGO_PROFILE_TEST_DEBUG=false
# A mutant that never ends counts as caught. Survivors and time-outs give the statuses 2 and 3.
mutate() { cargo mutants --config scripts/mutants.toml --no-default-features "$@" || [ $? = 2 ] || [ -s "$2/mutants.out/timeout.txt" ]; }

# The core's tests stop at the first failure, which takes an unstable option. The C tests check the boundary.
RUSTC_BOOTSTRAP=1 mutate -o core -p dungeon-core --features alloc --timeout 90 "$@" -- --lib -- -Zunstable-options --fail-fast
mutate -o c -p dungeon --timeout 200 "$@" -- --test mutants_c_tests
! cat ./*/mutants.out/missed.txt | grep .
