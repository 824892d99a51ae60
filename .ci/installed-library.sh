# shellcheck shell=bash
# Installs from the source archive and moves the prefix. Then follows the docs with that prefix and
# with the binary archive.

make -s dist CFLAGS='-O2 -Werror'
mkdir "$WORK/linking" && cd "$WORK/linking" || exit
WORK=$PWD
for package in "$ROOT"/build/dist/*; do
    [ "$(tar -tzf "$package" | cut -d/ -f1 | uniq)" = "$(basename "$package" .tar.gz)" ]
    tar -xzf "$package"
done
mv dungeon-*-linux-gnu binary
mv dungeon-* source
cp -R source checkout

echo '-- the binary package'
cmp binary/include/dungeon.hpp source/include/dungeon.hpp
cmp binary/README.md source/packaging/binary-readme.md
(cd binary && prints_answers 2 bash -ec "$(blocks packaging/binary-readme.md 'sh tested')")
# shellcheck disable=SC2046
cc binary/min_hp.c $(PKG_CONFIG_PATH=binary/lib/pkgconfig pkg-config --cflags --libs dungeon) -o prebuilt
prints_answers 1 env LD_LIBRARY_PATH=binary/lib ./prebuilt

echo '-- a read-only tree, and an install with no cargo'
chmod -R a-w source
listing() { find source -printf '%p %T@\n'; }
before=$(listing)
variables=(-s -C source BUILD="$WORK/build" PREFIX=/opt/dungeon LIBDIR=/opt/dungeon/lib/multiarch)
make "${variables[@]}"
make "${variables[@]}" CARGO=false DESTDIR="$WORK/stage" install
make "${variables[@]}" CARGO=false DESTDIR="$WORK/undone" install
make "${variables[@]}" CARGO=false DESTDIR="$WORK/undone" uninstall
has_no_files undone
[ "$(listing)" = "$before" ]
mv stage/opt/dungeon moved
rm -rf build
lib=$WORK/moved/lib/multiarch
export PKG_CONFIG_PATH=$lib/pkgconfig LD_LIBRARY_PATH=$lib dungeon_DIR=$lib/cmake/dungeon

echo '-- the size and the dependencies of the shared library'
(cd source && sh tests/symbols.sh "$lib/libdungeon.so" "$lib/libdungeon.a")
strip "$lib/libdungeon.so" -o stripped.so
echo "stripped: $(wc -c <stripped.so) bytes"
[ "$(wc -c <stripped.so)" -le $((384 * 1024)) ]
[ "$(objdump -p stripped.so | awk '/NEEDED|SONAME/ { print $2 }' | xargs)" = 'libc.so.6 libdungeon.so.1' ]

echo '-- the archive links with other libraries'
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
commit_all checkout
git -C checkout branch -M main
for way in found fetched; do
    mkdir $way
    cp source/examples/cpp/balancer.cpp $way
    printf '%s\n' 'cmake_minimum_required(VERSION 3.14)' 'project(user CXX)' 'set(CMAKE_CXX_STANDARD 17)' \
        'add_executable(app balancer.cpp)' "$(blocks docs/linking.md "cmake $way")" 'install(TARGETS app)' >$way/CMakeLists.txt
    quietly cmake -S $way -B $way/build -DDUNGEON_URL="file://$WORK/checkout"
    quietly cmake --build $way/build -j2
    env -u LD_LIBRARY_PATH $way/build/app | grep bottleneck
done
objdump -p found/build/app | grep 'NEEDED.*libdungeon'
quietly cmake --install fetched/build --prefix shipped
env -u LD_LIBRARY_PATH shipped/bin/app | grep bottleneck

echo '-- the commands in the docs, as printed'
cd checkout || exit
prints_answers 1 bash -ec "$(blocks README.md 'sh tested')"
prints_answers 2 bash -ec "$(blocks docs/linking.md 'sh tested')"
PATH=$TOOLS/java/lib/jvm/bin:$PATH
printed=$(blocks docs/languages.md 'text printed')
bash -ec "$(blocks docs/languages.md 'sh tested')" | diff <(for _ in {1..6}; do echo "$printed"; done) -

echo '-- lints of the examples'
(cd examples/go && go vet)
javac -Xlint:all -Werror -d "$WORK" examples/java/Dungeon.java
mcs -warnaserror -out:"$WORK/lint.exe" examples/csharp/Program.cs
gfortran -std=f2018 -Wall -Wextra -Werror -fsyntax-only examples/fortran/main.f90
cobc -Wall -Werror -fsyntax-only examples/cobol/main.cob
