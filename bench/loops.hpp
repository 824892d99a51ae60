// The loops that a C++ user would write instead. They check nothing, and work in 32 bits.
#include <dungeon.hpp>

#include <algorithm>

using Level = std::vector<std::vector<int>>;
using Values = std::vector<int64_t>;

namespace loops {

constexpr int blocked = INT32_MAX / 2;

// Returns `len` copies of `value`, in memory that is reused so that its allocation is not timed.
inline int *scratch(size_t len, int value) {
    static std::vector<int> space(1 << 21);
    return std::fill_n(space.data(), len, value) - len;
}

// A branch is faster than a conditional move where it is rarely taken, so each loop has both forms.
enum form { by_move, by_branch };

// Returns `value` if it is positive, and otherwise `fallback`.
template <form Form, class T> T positive_or(T value, T fallback) {
    if (Form == by_branch && __builtin_expect(value < 1, 0)) {
        // This stops the compiler from turning the branch into a move.
        __asm__ volatile("");
        return fallback;
    }
    return value < 1 ? fallback : value;
}

// The rolling row. `row_at` returns the rooms of a row.
template <form Form, class RowAt> int64_t rolling_row(size_t rows, size_t cols, RowAt row_at) {
    int *const needs = scratch(cols, blocked);
    needs[cols - 1] = 1;
    for (size_t row = rows; row-- > 0;) {
        const int *const rooms = row_at(row);
        int need = blocked;
        for (size_t col = cols; col-- > 0;)
            needs[col] = need = positive_or<Form>(std::min(need, needs[col]) - rooms[col], 1);
    }
    return needs[0];
}

template <form Form> [[gnu::noinline]] int64_t min_hp(const Level &level) {
    return rolling_row<Form>(level.size(), level[0].size(),
                             [&](size_t row) { return level[row].data(); });
}

template <form Form>
[[gnu::noinline]] Values batch(const std::vector<int> &cells, size_t rows, size_t cols) {
    Values answers(cells.size() / rows / cols);
    for (size_t k = 0; k < answers.size(); k++)
        answers[k] = rolling_row<Form>(rows, cols,
                                       [&](size_t row) { return &cells[(k * rows + row) * cols]; });
    return answers;
}

template <form Form, class Need> void fill_table(const Level &level, Need *table) {
    const size_t rows = level.size(), cols = level[0].size();
    Need *needs = table + (rows - 1) * cols, need = 1;
    for (size_t col = cols; col-- > 0;)
        needs[col] = need = positive_or<Form, Need>(need - level[rows - 1][col], 1);
    for (size_t row = rows - 1; row-- > 0;) {
        const int *const rooms = level[row].data();
        needs -= cols;
        need = blocked;
        for (size_t col = cols; col-- > 0;)
            needs[col] = need =
                positive_or<Form, Need>(std::min(need, needs[col + cols]) - rooms[col], 1);
    }
}

template <form Form> [[gnu::noinline]] Values table(const Level &level) {
    Values needs(level.size() * level[0].size());
    fill_table<Form>(level, needs.data());
    return needs;
}

template <form Form> [[gnu::noinline]] dungeon::route best_route(const Level &level) {
    const size_t rows = level.size(), cols = level[0].size(), len = rows + cols - 1;
    int *const needs = scratch(0, 0);
    fill_table<Form>(level, needs);
    dungeon::route best{needs[0], std::string(len - 1, 'R'), std::vector<dungeon::room>(len),
                        Values(len), 0};
    int64_t health = needs[0];
    for (size_t i = 0, row = 0; i < len; i++) {
        const size_t col = i - row, here = row * cols + col;
        best.rooms[i] = {row, col};
        best.health[i] = health += level[row][col];
        best.bottleneck = health < best.health[best.bottleneck] ? i : best.bottleneck;
        if (row + 1 < rows && (col + 1 == cols || needs[here + cols] < needs[here + 1])) {
            best.moves[i] = 'D';
            row++;
        }
    }
    return best;
}

// Returns the health on leaving the exit, and passes `record` the health on entering each room.
template <form Form, class Record>
int64_t sweep_health(const Level &level, int start_hp, Record record) {
    const size_t cols = level[0].size();
    int *const leaving = scratch(cols, -blocked);
    leaving[0] = start_hp;
    for (const std::vector<int> &row : level) {
        int health = -blocked;
        for (size_t col = 0; col < cols; col++) {
            health = std::max(health, leaving[col]);
            record(std::max(health, 0));
            leaving[col] = health = positive_or<Form>(health + row[col], -blocked);
        }
    }
    return std::max(leaving[cols - 1], 0);
}

template <form Form> [[gnu::noinline]] Values health_table(const Level &level, int start_hp) {
    Values table(level.size() * level[0].size());
    sweep_health<Form>(level, start_hp,
                       [next = table.data()](int health) mutable { *next++ = health; });
    return table;
}

template <form Form> [[gnu::noinline]] int64_t exit_hp(const Level &level, int start_hp) {
    return sweep_health<Form>(level, start_hp, [](int) {});
}

[[gnu::noinline]] inline int64_t route_min_hp(const Level &level, const std::string &moves) {
    int64_t change = level[0][0], lowest = change;
    for (size_t i = 0, row = 0; i < moves.size(); i++) {
        row += moves[i] == 'D';
        lowest = std::min(lowest, change += level[row][i + 1 - row]);
    }
    return std::max<int64_t>(1, 1 - lowest);
}

} // namespace loops
