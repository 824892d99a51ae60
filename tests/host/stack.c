/* Measures each call's stack use, by filling a thread's stack with a pattern and finding how much
   was overwritten. The limits are those in docs/promises.md. */
#include "../support.h"
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { ROWS = 1100, COLS = 1024, PAINT = 0xa5 };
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
static dungeon_grid grid = {cells, ROWS, COLS, COLS, 1, 0, 0};
/* A view with overlapping rows that is large enough for the route to use checkpoints. */
static const dungeon_grid with_checkpoints = {cells, 6000, 6000, 1, 1, 0, 0};
static int call;

static dungeon_status make_call(void) {
    dungeon_grid thin = grid, reversed = grid;
    thin.rows = 20;
    reversed.cells += COLS - 1;
    reversed.col_step = -1;
    switch (call) {
    case MIN_HP:
        return dungeon_min_hp64(cells, ROWS, COLS, out);
    case SOLVE:
        return dungeon_solve(&grid, out);
    case SOLVE_ROWS:
        return dungeon_solve_rows(row, ROWS, COLS, grid.max_hp, out);
    case BATCH:
        return dungeon_solve_batch(&thin, 9, 1, out);
    case ROUTE:
        return dungeon_route(&grid, moves, sizeof moves, out) |
               dungeon_route(&thin, (char *)out, sizeof moves, NULL) |
               dungeon_route(&with_checkpoints, (char *)out, sizeof out, NULL);
    case SWEEP:
        return dungeon_sweep(&grid, out, COLS, out + COLS, ROWS);
    case TABLE:
        return dungeon_table(&grid, out, COUNT(out)) | dungeon_table(&reversed, out, COUNT(out));
    case HEALTH_TABLE:
        return dungeon_health_table(&grid, 99999, out, COUNT(out), NULL) |
               dungeon_health_table(&reversed, 99999, out, COUNT(out), NULL);
    case ROUTE_MIN_HP:
        return dungeon_route_min_hp(&grid, moves, ROWS + COLS - 2, out);
    case ROUTE_HEALTH:
        return dungeon_route_health(&grid, moves, ROWS + COLS - 2, 9, out, COUNT(out));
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

int main(void) {
    size_t most[CALLS] = {0};
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = random_room(HARSH);
    for (size_t r = 0; r < ROWS; r++)
        row[r] = cells + r * COLS;
    /* The first round is not counted, because lazy symbol binding uses extra stack. */
    for (int round = 0; round < 3; round++) {
        grid.max_hp = round == 2 ? DUNGEON_MAX_CAP : 0;
        for (call = 0; call < CALLS; call++) {
            size_t used = bytes_used();
            if (round > 0 && used > most[call])
                most[call] = used;
        }
    }
    for (call = 1; call < CALLS; call++) {
        printf("%s %zu%s", calls[call].name, most[call] - most[NOTHING],
               call + 1 < CALLS ? ", " : " bytes\n");
        CHECK(most[call] - most[NOTHING] <= calls[call].most_kib << 10);
    }
    return finish();
}
