/* Checks every call on random batches that are padded, transposed, reversed, strided, or capped
   near the answer. */
#include "harness.h"

static void check_random_view(size_t rows, size_t cols) {
    size_t count = rows * cols > 2000 ? 1 : (size_t)random_between(1, 19);
    size_t stride = random_between(0, 7) ? 1 : 2;
    size_t width = (cols - 1) * stride + (size_t)random_between(1, random_between(0, 1) ? 1 : 9);
    dungeon_grid all = random_grid(count * rows, width, random_between(0, ROOM_KINDS - 1)),
                 grid = all;
    ptrdiff_t grid_step = (ptrdiff_t)(rows * width);
    int64_t answer = INT32_MAX;

    grid.rows = rows;
    grid.cols = cols;
    grid.col_step = (ptrdiff_t)stride;
    if (!random_between(0, 4)) {
        grid.cells += (count * rows - 1) * width;
        grid.row_step = -grid.row_step;
        grid_step = -grid_step;
    }
    if (!random_between(0, 6)) {
        grid.cells += (cols - 1) * stride;
        grid.col_step = -grid.col_step;
    }
    if (!random_between(0, 2)) {
        dungeon_grid was = grid;
        grid.rows = was.cols;
        grid.cols = was.rows;
        grid.row_step = was.col_step;
        grid.col_step = was.row_step;
    }
    if (!random_between(0, 2)) {
        /* A grid with no route leaves the answer untouched, and so gets about the largest cap. */
        dungeon_solve(&grid, &answer);
        answer += random_between(-1, 9);
        grid.max_hp = answer < INT32_MAX ? (int32_t)answer : INT32_MAX;
    }
    check_every_call(&grid, count, grid_step);
    release((void *)all.cells, all.rows * all.cols * sizeof *all.cells);
}

void check_random_views(void) {
    static const int32_t shapes[][5] = {
        /* count, min rows, max rows, min cols, max cols */
        {400, 1, 9, 1, 9},        {300, 1, 50, 1, 80},      {24, 1, 40, 510, 514},
        {12, 14, 35, 2040, 2060}, {8, 1020, 1030, 10, 40},  {3, 110, 230, 1020, 1030},
        {2, 513, 520, 513, 520},  {24, 128, 140, 128, 140},
    };
    size_t k;
    int32_t n;
    for (k = 0; k < COUNT(shapes); k++)
        for (n = 0; n < shapes[k][0]; n++) {
            size_t rows = (size_t)random_between(shapes[k][1], shapes[k][2]);
            check_random_view(rows, (size_t)random_between(shapes[k][3], shapes[k][4]));
        }
}
