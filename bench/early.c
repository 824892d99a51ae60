/* Times dungeon_min_hp on grids that allow an early answer. To rule out lucky grids and a trained
   branch predictor, each grid is different, is solved once, and is not in the cache. The reported
   time is the mean. */
#include "baselines.h"
#include "inputs.h"
#include "measure.h"
#include "require.h"
#include <stdio.h>

#define POOL ((size_t)1 << 28)
#define PASSES 4
/* Each pass starts this many cells later in the pool, so that all its grids are different. */
#define SHIFT 4099
#define MAX_GRIDS 2000

static double seconds_for_full_sweep(const int32_t *cells, size_t rows, size_t cols,
                                     int64_t *edges) {
    dungeon_grid grid = {cells, rows, cols, (ptrdiff_t)cols, 1, 0, 0};
    for (size_t i = 0; i < rows + cols; i++)
        edges[i] = i == cols - 1 ? 1 : DUNGEON_UNREACHABLE;
    double start = now();
    require(dungeon_sweep(&grid, edges, cols, edges + cols, rows) == DUNGEON_OK, "no sweep");
    return now() - start;
}

static void print_row(const int32_t *pool, const char *rooms, size_t rows, size_t cols) {
    static double seconds[MAX_GRIDS];
    static int32_t answers[MAX_GRIDS];
    static int64_t scratch[16000];
    size_t apart = POOL / MAX_GRIDS > rows * cols ? POOL / MAX_GRIDS : rows * cols;
    size_t grids = POOL / apart, early = 0;
    double total = 0, loop = 1e9;
    for (int pass = 0; pass < PASSES; pass++) {
        const int32_t *first = pool + pass * SHIFT;
        for (size_t k = 0; k < grids; k++) {
            double start = now();
            dungeon_status status = dungeon_min_hp(first + k * apart, rows, cols, &answers[k]);
            total += seconds[k] = now() - start;
            require(status == DUNGEON_OK, "no answer");
        }
        double full = seconds_for_full_sweep(first, rows, cols, scratch);
        /* The baseline's time is its best for any grid and any form. */
        for (size_t k = 0; k < grids; k++) {
            baseline *const forms[] = {rolling_move, rolling_branch, rolling_i64};
            double start = now();
            int64_t expected = forms[k % 3](first + k * apart, rows, cols, scratch);
            double time = now() - start;
            loop = time < loop ? time : loop;
            require(answers[k] == expected, "the answers differ");
            early += seconds[k] < full / 2;
        }
    }
    double count = (double)(grids * PASSES);
    printf("| %s | %zu x %zu | %.0f | %.1f%% | %.0f |\n", rooms, rows, cols, count,
           100 * (double)early / count, loop * count / total);
    fflush(stdout);
}

void print_early_answers(void) {
    size_t cells = POOL + PASSES * SHIFT;
    int32_t *pool = map(cells * sizeof *pool);
    printf("| Rooms | Size | Grids | Stopped early | x rolling row |\n|---|---|---:|---:|---:|\n");
    for (size_t i = 0; i < cells; i++)
        pool[i] = random_room(-1000, 1000);
    print_row(pool, "-1000..1000", 200, 200);
    print_row(pool, "-1000..1000", 1000, 1000);
    print_row(pool, "-1000..1000", 500, 3000);
    print_row(pool, "-1000..1000", 8000, 8000);
    for (size_t i = 0; i < cells; i++)
        pool[i] = random_room(-100, 50);
    print_row(pool, "-100..50", 1000, 1000);
    unmap(pool, cells * sizeof *pool);
}
