/* Checks both sides of every size limit, for any pointer width. Sizes are validated before
   pointers, so with NULL cells a size within the limit gives ERR_NULL, and the test needs no
   memory. */
#include "harness.h"

#define WITHIN(call) CHECK(call == DUNGEON_ERR_NULL)
#define BEYOND(call) CHECK(call == DUNGEON_ERR_TOO_LARGE)

#define MAX_CELLS (PTRDIFF_MAX / 4)
#define MAX_NEEDS (PTRDIFF_MAX / 8)
#define LONGEST(most) ((size_t)((most) < INT32_MAX ? (most) : INT32_MAX))

static const dungeon_grid *view(size_t rows, size_t cols, ptrdiff_t row_step, ptrdiff_t col_step) {
    static dungeon_grid grid;
    grid.rows = rows;
    grid.cols = cols;
    grid.row_step = row_step;
    grid.col_step = col_step;
    return &grid;
}

static void check_spans(void) {
    size_t longest = LONGEST(MAX_CELLS), side = (size_t)1 << (sizeof(size_t) * 4 - 1);
    size_t too_long = (size_t)INT32_MAX + 1;
    dungeon_grid grid;
    int sign;
    WITHIN(dungeon_min_hp(NULL, longest, 1, NULL));
    BEYOND(dungeon_min_hp(NULL, longest + 1, 1, NULL));
    WITHIN(dungeon_min_hp64(NULL, 1, longest, NULL));
    BEYOND(dungeon_min_hp64(NULL, 1, longest + 1, NULL));
    WITHIN(dungeon_grid_init(&grid, NULL, side / 2, side - 1));
    BEYOND(dungeon_grid_init(&grid, NULL, side / 2 + 1, side - 1));
    BEYOND(dungeon_min_hp(NULL, INT32_MAX, INT32_MAX, NULL));
    WITHIN(dungeon_solve_rows(NULL, longest, longest, 0, NULL));
    BEYOND(dungeon_solve_rows(NULL, longest + 1, 1, 0, NULL));
    BEYOND(dungeon_solve_rows(NULL, 1, longest + 1, 0, NULL));
    /* Products that wrap to 0. */
    BEYOND(dungeon_min_hp(NULL, side * 2, side * 2, NULL));
    BEYOND(dungeon_solve(view(5, 1, PTRDIFF_MAX / 2 + 1, 1), NULL));
    BEYOND(dungeon_solve(view(2, 2, PTRDIFF_MIN, PTRDIFF_MIN), NULL));

    for (sign = -1; sign <= 1; sign += 2) {
        WITHIN(dungeon_solve(view(2, 1, sign * (MAX_CELLS - 1), 1), NULL));
        BEYOND(dungeon_solve(view(2, 1, sign * MAX_CELLS, 1), NULL));
        WITHIN(dungeon_solve(view(3, 2, -sign, sign * (MAX_CELLS - 3)), NULL));
        BEYOND(dungeon_solve(view(3, 2, -sign, sign * (MAX_CELLS - 2)), NULL));
        WITHIN(dungeon_solve_batch(view(2, 2, 2, 1), 2, sign * (MAX_CELLS - 4), NULL));
        BEYOND(dungeon_solve_batch(view(2, 2, 2, 1), 2, sign * (MAX_CELLS - 3), NULL));
    }
    WITHIN(dungeon_solve(view(INT32_MAX, INT32_MAX, 0, 0), NULL));
    BEYOND(dungeon_solve(view(too_long, 1, 0, 0), NULL));
    BEYOND(dungeon_solve(view(too_long, too_long, 0, 0), NULL));
    BEYOND(dungeon_solve_batch(view(too_long, 1, 0, 0), too_long, 0, NULL));
}

