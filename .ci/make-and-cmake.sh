# shellcheck shell=bash disable=SC2016
# Tests make and CMake with unusual paths and with the standard variables, in copies of the source.

tree() { (cd "$1" && find . | LC_ALL=C sort); }
soname() { objdump -p "$1" | awk '$1 == "SONAME" { print $2 }'; }
# Prints the back end and the success message of the static library in the folder $1.
about() {
    cc -Iinclude -xc - -xnone "$1/libdungeon.a" -o "$WORK/about" <<<'#include <dungeon.h>
#include <stdio.h>
int main(void) { return printf("%s %s", dungeon_backend(), dungeon_status_message(0)) < 0; }'
    "$WORK/about"
}
awkward="it's a \"\$5\" café #1 & (100%), [a=b]; x:y *\\z"

echo '-- an awkward checkout, below another workspace'
place=$WORK/outer/$awkward
copy_source "$place"
echo '[workspace]' >"$WORK/outer/Cargo.toml"
cd "$place" || exit
before=$(tree .)
quietly make -n check run bench wasm dist install clean header fmt help
[ "$(tree .)" = "$before" ]
printf '%s\n' -1,-2,-3 -9,-9,-4 >"$WORK/$awkward.csv"
prints_answers 1 make -s run GRID="$WORK/$awkward.csv"
prints_answers 1 make -s run GRID=- CAP=11 <"$WORK/$awkward.csv"
quietly make test-harness dist

echo '-- awkward places to install to'
make -s install PREFIX=out
[ -f out/lib/libdungeon.a ]
make -s install PREFIX=out LIBDIR='$(PREFIX)/lib64'
[ -f out/lib64/libdungeon.a ]
rm -r out
make -s install prefix="$WORK/gnu" libdir='$(prefix)/lib/arch' includedir="$WORK/gnu headers/it's & #1"
eval "cc examples/c/min_hp.c -o \"\$WORK/configured\" $(PKG_CONFIG_PATH=$WORK/gnu/lib/arch/pkgconfig pkg-config --cflags --libs dungeon)"
make -s uninstall prefix="$WORK/gnu" libdir='$(prefix)/lib/arch' includedir="$WORK/gnu headers/it's & #1"
has_no_files "$WORK/gnu"
has_no_files "$WORK/gnu headers"
places=(DESTDIR="$WORK/stage/$awkward" PREFIX="/p $awkward" LIBDIR="/l $awkward")
make -s install "${places[@]}"
[ -f "$WORK/stage/$awkward/p $awkward/include/dungeon.h" ]
ln -s "$WORK/stage/$awkward/l $awkward" "$WORK/plain-lib"
eval "cc examples/c/min_hp.c -o \"\$WORK/configured\" $(PKG_CONFIG_PATH=$WORK/plain-lib/pkgconfig pkg-config --libs dungeon) -Iinclude"
prints_answers 1 env LD_LIBRARY_PATH="$WORK/plain-lib" "$WORK/configured"
make -s uninstall "${places[@]}"
has_no_files "$WORK/stage"
make -s clean
[ "$(tree .)" = "$before" ]

echo '-- clean removes what the build wrote, and nothing else'
copy_source "$WORK/first"
cd "$WORK/first" || exit
mkdir my examples/{cargo,dist} && touch my/notes examples/{bench,cargo/mine,dist/mine.tar.gz,libdungeon.so.1.bak}
before=$(tree .)
CARGO_TARGET_DIR="$PWD/my cache" fails_with 'cannot build in' make clean
make -s clean BUILD=examples
quietly make BUILD=examples SONAME=libother.so.7 run dist
make -s clean BUILD=examples
[ "$(tree .)" = "$before" ]

echo '-- a shared build folder never gives a stale library'
export CARGO_TARGET_DIR="$WORK/it's&shared"
mkdir -p "$CARGO_TARGET_DIR/release" && touch "$CARGO_TARGET_DIR/release/another-project"
copy_source "$WORK/second"
sed -i 's/call succeeded/second copy/' "$WORK/second/src/ffi/status.rs"
quietly make
quietly make -C "$WORK/second"
[ "$(about "$CARGO_TARGET_DIR")" = "$NATIVE The second copy." ]
CARGO_BUILD_TARGET=x86_64-unknown-linux-gnu quietly make CARGOFLAGS=--features=portable
[ "$(about "$CARGO_TARGET_DIR")" = 'portable The call succeeded.' ]
quietly make SONAME=libother.so.7 LDFLAGS='-Wl,-rpath,/x'
[ "$(about "$CARGO_TARGET_DIR") $(soname "$CARGO_TARGET_DIR/libother.so.7")" = "$NATIVE The call succeeded. libother.so.7" ]
objdump -p "$CARGO_TARGET_DIR/libdungeon.so" | grep 'PATH */x$'

echo '-- an install that has lost the environment, as under sudo'
as_root=(env -u CARGO_TARGET_DIR make install CARGO=false PREFIX="$WORK/root")
fails_with 'make install BUILD=' "${as_root[@]}"
quietly "${as_root[@]}" BUILD="$CARGO_TARGET_DIR"
[ "$(soname "$WORK/root/lib/libother.so.7")" = libother.so.7 ]
make -s clean
[ "$(tree "$CARGO_TARGET_DIR" | xargs)" = '. ./release ./release/another-project' ]
unset CARGO_TARGET_DIR

