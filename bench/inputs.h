/* Creates the random grids of a workload. */
#ifndef INPUTS_H
#define INPUTS_H

#include "work.h"
#include <dungeon.h>

struct input {
    struct work work;
    /* The number of different inputs, each of `work.grids` grids. */
    size_t variety;
    /* The same rooms in three forms: contiguous, in the layout that `work` asks for, and as row
       pointers. */
    int32_t *cells;
    dungeon_grid *views;
    const int32_t **pointers;
    /* The memory for the views' rooms, for the route to play, and for a call's outputs. */
    int32_t *laid_out;
    char *moves;
    void *scratch;
};

/* Also sets the baselines' `cap_to_apply` and `moves_to_play`. */
struct input create_inputs(struct work work);
void free_inputs(const struct input *in);

int32_t random_room(int32_t low, int32_t high);

/* Maps memory with large unmapped ranges on both sides, as a large block from malloc often has. */
void *map(size_t bytes);
void unmap(void *block, size_t bytes);

#endif