static void check_outputs(void) {
    size_t longest = LONGEST(MAX_NEEDS), side = (size_t)1 << (sizeof(size_t) * 4 - 2);
    WITHIN(dungeon_solve_batch(view(1, 1, 1, 1), longest, 1, NULL));
    BEYOND(dungeon_solve_batch(view(1, 1, 1, 1), longest + 1, 1, NULL));
    WITHIN(dungeon_sweep(view(longest, longest, 1, 1), NULL, 0, NULL, 0));
    BEYOND(dungeon_sweep(view(longest + 1, 1, 1, 1), NULL, 0, NULL, 0));
    BEYOND(dungeon_sweep(view(1, longest + 1, 1, 1), NULL, 0, NULL, 0));
    WITHIN(dungeon_table(view(side - 1, side + 1, 1, 1), NULL, 0));
    BEYOND(dungeon_table(view(side, side, 1, 1), NULL, 0));
    BEYOND(dungeon_table(view(side * 4, side * 4, 1, 1), NULL, 0));
    WITHIN(dungeon_health_table(view(side - 1, side + 1, 1, 1), 1, NULL, 0, NULL));
    BEYOND(dungeon_health_table(view(side, side, 1, 1), 1, NULL, 0, NULL));
    WITHIN(dungeon_route_health(view(longest - 1, 1, 0, 0), NULL, 0, 1, NULL, 0));
    CHECK(dungeon_route_health(view(longest, 1, 0, 0), NULL, 0, 1, NULL, 0) ==
          (sizeof(size_t) == 4 ? DUNGEON_ERR_TOO_LARGE : DUNGEON_ERR_NULL));
    WITHIN(dungeon_route(view(INT32_MAX, 1, 0, 0), NULL, 0, NULL));
    CHECK(dungeon_route(view(INT32_MAX, 2, 0, 0), NULL, 0, NULL) ==
          (sizeof(size_t) == 4 ? DUNGEON_ERR_TOO_LARGE : DUNGEON_ERR_NULL));
}

/* The largest accepted edge, swept through the worst rooms, stays below DUNGEON_UNREACHABLE. */
static void check_edges(void) {
    static const int32_t deepest[] = {-INT32_MAX, -INT32_MAX, -INT32_MAX, -INT32_MAX};
    int64_t limit = INT64_MAX + 3 * (int64_t)INT32_MIN, below[2], right[2];
    dungeon_grid grid;
    CHECK(dungeon_grid_init(&grid, deepest, 2, 2) == DUNGEON_OK);
    below[0] = right[0] = right[1] = DUNGEON_UNREACHABLE;
    below[1] = limit;
    CHECK(dungeon_sweep(&grid, below, 2, right, 2) == DUNGEON_ERR_OVERFLOW);
    below[1] = limit - 1;
    CHECK(dungeon_sweep(&grid, below, 2, right, 2) == DUNGEON_OK && below[0] == INT64_MAX - 4);
    grid.max_hp = INT32_MAX;
    CHECK(dungeon_sweep(&grid, below, 2, right, 2) == DUNGEON_OK &&
          below[0] == DUNGEON_UNREACHABLE);
}

/* The largest accepted starting health does not overflow with the largest potions. */
static void check_starts(void) {
    static const int32_t richest[] = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    int64_t start = INT64_MAX + 3 * (int64_t)INT32_MIN - 1, health[4], at_exit;
    dungeon_grid grid;
    CHECK(dungeon_grid_init(&grid, richest, 2, 2) == DUNGEON_OK);
    CHECK(dungeon_health_table(&grid, start, health, 4, &at_exit) == DUNGEON_OK &&
          at_exit == INT64_MAX - 4);
    CHECK(dungeon_route_health(&grid, "RD", 2, start, health, 4) == DUNGEON_OK &&
          health[3] == INT64_MAX - 4);
    grid.max_hp = DUNGEON_MAX_CAP;
    CHECK(dungeon_health_table(&grid, INT32_MAX, health, 4, &at_exit) == DUNGEON_OK &&
          at_exit == INT32_MAX);
}

void check_limits(void) {
    check_spans();
    check_outputs();
    check_edges();
    check_starts();
}
