#include "baselines.h"

#define FLOOR_BY_MOVE(need) need = need < 1 ? 1 : need
/* The empty asm stops the compiler from turning the branch into a move. */
#define FLOOR_BY_BRANCH(need)                                                                      \
    if (__builtin_expect(need < 1, 0)) {                                                           \
        __asm__ volatile("");                                                                      \
        need = 1;                                                                                  \
    }

#define IN_ARRAY(r) ((const int32_t *)rooms + (r)*cols)
#define BY_POINTER(r) ((const int32_t *const *)rooms)[r]

#define ROLLING_ROW(name, type, unreachable, floor, row_of)                                        \
    int64_t name(const void *rooms, size_t rows, size_t cols, void *scratch) {                     \
        type *restrict row = scratch;                                                              \
        for (size_t c = 0; c < cols; c++)                                                          \
            row[c] = unreachable;                                                                  \
        row[cols - 1] = 1;                                                                         \
        for (size_t r = rows; r-- > 0;) {                                                          \
            const int32_t *cells = row_of(r);                                                      \
            type need = unreachable;                                                               \
            for (size_t c = cols; c-- > 0;) {                                                      \
                need = (row[c] < need ? row[c] : need) - cells[c];                                 \
                floor(need);                                                                       \
                row[c] = need;                                                                     \
            }                                                                                      \
        }                                                                                          \
        return row[0];                                                                             \
    }

ROLLING_ROW(rolling_i64, int64_t, INT64_MAX, FLOOR_BY_MOVE, IN_ARRAY)
ROLLING_ROW(rolling_move, int32_t, INT32_MAX, FLOOR_BY_MOVE, IN_ARRAY)
ROLLING_ROW(rolling_branch, int32_t, INT32_MAX, FLOOR_BY_BRANCH, IN_ARRAY)
ROLLING_ROW(rolling_i64_over_pointers, int64_t, INT64_MAX, FLOOR_BY_MOVE, BY_POINTER)
ROLLING_ROW(rolling_move_over_pointers, int32_t, INT32_MAX, FLOOR_BY_MOVE, BY_POINTER)
ROLLING_ROW(rolling_branch_over_pointers, int32_t, INT32_MAX, FLOOR_BY_BRANCH, BY_POINTER)

int64_t full_table(const void *rooms, size_t rows, size_t cols, void *scratch) {
    const int32_t *cells = rooms;
    int64_t(*restrict need)[cols + 1] = scratch;
    for (size_t c = 0; c < cols; c++)
        need[rows][c] = INT64_MAX;
    need[rows][cols - 1] = 1;
    for (size_t r = rows; r-- > 0;) {
        need[r][cols] = INT64_MAX;
        for (size_t c = cols; c-- > 0;) {
            int64_t next = need[r + 1][c] < need[r][c + 1] ? need[r + 1][c] : need[r][c + 1];
            need[r][c] = next - cells[r * cols + c] < 1 ? 1 : next - cells[r * cols + c];
        }
    }
    return need[0][0];
}

int64_t table_and_walk(const void *rooms, size_t rows, size_t cols, void *scratch) {
    int64_t(*need)[cols + 1] = scratch, answer = full_table(rooms, rows, cols, scratch);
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
    return answer;
}

static int64_t health_after(int64_t entering, int32_t room) {
    return entering > 0 && entering + room > 0 ? entering + room : 0;
}

int64_t health_loop(const void *rooms, size_t rows, size_t cols, void *scratch) {
    const int32_t *cells = rooms;
    int64_t *restrict health = scratch;
    int64_t *restrict leaving = (int64_t *)scratch + rows * cols;
    for (size_t c = 0; c < cols; c++)
        leaving[c] = 0;
    leaving[0] = START_HP;
    for (size_t r = 0; r < rows; r++) {
        int64_t left = 0;
        for (size_t c = 0; c < cols; c++) {
            int64_t entering = leaving[c] > left ? leaving[c] : left;
            health[r * cols + c] = entering;
            leaving[c] = left = health_after(entering, cells[r * cols + c]);
        }
    }
    return leaving[cols - 1];
}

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
