/* Checks every error and the precedence of errors, in every function. A failed call must leave its
   outputs untouched. */
#include "harness.h"
#include <stdio.h>
#include <string.h>

enum call {
    MIN_HP,
    MIN_HP64,
    GRID_INIT,
    SOLVE,
    BATCH,
    ROUTE,
    ROUTE_MIN_HP,
    TABLE,
    SWEEP,
    SOLVE_ROWS,
    ROUTE_HEALTH,
    HEALTH_TABLE,
    CALLS
};

/* Faults that can be injected into a valid call. The table below lists them in order of
   precedence. */
enum fault {
    NULL_GRID,
    ZERO_ROWS,
    ZERO_COLS,
    NEGATIVE_ROWS,
    NEGATIVE_COLS,
    NULL_CELLS,
    NULL_OUTPUT,
    NULL_SECOND,
    MISALIGNED_CELLS,
    MISALIGNED_OUTPUT,
    MISALIGNED_SECOND,
    ZERO_ROW_STEP,
    ZERO_COL_STEP,
    NEGATIVE_CAP,
    FLAGS,
    LOW_START,
    ABOVE_CAP,
    NULL_FIRST_ROW,
    MISALIGNED_FIRST_ROW,
    NULL_LAST_ROW,
    MISALIGNED_LAST_ROW,
    SHORT_OUTPUT,
    SHORT_SECOND,
    WRONG_MOVES,
    LOW_EDGE,
    HIGH_EDGE,
    HIGH_START,
    CAP_TOO_LOW,
    FAULTS
};

#define BIT(n) (1L << (n))
#define ANY (BIT(CALLS) - 1)
#define VIEWS (ANY & ~(BIT(MIN_HP) | BIT(MIN_HP64) | BIT(GRID_INIT) | BIT(SOLVE_ROWS)))
#define HEALTH (BIT(ROUTE_HEALTH) | BIT(HEALTH_TABLE))

/* Each fault, the calls that can have it, and the status that it gives. */
static const struct {
    enum fault fault;
    long calls;
    dungeon_status status;
} faults[FAULTS] = {
    {NULL_GRID, VIEWS | BIT(GRID_INIT), DUNGEON_ERR_NULL},
    {ZERO_ROWS, ANY, DUNGEON_ERR_EMPTY},
    {ZERO_COLS, ANY, DUNGEON_ERR_EMPTY},
    {NEGATIVE_ROWS, ANY, DUNGEON_ERR_TOO_LARGE},
    {NEGATIVE_COLS, ANY, DUNGEON_ERR_TOO_LARGE},
    {NULL_CELLS, ANY, DUNGEON_ERR_NULL},
    {NULL_OUTPUT, ANY & ~BIT(GRID_INIT), DUNGEON_ERR_NULL},
    {NULL_SECOND, BIT(ROUTE_MIN_HP) | BIT(ROUTE_HEALTH) | BIT(SWEEP), DUNGEON_ERR_NULL},
    {MISALIGNED_CELLS, ANY, DUNGEON_ERR_INVALID},
    {MISALIGNED_OUTPUT, BIT(BATCH) | BIT(TABLE) | BIT(SWEEP) | HEALTH, DUNGEON_ERR_INVALID},
    {MISALIGNED_SECOND, BIT(SWEEP), DUNGEON_ERR_INVALID},
    {ZERO_ROW_STEP, VIEWS, DUNGEON_ERR_INVALID},
    {ZERO_COL_STEP, VIEWS, DUNGEON_ERR_INVALID},
    {NEGATIVE_CAP, VIEWS | BIT(SOLVE_ROWS), DUNGEON_ERR_INVALID},
    {FLAGS, VIEWS, DUNGEON_ERR_INVALID},
    {LOW_START, HEALTH, DUNGEON_ERR_INVALID},
    {ABOVE_CAP, HEALTH, DUNGEON_ERR_INVALID},
    {NULL_FIRST_ROW, BIT(SOLVE_ROWS), DUNGEON_ERR_NULL},
    {MISALIGNED_FIRST_ROW, BIT(SOLVE_ROWS), DUNGEON_ERR_INVALID},
    {NULL_LAST_ROW, BIT(SOLVE_ROWS), DUNGEON_ERR_NULL},
    {MISALIGNED_LAST_ROW, BIT(SOLVE_ROWS), DUNGEON_ERR_INVALID},
    {SHORT_OUTPUT, BIT(ROUTE) | BIT(TABLE) | BIT(SWEEP) | HEALTH, DUNGEON_ERR_BUFFER_TOO_SMALL},
    {SHORT_SECOND, BIT(SWEEP), DUNGEON_ERR_BUFFER_TOO_SMALL},
    {WRONG_MOVES, BIT(ROUTE_MIN_HP) | BIT(ROUTE_HEALTH), DUNGEON_ERR_BAD_MOVES},
    {LOW_EDGE, BIT(SWEEP), DUNGEON_ERR_INVALID},
    {HIGH_EDGE, BIT(SWEEP), DUNGEON_ERR_OVERFLOW},
    {HIGH_START, HEALTH, DUNGEON_ERR_OVERFLOW},
    {CAP_TOO_LOW, BIT(SOLVE) | BIT(SOLVE_ROWS) | BIT(ROUTE) | BIT(ROUTE_MIN_HP),
     DUNGEON_ERR_NO_ROUTE},
};

