// dungeon for C++17: the least starting health for a right/down walk through a grid.
//
// This header calls only the functions of dungeon.h, which explains the problem. Link the C library
// as usual.
//
//     std::vector<std::vector<int>> level = {{0, dungeon::wall}, {-3, 0}};
//     if (auto route = dungeon::best_route(level, /* max_hp */ 100))
//         std::cout << route->min_hp << " by " << route->moves;   // 4 by DR
//
// GRIDS
//
// A `grid` is either of these. No function keeps it, so an edit shows in the next call.
//
// - Any range of contiguous rows of int32_t, such as std::vector<std::vector<int>>, int[R][C] or
//   std::array<std::array<int, C>, R>. A row needs data(), size() and begin(). If the grid is a
//   vector or an array, min_hp, route_min_hp and route_health read its rows in place, and the
//   other functions copy them unless they are back to back in memory. The rows of any other range
//   are always copied.
// - A dungeon_grid, from view() or of your own. Use one for a matrix.
//
// CAPS
//
// `max_hp` is the cap on health, from 1 to DUNGEON_MAX_CAP. The default of 0 means no cap, or the
// dungeon_grid's own.
//
// FAILURES
//
// A level with no route gives an empty `result`. Every other failure throws dungeon::error, except
// that a standard container throws std::bad_alloc as usual. Where exceptions are disabled, the
// header calls std::abort instead. "The argument errors" below are:
//
//     DUNGEON_ERR_EMPTY       The grid has no rows or no columns.
//     DUNGEON_ERR_INVALID     The rows differ in length, the rooms of a row or of a container are
//                             not contiguous, or max_hp is out of range.
//     any from dungeon.h      A dungeon_grid is invalid, or the grid is too large.

#ifndef DUNGEON_HPP
#define DUNGEON_HPP

#include "dungeon.h"

// Not every standard library compiles with these macros, which <windows.h> defines.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>
#pragma pop_macro("max")
#pragma pop_macro("min")

namespace dungeon {

// A room that cannot be crossed.
inline constexpr int32_t wall = DUNGEON_WALL;

// The need of a room from which no health reaches the exit.
inline constexpr int64_t unreachable = DUNGEON_UNREACHABLE;

// The exception for a failed call. what() names the cause.
class error : public std::runtime_error {
  public:
    error(dungeon_status status, const std::string &message)
        : std::runtime_error(message), status_(status) {}

    // Returns one of the DUNGEON_ERR_ values.
    dungeon_status status() const noexcept { return status_; }

