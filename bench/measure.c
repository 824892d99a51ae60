#define _DEFAULT_SOURCE
#include "measure.h"
#include "baselines.h"
#include "inputs.h"
#include "require.h"
#include <dlfcn.h>
#include <time.h>

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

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
    if (has_cap(work))
        return (struct loops){"i64 rolling row", {game->answer, rolling_under_cap_by_mask}};
    if (work.rooms != HARSH && work.rooms != ZEROS && work.rooms != PUZZLE)
        return (struct loops){"i64 rolling row", {game->answer}};
    return (struct loops){"rolling row", {rolling_i64, rolling_move, rolling_branch}};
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
    struct input in = create_inputs(work);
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
    free_inputs(&in);
    return best;
}
