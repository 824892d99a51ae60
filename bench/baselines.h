/* The baselines: the loops that a caller would write instead of linking the library. They are in a
   separate file so that they are not inlined, just as the library is not. Allocating their scratch
   memory is not timed. */
#ifndef BASELINES_H
#define BASELINES_H

#include <stddef.h>
#include <stdint.h>

/* `rooms` is a contiguous array, or an array of row pointers for the `_over_pointers` forms. */
typedef int64_t baseline(const void *rooms, size_t rows, size_t cols, void *scratch);

/* Three forms of the rolling row. The i32 forms are wrong once a need exceeds INT32_MAX. */
baseline rolling_i64, rolling_move, rolling_branch;
baseline rolling_i64_over_pointers, rolling_move_over_pointers, rolling_branch_over_pointers;

/* The textbook table of (rows + 1) x (cols + 1) needs in i64, alone or with a walk that finds the
   route. */
baseline full_table, table_and_walk;

/* The same three jobs in i64, under the cap `cap_to_apply` or with walls and no cap. */
extern int32_t cap_to_apply;
baseline rolling_under_cap, rolling_under_cap_by_mask, table_under_cap, walk_under_cap;
baseline rolling_among_walls, table_among_walls, walk_among_walls;

/* Fills the health table from START_HP, using a rolling row of the health on leaving each room.
   Returns the health on leaving the exit. A wall kills a knight who has so little health. */
#define START_HP 1000000000
baseline health_loop, health_under_cap;

/* Computes the health along `moves_to_play`, without validating them. Returns the last value. */
extern const char *moves_to_play;
baseline unchecked_play;

/* Only reads every room, which is the speed limit for any full sweep. */
baseline read_only;

#endif
