/* Helpers for the C test programs. C89. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <dungeon.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)

/* Counts the result, prints any failure, and returns the condition. Not thread-safe. */
int check(int condition, const char *what, const char *file, int line);
void skip(const char *what);
/* Prints the totals and returns the exit status. */
int finish(void);

/* Returns a random value. The seed is fixed, so every run is the same. */
int32_t random_between(int32_t low, int32_t high);
enum room_kind {
    HARSH,
    MANY_TIES,
    ANY_INT32,
    NEEDS_PAST_32_BITS,
    WALLS,
    WALLS_AND_NEEDS_PAST_32_BITS,
    EARLY_ANSWER,
    ROOM_KINDS
};
int32_t random_room(int kind);

/* The tests' allocator, which returns exactly the requested size. A program may replace it. */
extern void *(*allocate)(size_t bytes);
extern void (*release)(void *block, size_t bytes);

/* Returns a contiguous grid of random rooms, in memory from `allocate`. */
dungeon_grid random_grid(size_t rows, size_t cols, int kind);

/* Compares every call that takes a dungeon_grid with the plain recurrence, for `count` grids that
   start grid_step cells apart. Returns the name of a call that is wrong, or NULL. */
const char *wrong_call(const dungeon_grid *grid, size_t count, ptrdiff_t grid_step);
void check_every_call(const dungeon_grid *grid, size_t count, ptrdiff_t grid_step);

#endif
