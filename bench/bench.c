/* Times the library, through its C ABI, against the loops that it replaces. Each LIBRARY is another
   build or version, and gets its own column.

   bench [LIBRARY...]            the tables in docs/performance.md
   bench shapes [LIBRARY...]     the sizes and views that have been slow, to watch for regressions
   bench ROWS COLS [LIBRARY...]  the answer, the route and both tables of one dense grid */
#include "measure.h"
#include "require.h"
#include <dungeon.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const struct work common[] = {
    {MIN_HP, 1, 3, 3, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 16, 16, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 32, 32, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 200, 200, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 1000, 1000, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 8000, 8000, HARSH, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, WALLS, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, CAP_AND_WALLS, ROW_MAJOR},
    {ROW_POINTERS, 1, 1000, 1000, HARSH, ROW_MAJOR},
    {BATCH, 10000, 8, 8, HARSH, ROW_MAJOR},
    {BATCH, 1000, 16, 16, HARSH, ROW_MAJOR},
    {ROUTE, 1, 16, 16, HARSH, ROW_MAJOR},
    {ROUTE, 1, 200, 200, HARSH, ROW_MAJOR},
    {ROUTE, 1, 1000, 1000, HARSH, ROW_MAJOR},
    {TABLE, 1, 16, 16, HARSH, ROW_MAJOR},
    {TABLE, 1, 1000, 1000, HARSH, ROW_MAJOR},
    {HEALTH_TABLE, 1, 16, 16, HARSH, ROW_MAJOR},
    {HEALTH_TABLE, 1, 1000, 1000, HARSH, ROW_MAJOR},
};

/* The rows and the columns of the table of small grids. */
static const size_t small_sizes[][2] = {{4, 4},   {8, 8},   {12, 12}, {12, 20}, {16, 16},
                                        {17, 19}, {24, 24}, {32, 32}, {48, 48}};
static const struct {
    const char *name;
    enum call call;
    enum rooms rooms;
} small_jobs[] = {
    {"Answer", SOLVE, HARSH},
    {"With a cap", SOLVE, CAPPED},
    {"With walls", SOLVE, WALLS},
    {"Row pointers", ROW_POINTERS, HARSH},
    {"Route", ROUTE, HARSH},
    {"Need table", TABLE, HARSH},
    {"Health table", HEALTH_TABLE, HARSH},
};

static const struct work hard_answers[] = {
    {MIN_HP, 1, 500, 500, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 1024, 1024, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 8192, 8192, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 64, 1000000, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 100, 10000, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 34, 1000, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 20, 50000, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 1, 1000000, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 1000000, 1, HARSH, ROW_MAJOR},
    {MIN_HP, 1, 300000, 3, HARSH, ROW_MAJOR},
    {SOLVE, 1, 1000, 1200, HARSH, ROW_MAJOR},
    {SOLVE, 1, 1000, 1200, HARSH, COLUMN_MAJOR},
    {SOLVE, 1, 1000, 1000, HARSH, OVERLAPPING},
    {SOLVE, 1, 1000, 1000, HARSH, OVERLAPPING_UPWARDS},
    {SOLVE, 1, 1000, 1000, ANY_INT32, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, DEEP_PIT, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, DEEP_ROOM, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, DEEP_EXIT, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, HARSH, MIRRORED},
    {SOLVE, 1, 1000, 1000, HARSH, STRIDED},
    {SOLVE, 1, 200, 200, PUZZLE, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, PUZZLE, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, FEW_WALLS, ROW_MAJOR},
    {SOLVE, 1, 1000, 8, WALLS, ROW_MAJOR},
    {SOLVE, 1, 1000, 23, WALLS, ROW_MAJOR},
    {SOLVE, 1, 1000000, 8, WALLS, ROW_MAJOR},
    {ROW_POINTERS, 1, 40, 40, HARSH, ROW_MAJOR},
    {ROW_POINTERS, 1, 200, 200, HARSH, ROW_MAJOR},
    {ROW_POINTERS, 1, 3200, 3200, HARSH, ROW_MAJOR},
    {BATCH, 8, 64, 64, HARSH, ROW_MAJOR},
};

