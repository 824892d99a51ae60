/* Compares each flat call with its twin, on every combination of good and bad arguments. */
#include "harness.h"
#include <string.h>

enum { MOST_GRIDS = 3, MOST_ROOMS = 17 * 19 };

/* The outputs of a flat call, and of its twin. */
static int64_t array[2][MOST_ROOMS + 1], single[2];
/* One bit for each status that has been seen. */
static long statuses;

static void check_same(dungeon_status flat, dungeon_status twin) {
    CHECK(flat == twin && single[0] == single[1] && !memcmp(array[0], array[1], sizeof *array));
    statuses |= 1L << flat;
}

/* Returns `good` for the fault 0, a misaligned pointer for 1, and otherwise NULL. */
static void *with_fault(void *good, int fault) { return fault > 1 ? NULL : (char *)good + fault; }

static void check_grid(const dungeon_grid *grid, int output_fault) {
    static const size_t counts[] = {0, 1, MOST_GRIDS, (size_t)-1}, lengths[] = {3, MOST_ROOMS};
    static const int64_t starts[] = {0, 900, INT64_MAX};
    void *flat = with_fault(array[0], output_fault), *twin = with_fault(array[1], output_fault);
    ptrdiff_t grid_step = (ptrdiff_t)(grid->rows * grid->cols);
    size_t i, k;
#define FLAT_GRID grid->cells, grid->rows, grid->cols, grid->max_hp
    check_same(dungeon_solve_flat(FLAT_GRID, flat), dungeon_solve(grid, twin));
    for (i = 0; i < COUNT(counts); i++)
        check_same(dungeon_solve_batch_flat(FLAT_GRID, counts[i], flat),
                   dungeon_solve_batch(grid, counts[i], grid_step, twin));
    for (i = 0; i < COUNT(lengths); i++) {
        size_t len = lengths[i];
        check_same(dungeon_route_flat(FLAT_GRID, flat, len, single),
                   dungeon_route(grid, twin, len, single + 1));
        check_same(dungeon_table_flat(FLAT_GRID, flat, len), dungeon_table(grid, twin, len));
        for (k = 0; k < COUNT(starts); k++)
            check_same(dungeon_health_table_flat(FLAT_GRID, starts[k], flat, len, single),
                       dungeon_health_table(grid, starts[k], twin, len, single + 1));
    }
}

void check_flat_calls(void) {
    /* The square of this side wraps to 0. */
#define WRAPS ((size_t)1 << sizeof(size_t) * 4)
    static const size_t shapes[][2] = {{1, 1}, {2, 3},          {5, 1},          {17, 19},
                                       {0, 3}, {(size_t)-2, 0}, {2, (size_t)-3}, {WRAPS, WRAPS}};
    static const int32_t caps[] = {-1, 0, 900, DUNGEON_MAX_CAP};
    static int32_t cells[MOST_GRIDS * MOST_ROOMS];
    dungeon_grid grid = {NULL, 0, 0, 0, 1, 0, 0};
    size_t i, k;
    int faults;
    for (i = 0; i < COUNT(cells); i++)
        cells[i] = i % 23 == 4 ? DUNGEON_WALL : random_room(HARSH);
    for (i = 0; i < COUNT(shapes); i++)
        for (k = 0; k < COUNT(caps); k++)
            for (faults = 0; faults < 3 * 3; faults++) {
                grid.cells = with_fault(cells, faults / 3);
                grid.rows = shapes[i][0];
                grid.cols = shapes[i][1];
                grid.row_step = (ptrdiff_t)grid.cols;
                grid.max_hp = caps[k];
                check_grid(&grid, faults % 3);
            }
    /* Every status up to NO_ROUTE has occurred, except NO_MEMORY. */
    CHECK(statuses == (2L << DUNGEON_ERR_NO_ROUTE) - 1 - (1L << DUNGEON_ERR_NO_MEMORY));
}