static const int32_t cells[7] = {-1, -2, -3, -9, -9, -4};

#define HAS(fault) ((set & BIT(fault)) != 0)

static void *pointer(const void *good, int is_null, int is_misaligned) {
    return is_null ? NULL : (char *)good + is_misaligned;
}

static void check_faults(int call, long set, dungeon_status expected) {
    int64_t outputs[2][8] = {{0}}, before[2][8];
    void *out = pointer(outputs[0], HAS(NULL_OUTPUT), HAS(MISALIGNED_OUTPUT));
    void *second = pointer(outputs[1], HAS(NULL_SECOND), HAS(MISALIGNED_SECOND));
    const char *moves = pointer(HAS(WRONG_MOVES) ? "RDD" : "RRD", HAS(NULL_SECOND), 0);
    dungeon_grid g, *grid = HAS(NULL_GRID) ? NULL : &g;
    int64_t start = HAS(HIGH_START) ? INT64_MAX + 4 * (int64_t)INT32_MIN : 11;
    const int32_t *row[3];
    dungeon_status status;

    row[0] = pointer(cells, HAS(NULL_FIRST_ROW), HAS(MISALIGNED_FIRST_ROW));
    row[1] = pointer(cells + 3, HAS(NULL_LAST_ROW), HAS(MISALIGNED_LAST_ROW));
    g.cells = pointer(cells, HAS(NULL_CELLS), HAS(MISALIGNED_CELLS));
    g.rows = HAS(NEGATIVE_ROWS) ? (size_t)-2 : 2;
    g.cols = HAS(NEGATIVE_COLS) ? (size_t)-3 : 3;
    g.row_step = HAS(ZERO_ROW_STEP) ? 0 : 3;
    g.col_step = HAS(ZERO_COL_STEP) ? 0 : 1;
    g.max_hp = HAS(CAP_TOO_LOW) || HAS(ABOVE_CAP) ? 10 : 0;
    g.flags = HAS(FLAGS) ? 0x80000000u : 0;
    if (HAS(ZERO_ROWS))
        g.rows = 0;
    if (HAS(ZERO_COLS))
        g.cols = 0;
    if (HAS(NEGATIVE_CAP))
        g.max_hp = -1;
    if (HAS(LOW_START))
        start = 0;
    memset(outputs, 1, sizeof outputs);
    if (HAS(HIGH_EDGE))
        outputs[0][0] = INT64_MAX - 1;
    if (HAS(LOW_EDGE))
        outputs[1][1] = 0;
    memcpy(before, outputs, sizeof before);

    switch (call) {
    case MIN_HP:
        status = dungeon_min_hp(g.cells, g.rows, g.cols, out);
        break;
    case MIN_HP64:
        status = dungeon_min_hp64(g.cells, g.rows, g.cols, out);
        break;
    case GRID_INIT:
        status = dungeon_grid_init(grid ? out : NULL, g.cells, g.rows, g.cols);
        break;
    case SOLVE:
        status = dungeon_solve(grid, out);
        break;
    case BATCH:
        status = dungeon_solve_batch(grid, 2, 1, out);
        break;
    case ROUTE:
        status = dungeon_route(grid, out, 4 - HAS(SHORT_OUTPUT), second);
        break;
    case ROUTE_MIN_HP:
        status = dungeon_route_min_hp(grid, moves, 3, out);
        break;
    case TABLE:
        status = dungeon_table(grid, out, 6 - HAS(SHORT_OUTPUT));
        break;
    case SOLVE_ROWS:
        status = dungeon_solve_rows(pointer(row, HAS(NULL_CELLS), HAS(MISALIGNED_CELLS)), g.rows,
                                    g.cols, g.max_hp, out);
        break;
    case ROUTE_HEALTH:
        status = dungeon_route_health(grid, moves, 3, start, out, 5 - HAS(SHORT_OUTPUT));
        break;
    case HEALTH_TABLE:
        status = dungeon_health_table(grid, start, out, 6 - HAS(SHORT_OUTPUT), second);
        break;
    default:
        status = dungeon_sweep(grid, out, 3 - HAS(SHORT_OUTPUT), second, 2 - HAS(SHORT_SECOND));
    }
    if (!CHECK(status == expected &&
               !memcmp(before, outputs, sizeof before) == (status != DUNGEON_OK)))
        printf("  call %d with faults %lx returned %d\n", call, set, (int)status);
}