static const struct work hard_routes[] = {
    {ROUTE, 1, 4000, 4000, HARSH, ROW_MAJOR},        {ROUTE, 1, 8000, 8000, HARSH, ROW_MAJOR},
    {ROUTE, 1, 112, 20000, ZEROS, ROW_MAJOR},        {ROUTE_HEALTH, 1, 200, 200, HARSH, ROW_MAJOR},
    {ROUTE_HEALTH, 1, 2000, 2000, HARSH, ROW_MAJOR}, {ROUTE, 1, 1000, 1000, DEEP_PIT, ROW_MAJOR},
};

/* The route and both tables are timed on each of these. The `call` field is replaced. */
static const struct work for_every_output[] = {
    {ROUTE, 1, 16, 16, HARSH, ROW_MAJOR},        {ROUTE, 1, 24, 24, HARSH, ROW_MAJOR},
    {ROUTE, 1, 32, 32, HARSH, ROW_MAJOR},        {ROUTE, 1, 40, 40, HARSH, ROW_MAJOR},
    {ROUTE, 1, 48, 48, HARSH, ROW_MAJOR},        {ROUTE, 1, 64, 64, HARSH, ROW_MAJOR},
    {ROUTE, 1, 200, 200, HARSH, ROW_MAJOR},      {ROUTE, 1, 203, 197, HARSH, ROW_MAJOR},
    {ROUTE, 1, 1000, 1000, HARSH, ROW_MAJOR},    {ROUTE, 1, 1003, 997, HARSH, ROW_MAJOR},
    {ROUTE, 1, 1024, 1024, HARSH, ROW_MAJOR},    {ROUTE, 1, 2000, 2000, HARSH, ROW_MAJOR},
    {ROUTE, 1, 1000, 1000, CAPPED, ROW_MAJOR},   {ROUTE, 1, 32, 32, HARSH, COLUMN_MAJOR},
    {ROUTE, 1, 1024, 1024, HARSH, COLUMN_MAJOR}, {ROUTE, 1, 2000, 2000, HARSH, COLUMN_MAJOR},
    {ROUTE, 1, 1000, 1000, HARSH, MIRRORED},     {ROUTE, 1, 1000, 1000, HARSH, STRIDED},
    {ROUTE, 1, 1, 40000, HARSH, MIRRORED},
};

/* The answer and the route are timed on each of these, to compare walls with and without a cap. */
static const struct work with_walls[] = {
    {SOLVE, 1, 200, 200, WALLS, ROW_MAJOR},
    {SOLVE, 1, 200, 200, CAP_AND_WALLS, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, WALLS, ROW_MAJOR},
    {SOLVE, 1, 1000, 1000, CAP_AND_WALLS, ROW_MAJOR},
};

static void print_name(struct work work) {
    static const char *const calls[] = {"Answer", "Answer",     "Row pointers", "Batch",
                                        "Route",  "Need table", "Health table", "Route's health"};
    static const char *const rooms[] = {"",
                                        ", zeros",
                                        ", cap",
                                        ", walls",
                                        ", cap and walls",
                                        ", any int32",
                                        ", deep pit above the exit",
                                        ", most damage above the exit",
                                        ", most damage in the exit",
                                        ", potions",
                                        ", potions and a few walls"};
    static const char *const layouts[] = {"",          ", column-major", ", mirrored",
                                          ", strided", ", steps (1, 1)", ", steps (-1, 1)"};
    int width = printf("| %s, ", calls[work.call]);
    if (work.grids > 1)
        width += printf("%zu of ", work.grids);
    width += printf("%zu x %zu%s%s", work.rows, work.cols, rooms[work.rooms], layouts[work.layout]);
    printf("%*s", width < 48 ? 48 - width : 1, "");
}

static void print_heading(void) {
    printf("| Work | G rooms/s | x reading | The loop |");
    for (int b = 0; b < builds; b++)
        printf(" x loop, %s %s |", version_of(b), backend_of(b));
    printf("\n|---|---:|---:|---|");
    for (int b = 0; b < builds; b++)
        printf("---:|");
    printf("\n");
}

static void print_row(struct work work, double budget) {
    struct seconds s = measure(work, budget);
    print_name(work);
    printf("| %5.2f | %4.2f | %-15s |", (double)rooms_in(work) / s.of_build[0] * 1e-9,
           s.reading / s.of_build[0], s.loop_name);
    for (int b = 0; b < builds; b++)
        printf(" %5.2f |", s.loop / s.of_build[b]);
    printf("\n");
    fflush(stdout);
}

static void print_rows(const struct work *works, size_t count, double budget) {
    for (size_t i = 0; i < count; i++)
        print_row(works[i], budget);
}