echo '-- several goals with -j'
quietly make
quietly make -j2 clean all
quietly make -j2 run install PREFIX="$WORK/parallel"
[ "$(about "$WORK/parallel/lib")" = "$NATIVE The call succeeded." ]

echo '-- a source that is saved during a build'
printf '%s\n' 'cargo "$@" || exit' '[ "$1" != rustc ] || sed -i "s/call succeeded/later source/" src/ffi/status.rs' >"$WORK/editor"
quietly make CARGO="sh $WORK/editor"
quietly make install PREFIX="$WORK/later"
[ "$(about "$WORK/later/lib")" = "$NATIVE The later source." ]
cp "$ROOT/src/ffi/status.rs" src/ffi

echo "-- conda's BUILD, and the user's"
BUILD=x86_64-conda-linux-gnu CONDA_TOOLCHAIN_BUILD=x86_64-conda-linux-gnu quietly make
[ ! -e x86_64-conda-linux-gnu ]
[ "$(about build)" = "$NATIVE The call succeeded." ]
mv build mine
BUILD=mine CONDA_TOOLCHAIN_BUILD=x86_64-conda-linux-gnu quietly make
[ ! -e build ]
mv mine build

echo "-- the header, with either layout of cargo's build folder"
for is_new in false true; do
    : >include/dungeon.h
    RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT=$is_new quietly make header
    cmp include/dungeon.h "$ROOT/include/dungeon.h"
done

echo '-- a new file in tests/host is run'
echo 'int main(void) { return 42; }' >tests/host/a_new_test.c
fails_with 'Error 42' make test-host
rm tests/host/a_new_test.c

echo '-- the usual variables'
CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_OPT_LEVEL=s CARGO_PROFILE_RELEASE_PANIC=unwind \
    CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS=true CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS=true \
    quietly make CARGOFLAGS=--locked
sh tests/symbols.sh build/libdungeon.so build/libdungeon.a
for linker in ld.gold ld.lld; do
    quietly make LD=$linker test-harness
    sh tests/symbols.sh build/libdungeon.so build/libdungeon.a
done
quietly make test-harness test-host test-examples CFLAGS='-g -Werror'
quietly make test-harness test-examples CC='env clang' CFLAGS='-O2 -Werror'

echo "-- CMake's targets behave as native ones do"
for generator in 'Unix Makefiles' Ninja; do
    project="$WORK/My Game's (é) & $generator"
    cmake_project "$project" 'add_subdirectory(dungeon)
install(TARGETS app)
install(IMPORTED_RUNTIME_ARTIFACTS dungeon::dungeon LIBRARY DESTINATION lib)'
    copy_source "$project/dungeon"
    quietly cmake -G "$generator" -S "$project" -B "$project/my build"
    quietly cmake --build "$project/my build"
    quietly cmake --build "$project/my build" --clean-first
    quietly cmake --install "$project/my build" --prefix "$project/shipped"
    prints_answers 1 "$project/my build/app_static"
    prints_answers 1 env LD_LIBRARY_PATH="$project/shipped/lib" "$project/shipped/bin/app"
done
[ ! -e "$WORK/My" ]
make -s install CARGO=false PREFIX="$project/a prefix" LIBDIR="$project/a lib" includedir="$project/its headers"
cmake_project "$WORK/apart" 'find_package(dungeon 1 CONFIG REQUIRED)'
quietly cmake -S "$WORK/apart" -B "$WORK/apart/build" -Ddungeon_DIR="$project/a lib/cmake/dungeon"
quietly cmake --build "$WORK/apart/build"
prints_answers 1 "$WORK/apart/build/app"

echo '-- ranges of versions'
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
configure_with() {
    cmake_project "$WORK/range" "find_package(dungeon $1 CONFIG REQUIRED)"
    cmake -S "$WORK/range" -B "$WORK/range/build" -Ddungeon_DIR="$project/a lib/cmake/dungeon"
}
for range in "1...$version" '1...<2' "$version...3"; do quietly configure_with "$range"; done
for range in "1...<$version" 0...1 2...3 1.99; do fails_with 'requested version' configure_with "$range"; done

echo '-- pkg-config names no system folder'
for libdir in lib lib/x86_64-linux-gnu/; do
    make -s install CARGO=false DESTDIR="$WORK/system" PREFIX=/usr LIBDIR=$libdir
    [ "$(PKG_CONFIG_PATH=$WORK/system/usr/$libdir/pkgconfig pkg-config --cflags --libs dungeon | xargs)" = -ldungeon ]
done

echo '-- offline, as the manual says'
quietly bash -ec "$(blocks docs/linking.md 'sh vendor')"
export CARGO_HOME=$WORK/no-home CARGOFLAGS=--offline
quietly make BUILD=offline
grep -q 'Compiling libc' "$LOG"
if grep -E 'cbindgen|clap' "$LOG"; then exit 1; fi
# This fails if any of the command's crates is missing.
cargo metadata --offline --locked --format-version 1 >/dev/null
