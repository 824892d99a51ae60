/* The plain recurrence, and each call held against it. Outputs start uninitialised and have exactly
   the documented size, for the sake of memory checkers and guard pages. */
#include "support.h"
#include <string.h>

#define NEVER DUNGEON_UNREACHABLE

static const int32_t *room(const dungeon_grid *grid, size_t r, size_t c) {
    return grid->cells + ((ptrdiff_t)r * grid->row_step + (ptrdiff_t)c * grid->col_step);
}

static int64_t need_at(const dungeon_grid *grid, const int64_t *table, size_t r, size_t c) {
    return r < grid->rows && c < grid->cols ? table[r * grid->cols + c] : NEVER;
}

static void fill_table(const dungeon_grid *grid, int64_t *table) {
    size_t r, c;
    for (r = grid->rows; r-- > 0;)
        for (c = grid->cols; c-- > 0;) {
            int64_t down = need_at(grid, table, r + 1, c), right = need_at(grid, table, r, c + 1);
            int64_t need = down < right ? down : right;
            if (r + 1 == grid->rows && c + 1 == grid->cols)
                need = 1;
            if (need != NEVER)
                need = need > *room(grid, r, c) ? need - *room(grid, r, c) : 1;
            table[r * grid->cols + c] = grid->max_hp && need > grid->max_hp ? NEVER : need;
        }
}

static int gives(dungeon_status status, const int64_t *answer, int64_t expected) {
    if (expected == NEVER)
        return status == DUNGEON_ERR_NO_ROUTE;
    return status == DUNGEON_OK && *answer == expected;
}

static int answer_is_right(const dungeon_grid *grid, const int64_t *table) {
    int64_t *wide = allocate(sizeof *wide);
    int32_t *narrow = allocate(sizeof *narrow);
    int ok = gives(dungeon_solve(grid, wide), wide, table[0]);
    if (grid->col_step == 1 && grid->row_step == (ptrdiff_t)grid->cols && !grid->max_hp) {
        dungeon_status status = dungeon_min_hp(grid->cells, grid->rows, grid->cols, narrow);
        ok &= table[0] > INT32_MAX ? status == DUNGEON_ERR_OVERFLOW
                                   : status == DUNGEON_OK && *narrow == table[0];
        *wide = 0;
        ok &= gives(dungeon_min_hp64(grid->cells, grid->rows, grid->cols, wide), wide, table[0]);
    }
    release(wide, sizeof *wide);
    release(narrow, sizeof *narrow);
    return ok;
}

static int table_is_right(const dungeon_grid *grid, const int64_t *table) {
    size_t len = grid->rows * grid->cols;
    int64_t *need = allocate(len * sizeof *need);
    int ok =
        dungeon_table(grid, need, len) == DUNGEON_OK && !memcmp(need, table, len * sizeof *need);
    release(need, len * sizeof *need);
    return ok;
}

static int route_is_right(const dungeon_grid *grid, const int64_t *table) {
    size_t len = grid->rows + grid->cols - 2, r = 0, c = 0;
    char *moves = allocate(len + 1);
    int64_t answer;
    int ok = gives(dungeon_route(grid, moves, len + 1, &answer), &answer, table[0]);
    if (ok && table[0] != NEVER) {
        while (ok && r + c < len) {
            int goes_right = need_at(grid, table, r, c + 1) <= need_at(grid, table, r + 1, c);
            ok = moves[r + c] == (goes_right ? 'R' : 'D');
            ++*(goes_right ? &c : &r);
        }
        ok &= moves[len] == '\0';
        /* Now the letters end where the buffer does, with no NUL. */
        memmove(moves + 1, moves, len);
        answer = 0;
        ok &= gives(dungeon_route_min_hp(grid, moves + 1, len, &answer), &answer, table[0]);
    }
    release(moves, len + 1);
    return ok;
}

static int tiles_are_right(const dungeon_grid *grid, const int64_t *table, size_t height,
                           size_t width) {
    size_t rows = grid->rows, cols = grid->cols, r, c;
    int64_t *below = allocate(cols * sizeof *below), *right = allocate(rows * sizeof *right);
    dungeon_grid tile = *grid;
    int ok = 1;
    for (c = 0; c < cols; c++)
        below[c] = c + 1 < cols ? NEVER : 1;
    for (r = 0; r < rows; r++)
        right[r] = NEVER;
    for (r = rows; r > 0;) {
        r -= tile.rows = r < height ? r : height;
        for (c = cols; c > 0;) {
            c -= tile.cols = c < width ? c : width;
            tile.cells = room(grid, r, c);
            ok &= dungeon_sweep(&tile, below + c, tile.cols, right + r, tile.rows) == DUNGEON_OK;
        }
    }
    ok &= !memcmp(below, table, cols * sizeof *below);
    for (r = 0; r < rows; r++)
        ok &= right[r] == table[r * cols];
    release(below, cols * sizeof *below);
    release(right, rows * sizeof *right);
    return ok;
}

static int batch_is_right(dungeon_grid grid, size_t count, ptrdiff_t grid_step, int64_t *space) {
    int64_t *answers = allocate(count * sizeof *answers);
    int ok = dungeon_solve_batch(&grid, count, grid_step, answers) == DUNGEON_OK;
    const int32_t *first = grid.cells;
    size_t k;
    for (k = 0; ok && k < count; k++) {
        grid.cells = first + (ptrdiff_t)k * grid_step;
        fill_table(&grid, space);
        ok = answers[k] == space[0];
    }
    release(answers, count * sizeof *answers);
    return ok;
}

const char *wrong_call(const dungeon_grid *grid, size_t count, ptrdiff_t grid_step) {
    size_t rows = grid->rows, cols = grid->cols, bytes = rows * cols * sizeof(int64_t);
    int64_t *table = allocate(bytes);
    const char *call = NULL;
    size_t dice;
    fill_table(grid, table);
    /* The rooms are random, so their needs can pick the tiling. */
    dice = (size_t)(table[0] % 9973 + table[rows * cols / 2] % 9973);
    if (!answer_is_right(grid, table))
        call = "solve";
    else if (!table_is_right(grid, table))
        call = "table";
    else if (!route_is_right(grid, table))
        call = "route";
    else if (!tiles_are_right(grid, table, rows, cols) ||
             !tiles_are_right(grid, table, 1 + dice % rows, 1 + dice / 3 % cols))
        call = "sweep";
    else if (!batch_is_right(*grid, count, grid_step, table))
        call = "batch";
    release(table, bytes);
    return call;
}
