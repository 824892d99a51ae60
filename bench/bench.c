/* Times the library, through its C ABI, beside the baselines in the same run.

   bench             the standard rows
   bench shapes      ratios to the rolling row for heights and widths from 1 to 10,000
   bench ROWS COLS   one dense grid */
#define _POSIX_C_SOURCE 200809L
#include "baselines.h"
#include <dungeon.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum call { MIN_HP, SOLVE, COLUMN_MAJOR, ROUTE, TABLE, BATCH };
enum rooms { USUAL, ANY_INT32, DEEP_ROOM, DEEP_EXIT, WALLS };

struct work {
    const char *name;
    size_t rows, cols;
    enum call call;
    enum rooms rooms;
    size_t grids;
};

static const struct work standard[] = {
    {"3 x 3", 3, 3, MIN_HP, USUAL, 1},
    {"32 x 32", 32, 32, MIN_HP, USUAL, 1},
    {"200 x 200", 200, 200, MIN_HP, USUAL, 1},
    {"1000 x 1000", 1000, 1000, MIN_HP, USUAL, 1},
    {"1024 x 1024", 1024, 1024, MIN_HP, USUAL, 1},
    {"8000 x 8000", 8000, 8000, MIN_HP, USUAL, 1},
    {"8192 x 8192", 8192, 8192, MIN_HP, USUAL, 1},
    {"64 x 1,000,000", 64, 1000000, MIN_HP, USUAL, 1},
    {"1 x 1,000,000", 1, 1000000, MIN_HP, USUAL, 1},
    {"1,000,000 x 1", 1000000, 1, MIN_HP, USUAL, 1},
    {"300,000 x 3", 300000, 3, MIN_HP, USUAL, 1},
    {"1000 x 1200", 1000, 1200, MIN_HP, USUAL, 1},
    {"1000 x 1200, column-major", 1000, 1200, COLUMN_MAJOR, USUAL, 1},
    {"1000 x 1000, any int32", 1000, 1000, SOLVE, ANY_INT32, 1},
    {"1000 x 1000, INT32_MIN above the exit", 1000, 1000, SOLVE, DEEP_ROOM, 1},
    {"1000 x 1000, INT32_MIN in the exit", 1000, 1000, SOLVE, DEEP_EXIT, 1},
    {"1000 x 1000, cap and 10% walls", 1000, 1000, SOLVE, WALLS, 1},
    {"Route, 4000 x 4000", 4000, 4000, ROUTE, USUAL, 1},
    {"Table, 1000 x 1000", 1000, 1000, TABLE, USUAL, 1},
    {"Batch, 10,000 of 8 x 8", 8, 8, BATCH, USUAL, 10000},
    {"Batch, 1,000 of 16 x 16", 16, 16, BATCH, USUAL, 1000},
};

/* The i32 rolling rows come last, so that they can be left out where they would be wrong. */
enum runner { LIBRARY, READ, FULL_TABLE, ROLLING_I64, ROLLING_MOVE, ROLLING_BRANCH, RUNNERS };
static baseline *const baselines[RUNNERS] = {NULL,        read_only,        full_table,
                                             rolling_i64, rolling_i32_move, rolling_i32_branch};

struct input {
    struct work work;
    int32_t *cells;
    dungeon_grid view;
    void *scratch;
};

static void require(int condition, const char *otherwise) {
    if (!condition) {
        fprintf(stderr, "bench: %s\n", otherwise);
        exit(1);
    }
}

static void *allocate(size_t bytes) {
    void *block = malloc(bytes);
    require(block != NULL, "out of memory");
    return block;
}

static uint32_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 32);
}

