/*
 dungeon: the least starting health for a right/down walk through a grid.

 THE PROBLEM

 A dungeon is a grid of int32_t rooms. The knight enters the top-left room, moves right or down,
 and ends in the bottom-right room. Each room, the first and last included, adds its value to his
 health, which must stay at 1 or more. The need of a room is the least health with which he can
 enter it and still finish:

     need[r][c] = max(1, min(need[r+1][c], need[r][c+1]) - cell[r][c])

 Past the exit the need is 1; elsewhere outside the grid it is unreachable. The answer is
 need[0][0]. It is exact for every int32_t room, and the same on every CPU.

 POINTERS

 A pointer must be non-NULL unless its function says otherwise, and valid for what that function
 says it points to. Arrays must be aligned for their type; a dungeon_grid and a single output may
 lie at any address. Outputs may be uninitialised. Inputs must not change during a call, and
 outputs must overlap neither the inputs nor each other. The library reads only rooms that a
 grid names, never the gaps between them, and keeps no pointer after it returns.

 FAILURES

 A call that fails leaves all of its outputs untouched. When several errors apply, the first in
 this list wins. Down to NO_MEMORY, no room has been read.

     NULL              the pointer to the dungeon_grid
     EMPTY, TOO_LARGE
     NULL              any other pointer
     INVALID           alignment, steps, max_hp, flags, start_hp
     NULL, INVALID     an entry of an array of rows
     BUFFER_TOO_SMALL, BAD_MOVES
     INVALID           the edges of a sweep
     OVERFLOW          start_hp, or the edges of a sweep
     NO_MEMORY
     OVERFLOW          the answer of dungeon_min_hp
     NO_ROUTE

 "The argument errors" below are NULL, EMPTY, TOO_LARGE and INVALID.

 THE HOST

 Nothing needs initialising or freeing. Any number of threads may call at once, on stacks as small
 as 64 KiB. No call aborts, unwinds, prints, starts a thread or reads the environment. Scratch
 memory comes from malloc and is freed before the call returns.
 */

/* Generated from src/ffi/ and cbindgen.toml by `make header`. Do not edit. */

#ifndef DUNGEON_H
#define DUNGEON_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 The calling convention. It matters where the compiler's default can be changed, as MSVC's is by
 /Gz, /Gr or /Gv.
 */
#ifdef _WIN32
#define DUNGEON_CALL __cdecl
#else
#define DUNGEON_CALL
#endif

/*
 The version of this header. dungeon_version() gives that of the loaded library.
 */
#define DUNGEON_VERSION_MAJOR 1
#define DUNGEON_VERSION_MINOR 2
#define DUNGEON_VERSION_PATCH 0

/*
 The need of a room from which no health reaches the exit.
 */
#define DUNGEON_UNREACHABLE INT64_MAX

/*
 A room that cannot be crossed, provided that there is a cap. Without one there are no walls,
 and this is only a lot of damage.
 */
#define DUNGEON_WALL INT32_MIN

/*
 The cap for a game that has walls, but no limit on health.
 */
#define DUNGEON_MAX_CAP INT32_MAX

/*
 DUNGEON_OK or one of the DUNGEON_ERR_ values.
 */
typedef int32_t dungeon_status;

/*
 A view of rooms in the caller's memory. Room (r, c) is cells[r * row_step + c * col_step], so
 column-major arrays, sub-rectangles and reversed views need no copy. Rows may overlap. Fill it
 with dungeon_grid_init, then change what differs.
 */
typedef struct dungeon_grid {
  /*
   The top-left room.
   */
  const int32_t *cells;
  size_t rows;
  size_t cols;
  /*
   Steps count cells, not bytes, and may be negative but not 0. With a single row, row_step is
   ignored, and with a single column, col_step is.
   */
  ptrdiff_t row_step;
  ptrdiff_t col_step;
  /*
   The health cap, or 0 for none. Health never rises above it, and the knight cannot start
   above it, so a room that needs more is unreachable. A room of -max_hp or less is a wall: see
   DUNGEON_WALL.
   */
  int32_t max_hp;
  /*
   Must be 0.
   */
  uint32_t flags;
} dungeon_grid;

/*
 Success.
 */
#define DUNGEON_OK 0

/*
 A required pointer is NULL.
 */
#define DUNGEON_ERR_NULL 1

/*
 rows or cols is 0, whatever cells is.
 */
#define DUNGEON_ERR_EMPTY 2

/*
 rows, cols or count exceeds INT32_MAX, as a negative int passed for a size does. Or the bytes
 that the rooms span, or that an output needs, exceed PTRDIFF_MAX.
 */
