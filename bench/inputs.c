#define _DEFAULT_SOURCE
#include "inputs.h"
#include "baselines.h"
#include "require.h"
#include <sys/mman.h>

/* Small grids are taken in turn from a pool of about this many rooms. That is too many for the
   branch predictor to learn, and few enough for the L2 cache. */
#define POOL_ROOMS 50000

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

static size_t room_bytes(const struct input *in) {
    return in->variety * in->work.grids * in->work.rows * in->work.cols * sizeof(int32_t);
}

static size_t scratch_bytes(struct work work) {
    return ((work.rows + 2) * (work.cols + 2) + work.grids) * sizeof(int64_t);
}

struct input create_inputs(struct work work) {
    size_t rows = work.rows, cols = work.cols, rooms = work.grids * rows * cols;
    struct input in = {.work = work, .variety = 1 + POOL_ROOMS / (rooms + 32)};
    in.cells = map(room_bytes(&in));
    in.views = map(in.variety * sizeof *in.views);
    in.pointers = map(in.variety * rows * sizeof *in.pointers);
    in.laid_out = map(2 * room_bytes(&in));
    in.moves = map(rows + cols);
    in.scratch = map(scratch_bytes(work));
    cap_to_apply = DUNGEON_MAX_CAP;
    for (size_t k = 0; k < in.variety; k++)
        create_input(&in, k, in.laid_out + 2 * k * rooms);
    if (work.call == ROUTE_HEALTH) {
        require(dungeon_route(in.views, in.moves, rows + cols, NULL) == DUNGEON_OK, "no route");
        moves_to_play = in.moves;
    }
    return in;
}

void free_inputs(const struct input *in) {
    unmap(in->cells, room_bytes(in));
    unmap(in->views, in->variety * sizeof *in->views);
    unmap(in->pointers, in->variety * in->work.rows * sizeof *in->pointers);
    unmap(in->laid_out, 2 * room_bytes(in));
    unmap(in->moves, in->work.rows + in->work.cols);
    unmap(in->scratch, scratch_bytes(in->work));
}
