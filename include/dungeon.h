/*
 dungeon: the least starting health for a right/down walk through a grid.

 THE PROBLEM

 A dungeon is a grid of int32_t rooms. The knight enters the top-left room, moves right or down,
 and ends in the bottom-right room. Each room, the first and last included, adds its value to his
 health, which must stay at 1 or more. The need of a room is the least health with which he can
 enter it and still finish:

     need[r][c] = max(1, min(need[r+1][c], need[r][c+1]) - cell[r][c])

 Past the exit the need is 1; elsewhere outside the grid it is unreachable. The answer is
 need[0][0]. Results are exact for every int32_t room, and the same on every CPU.

 POINTERS

 A pointer must be non-NULL unless its function says otherwise, and must point to valid memory of
 the documented size. Arrays must be aligned for their type. A dungeon_grid and a single output
 value may be unaligned. Outputs may be uninitialised. Inputs must not change during a call, and
 outputs must not overlap the inputs or each other. The library reads only the rooms of a grid,
 never the gaps between them, and keeps no pointer after it returns.

 A dungeon_grid does hold the caller's pointer, so its rooms must not move or be freed while it is
 used. A runtime such as Java's, C#'s or Go's lends an array for only one call. There, use the
 functions that end in _flat, which take the grid as numbers and an array. Each has the results,
 the errors and the heap use of its twin without that ending.

 FAILURES

 A call that fails leaves all of its outputs untouched. If several errors apply, the call returns
 the first one in this list. The errors up to and including NO_MEMORY are detected before any room
 is read.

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

 THREADS AND MEMORY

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
 The calling convention. It is explicit because MSVC's /Gz, /Gr and /Gv options change the default.
 */
#ifdef _WIN32
#define DUNGEON_CALL __cdecl
#else
#define DUNGEON_CALL
#endif

/*
 The version of this header. dungeon_version() returns the version of the loaded library.
 */
#define DUNGEON_VERSION_MAJOR 1
#define DUNGEON_VERSION_MINOR 6
#define DUNGEON_VERSION_PATCH 0

/*
 The need of a room from which no health reaches the exit.
 */
#define DUNGEON_UNREACHABLE INT64_MAX

/*
 A room that is impassable, with or without a cap. Every call honours it except dungeon_min_hp
 and dungeon_min_hp64, to which it is only a number. It does not fit in a type narrower than
 int32_t.
 */
#define DUNGEON_WALL INT32_MIN

/*
 The largest cap.
 */
#define DUNGEON_MAX_CAP INT32_MAX

/*
 DUNGEON_OK or one of the DUNGEON_ERR_ values.
 */
typedef int32_t dungeon_status;

/*
 A view of rooms in the caller's memory. Room (r, c) is cells[r * row_step + c * col_step], so
 column-major arrays, sub-rectangles and reversed views can be read in place. Rows may overlap.
 Initialise the struct with dungeon_grid_init, and then change any fields that differ.
 */
