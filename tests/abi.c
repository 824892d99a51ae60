/* The frozen ABI of every release. This file compiles and links only if the header and the library
   have kept it. Add each release's additions here, and never change an existing declaration. */
#include <dungeon.h>

#define SAME(name, value) _Static_assert((name) == (value), #name " changed")
#define HAS_TYPE(name, ...)                                                                        \
    _Static_assert(_Generic(name, __VA_ARGS__ : 1, default : 0), #name " changed")

HAS_TYPE((dungeon_status)0, int32_t);
SAME(DUNGEON_OK, 0);
SAME(DUNGEON_ERR_NULL, 1);
SAME(DUNGEON_ERR_EMPTY, 2);
SAME(DUNGEON_ERR_TOO_LARGE, 3);
SAME(DUNGEON_ERR_OVERFLOW, 4);
SAME(DUNGEON_ERR_NO_MEMORY, 5);
SAME(DUNGEON_ERR_INVALID, 6);
SAME(DUNGEON_ERR_BUFFER_TOO_SMALL, 7);
SAME(DUNGEON_ERR_NO_ROUTE, 8);
SAME(DUNGEON_ERR_BAD_MOVES, 9);
SAME(DUNGEON_ERR_INTERNAL, 10);
SAME(DUNGEON_UNREACHABLE, INT64_MAX);
SAME(DUNGEON_VERSION_MAJOR, 1);
SAME(DUNGEON_VERSION_MINOR >= 0 && DUNGEON_VERSION_PATCH >= 0, 1);

#define WORD sizeof(void *)
#define FIELD(name, type, offset)                                                                  \
    HAS_TYPE(((struct dungeon_grid *)0)->name, type);                                              \
    SAME(offsetof(dungeon_grid, name), offset)

FIELD(cells, const int32_t *, 0);
FIELD(rows, size_t, WORD);
FIELD(cols, size_t, 2 * WORD);
FIELD(row_step, ptrdiff_t, 3 * WORD);
FIELD(col_step, ptrdiff_t, 4 * WORD);
FIELD(max_hp, int32_t, 5 * WORD);
FIELD(flags, uint32_t, 5 * WORD + 4);
SAME(sizeof(dungeon_grid), 5 * WORD + 8);

/* Taking the function's address makes the linker check that it exists. */
#define FUNCTION(result, name, ...)                                                                \
    HAS_TYPE(name, result (*)(__VA_ARGS__));                                                       \
    result (*frozen_##name)(__VA_ARGS__) = name

FUNCTION(int32_t, dungeon_min_hp, const int32_t *, size_t, size_t, int32_t *);
FUNCTION(int32_t, dungeon_min_hp64, const int32_t *, size_t, size_t, int64_t *);
FUNCTION(int32_t, dungeon_grid_init, dungeon_grid *, const int32_t *, size_t, size_t);
FUNCTION(int32_t, dungeon_solve, const dungeon_grid *, int64_t *);
FUNCTION(int32_t, dungeon_solve_batch, const dungeon_grid *, size_t, ptrdiff_t, int64_t *);
FUNCTION(int32_t, dungeon_route, const dungeon_grid *, char *, size_t, int64_t *);
FUNCTION(int32_t, dungeon_route_min_hp, const dungeon_grid *, const char *, size_t, int64_t *);
FUNCTION(int32_t, dungeon_table, const dungeon_grid *, int64_t *, size_t);
FUNCTION(int32_t, dungeon_sweep, const dungeon_grid *, int64_t *, size_t, int64_t *, size_t);
FUNCTION(const char *, dungeon_status_message, int32_t);
FUNCTION(const char *, dungeon_version, void);
FUNCTION(const char *, dungeon_backend, void);

/* 1.1 */
SAME(DUNGEON_WALL, INT32_MIN);
SAME(DUNGEON_MAX_CAP, INT32_MAX);
FUNCTION(int32_t, dungeon_solve_rows, const int32_t *const *, size_t, size_t, int32_t, int64_t *);
FUNCTION(int32_t, dungeon_route_health, const dungeon_grid *, const char *, size_t, int64_t,
         int64_t *, size_t);
FUNCTION(int32_t, dungeon_health_table, const dungeon_grid *, int64_t, int64_t *, size_t,
         int64_t *);

/* 1.6 */
#define FLAT_GRID const int32_t *, size_t, size_t, int32_t
FUNCTION(int32_t, dungeon_solve_flat, FLAT_GRID, int64_t *);
FUNCTION(int32_t, dungeon_solve_batch_flat, FLAT_GRID, size_t, int64_t *);
FUNCTION(int32_t, dungeon_route_flat, FLAT_GRID, char *, size_t, int64_t *);
FUNCTION(int32_t, dungeon_table_flat, FLAT_GRID, int64_t *, size_t);
FUNCTION(int32_t, dungeon_health_table_flat, FLAT_GRID, int64_t, int64_t *, size_t, int64_t *);

int main(void) { return 0; }
