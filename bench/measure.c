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

/* Small grids are taken in turn from a pool of about this many rooms. That is too many for the
   branch predictor to learn, and few enough for the L2 cache. */
#define POOL_ROOMS 50000

struct input {
    struct work work;
    /* The number of different inputs, each of `work.grids` grids. */
    size_t variety;
    /* The same rooms in three forms: contiguous, in the layout that `work` asks for, and as row
       pointers. */
    int32_t *cells;
    dungeon_grid *views;
    const int32_t **pointers;
    void *scratch;
};

static int has_cap(struct work work) { return work.rooms == CAPPED || work.rooms == CAP_AND_WALLS; }

static int has_walls(struct work work) {
    return work.rooms == WALLS || work.rooms == CAP_AND_WALLS || work.rooms == FEW_WALLS;
}

/* Makes one room in `one_in` a wall, except along one random route. */
static void add_walls(int32_t *cells, size_t rows, size_t cols, int32_t one_in) {
    size_t first_open = 0;
    for (size_t r = 0; r < rows; r++) {
        size_t last_open = first_open;
        int32_t downs = (int32_t)(rows - 1 - r), rights = (int32_t)(cols - 1 - last_open);
        for (; rights > 0 && random_room(1, downs + rights) > downs; rights--)
            last_open++;
        for (size_t c = 0; c < cols; c++)
            if ((c < first_open || c > last_open) && random_room(1, one_in) == 1)
                cells[r * cols + c] = DUNGEON_WALL;
        first_open = last_open;
    }
}

