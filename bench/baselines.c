#include "baselines.h"

int32_t cap_to_apply;

/* Each step computes the need of `room` from `need`, which holds its better neighbour's. */
#define PLAIN_BY_MOVE(need, room)                                                                  \
    need -= room;                                                                                  \
    need = need < 1 ? 1 : need
/* The empty asm stops the compiler from turning the branch into a move. */
#define PLAIN_BY_BRANCH(need, room)                                                                \
    need -= room;                                                                                  \
    if (__builtin_expect(need < 1, 0)) {                                                           \
        __asm__ volatile("");                                                                      \
        need = 1;                                                                                  \
    }
/* A wall's damage exceeds every cap, so it needs no test of its own. */
#define UNDER_CAP(need, room)                                                                      \
    PLAIN_BY_MOVE(need, room);                                                                     \
    need = need > cap ? BLOCKED : need
/* The same with no branch, which is faster among walls. */
#define UNDER_CAP_BY_MASK(need, room)                                                              \
    PLAIN_BY_MOVE(need, room);                                                                     \
    need += (BLOCKED - need) & -(int64_t)(need > cap)
/* A wall raises the least need. A branch on it would often be mispredicted. */
#define AMONG_WALLS(need, room)                                                                    \
    const int64_t least = 1 + (-(int64_t)(room == INT32_MIN) & BLOCKED);                           \
    need -= room;                                                                                  \
    need = need < least ? least : need

/* The need of a room with no route. No grid in the benchmark can lower it to a real need. */
#define BLOCKED (INT64_MAX / 2)

#define IN_ARRAY(r) ((const int32_t *)rooms + (r)*cols)
#define BY_POINTER(r) ((const int32_t *const *)rooms)[r]

#define ROLLING_ROW(name, type, unreachable, step, row_of)                                         \
    int64_t name(const void *rooms, size_t rows, size_t cols, void *scratch) {                     \
        type *restrict row = scratch;                                                              \
        const int64_t cap = cap_to_apply;                                                          \
        (void)cap;                                                                                 \
        for (size_t c = 0; c < cols; c++)                                                          \
            row[c] = unreachable;                                                                  \
        row[cols - 1] = 1;                                                                         \
        for (size_t r = rows; r-- > 0;) {                                                          \
            const int32_t *cells = row_of(r);                                                      \
            type need = unreachable;                                                               \
            for (size_t c = cols; c-- > 0;) {                                                      \
                need = row[c] < need ? row[c] : need;                                              \
                step(need, cells[c]);                                                              \
                row[c] = need;                                                                     \
            }                                                                                      \
        }                                                                                          \
        return row[0];                                                                             \
    }

ROLLING_ROW(rolling_i64, int64_t, INT64_MAX, PLAIN_BY_MOVE, IN_ARRAY)
ROLLING_ROW(rolling_move, int32_t, INT32_MAX, PLAIN_BY_MOVE, IN_ARRAY)
ROLLING_ROW(rolling_branch, int32_t, INT32_MAX, PLAIN_BY_BRANCH, IN_ARRAY)
ROLLING_ROW(rolling_i64_over_pointers, int64_t, INT64_MAX, PLAIN_BY_MOVE, BY_POINTER)
ROLLING_ROW(rolling_move_over_pointers, int32_t, INT32_MAX, PLAIN_BY_MOVE, BY_POINTER)
ROLLING_ROW(rolling_branch_over_pointers, int32_t, INT32_MAX, PLAIN_BY_BRANCH, BY_POINTER)
ROLLING_ROW(rolling_under_cap, int64_t, BLOCKED, UNDER_CAP, IN_ARRAY)
ROLLING_ROW(rolling_under_cap_by_mask, int64_t, BLOCKED, UNDER_CAP_BY_MASK, IN_ARRAY)
ROLLING_ROW(rolling_among_walls, int64_t, BLOCKED, AMONG_WALLS, IN_ARRAY)