  private:
    dungeon_status status_;
};

// A value, or nothing if there is no route.
//
// Unlike a std::optional, a result cannot be compared with a number. `std::nullopt <= 50` is true,
// so a sealed level would pass for an easy one.
template <class T> class result {
  public:
    result() = default;
    explicit result(T value) : value_(std::move(value)) {}

    // Return true if there is a route.
    bool has_value() const noexcept { return value_.has_value(); }
    explicit operator bool() const noexcept { return has_value(); }

    // Return the value, or fail with DUNGEON_ERR_NO_ROUTE. A temporary result gives its value away,
    // so that a reference to it cannot dangle.
    T &operator*() & { return checked(value_); }
    const T &operator*() const & { return checked(value_); }
    T operator*() && { return std::move(**this); }
    T operator*() const && { return **this; }

    // Access a member of the value, or fail with DUNGEON_ERR_NO_ROUTE. For a temporary result,
    // write (*best_route(grid)).rooms, or give the result a name.
    T *operator->() & { return &**this; }
    const T *operator->() const & { return &**this; }
    void operator->() const && = delete;

    // Returns the value, or `fallback` if there is no route.
    T value_or(T fallback) const { return value_.value_or(std::move(fallback)); }

  private:
    template <class Optional> static auto &checked(Optional &value);

    std::optional<T> value_;
};

// The position of a room, counted from 0.
struct room {
    size_t row, col;
};

// A route from the entrance to the exit.
struct route {
    // The least starting health that survives the route.
    int64_t min_hp;
    // The letters R and D.
    std::string moves;
    // The rooms, from the entrance to the exit.
    std::vector<room> rooms;
    // health[i] is the health after rooms[i], for a knight who starts with min_hp.
    std::vector<int64_t> health;
    // The index of the first room with the least health.
    size_t bottleneck;
};

// Returns a view of a flat container of exactly rows * cols rooms, stored row by row. The view
// points into the container, which therefore cannot be a temporary.
//
// Fails with DUNGEON_ERR_INVALID if the container has another size, and with DUNGEON_ERR_EMPTY.
template <class Cells> dungeon_grid view(const Cells &cells, size_t rows, size_t cols);

// Returns a view of the top-left rows x cols rooms of a larger array.
//
// Fails with DUNGEON_ERR_INVALID if the array is too small, and with DUNGEON_ERR_EMPTY.
template <size_t R, size_t C>
dungeon_grid view(const int32_t (&map)[R][C], size_t rows, size_t cols);

// Returns the least starting health. Unlike dungeon_min_hp, this honours walls.
//
// Fails with the argument errors, and DUNGEON_ERR_NO_MEMORY.
template <class Grid> result<int64_t> min_hp(Grid &&grid, int64_t max_hp = 0);

// Returns a best route. Each step goes to the neighbour with the smaller need, and right on a tie.
//
// Fails with the argument errors, and DUNGEON_ERR_NO_MEMORY.
template <class Grid> result<route> best_route(Grid &&grid, int64_t max_hp = 0);

// Returns the least starting health for your own route of letters R and D, in either case.
//
// Fails with the argument errors, and with DUNGEON_ERR_BAD_MOVES unless the moves end at the exit.
template <class Grid>
result<int64_t> route_min_hp(Grid &&grid, std::string_view moves, int64_t max_hp = 0);

// Plays your own route. Returns start_hp and then the health after each room, which is one more
// value than route::health has. From the room that kills the knight on, the values are 0.
//
// Fails as route_min_hp does, with DUNGEON_ERR_INVALID if start_hp is below 1 or above the cap, and
// with DUNGEON_ERR_OVERFLOW if it is so large that health could overflow.
template <class Grid>
std::vector<int64_t> route_health(Grid &&grid, std::string_view moves, int64_t start_hp,
                                  int64_t max_hp = 0);

// Returns every room's need, row by row. A room with no way to the exit has `unreachable`.
//
// Fails with the argument errors.
template <class Grid> std::vector<int64_t> table(Grid &&grid, int64_t max_hp = 0);

// Returns the most health with which the knight can enter each room, row by row, or 0 where he
// cannot arrive alive. A room is on a survivable route exactly when this is at least its need.
//
// Fails with the argument errors, and for start_hp as route_health does.
template <class Grid>
std::vector<int64_t> health_table(Grid &&grid, int64_t start_hp, int64_t max_hp = 0);

// Returns the most health with which the knight can leave the exit by any route, or 0 if he
// survives none.
//
// Fails as health_table does.
template <class Grid> int64_t exit_hp(Grid &&grid, int64_t start_hp, int64_t max_hp = 0);

// Returns the least starting health, or `unreachable`, for each of the grids that a flat container
// holds back to back. For small grids, this is several times as fast as a loop over min_hp.
//
// Fails with the argument errors, with DUNGEON_ERR_INVALID unless the container holds whole grids,
// and with DUNGEON_ERR_NO_MEMORY.
template <class Cells>
std::vector<int64_t> batch(const Cells &cells, size_t rows, size_t cols, int64_t max_hp = 0);

// The rest of this file is the implementation.

namespace detail {

[[noreturn]] inline void fail([[maybe_unused]] dungeon_status status,
                              [[maybe_unused]] const std::string &message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw error(status, message);
#else
    std::abort();
#endif
}

[[noreturn]] inline void fail(dungeon_status status) {
    fail(status, dungeon_status_message(status));
}

inline void require_ok(dungeon_status status) {
    if (status != DUNGEON_OK)
        fail(status);
}

// Returns false if there is no route, and fails for any other error.
inline bool has_route(dungeon_status status) {
    if (status != DUNGEON_ERR_NO_ROUTE)
        require_ok(status);
    return status == DUNGEON_OK;
}

// Checks the status of a call that was given a buffer of length 0. Such a call validates the other
// arguments, so that nothing is allocated for an invalid grid.
inline void check_arguments(dungeon_status status) {
    if (status != DUNGEON_ERR_BUFFER_TOO_SMALL)
        fail(status);
}

// Returns the `len` values that `write(values, len)` writes.
template <class Write> std::vector<int64_t> values_from(size_t len, Write write) {
    int64_t unused = 0;
    check_arguments(write(&unused, size_t{0}));
    std::vector<int64_t> values(len);
    require_ok(write(values.data(), len));
    return values;
}

inline std::string shape_text(size_t rows, size_t cols) {
    return std::to_string(rows) + " x " + std::to_string(cols);
}

[[noreturn]] inline void fail_for_cap(int64_t max_hp) {
    fail(DUNGEON_ERR_INVALID, "max_hp is " + std::to_string(max_hp) + ", but must be from 0 to " +
                                  std::to_string(DUNGEON_MAX_CAP) + ".");
}

[[noreturn]] inline void fail_for_row(size_t row, size_t len, size_t cols) {
    fail(DUNGEON_ERR_INVALID, "The rows differ in length: row " + std::to_string(row) + " has " +
                                  std::to_string(len) + " rooms, and row 0 has " +
                                  std::to_string(cols) + ".");
}

[[noreturn]] inline void fail_for_gaps() {
    fail(DUNGEON_ERR_INVALID, "The rooms of a row or a container are not contiguous in memory. "
                              "Describe a matrix with a dungeon_grid.");
}

inline int32_t to_cap(int64_t max_hp) {
    if (max_hp < 0 || max_hp > DUNGEON_MAX_CAP)
        fail_for_cap(max_hp);
    return static_cast<int32_t>(max_hp);
}

template <class Range> using data_of = decltype(std::data(std::declval<Range &>()));
template <class Range> using item_of = decltype(*std::begin(std::declval<Range &>()));

// Whether `Cells` has data() and begin(), which both lead to int32_t values in memory.
template <class Cells, class = void> inline constexpr bool holds_rooms = false;
template <class Cells>
inline constexpr bool holds_rooms<Cells, std::void_t<data_of<Cells>, item_of<Cells>>> =
    std::conjunction_v<std::is_convertible<data_of<Cells>, const int32_t *>,
                       std::is_lvalue_reference<item_of<Cells>>>;

// Whether `Rows` keeps all its rows at once, as a vector does. Any other range may reuse or free a
// row when it moves on to the next, even if it yields references.
template <class Rows, class = void> inline constexpr bool stores_rows = false;
template <class Rows>
inline constexpr bool stores_rows<Rows, std::void_t<data_of<Rows>, item_of<Rows>>> =
    std::is_lvalue_reference_v<item_of<Rows>>;

// The rooms of a row or of a flat container.
struct span {
    const int32_t *data;
    size_t size;
};

template <class Cells> span span_of(const Cells &cells) {
    static_assert(holds_rooms<const Cells>,
                  "dungeon: rooms must be int32_t, in contiguous rows that have data(), size() and "
                  "begin(). Convert any other type first. Use dungeon::view for a flat container, "
                  "and a dungeon_grid for a matrix.");
    if constexpr (holds_rooms<const Cells>) {
        const span rooms = {std::data(cells), static_cast<size_t>(std::size(cells))};
        // A row of a column-major matrix also has data() and size(), but its iterator skips cells.
        const auto is_in_place = [&](size_t index) {
            const auto item = std::next(std::begin(cells), static_cast<ptrdiff_t>(index));
            return &*item == rooms.data + index;
        };
        if (rooms.size > 1 && !(is_in_place(1) && is_in_place(rooms.size - 1)))
            fail_for_gaps();
        return rooms;
    } else {
        return {};
    }
}

// Uninitialised space, which is on the stack for up to `Few` values.
template <class T, size_t Few> class buffer {
  public:
    // Returns space for `len` values, in place of any that it has returned before.
    T *allocate(size_t len) {
        if (len <= Few)
            return few_;
        many_.reset(new T[len]);
        return many_.get();
    }

  private:
    T few_[Few];
    std::unique_ptr<T[]> many_;
};

// A `grid` argument and its cap, in the forms that the C functions take.
class grid_argument {
  public:
    template <class Grid> grid_argument(Grid &grid, int64_t max_hp) {
        if constexpr (std::is_same_v<std::remove_cv_t<Grid>, dungeon_grid>)
            view_ = grid;
        else if constexpr (stores_rows<Grid>)
            point_to_rows(grid);
        else
            copy_rows(grid);
        if (max_hp != 0)
            view_.max_hp = to_cap(max_hp);
    }
    grid_argument(const grid_argument &) = delete;
    grid_argument &operator=(const grid_argument &) = delete;

