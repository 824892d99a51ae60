#!/bin/sh
# Runs cargo-mutants on a copy of the tree in the folder $1, and fails if a mutant survives.
# tests/mutants.toml lists those that may, and why. Further arguments go to cargo-mutants.
set -eu
copy=$1/tree
shift
rm -rf "$copy"
mkdir -p "$copy"
cp -R Cargo.* build.rs cbindgen.toml Makefile dungeon-core include packaging src tests "$copy"
cd "$copy"

# cargo-mutants skips unsafe functions. Their bodies have unsafe blocks, so they compile as safe ones.
find src/ffi dungeon-core/src -name '*.rs' -exec perl -pi -e 's/unsafe (fn|extern)/$1/' {} +

# A pattern that no longer matches would excuse nothing today, and who knows what tomorrow.
cargo mutants --no-config --workspace --list >all
sed -n "s/^ *'\(.*\)',$/\1/p" tests/mutants.toml | while IFS= read -r pattern; do
    grep -Eq -e "$pattern" all || { echo "tests/mutants.toml: '$pattern' matches no mutant" && exit 1; }
done

# Each job must build in its own tree, or it would test the other's mutant.
unset BUILD CARGO_TARGET_DIR MAKEFLAGS
mutate() { cargo mutants --config tests/mutants.toml --jobs 2 --no-default-features --features alloc "$@"; }

# The core's tests stop at the first failure, which takes an unstable option. A mutant that never
# ends counts as caught, and makes cargo-mutants exit with 3.
export RUSTC_BOOTSTRAP=1 RUST_BACKTRACE=0 CARGO_PROFILE_TEST_DEBUG=false
status=0
mutate -p dungeon-core --timeout 60 -o core "$@" -- --lib -- -Zunstable-options --fail-fast || [ $? = 3 ] || status=1
# The C tests check the boundary.
cargo mutants --config tests/mutants.toml --jobs 2 --no-default-features -p dungeon --timeout 200 -o c "$@" \
    -- -- --ignored || [ $? = 3 ] || status=1
[ $status = 0 ] && [ ! -s core/mutants.out/missed.txt ] && [ ! -s c/mutants.out/missed.txt ]
