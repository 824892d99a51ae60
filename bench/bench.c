/* Times the library, through its C ABI, beside the loops that it replaces.

   bench [LIBRARY...]            the manual's tables, with a column for each further build
   bench ROWS COLS [LIBRARY...]  one dense grid
   bench shapes                  answers, routes and batches of many heights and widths */
#include "measure.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const struct work standard[] = {
    {"3 x 3", 1, 3, 3, MIN_HP, HARSH, ROW_MAJOR},
    {"32 x 32", 1, 32, 32, MIN_HP, HARSH, ROW_MAJOR},
    {"200 x 200", 1, 200, 200, MIN_HP, HARSH, ROW_MAJOR},
    {"1000 x 1000", 1, 1000, 1000, MIN_HP, HARSH, ROW_MAJOR},
    {"1024 x 1024", 1, 1024, 1024, MIN_HP, HARSH, ROW_MAJOR},
    {"8000 x 8000", 1, 8000, 8000, MIN_HP, HARSH, ROW_MAJOR},
    {"8192 x 8192", 1, 8192, 8192, MIN_HP, HARSH, ROW_MAJOR},
    {"64 x 1,000,000", 1, 64, 1000000, MIN_HP, HARSH, ROW_MAJOR},
    {"100 x 10,000", 1, 100, 10000, MIN_HP, HARSH, ROW_MAJOR},
    {"34 x 1000", 1, 34, 1000, MIN_HP, HARSH, ROW_MAJOR},
    {"20 x 50,000", 1, 20, 50000, MIN_HP, HARSH, ROW_MAJOR},
    {"1 x 1,000,000", 1, 1, 1000000, MIN_HP, HARSH, ROW_MAJOR},
    {"1,000,000 x 1", 1, 1000000, 1, MIN_HP, HARSH, ROW_MAJOR},
    {"300,000 x 3", 1, 300000, 3, MIN_HP, HARSH, ROW_MAJOR},
    {"1000 x 1200", 1, 1000, 1200, SOLVE, HARSH, ROW_MAJOR},
    {"1000 x 1200, column-major", 1, 1000, 1200, SOLVE, HARSH, COLUMN_MAJOR},
    {"1000 x 1000, steps (1, 1)", 1, 1000, 1000, SOLVE, HARSH, OVERLAPPING},
    {"1000 x 1000, steps (-1, 1)", 1, 1000, 1000, SOLVE, HARSH, OVERLAPPING_UPWARDS},
    {"1000 x 1000, any int32", 1, 1000, 1000, SOLVE, ANY_INT32, ROW_MAJOR},
    {"1000 x 1000, INT32_MIN above the exit", 1, 1000, 1000, SOLVE, DEEP_ROOM, ROW_MAJOR},
    {"1000 x 1000, INT32_MIN in the exit", 1, 1000, 1000, SOLVE, DEEP_EXIT, ROW_MAJOR},
    {"1000 x 1000, cap and 10% walls", 1, 1000, 1000, SOLVE, WALLS, ROW_MAJOR},
    {"Row pointers, 200 x 200", 1, 200, 200, ROW_POINTERS, HARSH, ROW_MAJOR},
    {"Row pointers, 1000 x 1000", 1, 1000, 1000, ROW_POINTERS, HARSH, ROW_MAJOR},
    {"Row pointers, 3200 x 3200", 1, 3200, 3200, ROW_POINTERS, HARSH, ROW_MAJOR},
    {"Batch, 10,000 of 8 x 8", 10000, 8, 8, BATCH, HARSH, ROW_MAJOR},
    {"Batch, 1,000 of 16 x 16", 1000, 16, 16, BATCH, HARSH, ROW_MAJOR},
    {"Batch, 8 of 64 x 64", 8, 64, 64, BATCH, HARSH, ROW_MAJOR},
    {"Route, 4000 x 4000", 1, 4000, 4000, ROUTE, HARSH, ROW_MAJOR},
    {"Route, 112 x 20,000 zeros", 1, 112, 20000, ROUTE, ZEROS, ROW_MAJOR},
    {"Table, 1000 x 1000", 1, 1000, 1000, TABLE, HARSH, ROW_MAJOR},
    {"Table, 2000 x 2000", 1, 2000, 2000, TABLE, HARSH, ROW_MAJOR},
    {"Table, 2000 x 2000, column-major", 1, 2000, 2000, TABLE, HARSH, COLUMN_MAJOR},
    {"Health table, 1000 x 1000", 1, 1000, 1000, HEALTH_TABLE, HARSH, ROW_MAJOR},
};

static void print_rows(const struct work *works, size_t count) {
    printf("| Work | G rooms/s | x reading | The loop |");
    for (int b = 0; b < builds; b++)
        printf(" x loop, %s |", backend_of(b));
    printf("\n|---|---:|---:|---|");
    for (int b = 0; b < builds; b++)
        printf("---:|");
    for (const struct work *work = works; work < works + count; work++) {
        struct seconds s = measure(*work, 2.0);
        double rooms = (double)(work->grids * work->rows * work->cols);
        printf("\n| %-37s | %5.2f | %4.2f | %-15s |", work->name, rooms / s.of_build[0] * 1e-9,
               s.reading / s.of_build[0], s.loop_name);
        for (int b = 0; b < builds; b++)
            printf(" %4.1f |", s.loop / s.of_build[b]);
        fflush(stdout);
    }
    printf("\n\n");
}

/* Shapes of more than `most` rooms are left out. */
static void print_shapes(const char *title, struct work work, size_t most) {
    static const size_t sides[] = {1,  2,  3,  4,  5,   6,   8,   11,   16,   20,
                                   23, 32, 34, 47, 100, 255, 512, 1023, 2049, 10000};
    printf("%s: x the loop, for rows (down) and columns (across)\n%5s", title, "");
    for (size_t c = 0; c < COUNT(sides); c++)
        printf("%6zu", sides[c]);
    for (size_t r = 0; r < COUNT(sides); r++) {
        printf("\n%5zu", work.rows = sides[r]);
        for (size_t c = 0; c < COUNT(sides) && work.rows * (work.cols = sides[c]) <= most; c++) {
            struct seconds s = measure(work, 0.02);
            printf("%6.1f", s.loop / s.of_build[0]);
            fflush(stdout);
        }
    }
    printf("\n\n");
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
    if (argc == 2 && strcmp(argv[1], "shapes") == 0) {
        print_shapes("Answers", (struct work){"", 1, 0, 0, MIN_HP, HARSH, ROW_MAJOR}, 30000000);
        print_shapes("Routes", (struct work){"", 1, 0, 0, ROUTE, HARSH, ROW_MAJOR}, 6000000);
        print_shapes("Routes through zeros", (struct work){"", 1, 0, 0, ROUTE, ZEROS, ROW_MAJOR},
                     6000000);
        print_shapes("Batches of 20", (struct work){"", 20, 0, 0, BATCH, HARSH, ROW_MAJOR}, 300000);
        return 0;
    }
    int has_size = argc > 2 && atol(argv[1]) > 0 && atol(argv[2]) > 0;
    for (int i = has_size ? 3 : 1; i < argc; i++)
        add_build(argv[i]);
    if (has_size) {
        size_t rows = (size_t)atol(argv[1]), cols = (size_t)atol(argv[2]);
        print_rows(&(struct work){"Dense grid", 1, rows, cols, MIN_HP, HARSH, ROW_MAJOR}, 1);
    } else {
        print_rows(standard, COUNT(standard));
        print_early_answers();
    }
    return 0;
}
