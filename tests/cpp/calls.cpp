// Tests of dungeon.hpp. The C library's own tests cover the results on large grids.
#include <dungeon.hpp>

#include <array>
#include <cstdio>
#include <deque>
#include <list>
#if __cplusplus >= 202002L
#include <ranges>
#include <span>
#include <sstream>
#endif
#ifdef WITH_EIGEN
#include <Eigen/Core>
#endif

using Rows = std::vector<std::vector<int>>;
using Values = std::vector<int64_t>;

static int passed, failed;

static void expect(bool condition, int line) {
    (condition ? passed : failed)++;
    if (!condition)
        std::printf("tests/cpp/calls.cpp:%d: failed\n", line);
}
#define EXPECT(...) expect((__VA_ARGS__), __LINE__)

template <class Call> static bool fails(dungeon_status status, const char *words, Call call) {
    try {
        call();
    } catch (const dungeon::error &error) {
        return error.status() == status &&
               std::string(error.what()).find(words) != std::string::npos;
    }
    return false;
}
#define EXPECT_ERROR(name, words, ...)                                                             \
    EXPECT(fails(DUNGEON_ERR_##name, words, [&] { (void)(__VA_ARGS__); }))

static const Rows example = {{-1, -2, -3}, {-9, -9, -4}};

template <class Grid> static void expect_example(Grid &&grid) {
    EXPECT(*dungeon::min_hp(grid) == 11);
    EXPECT(!dungeon::min_hp(grid, 10) && !dungeon::best_route(grid, 10));
    EXPECT((*dungeon::best_route(grid)).moves == "RRD");
    EXPECT(*dungeon::route_min_hp(grid, "drr") == 24 && !dungeon::route_min_hp(grid, "DRR", 23));
    EXPECT(dungeon::route_health(grid, "DRR", 11) == Values{11, 10, 1, 0, 0});
    EXPECT(dungeon::table(grid, 20) == Values{11, 10, 8, dungeon::unreachable, 14, 5});
    EXPECT(dungeon::health_table(grid, 11) == Values{11, 10, 8, 10, 8, 5});
    EXPECT(dungeon::exit_hp(grid, 20, 20) == 10 && dungeon::exit_hp(grid, 10) == 0);
    EXPECT(dungeon::min_hp(grid).has_value() && !dungeon::min_hp(grid, 10).has_value());
}

// A range that returns each row of the example by value.
struct MadeOnTheFly {
    size_t row;
    MadeOnTheFly begin() const { return {0}; }
    MadeOnTheFly end() const { return {example.size()}; }
    bool operator!=(MadeOnTheFly other) const { return row != other.row; }
    void operator++() { row++; }
    std::vector<int> operator*() const { return example[row]; }
};

// A range that yields references to one row, which it refills.
struct ReusesItsRow {
    size_t row;
    std::vector<int> rooms;
    ReusesItsRow begin() const { return {0, {}}; }
    ReusesItsRow end() const { return {example.size(), {}}; }
    bool operator!=(const ReusesItsRow &other) const { return row != other.row; }
    void operator++() { row++; }
    const std::vector<int> &operator*() { return rooms = example[row]; }
};

static void every_form_of_grid() {
    int array[2][3] = {{-1, -2, -3}, {-9, -9, -4}};
    int map[4][5] = {{-1, -2, -3}, {-9, -9, -4}};
    const std::vector<int> flat = {-1, -2, -3, -9, -9, -4};
    const int by_column[] = {-1, -9, -2, -9, -3, -4};
    expect_example(example);
    expect_example(array);
    expect_example(std::array<std::array<int, 3>, 2>{{{-1, -2, -3}, {-9, -9, -4}}});
    expect_example(std::list<std::vector<int>>(example.begin(), example.end()));
    expect_example(std::deque<std::array<int, 3>>{{-1, -2, -3}, {-9, -9, -4}});
    expect_example(MadeOnTheFly{});
    expect_example(ReusesItsRow{});
    expect_example(dungeon::view(flat, 2, 3));
    expect_example(dungeon::view(map, 2, 3));
    expect_example(dungeon_grid{by_column, 2, 3, 1, 2, 0, 0});
#if __cplusplus >= 202002L
    expect_example(std::array<std::span<int>, 2>{std::span(map[0], 3), std::span(map[1], 3)});
#endif
}

// clang 14 cannot compile the views of libstdc++.
#if __cplusplus >= 202002L && (!defined(__clang__) || __clang_major__ >= 16)
struct Row : std::vector<int> {
    Row() : std::vector<int>(3) {}
    friend std::istream &operator>>(std::istream &in, Row &row) {
        return in >> row[0] >> row[1] >> row[2];
    }
};

static void standard_views() {
    std::istringstream text("-1 -2 -3\n-9 -9 -4");
    EXPECT(*dungeon::min_hp(std::views::istream<Row>(text)) == 11);
    const auto as_block = [](const std::vector<int> &row) { return Rows{row}; };
    expect_example(example | std::views::transform(as_block) | std::views::join);
    expect_example(example | std::views::take_while([](auto &row) { return !row.empty(); }));
}
#else
static void standard_views() { std::puts("skipped: the standard views, which need C++20 ranges"); }
#endif

// A container whose iterator does not follow its memory.
struct Reversed : std::vector<int> {
    using std::vector<int>::vector;
    auto begin() const { return rbegin(); }
};

static void rooms_that_are_not_contiguous() {
    const Reversed row = {-3, -2, -1};
    EXPECT_ERROR(INVALID, "not contiguous", dungeon::min_hp(std::vector<Reversed>{row}));
    EXPECT_ERROR(INVALID, "not contiguous", dungeon::view(row, 1, 3));
    EXPECT_ERROR(INVALID, "not contiguous", dungeon::batch(row, 1, 3));
}

#ifdef WITH_EIGEN
static void eigen() {
    const Eigen::MatrixXi m{{-1, -2, -3}, {-9, -9, -4}};
    EXPECT_ERROR(INVALID, "not contiguous", dungeon::min_hp(m.rowwise()));
    const auto top_row = m.row(0);
    EXPECT_ERROR(INVALID, "not contiguous", dungeon::view(top_row, 1, 3));

    const Eigen::Matrix<int, 2, 3, Eigen::RowMajor> by_row = m;
    expect_example(by_row.rowwise());
    const Eigen::VectorXi flat = by_row.reshaped<Eigen::RowMajor>();
    expect_example(dungeon::view(flat, 2, 3));
}
#else
static void eigen() { std::puts("skipped: Eigen's matrices, which need -DWITH_EIGEN"); }
#endif

static void many_rows() {
    for (size_t rows : {63u, 64u, 65u, 126u, 127u, 512u, 513u, 1023u, 1024u}) {
        Rows grid;
        std::vector<int> flat;
        for (size_t row = 0; row < rows; row++) {
            grid.push_back({-static_cast<int>(row), -static_cast<int>(row % 7)});
            flat.insert(flat.end(), grid.back().begin(), grid.back().end());
        }
        const Values needs = dungeon::table(dungeon::view(flat, rows, 2));
        EXPECT(*dungeon::min_hp(grid) == needs[0] && dungeon::table(grid) == needs);
        const dungeon::route best = *dungeon::best_route(grid);
        EXPECT(*dungeon::route_min_hp(grid, best.moves) == needs[0]);
        EXPECT(dungeon::route_health(grid, best.moves, needs[0]).back() == best.health.back());
        EXPECT(dungeon::exit_hp(grid, needs[0]) == 1);
    }
}

static void a_route() {
    const auto route = dungeon::best_route(Rows{{9, -5, 4}, {dungeon::wall, -9, -4}}, 6);
    EXPECT(route->min_hp == 1 && route->moves == "RRD" && route->health == Values{6, 1, 5, 1});
    EXPECT(route->rooms.size() == 4 && route->rooms[3].row == 1 && route->rooms[3].col == 2);
    EXPECT(route->bottleneck == 1);

    size_t cols = 0;
    for (dungeon::room room : (*dungeon::best_route(example)).rooms)
        cols += room.col;
    EXPECT(cols == 5);

    const auto single = dungeon::best_route(Rows{{-4}});
    EXPECT(single->moves.empty() && single->health == Values{1} && single->bottleneck == 0);
}

static void caps_and_edits() {
    std::vector<int> cells = {10, -8};
    dungeon_grid grid = dungeon::view(cells, 1, 2);
    grid.max_hp = 8;
    EXPECT(dungeon::min_hp(grid).value_or(-1) == -1 && dungeon::min_hp(grid, 9).value_or(-1) == 1);
    cells[1] = -7;
    EXPECT(*dungeon::min_hp(grid) == 1 && *dungeon::min_hp(grid, DUNGEON_MAX_CAP) == 1);
    EXPECT_ERROR(INVALID, "4294967296", dungeon::min_hp(grid, int64_t{1} << 32));
    EXPECT_ERROR(INVALID, "-1", dungeon::table(example, -1));
}

static void batches() {
    const std::vector<int> cells = {-1, -2, 5, -3, -60, -70};
    EXPECT(dungeon::batch(cells, 1, 2, 100) == Values{4, 1, dungeon::unreachable});
    EXPECT(dungeon::batch(std::vector<int>(), 1, 2).empty());
    EXPECT_ERROR(INVALID, "6 rooms, which are not whole grids of 2 x 2",
                 dungeon::batch(cells, 2, 2));
    EXPECT_ERROR(INVALID, "whole grids", dungeon::batch(cells, SIZE_MAX / 2 + 2, 2));
    EXPECT_ERROR(INVALID, "max_hp", dungeon::batch(cells, 1, 2, -1));
    EXPECT_ERROR(EMPTY, "empty", dungeon::batch(cells, 0, 2));
}

static void failures() {
    auto none = dungeon::best_route(Rows{{dungeon::wall}});
    EXPECT_ERROR(NO_ROUTE, "no route", none->moves);
    EXPECT_ERROR(NO_ROUTE, "no route", *dungeon::min_hp(example, 1));

    EXPECT_ERROR(INVALID, "row 1 has 1 rooms, and row 0 has 2", dungeon::min_hp(Rows{{1, 2}, {3}}));
    EXPECT_ERROR(INVALID, "row 0 has 0", dungeon::table(Rows{{}, {3}}));
    for (const Rows &empty : {Rows(), Rows(3)}) {
        EXPECT_ERROR(EMPTY, "empty", dungeon::min_hp(empty));
        EXPECT_ERROR(EMPTY, "empty", dungeon::best_route(empty));
    }
    for (const char *moves : {"RR", "RRR", "DDR", "RXD", "RRDD", "RRDRRRRR"})
        EXPECT_ERROR(BAD_MOVES, "moves", dungeon::route_min_hp(example, moves));
    EXPECT_ERROR(INVALID, "row 1 has 1", dungeon::route_min_hp(Rows{{1, 2}, {3}}, "RD"));
    EXPECT_ERROR(BAD_MOVES, "moves", dungeon::route_health(example, {}, 5));
    EXPECT_ERROR(INVALID, "starting health", dungeon::health_table(example, 0));
    EXPECT_ERROR(INVALID, "starting health", dungeon::exit_hp(example, 21, 20));
    EXPECT_ERROR(OVERFLOW, "overflow", dungeon::route_health(example, "RRD", INT64_MAX));

    const int flat[6] = {}, map[2][3] = {};
    EXPECT_ERROR(INVALID, "6 rooms, which is not 2 x 2", dungeon::view(flat, 2, 2));
    EXPECT_ERROR(INVALID, "6 rooms", dungeon::view(flat, SIZE_MAX / 2 + 4, 2));
    EXPECT_ERROR(INVALID, "6 rooms", dungeon::view(flat, 6, 0));
    EXPECT_ERROR(INVALID, "2 x 3 rooms, which is too small for 3 x 2", dungeon::view(map, 3, 2));
    EXPECT_ERROR(INVALID, "too small", dungeon::view(map, 1, 4));
    const dungeon_grid huge = {flat, SIZE_MAX / 4, 1, 1, 1, 0, 0};
    EXPECT_ERROR(TOO_LARGE, "too large", dungeon::table(huge));
    EXPECT_ERROR(TOO_LARGE, "too large", dungeon::best_route(huge));
}

int main() {
    every_form_of_grid();
    standard_views();
    rooms_that_are_not_contiguous();
    eigen();
    many_rows();
    a_route();
    caps_and_edits();
    batches();
    failures();
    std::printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
