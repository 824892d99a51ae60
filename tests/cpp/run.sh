#!/bin/sh
# run.sh ARCHIVE: tests dungeon.hpp and its example with $CXX and $CXXFLAGS.
set -eu
archive=$1
# shellcheck source=tests/expect.sh
. tests/expect.sh

compile() { eval "$CXX -std=c++17 -Wall -Wextra -Wconversion -pedantic -Iinclude ${CXXFLAGS-} \"\$@\""; }
build() {
    set -- "$@" "$archive" -o "$work/program"
    eval "compile \"\$@\" $LDFLAGS"
}

if ! compile --version >/dev/null 2>&1; then
    echo 'skipped: the tests of dungeon.hpp, because there is no C++ compiler'
    exit
fi

build tests/cpp/calls.cpp
"$work/program"

build -fno-exceptions -fno-rtti tests/cpp/lean.cpp
expect 0 'The sum is 29' "$work/program"
# shellcheck disable=SC2016
expect 0 ABRT sh -c 'ulimit -c 0; "$0" fail; kill -l $?' "$work/program"

build examples/cpp/balancer.cpp
expect 0 'The first needs 25 health, by RRDRRRDRRRRRDDDDRD.' "$work/program"

# Each page's blocks form one program, and state their results as assertions.
for page in docs/cpp.md docs/recipes.md; do
    {
        printf '#include <algorithm>\n#include <cassert>\n#include <dungeon.hpp>\nint main() {\n'
        sh tests/blocks.sh $page cpp
        echo '}'
    } >"$work/manual.cpp"
    grep -q 'assert(' "$work/manual.cpp"
    build -UNDEBUG "$work/manual.cpp"
    "$work/program"
done

# must_not_compile PATTERN STATEMENTS [HEADER]: the compiler's message must match the pattern.
must_not_compile() {
    echo "#include <dungeon.hpp>
#include <${3:-deque}>
using std::vector;
void mistake(vector<vector<int>> level) { (void)level; $2; }" >"$work/mistake.cpp"
    expect 1 "error.*$1" compile -fsyntax-only "$work/mistake.cpp"
}
for grid in 'vector<vector<double>>' 'vector<vector<int64_t>>' 'vector<vector<int8_t>>' \
    'vector<std::deque<int>>' 'vector<int>'; do
    must_not_compile 'rooms must be int32_t' "dungeon::min_hp($grid())"
done
must_not_compile 'rooms must be int32_t' 'unsigned map[2][2] = {}; dungeon::view(map, 2, 2)'
must_not_compile 'rooms must be int32_t' 'dungeon::batch(vector<float>(4), 2, 2)'
must_not_compile 'view of a temporary' 'dungeon::view(vector<int>(4), 2, 2)'
must_not_compile 'operand' '(void)(dungeon::min_hp(level) <= 50)'
must_not_compile 'conver' 'int64_t hp = dungeon::min_hp(level); (void)hp'
must_not_compile 'deleted' 'for (auto room : dungeon::best_route(level)->rooms) (void)room'
case ${CXXFLAGS-} in *-DWITH_EIGEN*)
    {
        printf '#include <Eigen/Core>\n#include <dungeon.hpp>\nint main() {\n'
        echo 'Eigen::MatrixXi m{{-1, -2, -3}, {-9, -9, -4}};'
        sh tests/blocks.sh docs/cpp.md 'cpp eigen'
        echo 'return (*dungeon::best_route(grid)).moves != "RRD"; }'
    } >"$work/matrix.cpp"
    build "$work/matrix.cpp"
    "$work/program"
    for matrix in 'Eigen::MatrixXi m(2, 3)' 'Eigen::Matrix<int, 4, 4, Eigen::RowMajor> map; auto m = map.block(0, 0, 2, 3)'; do
        must_not_compile 'dungeon_grid for a matrix' "$matrix; dungeon::view(m, 2, 3)" Eigen/Core
        must_not_compile 'dungeon_grid for a matrix' "$matrix; dungeon::batch(m, 2, 3)" Eigen/Core
    done
    ;;
esac
echo 'The C++ example and manual give their stated results, and the mistakes do not compile.'