#define DUNGEON_ERR_TOO_LARGE 3

/*
 A value does not fit its type: see dungeon_min_hp, dungeon_route_health and dungeon_sweep.
 */
#define DUNGEON_ERR_OVERFLOW 4

/*
 malloc refused the scratch memory.
 */
#define DUNGEON_ERR_NO_MEMORY 5

/*
 An array is misaligned, a step is 0 on an axis or batch longer than 1, max_hp is negative, flags
 is not 0, or start_hp is below 1 or above the cap. See also dungeon_sweep.
 */
#define DUNGEON_ERR_INVALID 6

/*
 The length given for a buffer is less than the call needs.
 */
#define DUNGEON_ERR_BUFFER_TOO_SMALL 7

/*
 Under the cap, no starting health survives.
 */
#define DUNGEON_ERR_NO_ROUTE 8

/*
 The moves are not a route from the top-left room to the bottom-right one.
 */
#define DUNGEON_ERR_BAD_MOVES 9

/*
 A bug in the library; no input should produce it. Outputs may have been written.
 */
#define DUNGEON_ERR_INTERNAL 10

/*
 Sets *out to the least starting health for the dense row-major grid of rows * cols rooms at
 cells. Allocates nothing if rows or cols is at most 512, and else 8 * min(rows, cols) bytes.

 Returns DUNGEON_OK, the argument errors, NO_MEMORY, or OVERFLOW exactly when the answer exceeds
 INT32_MAX. A need that passes INT32_MAX on the way and comes back down is no error.
 */
dungeon_status DUNGEON_CALL dungeon_min_hp(const int32_t *cells,
                                           size_t rows,
                                           size_t cols,
                                           int32_t *out);

/*
 As dungeon_min_hp, but 64 bits wide, so it cannot overflow.

 Returns DUNGEON_OK, the argument errors or NO_MEMORY.
 */
dungeon_status DUNGEON_CALL dungeon_min_hp64(const int32_t *cells,
                                             size_t rows,
                                             size_t cols,
                                             int64_t *out);

/*
 Fills *grid as a view, with no cap, of the dense row-major grid of rows * cols rooms at cells.
 Reads no room.

 Returns DUNGEON_OK or the argument errors.
 */
dungeon_status DUNGEON_CALL dungeon_grid_init(struct dungeon_grid *grid,
                                              const int32_t *cells,
                                              size_t rows,
                                              size_t cols);

/*
 Sets *min_hp to the least starting health for *grid. Allocates as dungeon_min_hp does.

 Returns DUNGEON_OK, the argument errors, NO_MEMORY or NO_ROUTE.
 */
dungeon_status DUNGEON_CALL dungeon_solve(const struct dungeon_grid *grid, int64_t *min_hp);

/*
 As dungeon_solve, for an array of rows pointers to cols rooms each: room (r, c) is row[r][c].
 The rows may lie anywhere, repeat or overlap. max_hp is the cap, or 0 for none, as in a
 dungeon_grid. Allocates at most 8 * min(rows, cols) bytes + 256 KiB.

 Returns DUNGEON_OK, the argument errors, NO_MEMORY or NO_ROUTE. The entries of row are checked
 after the other arguments, and the first that is NULL or misaligned gives NULL or INVALID.
 */
dungeon_status DUNGEON_CALL dungeon_solve_rows(const int32_t *const *row,
                                               size_t rows,
                                               size_t cols,
                                               int32_t max_hp,
                                               int64_t *min_hp);

/*
 Solves count grids with the shape, steps and cap of *first. Grid k starts k * grid_step cells
 after it; grids may interleave or overlap. min_hp is an array of count values, and min_hp[k]
 gets grid k's answer, or DUNGEON_UNREACHABLE if it has no route. A count of 1 ignores
 grid_step, and a count of 0 succeeds without a look at the other arguments. Allocates as one
 dungeon_min_hp does.

 Returns DUNGEON_OK, the argument errors or NO_MEMORY.
 */
dungeon_status DUNGEON_CALL dungeon_solve_batch(const struct dungeon_grid *first,
                                                size_t count,
                                                ptrdiff_t grid_step,
                                                int64_t *min_hp);

/*
 Writes a best route through *grid to moves: rows + cols - 2 letters 'R' or 'D', then a NUL.
 moves has room for moves_size bytes, which must be at least rows + cols - 1. Each step goes to
 the neighbour with the smaller need, and right on a tie. Sets *min_hp to the answer, unless
 min_hp is NULL. Allocates at most 2% of the grid's bytes + 1 MiB.

 Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, NO_MEMORY or NO_ROUTE.
 */
