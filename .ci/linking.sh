# shellcheck shell=bash
# Installs from the packaged source, moves the prefix, and uses it as the docs say.

# The fenced blocks of a page that have the given info string.
blocks() { awk -v fence='```'"$2" '/^```/ { inside = $0 == fence; next } inside' "$ROOT/$1"; }
# Fails unless the command prints the answer to the examples' grid exactly this many times.
prints_answers() {
    "${@:2}" | tee "$WORK/output"
    [ "$(grep -cx 'Least starting health: 11' "$WORK/output")" = "$1" ]
}

cargo package -q --allow-dirty --no-verify --target-dir "$WORK/package"
cd "$WORK" || exit
mkdir source
tar -xzf package/package/dungeon-*.crate -C source --strip-components=1
cp -R source checkout

echo '-- a read-only tree, and an install with no cargo'
chmod -R a-w source
listing() { find source -printf '%p %T@\n'; }
before=$(listing)
variables=(-s -C source BUILD="$WORK/build" PREFIX=/opt/dungeon LIBDIR=/opt/dungeon/lib/multiarch)
make "${variables[@]}"
make "${variables[@]}" CARGO=false DESTDIR="$WORK/stage" install
make "${variables[@]}" CARGO=false DESTDIR="$WORK/undone" install
make "${variables[@]}" CARGO=false DESTDIR="$WORK/undone" uninstall
[ -z "$(find undone ! -type d)" ]
[ "$(listing)" = "$before" ]
mv stage/opt/dungeon moved
rm -rf build
lib=$WORK/moved/lib/multiarch
export PKG_CONFIG_PATH=$lib/pkgconfig LD_LIBRARY_PATH=$lib dungeon_DIR=$lib/cmake/dungeon

echo '-- the shared library is lean'
(cd source && sh tests/symbols.sh "$lib/libdungeon.so" "$lib/libdungeon.a")
strip "$lib/libdungeon.so" -o stripped.so
echo "stripped: $(wc -c <stripped.so) bytes"
[ "$(wc -c <stripped.so)" -le $((96 * 1024)) ]
[ "$(objdump -p stripped.so | awk '/NEEDED|SONAME/ { print $2 }' | xargs)" = 'libc.so.6 libdungeon.so.1' ]

echo '-- the archive is a good neighbour'
for compiler in gcc clang tcc; do
    $compiler -Imoved/include source/examples/c/min_hp.c "$lib/libdungeon.a" -o static
    prints_answers 1 ./static
done
echo '#[no_mangle] pub extern "C" fn other() -> i32 { 7.to_string().len() as i32 }' >other.rs
rustc -O --crate-type staticlib other.rs
echo '#include <dungeon.h>
int other(void);
int main(void) { return other() != 1 || *dungeon_version() != 49; }' >both.c
cc -Imoved/include both.c "$lib/libdungeon.a" libother.a -o both && ./both || exit
cc -Imoved/include both.c libother.a "$lib/libdungeon.a" -o both && ./both || exit
echo '#include <dungeon.h>
#include <math.h>
int main(int n, char **v) { return fmod(n, 2) + sqrt(n) + !dungeon_version(); }' >maths.c
cc -Imoved/include maths.c "$lib/libdungeon.a" -lm -o maths
[ "$(nm -u maths | grep -cE ' (fmod|sqrt)@')" = 2 ]

echo '-- CMake, installed and fetched'
git -C checkout init -q
git -C checkout add .
git -C checkout -c user.name=ci -c user.email=ci@example.invalid commit -qm 'The packaged source'
for way in found fetched; do
    mkdir $way
    cp source/examples/c/min_hp.c $way/main.c
    {
        echo 'cmake_minimum_required(VERSION 3.14)
project(user C)
add_executable(app main.c)
add_executable(app_static main.c)'
        blocks docs/linking.md "cmake $way"
        echo 'target_link_libraries(app_static PRIVATE dungeon::dungeon_static)'
    } >$way/CMakeLists.txt
    cmake -S $way -B $way/build -DDUNGEON_URL="file://$WORK/checkout" -DDUNGEON_TAG=HEAD --no-warn-unused-cli >/dev/null
    cmake --build $way/build -j2 >/dev/null
    prints_answers 1 env -u LD_LIBRARY_PATH $way/build/app
    prints_answers 1 env -u LD_LIBRARY_PATH $way/build/app_static
    [ "$(objdump -p $way/build/app $way/build/app_static | grep -c 'NEEDED.*libdungeon')" = 1 ]
done

echo '-- the commands in the docs, as printed'
cd checkout || exit
prints_answers 1 bash -ec "$(blocks README.md 'sh tested')"
prints_answers 2 bash -ec "$(blocks docs/linking.md 'sh tested')"
prints_answers 9 env CXXFLAGS='-Wall -Wextra -Werror' bash -ec "$(blocks docs/languages.md 'sh tested')"
[ "$(grep -c '^Error: The grid is empty' "$WORK/output")" = 8 ]

echo '-- the examples, closer up'
(cd examples/go && go vet)
javac -Xlint:all -Werror -cp /usr/share/java/jna.jar -d "$WORK" examples/java/Dungeon.java
mcs -warnaserror -out:"$WORK/lint.exe" examples/csharp/Program.cs
gfortran -std=f2008 -Wall -Wextra -Werror -fsyntax-only examples/fortran/main.f90
cobc -Wall -Werror -fsyntax-only examples/cobol/main.cob
PYTHONPATH=examples/python python3 tests/test_python.py
python3 examples/python/heatmap.py "$WORK/heatmap.png"
grep -q PNG "$WORK/heatmap.png"
