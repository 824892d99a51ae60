/* The loops that a caller would paste instead of linking the library. They live in their own file,
   so that they are called as the library is, and their scratch memory is free of charge. */
#ifndef BASELINES_H
#define BASELINES_H

#include <stddef.h>
#include <stdint.h>

/* `rooms` is a dense array, or for the `_over_pointers` forms an array of pointers to rows. */
typedef int64_t baseline(const void *rooms, size_t rows, size_t cols, void *scratch);

/* The rolling row, in its three forms. The i32 ones are wrong once a need passes INT32_MAX. */
baseline rolling_i64, rolling_move, rolling_branch;
baseline rolling_i64_over_pointers, rolling_move_over_pointers, rolling_branch_over_pointers;

/* The textbook table of (rows + 1) x (cols + 1) needs in i64, and the walk along it. */
baseline full_table, table_and_walk;

/* The health table for a start of START_HP, with a rolling row of the health on leaving each room.
   It returns the health on leaving the exit. */
#define START_HP 1000000000
baseline health_loop;

/* The health along `moves_to_play`, which it does not check. It returns the last value. */
extern const char *moves_to_play;
baseline unchecked_play;

/* Only reads every room: the limit for any full sweep. */
baseline read_only;

#endif