#define FULL_TABLE(name, step)                                                                     \
    int64_t name(const void *rooms, size_t rows, size_t cols, void *scratch) {                     \
        const int32_t *cells = rooms;                                                              \
        int64_t(*restrict table)[cols + 1] = scratch;                                              \
        const int64_t cap = cap_to_apply;                                                          \
        (void)cap;                                                                                 \
        for (size_t c = 0; c < cols; c++)                                                          \
            table[rows][c] = BLOCKED;                                                              \
        table[rows][cols - 1] = 1;                                                                 \
        for (size_t r = rows; r-- > 0;) {                                                          \
            int64_t need = table[r][cols] = BLOCKED;                                               \
            for (size_t c = cols; c-- > 0;) {                                                      \
                need = table[r + 1][c] < need ? table[r + 1][c] : need;                            \
                step(need, cells[r * cols + c]);                                                   \
                table[r][c] = need;                                                                \
            }                                                                                      \
        }                                                                                          \
        return table[0][0];                                                                        \
    }

FULL_TABLE(full_table, PLAIN_BY_MOVE)
FULL_TABLE(table_under_cap, UNDER_CAP)
FULL_TABLE(table_among_walls, AMONG_WALLS)

/* Follows the table of needs in `scratch`, and writes the moves after it. */
static void walk(size_t rows, size_t cols, void *scratch) {
    int64_t(*need)[cols + 1] = scratch;
    char *moves = (char *)need[rows + 1];
    for (size_t r = 0, c = 0; r + c < rows + cols - 2;) {
        if (need[r][c + 1] <= need[r + 1][c]) {
            *moves++ = 'R';
            c++;
        } else {
            *moves++ = 'D';
            r++;
        }
    }
    *moves = '\0';
}

#define TABLE_AND_WALK(name, table)                                                                \
    int64_t name(const void *rooms, size_t rows, size_t cols, void *scratch) {                     \
        int64_t answer = table(rooms, rows, cols, scratch);                                        \
        walk(rows, cols, scratch);                                                                 \
        return answer;                                                                             \
    }

TABLE_AND_WALK(table_and_walk, full_table)
TABLE_AND_WALK(walk_under_cap, table_under_cap)
TABLE_AND_WALK(walk_among_walls, table_among_walls)

static int64_t health_after(int64_t entering, int32_t room) {
    return entering > 0 && entering + room > 0 ? entering + room : 0;
}

static int64_t health_after_cap(int64_t entering, int32_t room, int64_t cap) {
    int64_t leaving = health_after(entering, room);
    return leaving < cap ? leaving : cap;
}

#define HEALTH_TABLE(name, leave)                                                                  \
    int64_t name(const void *rooms, size_t rows, size_t cols, void *scratch) {                     \
        const int32_t *cells = rooms;                                                              \
        int64_t *restrict health = scratch;                                                        \
        int64_t *restrict leaving = (int64_t *)scratch + rows * cols;                              \
        const int64_t cap = cap_to_apply;                                                          \
        (void)cap;                                                                                 \
        for (size_t c = 0; c < cols; c++)                                                          \
            leaving[c] = 0;                                                                        \
        leaving[0] = START_HP;                                                                     \
        for (size_t r = 0; r < rows; r++) {                                                        \
            int64_t left = 0;                                                                      \
            for (size_t c = 0; c < cols; c++) {                                                    \
                int64_t entering = leaving[c] > left ? leaving[c] : left;                          \
                int32_t room = cells[r * cols + c];                                                \
                health[r * cols + c] = entering;                                                   \
                leaving[c] = left = leave;                                                         \
            }                                                                                      \
        }                                                                                          \
        return leaving[cols - 1];                                                                  \
    }

HEALTH_TABLE(health_loop, health_after(entering, room))
HEALTH_TABLE(health_under_cap, health_after_cap(entering, room, cap))

const char *moves_to_play;

int64_t unchecked_play(const void *rooms, size_t rows, size_t cols, void *scratch) {
    const int32_t *room = rooms;
    int64_t *restrict health = scratch;
    health[0] = START_HP;
    health[1] = health_after(START_HP, *room);
    for (size_t i = 0; i < rows + cols - 2; i++) {
        room += moves_to_play[i] == 'D' ? cols : 1;
        health[i + 2] = health_after(health[i + 1], *room);
    }
    return health[rows + cols - 1];
}

#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
int64_t
read_only(const void *rooms, size_t rows, size_t cols, void *scratch) {
    const int32_t *cells = rooms;
    int32_t all = 0;
    (void)scratch;
    for (size_t i = 0; i < rows * cols; i++)
        all ^= cells[i];
    return all;
}
