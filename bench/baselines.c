#include "baselines.h"

#define FLOOR_BY_MOVE(need) need = need < 1 ? 1 : need
/* The empty asm stops the compiler from turning the branch into a move. */
#define FLOOR_BY_BRANCH(need)                                                                      \
    if (__builtin_expect(need < 1, 0)) {                                                           \
        __asm__ volatile("");                                                                      \
        need = 1;                                                                                  \
    }

#define ROLLING_ROW(name, type, unreachable, floor)                                                \
    int64_t name(const int32_t *cells, size_t rows, size_t cols, void *scratch) {                  \
        type *restrict row = scratch;                                                              \
        for (size_t c = 0; c < cols; c++)                                                          \
            row[c] = unreachable;                                                                  \
        row[cols - 1] = 1;                                                                         \
        for (size_t r = rows; r-- > 0;) {                                                          \
            type need = unreachable;                                                               \
            for (size_t c = cols; c-- > 0;) {                                                      \
                need = (row[c] < need ? row[c] : need) - cells[r * cols + c];                      \
                floor(need);                                                                       \
                row[c] = need;                                                                     \
            }                                                                                      \
        }                                                                                          \
        return row[0];                                                                             \
    }

ROLLING_ROW(rolling_i32_move, int32_t, INT32_MAX, FLOOR_BY_MOVE)
ROLLING_ROW(rolling_i32_branch, int32_t, INT32_MAX, FLOOR_BY_BRANCH)
ROLLING_ROW(rolling_i64, int64_t, INT64_MAX, FLOOR_BY_MOVE)

int64_t full_table(const int32_t *cells, size_t rows, size_t cols, void *scratch) {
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

#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
int64_t
read_only(const int32_t *cells, size_t rows, size_t cols, void *scratch) {
    int32_t all = 0;
    (void)scratch;
    for (size_t i = 0; i < rows * cols; i++)
        all ^= cells[i];
    return all;
}
