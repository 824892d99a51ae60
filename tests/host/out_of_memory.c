/* Checks each call's heap use against its limit, and makes each of its allocations fail in turn.
   The linker's --wrap option redirects malloc and free here. The library imports no other
   allocator. */
#include "../support.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *__real_malloc(size_t bytes);
void __real_free(void *block);

/* The fail_at-th allocation fails. */
static struct heap { size_t asked, fail_at, live, bytes; } heap;
static size_t failures;

void *__wrap_malloc(size_t bytes) {
    if (++heap.asked == heap.fail_at)
        return NULL;
    heap.live++;
    heap.bytes += bytes;
    return __real_malloc(bytes);
}

void __wrap_free(void *block) {
    heap.live -= block != NULL;
    __real_free(block);
}

enum call {
    MIN_HP,
    MIN_HP64,
    SOLVE,
    SOLVE_FLAT,
    BATCH,
    BATCH_FLAT,
    SOLVE_ROWS,
    ROUTE,
    ROUTE_FLAT,
    TABLE,
    TABLE_FLAT,
    ROUTE_MIN_HP,
    ROUTE_HEALTH,
    HEALTH_TABLE,
    HEALTH_TABLE_FLAT,
    SWEEP,
    CALLS
};

static const int32_t *row[3000000];

static dungeon_status run(int call, const dungeon_grid *g, int64_t *out, const char *moves) {
    size_t rows = g->rows, cols = g->cols;
    switch (call) {
    case MIN_HP:
        return dungeon_min_hp(g->cells, rows, cols, (int32_t *)out);
    case MIN_HP64:
        return dungeon_min_hp64(g->cells, rows, cols, out);
    case SOLVE:
        return dungeon_solve(g, out);
    case BATCH:
        return dungeon_solve_batch(g, 9, 1, out);
    case ROUTE:
        return dungeon_route(g, (char *)(out + 1), rows + cols - 1, out);
    case TABLE:
        return dungeon_table(g, out, rows * cols);
    case ROUTE_MIN_HP:
        return dungeon_route_min_hp(g, moves, rows + cols - 2, out);
    case SOLVE_ROWS:
        return dungeon_solve_rows(row, rows, cols, 0, out);
    case ROUTE_HEALTH:
        return dungeon_route_health(g, moves, rows + cols - 2, 1, out, rows + cols);
    case HEALTH_TABLE:
        return dungeon_health_table(g, 1, out + 1, rows * cols, out);
    case SOLVE_FLAT:
        return dungeon_solve_flat(g->cells, rows, cols, 0, out);
    case BATCH_FLAT:
        return dungeon_solve_batch_flat(g->cells, rows, cols, 0, 2, out);
    case ROUTE_FLAT:
        return dungeon_route_flat(g->cells, rows, cols, 0, (char *)(out + 1), rows + cols - 1, out);
    case TABLE_FLAT:
        return dungeon_table_flat(g->cells, rows, cols, 0, out, rows * cols);
    case HEALTH_TABLE_FLAT:
        return dungeon_health_table_flat(g->cells, rows, cols, 0, 1, out + 1, rows * cols, out);
    default:
        return dungeon_sweep(g, out, cols, out + cols, rows);
    }
}

static size_t budget(int call, size_t rows, size_t cols) {
    size_t shorter = rows < cols ? rows : cols;
    if (call == ROUTE || call == ROUTE_FLAT)
        return rows * cols * sizeof(int32_t) / 50 + (1 << 20);
    return call <= SOLVE_ROWS && shorter > 512 ? 8 * shorter : 0;
}

static void check_shape(size_t rows, size_t cols, int column_major) {
    size_t bytes = (rows * cols + 16) * sizeof(int64_t);
    char *out = allocate(bytes), *moves = allocate(rows + cols);
    dungeon_grid grid = {calloc(2 * rows * cols + 8, sizeof(int32_t)),
                         rows,
                         cols,
                         column_major ? 1 : (ptrdiff_t)cols,
                         column_major ? (ptrdiff_t)rows : 1,
                         0,
                         0};
    for (size_t r = 0; r < rows; r++)
        row[r] = grid.cells + r * cols;
    memset(moves, 'R', cols - 1);
    memset(moves + cols - 1, 'D', rows - 1);

    for (int call = 0; call < CALLS; call++)
        for (size_t fail_at = 1;; fail_at++) {
            memset(out, 1, bytes);
            heap = (struct heap){0, fail_at, 0, 0};
            dungeon_status status = run(call, &grid, (int64_t *)out, moves);
            struct heap used = heap;
            heap.fail_at = 0;
            CHECK(used.live == 0);
            if (used.asked < fail_at) {
                if (!CHECK(status == DUNGEON_OK && used.bytes <= budget(call, rows, cols)))
                    printf("  call %d on %zu x %zu took %zu bytes\n", call, rows, cols, used.bytes);
                break;
            }
            CHECK(status == DUNGEON_ERR_NO_MEMORY && out[0] == 1 &&
                  !memcmp(out, out + 1, bytes - 1));
            failures++;
        }
    free((void *)grid.cells);
    free(moves);
    free(out);
}

/* Checks the route's 2% limit on a view so large that the extra 1 MiB is negligible. The rows
   overlap, so the view needs little memory. */
static void check_route_budget(size_t rows, size_t cols) {
    static int32_t cells[60000];
    static char moves[60000];
    dungeon_grid grid = {cells, rows, cols, 1, 1, 0, 0};
    heap = (struct heap){0};
    CHECK(dungeon_route(&grid, moves, sizeof moves, NULL) == DUNGEON_OK);
    CHECK(heap.bytes > 0 && heap.bytes <= budget(ROUTE, rows, cols));
}

int main(void) {
    static const size_t shapes[][2] = {{3, 3},       {512, 512},   {512, 3000}, {513, 513},
                                       {1, 3000000}, {200000, 40}, {113, 9000}, {1500, 2100},
                                       {2, 1248000}, {32, 190000}};
    for (size_t k = 0; k < COUNT(shapes); k++) {
        check_shape(shapes[k][0], shapes[k][1], 0);
        check_shape(shapes[k][1], shapes[k][0], k % 2);
    }
    check_route_budget(112 * 200 + 1, 1024 * 30 + 1);
    CHECK(failures > 0);
    return finish();
}