static struct input prepare(struct work work) {
    size_t rows = work.rows, cols = work.cols, count = rows * cols * work.grids;
    struct input in = {work, allocate(count * sizeof(int32_t)), {0}, NULL};
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = next_random(&seed);
        in.cells[i] = work.rooms == ANY_INT32 ? (int32_t)bits : (int32_t)(bits % 1100) - 1000;
        /* The diagonal stays open, so that there is a route. */
        if (work.rooms == WALLS && next_random(&seed) % 10 == 0 && i % cols - i / cols > 1)
            in.cells[i] = INT32_MIN;
    }
    if (work.rooms == DEEP_ROOM || work.rooms == DEEP_EXIT)
        in.cells[count - 1 - (work.rooms == DEEP_ROOM ? cols : 0)] = INT32_MIN;

    require(dungeon_grid_init(&in.view, in.cells, rows, cols) == DUNGEON_OK, "bad grid size");
    in.view.max_hp = work.rooms == WALLS ? INT32_MAX : 0;
    if (work.call == COLUMN_MAJOR) {
        int32_t *copy = allocate(count * sizeof *copy);
        for (size_t i = 0; i < count; i++)
            copy[i % cols * rows + i / cols] = in.cells[i];
        in.view = (dungeon_grid){copy, rows, cols, 1, (ptrdiff_t)rows, 0, 0};
    }
    in.scratch = allocate(((rows + 1) * (cols + 1) + work.grids) * sizeof(int64_t));
    return in;
}

#define REPEAT(statement)                                                                          \
    for (long n = 0; n < times; n++)                                                               \
    statement

/* Both runners return the sum of the grids' answers. */
static int64_t run_library(const struct input *in, long times) {
    size_t rows = in->work.rows, cols = in->work.cols, grids = in->work.grids;
    int64_t answer = 0, *out = in->scratch;
    int32_t narrow = 0;
    dungeon_status status = DUNGEON_OK;
    switch (in->work.call) {
    case MIN_HP:
        REPEAT(status = dungeon_min_hp(in->cells, rows, cols, &narrow));
        answer = narrow;
        break;
    case SOLVE:
    case COLUMN_MAJOR:
        REPEAT(status = dungeon_solve(&in->view, &answer));
        break;
    case ROUTE:
        REPEAT(status = dungeon_route(&in->view, in->scratch, rows + cols, &answer));
        break;
    case TABLE:
        REPEAT(status = dungeon_table(&in->view, out, rows * cols));
        answer = out[0];
        break;
    case BATCH:
        REPEAT(status = dungeon_solve_batch(&in->view, grids, (ptrdiff_t)(rows * cols), out));
        for (size_t k = 0; k < grids; k++)
            answer += out[k];
    }
    require(status == DUNGEON_OK, dungeon_status_message(status));
    return answer;
}