/* The struct and single outputs may be unaligned, as in a packed record. */
static void check_unaligned(void) {
    int64_t record[16], wide = 0;
    int32_t narrow = 0;
    void *grid = (char *)record + 1, *out = (char *)record + 99;
    char moves[4];
    const int32_t *row[2];
    int64_t health[6];
#define GIVES_11(call, answer)                                                                     \
    memset(out, 0, 8);                                                                             \
    CHECK(call == DUNGEON_OK && memcpy(&answer, out, sizeof answer) && answer == 11)
    CHECK(dungeon_grid_init(grid, cells, 2, 3) == DUNGEON_OK);
    GIVES_11(dungeon_min_hp(cells, 2, 3, out), narrow);
    GIVES_11(dungeon_min_hp64(cells, 2, 3, out), wide);
    GIVES_11(dungeon_solve(grid, out), wide);
    GIVES_11(dungeon_route(grid, moves, 4, out), wide);
    GIVES_11(dungeon_route_min_hp(grid, moves, 3, out), wide);
    row[0] = cells;
    row[1] = cells + 3;
    GIVES_11(dungeon_solve_rows(row, 2, 3, 0, out), wide);
    GIVES_11(dungeon_health_table(grid, 21, health, 6, out), wide);
}

static void check_optional_arguments(void) {
    dungeon_grid grid;
    int64_t answers[6];
    char moves[4];
    CHECK(dungeon_solve_batch(NULL, 0, 0, NULL) == DUNGEON_OK);
    CHECK(dungeon_grid_init(&grid, cells, 2, 3) == DUNGEON_OK);
    CHECK(dungeon_route(&grid, moves, 4, NULL) == DUNGEON_OK && !strcmp(moves, "RRD"));
    CHECK(dungeon_solve_batch(&grid, 2, 0, answers) == DUNGEON_ERR_INVALID);
    CHECK(dungeon_solve_batch(&grid, 1, PTRDIFF_MIN, answers) == DUNGEON_OK && answers[0] == 11);
    CHECK(dungeon_route_min_hp(&grid, NULL, 0, answers) == DUNGEON_ERR_BAD_MOVES);
    CHECK(dungeon_health_table(&grid, 11, answers, 6, NULL) == DUNGEON_OK && answers[5] == 5);

    grid.rows = grid.cols = 1;
    grid.row_step = 0;
    grid.col_step = PTRDIFF_MIN;
    CHECK(dungeon_route_min_hp(&grid, NULL, 0, answers) == DUNGEON_OK && answers[0] == 2);
    CHECK(dungeon_route_health(&grid, NULL, 0, 3, answers, 2) == DUNGEON_OK && answers[1] == 2);
    CHECK(dungeon_route_health(&grid, "R", 1, 3, answers, 2) == DUNGEON_ERR_BAD_MOVES);
    check_every_call(&grid, 1, 0);
}

static void check_moves_and_edges(void) {
    static const char *const bad[] = {"", "RR", "RRDD", "RRR", "DDR", "RRX", "R D", "RR\304"};
    int64_t edges[6] = {1, 1, 1, 1, 1, 1};
    dungeon_grid grid;
    size_t i;
    CHECK(dungeon_grid_init(&grid, cells, 2, 3) == DUNGEON_OK);
    for (i = 0; i < COUNT(bad); i++)
        CHECK(dungeon_route_min_hp(&grid, bad[i], strlen(bad[i]), edges) == DUNGEON_ERR_BAD_MOVES);
    CHECK(dungeon_route_min_hp(&grid, "R", (size_t)-1, edges) == DUNGEON_ERR_BAD_MOVES);
    CHECK(dungeon_route_health(&grid, "R", (size_t)-1, 1, edges, 5) == DUNGEON_ERR_BAD_MOVES);
    CHECK(dungeon_route_health(&grid, "R", 1, 1, edges, 4) == DUNGEON_ERR_BUFFER_TOO_SMALL);

    /* Edges may touch, and the unused ends of their arrays may overlap. */
    CHECK(dungeon_sweep(&grid, edges, 6, edges + 2, 4) == DUNGEON_ERR_INVALID);
    CHECK(dungeon_sweep(&grid, edges + 1, 5, edges, 6) == DUNGEON_ERR_INVALID);
    CHECK(dungeon_sweep(&grid, edges, 6, edges + 3, 3) == DUNGEON_OK);
    CHECK(dungeon_sweep(&grid, edges + 2, 4, edges, 6) == DUNGEON_OK);
}

void check_errors(void) {
    static const int32_t deep = -INT32_MAX;
    int32_t out = -7;
    int call, first, second;
    for (call = 0; call < CALLS; call++) {
        check_faults(call, 0, DUNGEON_OK);
        for (first = 0; first < FAULTS; first++)
            for (second = first; second < FAULTS; second++)
                if (faults[first].calls & faults[second].calls & BIT(call))
                    check_faults(call, BIT(faults[first].fault) | BIT(faults[second].fault),
                                 faults[first].status);
    }
    CHECK(dungeon_min_hp(&deep, 1, 1, &out) == DUNGEON_ERR_OVERFLOW && out == -7);
    check_unaligned();
    check_optional_arguments();
    check_moves_and_edges();
}
