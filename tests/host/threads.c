/* Checks that 16 threads with 64 KiB stacks can make the process's first calls at the same time. */
#include "../support.h"
#include <pthread.h>

#define THREADS 16

static pthread_barrier_t start;

/* Returns the name of a wrong call, or NULL. */
static void *call_everything(void *grid) {
    int64_t first = 0, again = 0;
    pthread_barrier_wait(&start);
    if (dungeon_solve(grid, &first) != dungeon_solve(grid, &again) || first != again)
        return "the first call";
    return (void *)wrong_call(grid, 8, 1);
}

int main(void) {
    /* The route and the batch use the most stack when they run a SIMD kernel. */
    static const size_t shapes[][2] = {{230, 2100}, {2100, 128}, {600, 1024}, {40, 128}};
    static int32_t cells[ROOM_KINDS][700000];
    dungeon_grid grids[THREADS];
    pthread_t threads[THREADS];
    pthread_attr_t small_stack;

    pthread_attr_init(&small_stack);
    if (pthread_attr_setstacksize(&small_stack, 64 << 10))
        skip("64 KiB stacks, which are below this system's minimum");
    for (int kind = 0; kind < ROOM_KINDS; kind++)
        for (size_t i = 0; i < COUNT(cells[kind]); i++)
            cells[kind][i] = random_room(kind);

    pthread_barrier_init(&start, NULL, THREADS);
    for (int t = 0; t < THREADS; t++) {
        const size_t *shape = shapes[t % COUNT(shapes)];
        int kind = t % ROOM_KINDS;
        grids[t] = (dungeon_grid){cells[kind],
                                  shape[0],
                                  shape[1],
                                  (ptrdiff_t)shape[1],
                                  1,
                                  kind == WALLS ? INT32_MAX : 0,
                                  0};
        if (!CHECK(pthread_create(&threads[t], &small_stack, call_everything, &grids[t]) == 0))
            return finish();
    }
    for (int t = 0; t < THREADS; t++) {
        void *wrong = "pthread_join";
        pthread_join(threads[t], &wrong);
        check(wrong == NULL, wrong, __FILE__, __LINE__);
    }
    return finish();
}