typedef struct dungeon_grid {
  /*
   The top-left room.
   */
  const int32_t *cells;
  size_t rows;
  size_t cols;
  /*
   The strides, in cells rather than bytes. They may be negative, but not 0. row_step is
   ignored if there is one row, and col_step is ignored if there is one column.
   */
  ptrdiff_t row_step;
  ptrdiff_t col_step;
  /*
   The health cap, or 0 for none. Health never rises above it, and the knight cannot start
   above it, so a room that needs more is unreachable. A room of -max_hp or less is then as
   impassable as DUNGEON_WALL.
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
 rows or cols is 0. This takes precedence over a NULL cells pointer.
 */
#define DUNGEON_ERR_EMPTY 2

/*
 rows, cols or count exceeds INT32_MAX, which also catches a negative int passed as a size. Or
 the rooms or an output span more than PTRDIFF_MAX bytes.
 */
#define DUNGEON_ERR_TOO_LARGE 3

/*
 A value does not fit its type: see dungeon_min_hp, dungeon_route_health and dungeon_sweep.
 */
#define DUNGEON_ERR_OVERFLOW 4

/*
 malloc failed to allocate the scratch memory.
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
 No starting health survives the walls and the cap.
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
 Sets *out to the least starting health for the contiguous row-major grid of rows * cols rooms at
 cells. Allocates nothing if rows or cols is at most 512, and otherwise 8 * min(rows, cols)
 bytes.

 This is the original puzzle, in which every int32_t is a number, even DUNGEON_WALL. A game with
 walls uses dungeon_solve_flat.

 Returns DUNGEON_OK, the argument errors, NO_MEMORY, or OVERFLOW exactly when the answer exceeds
 INT32_MAX. Other rooms may have larger needs without causing an error.
 */
dungeon_status DUNGEON_CALL dungeon_min_hp(const int32_t *cells,
                                           size_t rows,
                                           size_t cols,
                                           int32_t *out);

/*
 Like dungeon_min_hp, but with a 64-bit result, which cannot overflow. DUNGEON_WALL is a number
 here too, so a game with walls uses dungeon_solve_flat.

 Returns DUNGEON_OK, the argument errors or NO_MEMORY.
 */
dungeon_status DUNGEON_CALL dungeon_min_hp64(const int32_t *cells,
                                             size_t rows,
                                             size_t cols,
                                             int64_t *out);

/*
 Initialises *grid as an uncapped view of the contiguous row-major grid of rows * cols rooms at
 cells. Does not read or copy the rooms: *grid holds the pointer, so they must not move or be
 freed while it is used.

 Returns DUNGEON_OK or the argument errors.
 */
dungeon_status DUNGEON_CALL dungeon_grid_init(struct dungeon_grid *grid,
                                              const int32_t *cells,
                                              size_t rows,
                                              size_t cols);

/*
 Sets *min_hp to the least starting health for *grid, going around any walls. Allocates as
 dungeon_min_hp does.

 Returns DUNGEON_OK, the argument errors, NO_MEMORY or NO_ROUTE.
 */
dungeon_status DUNGEON_CALL dungeon_solve(const struct dungeon_grid *grid,
                                          int64_t *min_hp);

/*
 Like dungeon_solve, for an array of row pointers, which is read in place. row has rows entries
 that each point to cols rooms, and room (r, c) is row[r][c]. The rows may be at any addresses,
 and may repeat or overlap. max_hp is the cap, or 0 for none, as in a dungeon_grid. Allocates as
 dungeon_solve does.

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
 after the first; grids may interleave or overlap. min_hp is an array of count values, and
 min_hp[k] receives grid k's answer, or DUNGEON_UNREACHABLE if it has no route. If count is 1,
 grid_step is ignored. If count is 0, the call succeeds and ignores all other arguments.
 Allocates as much as one call of dungeon_min_hp.

 Returns DUNGEON_OK, the argument errors or NO_MEMORY.
 */
dungeon_status DUNGEON_CALL dungeon_solve_batch(const struct dungeon_grid *first,
                                                size_t count,
                                                ptrdiff_t grid_step,
                                                int64_t *min_hp);

/*
 Writes a best route through *grid to moves: rows + cols - 2 letters 'R' or 'D', then a NUL.
 moves_size is the size of that buffer, and must be at least rows + cols - 1. Each step goes to
 the neighbour with the smaller need, and right on a tie. Sets *min_hp to the answer, unless
 min_hp is NULL. Allocates at most 2% of the grid's bytes + 1 MiB.

 Returns DUNGEON_OK, the argument errors, BUFFER_TOO_SMALL, NO_MEMORY or NO_ROUTE.
 */
dungeon_status DUNGEON_CALL dungeon_route(const struct dungeon_grid *grid,
                                          char *moves,
                                          size_t moves_size,
                                          int64_t *min_hp);

/*
 Sets *min_hp to the least starting health for a given route through *grid. moves points to
 moves_len letters 'R' or 'D', in either case. It needs no terminating NUL, and may be NULL when
 moves_len is 0. Never allocates.

 Returns DUNGEON_OK, the argument errors, NO_ROUTE, or BAD_MOVES if the moves contain another
 character or leave the grid. If moves_len is not rows + cols - 2, returns BAD_MOVES without
 reading the moves.
 */
dungeon_status DUNGEON_CALL dungeon_route_min_hp(const struct dungeon_grid *grid,
                                                 const char *moves,
                                                 size_t moves_len,
                                                 int64_t *min_hp);

/*
 Plays a given route through *grid from start_hp, and writes rows + cols values to the array
 health: start_hp, and then the health after each room. If the knight dies, the values from that
 room on are 0, and the call still succeeds. health_len is the length of the array. The moves are
 as for dungeon_route_min_hp. Never allocates.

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
 Writes every room's need to the array need, which is contiguous and row-major whatever the steps
 of *grid are. need_len is the length of the array, and must be at least rows * cols. Unreachable
 rooms get DUNGEON_UNREACHABLE, and the call succeeds even if the dungeon has no route. Never
 allocates.

 Returns DUNGEON_OK, the argument errors or BUFFER_TOO_SMALL.
 */
dungeon_status DUNGEON_CALL dungeon_table(const struct dungeon_grid *grid,
                                          int64_t *need,
                                          size_t need_len);

/*
 For each room, writes to the array health the most health with which a knight who starts with
 start_hp can enter it, or 0 if he cannot get there alive. The array is contiguous and row-major.
 health_len is its length, and must be at least rows * cols. Unless exit_hp is NULL, sets
 *exit_hp to the most health on leaving the last room, or to 0 if the knight cannot survive.
 Never allocates.

 A room is on a survivable route exactly when its health is at least its need.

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

 Sweep tiles from bottom to top and from right to left. For positions outside the dungeon, pass
 DUNGEON_UNREACHABLE, except that below[cols - 1] is 1 for the tile that contains the exit. A
 room whose two neighbours are unreachable is unreachable. Under a cap, an edge value above
 max_hp counts as unreachable. Never allocates.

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
 Returns a static English sentence that describes status. Never returns NULL, even for an unknown
 value.
 */
const char *DUNGEON_CALL dungeon_status_message(dungeon_status status);

/*
 Returns the loaded library's version, as the static string "MAJOR.MINOR.PATCH".
 */
const char *DUNGEON_CALL dungeon_version(void);

/*
 Returns the name of the back end for this CPU, as a static string: "avx2", "sse4.1", "neon",
 "simd128" or "portable". Later versions may add names.
 */
const char *DUNGEON_CALL dungeon_backend(void);

/*
 dungeon_solve for the contiguous row-major grid of rows * cols rooms at cells. max_hp is the
 cap, or 0 for none.
 */
dungeon_status DUNGEON_CALL dungeon_solve_flat(const int32_t *cells,
                                               size_t rows,
                                               size_t cols,
                                               int32_t max_hp,
                                               int64_t *min_hp);

/*
 dungeon_solve_batch for count grids that are stored back to back, each as for
 dungeon_solve_flat.
 */
dungeon_status DUNGEON_CALL dungeon_solve_batch_flat(const int32_t *cells,
                                                     size_t rows,
                                                     size_t cols,
                                                     int32_t max_hp,
                                                     size_t count,
                                                     int64_t *min_hp);

/*
 dungeon_route for a grid and a cap as in dungeon_solve_flat.
 */
dungeon_status DUNGEON_CALL dungeon_route_flat(const int32_t *cells,
                                               size_t rows,
                                               size_t cols,
                                               int32_t max_hp,
                                               char *moves,
                                               size_t moves_size,
                                               int64_t *min_hp);

/*
 dungeon_table for a grid and a cap as in dungeon_solve_flat.
 */
dungeon_status DUNGEON_CALL dungeon_table_flat(const int32_t *cells,
                                               size_t rows,
                                               size_t cols,
                                               int32_t max_hp,
                                               int64_t *need,
                                               size_t need_len);

/*
 dungeon_health_table for a grid and a cap as in dungeon_solve_flat.
 */
dungeon_status DUNGEON_CALL dungeon_health_table_flat(const int32_t *cells,
                                                      size_t rows,
                                                      size_t cols,
                                                      int32_t max_hp,
                                                      int64_t start_hp,
                                                      int64_t *health,
                                                      size_t health_len,
                                                      int64_t *exit_hp);

#ifdef __cplusplus
}
#endif

#endif
