/* Solves a grid of more than 2^32 rooms, and the longest allowed row. Almost all of the memory is
   the operating system's shared zero page. */
#include "../support.h"
#include <sys/mman.h>
#include <unistd.h>

static void set_room(int32_t *room, int32_t value) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    if (CHECK(!mprotect((char *)room - (uintptr_t)room % page, page, PROT_READ | PROT_WRITE)))
        *room = value;
}

int main(void) {
    const size_t rows = 65600, cols = 65540, count = rows * cols;
    static char moves[65600 + 65540 - 1];
    int64_t answer = 0, answers[2] = {0};
    dungeon_grid grid;
    if (sizeof(size_t) < 8) {
        skip("2^32 rooms, which do not fit in this address space");
        return finish();
    }
    int32_t *cells =
        mmap(NULL, count * sizeof *cells, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!CHECK(cells != MAP_FAILED))
        return finish();
    madvise(cells, count * sizeof *cells, MADV_HUGEPAGE);

    /* An index that wrapped at 32 bits would miss the rooms around the exit. */
    set_room(cells, -1);
    set_room(cells + INT32_MAX - 1, -50000);
    set_room(cells + count - 1 - cols, -300);
    set_room(cells + count - 2, -20);
    set_room(cells + count - 1, -4000);

    CHECK(dungeon_min_hp64(cells, rows, cols, &answer) == DUNGEON_OK && answer == 4022);
    CHECK(dungeon_min_hp64(cells, 1, INT32_MAX, &answer) == DUNGEON_OK && answer == 50002);

    grid = (dungeon_grid){cells, cols, rows, 1, (ptrdiff_t)cols, INT32_MAX, 0};
    CHECK(dungeon_route(&grid, moves, sizeof moves, &answer) == DUNGEON_OK && answer == 4022);
    CHECK(dungeon_route_min_hp(&grid, moves, sizeof moves - 1, &answer) == DUNGEON_OK &&
          answer == 4022);

    static const int32_t *row[65600];
    static int64_t health[65600 + 65540];
    CHECK(dungeon_route_health(&grid, moves, sizeof moves - 1, 4022, health, COUNT(health)) ==
              DUNGEON_OK &&
          health[COUNT(health) - 1] == 1);
    for (size_t r = 0; r < rows; r++)
        row[r] = cells + r * cols;
    CHECK(dungeon_solve_rows(row, rows, cols, 0, &answer) == DUNGEON_OK && answer == 4022);

    grid = (dungeon_grid){cells, 1, 2, 2, 1, 0, 0};
    CHECK(dungeon_solve_batch(&grid, 2, (ptrdiff_t)count - 2, answers) == DUNGEON_OK);
    CHECK(answers[0] == 2 && answers[1] == 4021);
    return finish();
}