    // Finds the answer, without copying the rooms.
    dungeon_status solve(int64_t *hp) const {
        return scattered_ ? dungeon_solve_rows(scattered_, view_.rows, view_.cols, view_.max_hp, hp)
                          : dungeon_solve(&view_, hp);
    }

    // Returns a view of the rooms, which are first copied if the rows are scattered.
    dungeon_grid as_view() {
        dungeon_grid copy = view_;
        if (scattered_) {
            int32_t *const cells = gathered_.allocate(copy.rows * copy.cols);
            for (size_t row = 0; row < copy.rows; row++)
                std::memcpy(cells + row * copy.cols, scattered_[row], copy.cols * sizeof *cells);
            copy.cells = cells;
        }
        return copy;
    }

    // Like as_view, but copies only the rooms along `moves`, and is right only for those.
    dungeon_grid as_view_along(std::string_view moves) {
        if (!scattered_)
            return view_;
        // With both steps 1, the room after i moves is cells[i]. Moves that miss the exit leave
        // some cells unset, but the library rejects them before it reads a room.
        int32_t *const cells = gathered_.allocate(view_.rows + view_.cols - 1);
        for (size_t i = 0, row = 0; row < view_.rows && i - row < view_.cols; i++) {
            cells[i] = scattered_[row][i - row];
            if (i == moves.size())
                break;
            row += (moves[i] | ('a' - 'A')) == 'd';
        }
        return {cells, view_.rows, view_.cols, 1, 1, view_.max_hp, 0};
    }

