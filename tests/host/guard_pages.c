/* Places every buffer next to an inaccessible page, first at its start and then at its end. The
   same applies to each row of the grid, which is also read-only. An out-of-bounds access crashes
   the program. */
#include "../support.h"
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t page;
static int at_end;

static size_t whole_pages(size_t bytes) { return (bytes + page - 1) / page * page; }

static char *reserve(size_t bytes) {
    char *start = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        abort();
    return start;
}

/* Sets the access for `bytes` of pages from `start`, and returns the buffer's address in them. */
static void *protect(char *start, size_t bytes, int access) {
    if (mprotect(start, whole_pages(bytes), access))
        abort();
    return start + (at_end ? whole_pages(bytes) - bytes : 0);
}

static void *allocate_guarded(size_t bytes) {
    return protect(reserve(whole_pages(bytes) + 2 * page) + page, bytes, PROT_READ | PROT_WRITE);
}

static void release_guarded(void *block, size_t bytes) {
    munmap((char *)block - (uintptr_t)block % page - page, whole_pages(bytes) + 2 * page);
}

/* Checks `count` grids, in all four directions and transposed. A guard page follows every `run`
   rooms, where `run` is either a whole row or one room. */
static void check_runs(size_t count, size_t rows, size_t cols, size_t run, int kind) {
    size_t runs = count * rows * cols / run, pitch = whole_pages(run * sizeof(int32_t)) + page;
    char *start = reserve(page + runs * pitch);
    const int32_t *first = NULL;
    for (size_t i = runs; i-- > 0;) {
        int32_t *rooms =
            protect(start + page + i * pitch, run * sizeof *rooms, PROT_READ | PROT_WRITE);
        for (size_t c = 0; c < run; c++)
            rooms[c] = random_room(kind);
        first = protect(start + page + i * pitch, run * sizeof *rooms, PROT_READ);
    }

    ptrdiff_t run_step = (ptrdiff_t)(pitch / sizeof *first);
    ptrdiff_t row_step = run_step * (ptrdiff_t)(cols / run), col_step = run > 1 ? 1 : run_step;
    for (int way = 0; way < 8; way++) {
        int up = way & 1, left = way >> 1 & 1;
        dungeon_grid g = {first + up * (ptrdiff_t)(rows - 1) * row_step +
                              left * (ptrdiff_t)(cols - 1) * col_step,
                          rows,
                          cols,
                          up ? -row_step : row_step,
                          left ? -col_step : col_step,
                          kind == WALLS && at_end ? DUNGEON_MAX_CAP : 0,
                          0};
        if (way & 4)
            g = (dungeon_grid){g.cells, cols, rows, g.col_step, g.row_step, g.max_hp, 0};
        check_every_call(&g, count, (ptrdiff_t)rows * row_step);
    }
    munmap(start, page + runs * pitch);
}

static void check_dense(size_t rows, size_t cols, int kind) {
    dungeon_grid grid = random_grid(rows, cols, kind);
    size_t bytes = rows * cols * sizeof *grid.cells;
    protect((char *)grid.cells - (uintptr_t)grid.cells % page, bytes, PROT_READ);
    check_every_call(&grid, 1, 0);
    release((void *)grid.cells, bytes);
}

int main(void) {
    static const size_t heights[] = {1, 2, 3, 4, 5, 7, 8, 14, 16, 17, 33, 47, 48, 50, 71};
    static const size_t widths[] = {1,  2,  3,  4,  5,   8,   12,  15,   28,
                                    32, 37, 48, 64, 127, 128, 131, 1024, 2053};
    int kind = HARSH;
    page = (size_t)sysconf(_SC_PAGESIZE);
    allocate = allocate_guarded;
    release = release_guarded;
    for (at_end = 0; at_end < 2; at_end++) {
        for (size_t h = 0; h < COUNT(heights); h++)
            for (size_t w = 0; w < COUNT(widths); w++) {
                kind = (kind + 1) % ROOM_KINDS;
                check_runs(widths[w] > 128 ? 1 : 8 + w % 2, heights[h], widths[w], widths[w], kind);
                check_dense(heights[h], widths[w], kind);
            }
        check_runs(1, 230, 1100, 1100, HARSH);
        check_runs(1, 131, 200, 200, EARLY_ANSWER);
        check_runs(1, 40, 40, 1, HARSH);
        check_runs(9, 5, 9, 1, HARSH);
    }
    return finish();
}