/* Prints `works` with their `call` field replaced. */
static void print_rows_for(enum call call, const struct work *works, size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct work work = works[i];
        work.call = call;
        print_row(work, 0.5);
    }
}

/* Prints the speed of each job on small grids. A cell has one figure for each build. */
static void print_small_grids(void) {
    printf("| Size |");
    for (size_t job = 0; job < COUNT(small_jobs); job++)
        printf(" %s |", small_jobs[job].name);
    printf("\n|---|");
    for (size_t job = 0; job < COUNT(small_jobs); job++)
        printf("---:|");
    for (size_t size = 0; size < COUNT(small_sizes); size++) {
        size_t rows = small_sizes[size][0], cols = small_sizes[size][1];
        printf("\n| %zu x %zu |", rows, cols);
        for (size_t job = 0; job < COUNT(small_jobs); job++) {
            struct work work = {small_jobs[job].call,  1,        rows, cols,
                                small_jobs[job].rooms, ROW_MAJOR};
            struct seconds s = measure(work, 0.5);
            for (int b = 0; b < builds; b++)
                printf("%s %.2f", b ? " /" : "", s.loop / s.of_build[b]);
            printf(" |");
            fflush(stdout);
        }
    }
    printf("\n");
}

/* Times the linked library on many heights and widths, skipping shapes of more than `most`
   rooms. */
static void print_matrix(const char *title, struct work work, size_t most) {
    static const size_t sides[] = {1,  2,  3,  4,  5,   6,   8,   11,   16,   20,
                                   23, 32, 34, 47, 100, 255, 512, 1023, 2049, 10000};
    printf("\n%s: x the loop, for rows (down) and columns (across)\n%5s", title, "");
    for (size_t c = 0; c < COUNT(sides); c++)
        printf("%6zu", sides[c]);
    for (size_t r = 0; r < COUNT(sides); r++) {
        work.rows = sides[r];
        printf("\n%5zu", work.rows);
        for (size_t c = 0; c < COUNT(sides) && work.rows * sides[c] <= most; c++) {
            work.cols = sides[c];
            struct seconds s = measure(work, 0.02);
            printf("%6.1f", s.loop / s.of_build[0]);
            fflush(stdout);
        }
    }
    printf("\n");
}

static void print_shapes(void) {
    static const enum call outputs[] = {ROUTE, TABLE, HEALTH_TABLE};
    print_small_grids();
    printf("\n");
    print_heading();
    print_rows(hard_answers, COUNT(hard_answers), 1.0);
    print_rows(hard_routes, COUNT(hard_routes), 1.0);
    print_rows_for(SOLVE, with_walls, COUNT(with_walls));
    print_rows_for(ROUTE, with_walls, COUNT(with_walls));
    for (size_t k = 0; k < COUNT(outputs); k++)
        print_rows_for(outputs[k], for_every_output, COUNT(for_every_output));
    print_matrix("Answers", (struct work){.call = MIN_HP, .grids = 1}, 6000000);
    print_matrix("Routes", (struct work){.call = ROUTE, .grids = 1}, 2000000);
    print_matrix("Need tables", (struct work){.call = TABLE, .grids = 1}, 2000000);
    print_matrix("Health tables", (struct work){.call = HEALTH_TABLE, .grids = 1}, 2000000);
    print_matrix("Batches of 20", (struct work){.call = BATCH, .grids = 20}, 300000);
}

static void print_one_size(size_t rows, size_t cols) {
    static const enum call calls[] = {MIN_HP, ROUTE, TABLE, HEALTH_TABLE};
    print_heading();
    for (size_t k = 0; k < COUNT(calls); k++)
        print_row((struct work){calls[k], 1, rows, cols, HARSH, ROW_MAJOR}, 1.0);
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
    int wants_shapes = argc > 1 && strcmp(argv[1], "shapes") == 0;
    int has_size = argc > 2 && atol(argv[1]) > 0 && atol(argv[2]) > 0;
    for (int i = 1 + wants_shapes + 2 * has_size; i < argc; i++)
        add_build(argv[i]);

    print_machine();
    if (wants_shapes) {
        print_shapes();
    } else if (has_size) {
        print_one_size((size_t)atol(argv[1]), (size_t)atol(argv[2]));
    } else {
        print_heading();
        print_rows(common, COUNT(common), 2.0);
        printf("\n");
        print_small_grids();
        printf("\n");
        print_early_answers();
    }
    return 0;
}