  private:
    // Calls `use` with the index and the rooms of each row, and sets the view's size.
    template <class Rows, class Use> void read_rows(Rows &rows, Use use) {
        size_t count = 0, cols = 0;
        for (auto &&row : rows) {
            const span rooms = span_of(row);
            if (count > 0 && rooms.size != cols)
                fail_for_row(count, rooms.size, cols);
            cols = rooms.size;
            use(count++, rooms);
        }
        view_ = {nullptr, count, cols, static_cast<ptrdiff_t>(cols), 1, 0, 0};
    }

    template <class Rows> void point_to_rows(Rows &rows) {
        // A range with data() need not have size(), or an end that std::distance accepts.
        size_t count = 0;
        for ([[maybe_unused]] auto &&row : rows)
            count++;
        const int32_t **const starts = starts_.allocate(count);
        bool has_gaps = false;
        read_rows(rows, [&](size_t row, span rooms) {
            starts[row] = rooms.data;
            has_gaps |= row > 0 && rooms.data != starts[row - 1] + rooms.size;
        });
        if (has_gaps && view_.cols > 0)
            scattered_ = starts;
        else if (count > 0)
            view_.cells = starts[0];
    }

    template <class Rows> void copy_rows(Rows &rows) {
        read_rows(rows, [&](size_t, span rooms) {
            copied_.insert(copied_.end(), rooms.data, rooms.data + rooms.size);
        });
        view_.cells = copied_.data();
    }

