/* Answers computed without the library. Most cases catch a common bug in solvers of this
   problem. */
#include "harness.h"
#include <string.h>

#define W DUNGEON_WALL
#define MAX DUNGEON_MAX_CAP

static const struct known {
    const char *name;
    size_t rows, cols;
    int32_t cells[9], cap;
    int64_t answer;
    const char *route;
} known[] = {
    {"the classic", 3, 3, {-2, -3, 3, -5, -10, 1, 10, 30, -5}, 0, 7, "RRDD"},
    {"an empty room", 1, 1, {0}, 0, 1, ""},
    {"health may not touch 0", 1, 1, {-5}, 0, 6, ""},
    {"sweeping forwards", 3, 3, {1, -3, 3, 0, -2, 0, -3, -3, -3}, 0, 3, "RRDD"},
    {"an assumed upper bound", 1, 3, {-1000, -1000, 0}, 0, 2001, "RR"},
    {"rows and columns swapped", 3, 2, {-1, -9, -2, -9, -3, -4}, 0, 11, "DDR"},
    {"a border that is too small", 1, 2, {-1, -1500000000}, 0, 1500000002, "R"},
    {"health wrapping", 1, 2, {MAX, MAX}, 0, 1, "R"},
    {"the last 32-bit answer", 1, 1, {-2147483646}, 0, MAX, ""},
    {"the answer wrapping", 1, 1, {-MAX}, 0, (int64_t)MAX + 1, ""},
    {"a wall without a cap", 1, 1, {W}, 0, DUNGEON_UNREACHABLE, NULL},
    {"walls behind a potion", 2, 2, {5, W, W, 0}, 0, DUNGEON_UNREACHABLE, NULL},
    {"a wall behind huge potions", 1, 4, {MAX, MAX, W, 0}, 0, DUNGEON_UNREACHABLE, NULL},
    {"a wall and a 64-bit answer",
     2,
     2,
     {0, W, -2000000000, -2000000000},
     0,
     (int64_t)2000000000 * 2 + 1,
     "DR"},
    {"a need that comes back down", 1, 4, {MAX, MAX, -MAX, -MAX}, 0, 1, "RRR"},
    {"a greedy route", 3, 3, {-5, 1, 3, 30, -10, -3, 10, -5, -2}, 0, 6, "DDRR"},
    {"a route with its letters swapped", 2, 3, {-1, -2, -3, -9, -9, -4}, 0, 11, "RRD"},
    {"ties go right", 3, 3, {0}, 0, 1, "RRDD"},
    {"a potion up to the cap", 1, 2, {10, -8}, 9, 1, "R"},
    {"a potion past the cap", 1, 2, {10, -8}, 8, DUNGEON_UNREACHABLE, NULL},
    {"a wall in a row", 1, 3, {0, W, 0}, MAX, DUNGEON_UNREACHABLE, NULL},
    {"a wall in a column", 3, 1, {0, W, 0}, MAX, DUNGEON_UNREACHABLE, NULL},
    {"a wall at the start", 1, 2, {W, 0}, MAX, DUNGEON_UNREACHABLE, NULL},
    {"a wall at the exit", 1, 2, {MAX, W}, MAX, DUNGEON_UNREACHABLE, NULL},
    {"a diagonal wall", 2, 2, {0, W, W, 0}, MAX, DUNGEON_UNREACHABLE, NULL},
    {"a way around a wall", 2, 2, {0, W, -3, 0}, MAX, 4, "DR"},
};

static void check_view(const struct known *known, dungeon_grid grid) {
    int64_t answer = DUNGEON_UNREACHABLE;
    char moves[8] = "?";
    dungeon_status status;
    grid.max_hp = known->cap;
    status = dungeon_route(&grid, moves, sizeof moves, &answer);
    check(status == (known->route ? DUNGEON_OK : DUNGEON_ERR_NO_ROUTE) && answer == known->answer &&
              !strcmp(moves, known->route ? known->route : "?"),
          known->name, __FILE__, __LINE__);
    check_every_call(&grid, 1, 0);
}

/* To dungeon_min_hp and dungeon_min_hp64, the value of a wall is a number. */
static void check_the_original_puzzle(void) {
    static const int32_t cells[] = {INT32_MAX, INT32_MIN};
    int32_t narrow = 0;
    int64_t wide = 0;
    CHECK(dungeon_min_hp(cells, 1, 2, &narrow) == DUNGEON_OK && narrow == 2);
    CHECK(dungeon_min_hp(cells + 1, 1, 1, &narrow) == DUNGEON_ERR_OVERFLOW);
    CHECK(dungeon_min_hp64(cells + 1, 1, 1, &wide) == DUNGEON_OK && wide == (int64_t)MAX + 2);
}

void check_known_answers(void) {
    static const int64_t classic_table[] = {7, 5, 2, 6, 11, 5, 1, 1, 6};
    static const int64_t classic_health[] = {7, 5, 2, 5, 2, 5, 0, 0, 6},
                         along[] = {7, 5, 2, 5, 6, 1};
    int64_t table[9], at_exit;
    int32_t by_column[9];
    dungeon_grid grid;
    size_t k, i;
    check_the_original_puzzle();
    for (k = 0; k < COUNT(known); k++) {
        size_t rows = known[k].rows, cols = known[k].cols;
        CHECK(dungeon_grid_init(&grid, known[k].cells, rows, cols) == DUNGEON_OK);
        check_view(&known[k], grid);
        for (i = 0; i < rows * cols; i++)
            by_column[i % cols * rows + i / cols] = known[k].cells[i];
        grid.cells = by_column;
        grid.row_step = 1;
        grid.col_step = (ptrdiff_t)rows;
        check_view(&known[k], grid);
    }

    CHECK(dungeon_grid_init(&grid, known[0].cells, 3, 3) == DUNGEON_OK);
    CHECK(dungeon_table(&grid, table, 9) == DUNGEON_OK &&
          !memcmp(table, classic_table, sizeof table));
    CHECK(dungeon_route_min_hp(&grid, "dDrR", 4, table) == DUNGEON_OK && table[0] == 8);
    CHECK(dungeon_health_table(&grid, 7, table, 9, &at_exit) == DUNGEON_OK && at_exit == 1 &&
          !memcmp(table, classic_health, sizeof table));
    CHECK(dungeon_route_health(&grid, "RRDD", 4, 7, table, 6) == DUNGEON_OK &&
          !memcmp(table, along, sizeof along));
}