static void fill_grid(struct work work, int32_t *cells) {
    size_t count = work.rows * work.cols;
    for (size_t i = 0; i < count; i++) {
        if (work.rooms == ZEROS)
            cells[i] = 0;
        else if (work.rooms == ANY_INT32)
            cells[i] = random_room(INT32_MIN + 1, INT32_MAX / 10);
        else
            cells[i] =
                random_room(-1000, work.rooms == PUZZLE || work.rooms == FEW_WALLS ? 1000 : 99);
    }
    if (has_walls(work))
        add_walls(cells, work.rows, work.cols, work.rooms == FEW_WALLS ? 100 : 10);
    if (work.rooms == DEEP_PIT)
        cells[count - 1 - work.cols] = -1100000000;
    if (work.rooms == DEEP_ROOM)
        cells[count - 1 - work.cols] = INT32_MIN + 1;
    if (work.rooms == DEEP_EXIT)
        cells[count - 1] = INT32_MIN + 1;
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

/* Creates input `k` in each of its forms. `space` is for its layout. */
static void create_input(struct input *in, size_t k, int32_t *space) {
    struct work work = in->work;
    size_t rows = work.rows, cols = work.cols;
    int32_t *cells = in->cells + k * work.grids * rows * cols;
    const int32_t **pointers = in->pointers + k * rows;
    for (size_t grid = 0; grid < work.grids; grid++)
        fill_grid(work, cells + grid * rows * cols);
    require(dungeon_grid_init(&in->views[k], cells, rows, cols) == DUNGEON_OK, "bad grid size");
    if (work.layout != ROW_MAJOR)
        in->views[k] = lay_out(work, cells, space);
    in->views[k].max_hp = has_cap(work) ? cap_to_apply : 0;
    /* Shuffle the rows, as separate calls to malloc might. */
    for (size_t r = 0; work.call == ROW_POINTERS && r < rows; r++) {
        size_t other = (size_t)random_room(0, (int32_t)r);
        pointers[r] = pointers[other];
        pointers[other] = cells + r * cols;
    }
}

/* Runs `call` on each input `k`, `times` times over, and adds up `result`. */
#define REPEAT(call, result)                                                                       \
    for (long n = 0; n < times; n++)                                                               \
        for (size_t k = 0; k < variety; k++) {                                                     \
            call;                                                                                  \
            sum += result;                                                                         \
        }

static int64_t sum_of(const int64_t *answers, size_t count) {
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += answers[i];
    return sum;
}

/* Both runners return the sum of the grids' answers. */
static int64_t run_library(const struct build *build, const struct input *in, long times) {
    size_t rows = in->work.rows, cols = in->work.cols, grids = in->work.grids;
    size_t rooms = rows * cols, variety = in->variety;
    const dungeon_grid *views = in->views;
    int64_t sum = 0, answer = 0, *out = in->scratch;
    int32_t narrow = 0;
    dungeon_status status = DUNGEON_OK;
    switch (in->work.call) {
    case MIN_HP:
        REPEAT(status |= build->min_hp(in->cells + k * rooms, rows, cols, &narrow), narrow)
        break;
    case SOLVE:
        REPEAT(status |= build->solve(&views[k], &answer), answer)
        break;
    case ROW_POINTERS:
        REPEAT(status |= build->solve_rows(in->pointers + k * rows, rows, cols, 0, &answer), answer)
        break;
    case BATCH:
        REPEAT(status |= build->solve_batch(&views[k], grids, (ptrdiff_t)rooms, out),
               sum_of(out, grids))
        break;
    case ROUTE:
        REPEAT(status |= build->route(&views[k], in->scratch, rows + cols, &answer), answer)
        break;
    case TABLE:
        REPEAT(status |= build->table(&views[k], out, rooms), out[0])
        break;
    case HEALTH_TABLE:
        REPEAT(status |= build->health_table(&views[k], START_HP, out, rooms, &answer), answer)
        break;
    case ROUTE_HEALTH:
        REPEAT(status |= build->route_health(&views[k], moves_to_play, rows + cols - 2, START_HP,
                                             out, rows + cols),
               out[rows + cols - 1])
    }
    require(status == DUNGEON_OK, "a call failed");
    return sum / times;
}

static int64_t run_baseline(baseline *loop, const struct input *in, long times) {
    size_t rows = in->work.rows, cols = in->work.cols, variety = in->variety * in->work.grids;
    int64_t sum = 0, answer;
    if (loop == read_only) {
        rows *= in->work.grids;
        variety = in->variety;
    }
    if (in->work.call == ROW_POINTERS && loop != read_only) {
        REPEAT(answer = loop(in->pointers + k * rows, rows, cols, in->scratch), answer)
    } else {
        REPEAT(answer = loop(in->cells + k * rows * cols, rows, cols, in->scratch), answer)
    }
    return sum / times;
}

/* The baselines for one workload, ending in NULL. The fastest one counts. */
struct loops {
    const char *name;
    baseline *forms[4];
};

/* The i64 baselines for each kind of game. */
struct game {
    baseline *answer, *route, *table, *health;
};
static const struct game plain = {rolling_i64, table_and_walk, full_table, health_loop};
static const struct game capped = {rolling_under_cap, walk_under_cap, table_under_cap,
                                   health_under_cap};
static const struct game walled = {rolling_among_walls, walk_among_walls, table_among_walls,
                                   health_loop};

static struct loops loops_for(struct work work) {
    const struct game *game = has_cap(work) ? &capped : has_walls(work) ? &walled : &plain;
    if (work.call == ROUTE)
        return (struct loops){"table and walk", {game->route}};
    if (work.call == TABLE)
        return (struct loops){"table", {game->table}};
    if (work.call == HEALTH_TABLE)
        return (struct loops){"health table", {game->health}};
    if (work.call == ROUTE_HEALTH)
        return (struct loops){"unchecked walk", {unchecked_play}};
    if (work.call == ROW_POINTERS)
        return (struct loops){
            "rolling row",
            {rolling_i64_over_pointers, rolling_move_over_pointers, rolling_branch_over_pointers}};
    if (work.rooms != HARSH && work.rooms != ZEROS && work.rooms != PUZZLE)
        return (struct loops){"i64 rolling row", {game->answer}};
    return (struct loops){"rolling row", {rolling_i64, rolling_move, rolling_branch}};
}

size_t rooms_in(struct work work) {
    return work.call == ROUTE_HEALTH ? work.rows + work.cols - 1
                                     : work.grids * work.rows * work.cols;
}

/* Times `loop`, or `build` if `loop` is NULL, after a warm-up pass. Updates *best if the time per
   call is lower. */
static int64_t time_once(const struct input *in, baseline *loop, int build, double *best) {
    long times = 1 + 100000 / (long)(in->variety * (rooms_in(in->work) + 8));
    int64_t answer = 0;
    double start = 0;
    for (int pass = 0; pass < 2; pass++) {
        start = now();
        answer = loop ? run_baseline(loop, in, times) : run_library(&all_builds[build], in, times);
    }
    double seconds = (now() - start) / (double)times / (double)in->variety;
    if (*best == 0 || seconds < *best)
        *best = seconds;
    return answer;
}

/* Other load on the machine can only add time, so each figure is the fastest of many short,
   interleaved rounds. */
struct seconds measure(struct work work, double budget) {
    size_t rows = work.rows, cols = work.cols, rooms = work.grids * rows * cols;
    size_t variety = 1 + POOL_ROOMS / (rooms + 32), bytes = variety * rooms * sizeof(int32_t);
    size_t scratch = ((rows + 2) * (cols + 2) + work.grids) * sizeof(int64_t);
    struct input in = {work,
                       variety,
                       map(bytes),
                       map(variety * sizeof *in.views),
                       map(variety * rows * sizeof *in.pointers),
                       map(scratch)};
    int32_t *copy = map(2 * bytes);
    char *moves = map(rows + cols);
    cap_to_apply = DUNGEON_MAX_CAP;
    for (size_t k = 0; k < variety; k++)
        create_input(&in, k, copy + 2 * k * rooms);
    if (work.call == ROUTE_HEALTH) {
        require(dungeon_route(in.views, moves, rows + cols, NULL) == DUNGEON_OK, "no route");
        moves_to_play = moves;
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
    unmap(in.views, variety * sizeof *in.views);
    unmap(copy, 2 * bytes);
    unmap(moves, rows + cols);
    unmap(in.pointers, variety * rows * sizeof *in.pointers);
    unmap(in.scratch, scratch);
    return best;
}