dungeon_status DUNGEON_CALL dungeon_route(const struct dungeon_grid *grid,
                                          char *moves,
                                          size_t moves_size,
                                          int64_t *min_hp);

/*
 Sets *min_hp to the least starting health for the caller's own route through *grid. moves
 points to moves_len letters 'R' or 'D', in either case; it needs no NUL, and may be NULL when
 moves_len is 0. Never allocates.

 Returns DUNGEON_OK, the argument errors, NO_ROUTE, or BAD_MOVES if moves_len is not
 rows + cols - 2 (the moves are then not read), or they hold another character or leave the grid.
 */
dungeon_status DUNGEON_CALL dungeon_route_min_hp(const struct dungeon_grid *grid,
                                                 const char *moves,
                                                 size_t moves_len,
                                                 int64_t *min_hp);

/*
 Plays the caller's route through *grid from start_hp, and writes rows + cols values to the array
 health: start_hp, and then his health after each room. From the room that kills him on they are
 0, and the call still succeeds. health has room for health_len values. The moves are as for
 dungeon_route_min_hp. Never allocates.

 Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, BAD_MOVES, or OVERFLOW if there is no
 cap and start_hp is at least INT64_MAX - (rows + cols - 1) * 2^31.
 */
dungeon_status DUNGEON_CALL dungeon_route_health(const struct dungeon_grid *grid,
                                                 const char *moves,
                                                 size_t moves_len,
                                                 int64_t start_hp,
                                                 int64_t *health,
                                                 size_t health_len);

/*
 Writes every room's need to the array need, dense and row-major whatever the steps of *grid.
 It has room for need_len values, which must be at least rows * cols. Unreachable rooms get
 DUNGEON_UNREACHABLE; a dungeon with no route still succeeds. Never allocates.

 Returns DUNGEON_OK, the argument errors or BUFFER_TOO_SMALL.
 */
dungeon_status DUNGEON_CALL dungeon_table(const struct dungeon_grid *grid,
                                          int64_t *need,
                                          size_t need_len);

/*
 For each room, writes to the array health the most health with which a knight who starts with
 start_hp can enter it, or 0 if he cannot get there alive. The array is dense and row-major, and
 has room for health_len values, which must be at least rows * cols. Sets *exit_hp to the most
 with which he can leave the last room, or 0, unless exit_hp is NULL. Never allocates.

 A room lies on a route that he survives exactly when its health is at least its need.

 Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, or OVERFLOW as dungeon_route_health
 does.
 */
dungeon_status DUNGEON_CALL dungeon_health_table(const struct dungeon_grid *grid,
                                                 int64_t start_hp,
                                                 int64_t *health,
                                                 size_t health_len,
                                                 int64_t *exit_hp);

/*
 Solves *tile, one rectangle of a larger dungeon. below[0..cols) holds the needs of the rooms
 under the tile, and right[0..rows) those of the rooms to its right; below_len and right_len are
 the lengths of the two arrays. The call replaces them with the needs of the tile's top row and
 left column, which are the inputs of the tiles above and to the left.

 Sweep tiles from bottom to top and from right to left. Outside the dungeon pass
 DUNGEON_UNREACHABLE, except that for the exit's tile below[cols - 1] is 1. A room whose two
 neighbours are unreachable is unreachable, and under a cap so is an edge above max_hp. Never
 allocates.

 Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, INVALID if the two edges overlap or
 hold a need below 1, or OVERFLOW if there is no cap and an edge other than DUNGEON_UNREACHABLE
 is at least INT64_MAX - (rows + cols - 1) * 2^31.
 */
dungeon_status DUNGEON_CALL dungeon_sweep(const struct dungeon_grid *tile,
                                          int64_t *below,
                                          size_t below_len,
                                          int64_t *right,
                                          size_t right_len);

/*
 A static English sentence that names the cause of status. Never NULL, whatever the value.
 */
const char *DUNGEON_CALL dungeon_status_message(dungeon_status status);

/*
 The loaded library's version, as the static string "MAJOR.MINOR.PATCH".
 */
const char *DUNGEON_CALL dungeon_version(void);

/*
 The kernel that this CPU gets, as a static string: "avx2", "sse4.1", "neon", "simd128" or
 "portable". More names may come.
 */
const char *DUNGEON_CALL dungeon_backend(void);

#ifdef __cplusplus
}
#endif

#endif
