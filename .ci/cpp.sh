# shellcheck shell=bash
# Tests dungeon.hpp with both compilers and both standards, under the sanitizers. `make test` has
# covered g++ as C++17.

make -s CFLAGS='-O2 -Werror'
sanitize='-fsanitize=address,undefined -fno-sanitize-recover=all'
eigen='-DWITH_EIGEN -isystem /usr/include/eigen3'
for compiler in "g++ -std=c++20 -O2" "clang++ -std=c++17 $sanitize" "clang++ -std=c++20 $sanitize"; do
    echo "-- $compiler"
    # Older ASan runtimes clash with some kernels' address randomisation.
    CXX=${compiler%% *} CXXFLAGS="${compiler#* } $eigen -Werror" LDFLAGS='' setarch -R sh tests/cpp/run.sh build/libdungeon.a
done
