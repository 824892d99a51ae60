#define _DEFAULT_SOURCE
#include "measure.h"
#include "baselines.h"
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

void require(int condition, const char *otherwise) {
    if (!condition) {
        fprintf(stderr, "bench: %s\n", otherwise);
        exit(1);
    }
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

int32_t random_room(int32_t low, int32_t high) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)(low + (int64_t)((state >> 32) * (uint64_t)((int64_t)high - low + 1) >> 32));
}

#define MARGIN ((size_t)1 << 27)

void *map(size_t bytes) {
    char *start = mmap(NULL, bytes + 2 * MARGIN, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(start != MAP_FAILED && !mprotect(start + MARGIN, bytes, PROT_READ | PROT_WRITE),
            "out of memory");
    return start + MARGIN;
}

void unmap(void *block, size_t bytes) { munmap((char *)block - MARGIN, bytes + 2 * MARGIN); }

#define FUNCTIONS(EACH)                                                                            \
    EACH(min_hp)                                                                                   \
    EACH(solve)                                                                                    \
    EACH(solve_rows)                                                                               \
    EACH(solve_batch)                                                                              \
    EACH(route) EACH(table) EACH(health_table) EACH(route_health) EACH(backend) EACH(version)
#define FIELD(name) __typeof__(dungeon_##name) *name;
#define LINKED(name) dungeon_##name,
#define LOAD(name)                                                                                 \
    require((*(void **)&loaded->name = dlsym(file, "dungeon_" #name)) != NULL, #name);

static struct build { FUNCTIONS(FIELD) } all_builds[MAX_BUILDS] = {{FUNCTIONS(LINKED)}};
int builds = 1;

void add_build(const char *path) {
    void *file = dlopen(path, RTLD_NOW);
    require(file && builds < MAX_BUILDS, file ? "too many libraries" : dlerror());
    struct build *loaded = &all_builds[builds++];
    FUNCTIONS(LOAD)
}

const char *backend_of(int build) { return all_builds[build].backend(); }
const char *version_of(int build) { return all_builds[build].version(); }

struct input {
    struct work work;
    /* The same rooms in three forms: contiguous, in the layout that `work` asks for, and as row
       pointers. */
    int32_t *cells;
    dungeon_grid view;
    const int32_t **pointers;
    void *scratch;
};

static void fill_rooms(struct work work, int32_t *cells) {
    size_t cols = work.cols, count = work.grids * work.rows * cols;
    for (size_t i = 0; i < count; i++) {
        if (work.rooms == ZEROS)
            cells[i] = 0;
        else if (work.rooms == ANY_INT32)
            cells[i] = random_room(INT32_MIN, INT32_MAX / 10);
        else
            cells[i] = random_room(-1000, 99);
        /* The diagonal stays open, so that there is a route. */
        if (work.rooms == WALLS && random_room(0, 9) == 0 && i % cols - i / cols > 1)
            cells[i] = DUNGEON_WALL;
    }
    if (work.rooms == DEEP_PIT)
        cells[count - 1 - cols] = -1100000000;
    if (work.rooms == DEEP_ROOM)
        cells[count - 1 - cols] = INT32_MIN;
    if (work.rooms == DEEP_EXIT)
        cells[count - 1] = INT32_MIN;
}

/* Copies the rooms into `space` in the work's layout. Then copies them back, because overlapping
   rows change some values. */
static dungeon_grid lay_out(struct work work, int32_t *cells, int32_t *space) {
    ptrdiff_t rows = (ptrdiff_t)work.rows, cols = (ptrdiff_t)work.cols;
    const ptrdiff_t steps[][2] = {
        [ROW_MAJOR] = {cols, 1},   [COLUMN_MAJOR] = {1, rows}, [MIRRORED] = {cols, -1},
        [STRIDED] = {2 * cols, 2}, [OVERLAPPING] = {1, 1},     [OVERLAPPING_UPWARDS] = {-1, 1}};
    ptrdiff_t down = steps[work.layout][0], across = steps[work.layout][1];
    int32_t *first = space + (down < 0 ? rows - 1 : 0) + (across < 0 ? cols - 1 : 0);
    for (ptrdiff_t i = 0; i < rows * cols; i++)
        first[i / cols * down + i % cols * across] = cells[i];
    for (ptrdiff_t i = 0; i < rows * cols; i++)
        cells[i] = first[i / cols * down + i % cols * across];
    return (dungeon_grid){first, work.rows, work.cols, down, across, 0, 0};
}

#define REPEAT(statement)                                                                          \
    for (long n = 0; n < times; n++)                                                               \
    statement

/* Both runners return the sum of the grids' answers. */
static int64_t run_library(const struct build *build, const struct input *in, long times) {
    size_t rows = in->work.rows, cols = in->work.cols, grids = in->work.grids;
    int64_t answer = 0, *out = in->scratch;
    int32_t narrow = 0;
    dungeon_status status = DUNGEON_OK;
    switch (in->work.call) {
    case MIN_HP:
        REPEAT(status = build->min_hp(in->cells, rows, cols, &narrow));
        answer = narrow;
        break;
    case SOLVE:
        REPEAT(status = build->solve(&in->view, &answer));
        break;
    case ROW_POINTERS:
        REPEAT(status = build->solve_rows(in->pointers, rows, cols, 0, &answer));
        break;
    case BATCH:
        REPEAT(status = build->solve_batch(&in->view, grids, (ptrdiff_t)(rows * cols), out));
        for (size_t k = 0; k < grids; k++)
            answer += out[k];
        break;
    case ROUTE:
        REPEAT(status = build->route(&in->view, in->scratch, rows + cols, &answer));
        break;
    case TABLE:
        REPEAT(status = build->table(&in->view, out, rows * cols));
        answer = out[0];
        break;
    case HEALTH_TABLE:
        REPEAT(status = build->health_table(&in->view, START_HP, out, rows * cols, &answer));
        break;
    case ROUTE_HEALTH:
        REPEAT(status = build->route_health(&in->view, moves_to_play, rows + cols - 2, START_HP,
                                            out, rows + cols));
        answer = out[rows + cols - 1];
    }
    if (status != DUNGEON_OK)
        require(0, dungeon_status_message(status));
    return answer;
}

static int64_t run_baseline(baseline *loop, const struct input *in, long times) {
    size_t rows = in->work.rows, cols = in->work.cols, grids = in->work.grids;
    int by_pointers = in->work.call == ROW_POINTERS && loop != read_only;
    const void *rooms = by_pointers ? (const void *)in->pointers : in->cells;
    int64_t answer = 0;
    if (grids == 1 || loop == read_only) {
        REPEAT(answer = loop(rooms, rows * grids, cols, in->scratch));
        return answer;
    }
    REPEAT(for (size_t k = 0; k < grids; k++) answer +=
           loop(in->cells + k * rows * cols, rows, cols, in->scratch));
    return answer / times;
}

/* The baselines for one workload, ending in NULL. The fastest one counts. */
struct loops {
    const char *name;
    baseline *forms[4];
};

static struct loops loops_for(struct work work) {
    if (work.call == ROUTE)
        return (struct loops){"table and walk", {table_and_walk}};
    if (work.call == TABLE)
        return (struct loops){"table", {full_table}};
    if (work.call == HEALTH_TABLE)
        return (struct loops){"health table", {health_loop}};
    if (work.call == ROUTE_HEALTH)
        return (struct loops){"unchecked walk", {unchecked_play}};
    if (work.call == ROW_POINTERS)
        return (struct loops){
            "rolling row",
            {rolling_i64_over_pointers, rolling_move_over_pointers, rolling_branch_over_pointers}};
    if (work.rooms != HARSH && work.rooms != ZEROS)
        return (struct loops){"i64 rolling row", {rolling_i64}};
    return (struct loops){"rolling row", {rolling_i64, rolling_move, rolling_branch}};
}

size_t rooms_in(struct work work) {
    return work.call == ROUTE_HEALTH ? work.rows + work.cols - 1
                                     : work.grids * work.rows * work.cols;
}

/* Times `loop`, or `build` if `loop` is NULL, after a warm-up pass. Updates *best if the time per
   call is lower. */
static int64_t time_once(const struct input *in, baseline *loop, int build, double *best) {
    long times = 1 + 100000 / (long)(rooms_in(in->work) + 8);
    int64_t answer = 0;
    double start = 0;
    for (int pass = 0; pass < 2; pass++) {
        start = now();
        answer = loop ? run_baseline(loop, in, times) : run_library(&all_builds[build], in, times);
    }
    double seconds = (now() - start) / (double)times;
    if (*best == 0 || seconds < *best)
        *best = seconds;
    return answer;
}

/* Other load on the machine can only add time, so each figure is the fastest of many short,
   interleaved rounds. */
struct seconds measure(struct work work, double budget) {
    size_t rows = work.rows, cols = work.cols, bytes = work.grids * rows * cols * sizeof(int32_t);
    size_t scratch = ((rows + 2) * (cols + 2) + work.grids) * sizeof(int64_t);
    struct input in = {work, map(bytes), {0}, map(rows * sizeof *in.pointers), map(scratch)};
    int32_t *copy = map(2 * bytes);
    char *moves = map(rows + cols);
    fill_rooms(work, in.cells);
    require(dungeon_grid_init(&in.view, in.cells, rows, cols) == DUNGEON_OK, "bad grid size");
    if (work.layout != ROW_MAJOR)
        in.view = lay_out(work, in.cells, copy);
    if (work.rooms == CAPPED || work.rooms == WALLS)
        in.view.max_hp = DUNGEON_MAX_CAP;
    if (work.call == ROUTE_HEALTH) {
        require(dungeon_route(&in.view, moves, rows + cols, NULL) == DUNGEON_OK, "no route");
        moves_to_play = moves;
    }
    /* Shuffle the rows, as separate calls to malloc might. */
    for (size_t r = 0; work.call == ROW_POINTERS && r < rows; r++) {
        size_t other = (size_t)random_room(0, (int32_t)r);
        in.pointers[r] = in.pointers[other];
        in.pointers[other] = in.cells + r * cols;
    }

    struct loops loops = loops_for(work);
    struct seconds best = {{0}, 0, 0, loops.name};
    int64_t expected = run_baseline(loops.forms[0], &in, 1);
    double deadline = now() + budget;
    for (int round = 0; round < 3 || now() < deadline; round++) {
        /* The build that follows the baselines finds colder caches, so each takes a turn first. */
        for (int turn = 0; turn < builds; turn++) {
            int b = (round + turn) % builds;
            require(time_once(&in, NULL, b, &best.of_build[b]) == expected, "the answers differ");
        }
        for (baseline **form = loops.forms; *form; form++)
            require(time_once(&in, *form, 0, &best.loop) == expected, "the loops differ");
        if (work.call != ROUTE_HEALTH)
            time_once(&in, read_only, 0, &best.reading);
    }
    unmap(in.cells, bytes);
    unmap(copy, 2 * bytes);
    unmap(moves, rows + cols);
    unmap(in.pointers, rows * sizeof *in.pointers);
    unmap(in.scratch, scratch);
    return best;
}
