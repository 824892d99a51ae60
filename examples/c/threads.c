/* Solves one dungeon on several cores, with its tiles as OpenMP tasks, and compares the time with
   that of one plain call. Compile with -fopenmp. */
#define _POSIX_C_SOURCE 200809L
#include <dungeon.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROWS = 8000, COLS = 8100, TILE_ROWS = 256, TILE_COLS = 2048 };

static dungeon_status solve_in_parallel(const dungeon_grid *grid, int64_t *min_hp) {
    static int64_t below[COLS], right[ROWS];
    dungeon_status failure = DUNGEON_OK;
    for (int c = 0; c < COLS; c++)
        below[c] = c == COLS - 1 ? 1 : DUNGEON_UNREACHABLE;
    for (int r = 0; r < ROWS; r++)
        right[r] = DUNGEON_UNREACHABLE;

#pragma omp parallel
#pragma omp single
    for (int r = (ROWS - 1) / TILE_ROWS * TILE_ROWS; r >= 0; r -= TILE_ROWS)
        for (int c = (COLS - 1) / TILE_COLS * TILE_COLS; c >= 0; c -= TILE_COLS) {
            /* A tile depends on the two tiles that write its edges: below it and to its right. */
#pragma omp task depend(inout : below[c], right[r])
            {
                dungeon_grid tile = *grid;
                tile.cells += r * grid->row_step + c * grid->col_step;
                tile.rows = ROWS - r < TILE_ROWS ? ROWS - r : TILE_ROWS;
                tile.cols = COLS - c < TILE_COLS ? COLS - c : TILE_COLS;
                dungeon_status status =
                    dungeon_sweep(&tile, below + c, tile.cols, right + r, tile.rows);
                if (status != DUNGEON_OK) {
#pragma omp atomic write
                    failure = status;
                }
            }
        }
    *min_hp = below[0];
    return failure;
}

/* Returns the best time of several runs. */
static double seconds(dungeon_status solve(const dungeon_grid *, int64_t *),
                      const dungeon_grid *grid, int64_t *min_hp) {
    double best = 1e9;
    for (int run = 0; run < 9; run++) {
        struct timespec start, end;
        clock_gettime(CLOCK_MONOTONIC, &start);
        dungeon_status status = solve(grid, min_hp);
        clock_gettime(CLOCK_MONOTONIC, &end);
        if (status != DUNGEON_OK) {
            fprintf(stderr, "%s\n", dungeon_status_message(status));
            exit(1);
        }
        double time =
            (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
        best = time < best ? time : best;
    }
    return best;
}

int main(void) {
    static int32_t cells[ROWS * COLS];
    dungeon_grid grid = {cells, ROWS, COLS, COLS, 1, 0, 0};
    int64_t plain, tiled;
    uint32_t seed = 1;
    for (int i = 0; i < ROWS * COLS; i++) {
        seed = seed * 1664525 + 1013904223;
        cells[i] = (int32_t)((seed >> 8) % 1100) - 1000;
    }
    double one_call = seconds(dungeon_solve, &grid, &plain);
    double tasks = seconds(solve_in_parallel, &grid, &tiled);
    printf("One call: %" PRId64 " in %.1f ms\nTasks:    %" PRId64
           " in %.1f ms, %.2f times as fast\n",
           plain, one_call * 1e3, tiled, tasks * 1e3, one_call / tasks);
    return plain != tiled;
}