static int64_t run_baseline(baseline *solve, const struct input *in, long times) {
    size_t rows = in->work.rows, cols = in->work.cols, grids = in->work.grids;
    int64_t answer = 0;
    if (grids == 1 || solve == read_only) {
        REPEAT(answer = solve(in->cells, rows * grids, cols, in->scratch));
        return answer;
    }
    REPEAT(for (size_t k = 0; k < grids; k++) answer +=
           solve(in->cells + k * rows * cols, rows, cols, in->scratch));
    return answer / times;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double least(double a, double b) { return a < b ? a : b; }

struct seconds {
    double of[RUNNERS], rolling;
};

/* Other load on the machine only ever adds time, so each figure is the fastest of many short
   rounds. The runners take turns, and each timed call follows one that warms the caches. */
static struct seconds measure(struct work work, double budget, int only_rolling) {
    struct input in = prepare(work);
    struct seconds best;
    int runners = work.rooms == USUAL ? RUNNERS : ROLLING_MOVE;
    long times = 1 + 100000 / (long)(work.rows * work.cols * work.grids + 8);
    int64_t expected = run_baseline(rolling_i64, &in, 1);
    for (int r = 0; r < RUNNERS; r++)
        best.of[r] = 1e9;

    double deadline = now() + budget;
    for (int round = 0; round < 5 || now() < deadline; round++)
        for (int r = 0; r < runners; r++) {
            if (only_rolling && (r == READ || r == FULL_TABLE))
                continue;
            for (int warm = 0; warm < 2; warm++) {
                double start = now();
                int64_t answer =
                    r == LIBRARY ? run_library(&in, times) : run_baseline(baselines[r], &in, times);
                double seconds = (now() - start) / (double)times;
                require(r == READ || answer == expected, "the answers differ");
                if (warm)
                    best.of[r] = least(best.of[r], seconds);
            }
        }
    best.rolling =
        least(best.of[ROLLING_I64], least(best.of[ROLLING_MOVE], best.of[ROLLING_BRANCH]));
    if (in.view.cells != in.cells)
        free((void *)in.view.cells);
    free(in.cells);
    free(in.scratch);
    return best;
}

static void print_rows(const struct work *works, size_t count) {
    printf("| %-37s | G rooms/s | x rolling row | x i64 row | x full table | x reading |\n"
           "|---------------------------------------|----------:|--------------:|----------:|"
           "-------------:|----------:|\n",
           "Work");
    for (const struct work *work = works; work < works + count; work++) {
        struct seconds s = measure(*work, 2.0, 0);
        double own = s.of[LIBRARY], rooms = (double)(work->rows * work->cols * work->grids);
        printf("| %-37s | %9.2f | %13.2f | %9.2f | %12.2f | %9.2f |\n", work->name,
               rooms / own * 1e-9, s.rolling / own, s.of[ROLLING_I64] / own, s.of[FULL_TABLE] / own,
               s.of[READ] / own);
        fflush(stdout);
    }
}

static void print_scaling(void) {
    double last = 0;
    printf("\n| Rows of 1000 rooms | Milliseconds | x the time before |\n|---:|---:|---:|\n");
    for (size_t rows = 200; rows <= 200000; rows *= 10) {
        double time = measure((struct work){"", rows, 1000, MIN_HP, USUAL, 1}, 1.0, 1).of[LIBRARY];
        printf(last ? "| %zu | %.3f | %.1f |\n" : "| %zu | %.3f | |\n", rows, time * 1e3,
               time / last);
        last = time;
    }
}

static void print_shapes(void) {
    static const size_t sides[] = {1,  2,  3,  4,  5,  6,   8,   11,  15,   16,   17,   23,
                                   24, 31, 32, 47, 64, 100, 255, 512, 1023, 2049, 4096, 10000};
    printf("x rolling row, for rows (down) and columns (across)\n%5s", "");
    for (size_t c = 0; c < COUNT(sides); c++)
        printf("%6zu", sides[c]);
    for (size_t r = 0; r < COUNT(sides); r++) {
        printf("\n%5zu", sides[r]);
        for (size_t c = 0; c < COUNT(sides); c++) {
            struct seconds s =
                measure((struct work){"", sides[r], sides[c], MIN_HP, USUAL, 1}, 0.15, 1);
            printf("%6.1f", s.rolling / s.of[LIBRARY]);
            fflush(stdout);
        }
    }
    printf("\n");
}

static void print_machine(void) {
    char line[256], name[256] = "unknown", family[16] = "?", model[16] = "?";
    FILE *info = fopen("/proc/cpuinfo", "r");
    while (info && fgets(line, sizeof line, info)) {
        sscanf(line, "model name : %255[^\n]", name);
        sscanf(line, "cpu family : %15s", family);
        sscanf(line, "model : %15s", model);
    }
    if (info)
        fclose(info);
    printf("CPU: %s (family %s, model %s). Back end: %s.\n\n", name, family, model,
           dungeon_backend());
}

int main(int argc, char **argv) {
    print_machine();
    if (argc == 1) {
        print_rows(standard, COUNT(standard));
        print_scaling();
    } else if (argc == 2 && strcmp(argv[1], "shapes") == 0) {
        print_shapes();
    } else {
        require(argc == 3 && atol(argv[1]) > 0 && atol(argv[2]) > 0,
                "usage: bench [shapes | ROWS COLS]");
        size_t rows = (size_t)atol(argv[1]), cols = (size_t)atol(argv[2]);
        print_rows(&(struct work){"Dense grid", rows, cols, MIN_HP, USUAL, 1}, 1);
    }
    return 0;
}
