#include "support.h"
#include <stdio.h>
#include <stdlib.h>

static long passed, failed, skipped;

int check(int condition, const char *what, const char *file, int line) {
    if (condition) {
        passed++;
    } else {
        failed++;
        printf("%s:%d: failed: %s\n", file, line, what);
    }
    return condition;
}

void skip(const char *what) {
    skipped++;
    printf("skipped: %s\n", what);
}

int finish(void) {
    printf("%ld passed, %ld failed", passed, failed);
    if (skipped)
        printf(", %ld skipped", skipped);
    printf("\n");
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int32_t random_between(int32_t low, int32_t high) {
    static uint32_t state = 2463534242u;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return (int32_t)(low + state % ((int64_t)high - low + 1));
}

int32_t random_room(int kind) {
    switch (kind) {
    case MANY_TIES:
        return random_between(-1, 1);
    case ANY_INT32:
        return random_between(INT32_MIN, INT32_MAX);
    case NEEDS_PAST_32_BITS:
        return random_between(-60000000, 9000000);
    case WALLS:
        return random_between(0, 29) ? random_between(-9, 9) : DUNGEON_WALL;
    case WALLS_AND_NEEDS_PAST_32_BITS:
        return random_between(0, 29) ? random_between(-600000000, 90000000) : DUNGEON_WALL;
    case EARLY_ANSWER:
        return random_between(-1000, 1000);
    default:
        return random_between(-1000, 99);
    }
}

static void *from_heap(size_t bytes) {
    void *block = malloc(bytes);
    if (!block) {
        printf("the test itself ran out of memory\n");
        exit(EXIT_FAILURE);
    }
    return block;
}

static void to_heap(void *block, size_t bytes) {
    (void)bytes;
    free(block);
}

void *(*allocate)(size_t) = from_heap;
void (*release)(void *, size_t) = to_heap;

dungeon_grid random_grid(size_t rows, size_t cols, int kind) {
    int32_t *cells = allocate(rows * cols * sizeof *cells);
    dungeon_grid grid;
    size_t i;
    for (i = 0; i < rows * cols; i++)
        cells[i] = random_room(kind);
    CHECK(dungeon_grid_init(&grid, cells, rows, cols) == DUNGEON_OK);
    return grid;
}

void check_every_call(const dungeon_grid *grid, size_t count, ptrdiff_t grid_step) {
    const char *call = wrong_call(grid, count, grid_step);
    if (!CHECK(call == NULL))
        printf("  %s on %ld x %ld, steps %ld and %ld, cap %ld\n", call, (long)grid->rows,
               (long)grid->cols, (long)grid->row_step, (long)grid->col_step, (long)grid->max_hp);
}
