/* Compares each call with the plain recurrence. Outputs start uninitialised and have exactly the
   documented size, so that memory checkers and guard pages catch any misuse. */
#include "support.h"
#include <string.h>

#define NEVER DUNGEON_UNREACHABLE

static const int32_t *room(const dungeon_grid *grid, size_t r, size_t c) {
    return grid->cells + ((ptrdiff_t)r * grid->row_step + (ptrdiff_t)c * grid->col_step);
}

static int64_t need_at(const dungeon_grid *grid, const int64_t *table, size_t r, size_t c) {
    return r < grid->rows && c < grid->cols ? table[r * grid->cols + c] : NEVER;
}

/* `has_walls` is 0 for the original puzzle. */
static void fill_table(const dungeon_grid *grid, int has_walls, int64_t *table) {
    size_t r, c;
    for (r = grid->rows; r-- > 0;)
        for (c = grid->cols; c-- > 0;) {
            int64_t down = need_at(grid, table, r + 1, c), right = need_at(grid, table, r, c + 1);
            int64_t need = down < right ? down : right;
            if (r + 1 == grid->rows && c + 1 == grid->cols)
                need = 1;
            if (has_walls && *room(grid, r, c) == DUNGEON_WALL)
                need = NEVER;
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
    int64_t *answer = allocate(sizeof *answer);
    int ok = gives(dungeon_solve(grid, answer), answer, table[0]);
    release(answer, sizeof *answer);
    return ok;
}

static int puzzle_is_right(const dungeon_grid *grid, int64_t *table) {
    int64_t *wide = allocate(sizeof *wide);
    int32_t *narrow = allocate(sizeof *narrow);
    dungeon_status status = dungeon_min_hp(grid->cells, grid->rows, grid->cols, narrow);
    int ok;
    fill_table(grid, 0, table);
    ok = table[0] > INT32_MAX ? status == DUNGEON_ERR_OVERFLOW
                              : status == DUNGEON_OK && *narrow == table[0];
    ok &= gives(dungeon_min_hp64(grid->cells, grid->rows, grid->cols, wide), wide, table[0]);
    release(wide, sizeof *wide);
    release(narrow, sizeof *narrow);
    return ok;
}

static int rows_are_right(const dungeon_grid *grid, const int64_t *table) {
    const int32_t **row = allocate(grid->rows * sizeof *row);
    int64_t answer;
    size_t r;
    int ok;
    for (r = 0; r < grid->rows; r++)
        row[r] = room(grid, r, 0);
    ok = gives(dungeon_solve_rows(row, grid->rows, grid->cols, grid->max_hp, &answer), &answer,
               table[0]);
    release((void *)row, grid->rows * sizeof *row);
    return ok;
}

static int64_t leave(const dungeon_grid *grid, size_t r, size_t c, int64_t entering) {
    int64_t sum = entering > 0 ? entering + *room(grid, r, c) : 0;
    if (sum < 0 || *room(grid, r, c) == DUNGEON_WALL)
        return 0;
    return grid->max_hp && sum > grid->max_hp ? grid->max_hp : sum;
}

static void take_step(char move, size_t *r, size_t *c) {
    if (move == 'D')
        ++*r;
    else
        ++*c;
}

/* Checks the health table, and the health along a route that goes down at every third step. */
static int health_is_right(const dungeon_grid *grid, int64_t start) {
    size_t rows = grid->rows, cols = grid->cols, len = rows + cols - 2, r, c, i;
    int64_t *table = allocate(rows * cols * sizeof *table), at_exit;
    int64_t *along = allocate((len + 2) * sizeof *along);
    char *moves = allocate(len + 1);
    int ok = dungeon_health_table(grid, start, table, rows * cols, &at_exit) == DUNGEON_OK &&
             table[0] == start;
    for (i = 1; ok && i < rows * cols; i++) {
        int64_t above = i >= cols ? leave(grid, i / cols - 1, i % cols, table[i - cols]) : 0;
        int64_t left = i % cols ? leave(grid, i / cols, i % cols - 1, table[i - 1]) : 0;
        ok = table[i] == (above > left ? above : left);
    }
    ok = ok && at_exit == leave(grid, rows - 1, cols - 1, table[rows * cols - 1]);

    for (r = c = 0; r + c < len; take_step(moves[r + c + 1], &r, &c))
        moves[r + c + 1] = c + 1 == cols || (r + 1 < rows && (r + c) % 3 == 0) ? 'D' : 'r';
    ok = ok && dungeon_route_health(grid, moves + 1, len, start, along, len + 2) == DUNGEON_OK &&
         along[0] == start;
    for (r = c = i = 0; ok && i <= len; i++) {
        if (i > 0)
            take_step(moves[i], &r, &c);
        ok = along[i + 1] == leave(grid, r, c, along[i]);
    }
    release(table, rows * cols * sizeof *table);
    release(along, (len + 2) * sizeof *along);
    release(moves, len + 1);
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
            take_step(moves[r + c], &r, &c);
        }
        ok &= moves[len] == '\0';
        /* Move the letters to the end of the buffer, with no NUL after them. */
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
        fill_table(&grid, 1, space);
        ok = answers[k] == space[0];
    }
    release(answers, count * sizeof *answers);
    return ok;
}

const char *wrong_call(const dungeon_grid *grid, size_t count, ptrdiff_t grid_step) {
    size_t rows = grid->rows, cols = grid->cols, bytes = rows * cols * sizeof(int64_t);
    int64_t *table = allocate(bytes);
    const char *call = NULL;
    /* Without a cap, this is more health than a wall's value could take. */
    int64_t plenty = grid->max_hp ? grid->max_hp : (int64_t)1 << 40;
    int is_puzzle = grid->col_step == 1 && grid->row_step == (ptrdiff_t)cols && !grid->max_hp;
    size_t seed;
    fill_table(grid, 1, table);
    /* The rooms are random, so their needs can seed the choice of tile size. */
    seed = (size_t)(table[0] % 9973 + table[rows * cols / 2] % 9973);
    if (!answer_is_right(grid, table))
        call = "solve";
    else if (grid->col_step == 1 && !rows_are_right(grid, table))
        call = "rows";
    else if (!health_is_right(grid, table[0] == NEVER ? plenty : table[0]))
        call = "health";
    else if (!table_is_right(grid, table))
        call = "table";
    else if (!route_is_right(grid, table))
        call = "route";
    else if (!tiles_are_right(grid, table, rows, cols) ||
             !tiles_are_right(grid, table, 1 + seed % rows, 1 + seed / 3 % cols))
        call = "sweep";
    else if (!batch_is_right(*grid, count, grid_step, table))
        call = "batch";
    else if (is_puzzle && !puzzle_is_right(grid, table))
        call = "min_hp";
    release(table, bytes);
    return call;
}