    dungeon_grid view_;
    // The start of each row, unless they are back to back. The view then has no cells.
    const int32_t *const *scattered_ = nullptr;
    buffer<const int32_t *, 64> starts_;
    buffer<int32_t, 1024> gathered_;
    std::vector<int32_t> copied_;
};

inline dungeon_grid dense_view(const int32_t *cells, size_t rows, size_t cols) {
    dungeon_grid grid;
    require_ok(dungeon_grid_init(&grid, cells, rows, cols));
    return grid;
}

} // namespace detail

template <class T> template <class Optional> auto &result<T>::checked(Optional &value) {
    if (!value)
        detail::fail(DUNGEON_ERR_NO_ROUTE);
    return *value;
}

template <class Cells> dungeon_grid view(const Cells &cells, size_t rows, size_t cols) {
    const auto [data, size] = detail::span_of(cells);
    // Dividing cannot overflow, as rows * cols could.
    if (cols == 0 ? size != 0 : size % cols != 0 || size / cols != rows)
        detail::fail(DUNGEON_ERR_INVALID, "The container has " + std::to_string(size) +
                                              " rooms, which is not " +
                                              detail::shape_text(rows, cols) + ".");
    return detail::dense_view(data, rows, cols);
}

template <class Cells> dungeon_grid view(const Cells &&, size_t, size_t) {
    static_assert(sizeof(Cells) == 0,
                  "dungeon: a view of a temporary would dangle. Name it first.");
    return {};
}

template <size_t R, size_t C>
dungeon_grid view(const int32_t (&map)[R][C], size_t rows, size_t cols) {
    if (rows > R || cols > C)
        detail::fail(DUNGEON_ERR_INVALID, "The array has " + detail::shape_text(R, C) +
                                              " rooms, which is too small for " +
                                              detail::shape_text(rows, cols) + ".");
    dungeon_grid grid = detail::dense_view(map[0], rows, cols);
    grid.row_step = static_cast<ptrdiff_t>(C);
    return grid;
}

template <class Grid> result<int64_t> min_hp(Grid &&grid, int64_t max_hp) {
    int64_t hp = 0;
    const dungeon_status status = detail::grid_argument(grid, max_hp).solve(&hp);
    return detail::has_route(status) ? result<int64_t>(hp) : result<int64_t>();
}

template <class Grid> result<route> best_route(Grid &&grid, int64_t max_hp) {
    detail::grid_argument argument(grid, max_hp);
    const dungeon_grid rooms = argument.as_view();
    char unused = 0;
    detail::check_arguments(dungeon_route(&rooms, &unused, 0, nullptr));
    const size_t len = rooms.rows + rooms.cols - 1;
    // The library's final NUL lands on the string's own.
    std::string moves(len - 1, 'R');
    int64_t hp = 0;
    if (!detail::has_route(dungeon_route(&rooms, moves.data(), len, &hp)))
        return {};

    detail::buffer<int64_t, 128> space;
    int64_t *const health = space.allocate(len + 1);
    detail::require_ok(dungeon_route_health(&rooms, moves.data(), len - 1, hp, health, len + 1));

    // The moves are unpredictable, so this loop has no branch on them.
    std::vector<room> places(len);
    int64_t lowest = unreachable;
    size_t bottleneck = 0;
    for (size_t i = 0, row = 0; i < len; i++) {
        const int64_t after = health[i + 1];
        bottleneck = after < lowest ? i : bottleneck;
        lowest = after < lowest ? after : lowest;
        places[i] = {row, i - row};
        row += moves[i] == 'D';
    }
    return result<route>(
        {hp, std::move(moves), std::move(places), {health + 1, health + 1 + len}, bottleneck});
}

template <class Grid>
result<int64_t> route_min_hp(Grid &&grid, std::string_view moves, int64_t max_hp) {
    detail::grid_argument argument(grid, max_hp);
    const dungeon_grid rooms = argument.as_view_along(moves);
    int64_t hp = 0;
    const dungeon_status status = dungeon_route_min_hp(&rooms, moves.data(), moves.size(), &hp);
    return detail::has_route(status) ? result<int64_t>(hp) : result<int64_t>();
}

template <class Grid>
std::vector<int64_t> route_health(Grid &&grid, std::string_view moves, int64_t start_hp,
                                  int64_t max_hp) {
    detail::grid_argument argument(grid, max_hp);
    const dungeon_grid rooms = argument.as_view_along(moves);
    return detail::values_from(rooms.rows + rooms.cols, [&](int64_t *health, size_t len) {
        return dungeon_route_health(&rooms, moves.data(), moves.size(), start_hp, health, len);
    });
}

template <class Grid> std::vector<int64_t> table(Grid &&grid, int64_t max_hp) {
    detail::grid_argument argument(grid, max_hp);
    const dungeon_grid rooms = argument.as_view();
    return detail::values_from(rooms.rows * rooms.cols, [&](int64_t *needs, size_t len) {
        return dungeon_table(&rooms, needs, len);
    });
}

template <class Grid>
std::vector<int64_t> health_table(Grid &&grid, int64_t start_hp, int64_t max_hp) {
    detail::grid_argument argument(grid, max_hp);
    const dungeon_grid rooms = argument.as_view();
    return detail::values_from(rooms.rows * rooms.cols, [&](int64_t *health, size_t len) {
        return dungeon_health_table(&rooms, start_hp, health, len, nullptr);
    });
}

template <class Grid> int64_t exit_hp(Grid &&grid, int64_t start_hp, int64_t max_hp) {
    detail::grid_argument argument(grid, max_hp);
    const dungeon_grid rooms = argument.as_view();
    const size_t len = rooms.rows * rooms.cols;
    int64_t hp = 0, unused = 0;
    detail::check_arguments(dungeon_health_table(&rooms, start_hp, &unused, 0, &hp));
    detail::buffer<int64_t, 256> health;
    detail::require_ok(dungeon_health_table(&rooms, start_hp, health.allocate(len), len, &hp));
    return hp;
}

template <class Cells>
std::vector<int64_t> batch(const Cells &cells, size_t rows, size_t cols, int64_t max_hp) {
    const auto [data, size] = detail::span_of(cells);
    const int32_t cap = detail::to_cap(max_hp);
    if (rows == 0 || cols == 0)
        detail::fail(DUNGEON_ERR_EMPTY);
    if (size % cols != 0 || size / cols % rows != 0)
        detail::fail(DUNGEON_ERR_INVALID, "The container has " + std::to_string(size) +
                                              " rooms, which are not whole grids of " +
                                              detail::shape_text(rows, cols) + ".");
    std::vector<int64_t> answers(size / cols / rows);
    detail::require_ok(
        dungeon_solve_batch_flat(data, rows, cols, cap, answers.size(), answers.data()));
    return answers;
}

} // namespace dungeon

#endif
