/* Measures each call's stack use, by filling a thread's stack with a pattern and finding how much
   was overwritten. The limits are those in docs/promises.md. A flat call counts with its twin. */
#include "../support.h"
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { ROWS = 1100, COLS = 1024, PAINT = 0xa5 };
/* These sizes reach the kernels for large grids, for batches and for small grids. */
static const size_t sizes[][2] = {{ROWS, COLS}, {60, 128}, {48, 48}};
enum game { PLAIN, WITH_WALLS, WITH_CAP, GAMES };
enum call {
    NOTHING,
    MIN_HP,
    SOLVE,
    SOLVE_ROWS,
    BATCH,
    ROUTE,
    SWEEP,
    TABLE,
    HEALTH_TABLE,
    ROUTE_MIN_HP,
    ROUTE_HEALTH,
    CALLS
};
static const struct {
    const char *name;
    size_t most_kib;
} calls[CALLS] = {{"", 0},
                  {"min_hp", 48},
                  {"solve", 48},
                  {"solve_rows", 56},
                  {"solve_batch", 48},
                  {"route", 32},
                  {"sweep", 28},
                  {"table", 12},
                  {"health_table", 12},
                  {"route_min_hp", 1},
                  {"route_health", 1}};

static int32_t cells[ROWS * COLS];
static const int32_t *row[ROWS];
static int64_t out[ROWS * COLS];
static char moves[ROWS + COLS];
static dungeon_grid grid;
/* A view with overlapping rows that is large enough for the route to use checkpoints. One wall
   would close it, so it has its own rooms. */
static const int32_t empty_rooms[2 * 6000];
static const dungeon_grid with_checkpoints = {empty_rooms, 6000, 6000, 1, 1, 0, 0};
static int call;

static dungeon_status make_call(void) {
    size_t rows = grid.rows, cols = grid.cols;
    dungeon_grid thin = grid, reversed = grid;
    thin.rows = 20;
    reversed.cells += cols - 1;
    reversed.col_step = -1;
    switch (call) {
    case MIN_HP:
        return dungeon_min_hp64(cells, rows, cols, out);
    case SOLVE:
        return dungeon_solve(&grid, out) | dungeon_solve(&reversed, out) |
               dungeon_solve_flat(cells, rows, cols, grid.max_hp, out);
    case SOLVE_ROWS:
        return dungeon_solve_rows(row, rows, cols, grid.max_hp, out);
    case BATCH:
        return dungeon_solve_batch(&thin, 9, 1, out) | dungeon_solve_batch(&reversed, 9, 1, out) |
               dungeon_solve_batch_flat(cells, 20, cols, grid.max_hp, 9, out);
    case ROUTE:
        return dungeon_route(&grid, moves, sizeof moves, out) |
               dungeon_route_flat(cells, rows, cols, grid.max_hp, moves, sizeof moves, out) |
               dungeon_route(&thin, (char *)out, sizeof moves, NULL) |
               dungeon_route(&reversed, (char *)out, sizeof moves, NULL) |
               dungeon_route(&with_checkpoints, (char *)out, sizeof out, NULL);
    case SWEEP:
        return dungeon_sweep(&grid, out, cols, out + cols, rows);
    case TABLE:
        return dungeon_table(&grid, out, COUNT(out)) | dungeon_table(&reversed, out, COUNT(out)) |
               dungeon_table_flat(cells, rows, cols, grid.max_hp, out, COUNT(out));
    case HEALTH_TABLE:
        return dungeon_health_table(&grid, 99999, out, COUNT(out), NULL) |
               dungeon_health_table(&reversed, 99999, out, COUNT(out), NULL) |
               dungeon_health_table_flat(cells, rows, cols, grid.max_hp, 99999, out, COUNT(out),
                                         NULL);
    case ROUTE_MIN_HP:
        return dungeon_route_min_hp(&grid, moves, rows + cols - 2, out);
    case ROUTE_HEALTH:
        return dungeon_route_health(&grid, moves, rows + cols - 2, 9, out, COUNT(out));
    default:
        return DUNGEON_OK;
    }
}

static void *run_thread(void *status) {
    *(dungeon_status *)status = make_call();
    return NULL;
}

static size_t bytes_used(void) {
    static _Alignas(4096) unsigned char stack[256 << 10];
    dungeon_status status = DUNGEON_ERR_INTERNAL;
    pthread_attr_t painted;
    pthread_t thread;
    size_t unused = 0;
    for (size_t i = 0; i < ROWS + COLS; i++)
        out[i] = 1;
    memset(stack, PAINT, sizeof stack);
    CHECK(!pthread_attr_init(&painted) && !pthread_attr_setstack(&painted, stack, sizeof stack) &&
          !pthread_create(&thread, &painted, run_thread, &status) && !pthread_join(thread, NULL));
    CHECK(status == DUNGEON_OK);
    while (stack[unused] == PAINT)
        unused++;
    return sizeof stack - unused;
}

/* Creates a grid of this size. Its walls are rare enough to leave a route through every view. */
static void create_grid(size_t rows, size_t cols, int game) {
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = random_room(HARSH);
    for (size_t r = 0; r < rows; r++)
        row[r] = cells + r * cols;
    for (size_t r = 2; game != PLAIN && r < rows - 2; r += 5)
        cells[r * cols + cols / 2] = DUNGEON_WALL;
    CHECK(dungeon_grid_init(&grid, cells, rows, cols) == DUNGEON_OK);
    grid.max_hp = game == WITH_CAP ? DUNGEON_MAX_CAP : 0;
}

/* Makes every call, and raises its entry in `most` to the bytes that it used. */
static void measure_calls(size_t most[CALLS]) {
    for (call = 0; call < CALLS; call++) {
        size_t used = bytes_used();
        if (used > most[call])
            most[call] = used;
    }
}

int main(void) {
    size_t warm_up[CALLS] = {0}, most[CALLS] = {0};
    for (size_t size = 0; size < COUNT(sizes); size++)
        for (int game = 0; game < GAMES; game++) {
            create_grid(sizes[size][0], sizes[size][1], game);
            /* The first calls are not counted, because lazy symbol binding uses extra stack. */
            measure_calls(warm_up);
            measure_calls(most);
        }
    for (call = 1; call < CALLS; call++) {
        printf("%s %zu%s", calls[call].name, most[call] - most[NOTHING],
               call + 1 < CALLS ? ", " : " bytes\n");
        CHECK(most[call] - most[NOTHING] <= calls[call].most_kib << 10);
    }
    return finish();
}
