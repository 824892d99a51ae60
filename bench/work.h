/* Describes a workload. */
#ifndef WORK_H
#define WORK_H

#include <stddef.h>

enum call { MIN_HP, SOLVE, ROW_POINTERS, BATCH, ROUTE, TABLE, HEALTH_TABLE, ROUTE_HEALTH };

/* Only ZEROS, PUZZLE and FEW_WALLS allow an early answer. */
enum rooms {
    HARSH,         /* -1000..99 */
    ZEROS,         /* every step of a route is a tie */
    CAPPED,        /* HARSH, under a cap that no need reaches */
    WALLS,         /* HARSH, and one room in ten is a wall */
    CAP_AND_WALLS, /* both */
    ANY_INT32,     /* -2^31 + 1..2^31 / 10 */
    DEEP_PIT,      /* HARSH, with -1,100,000,000 above the exit */
    DEEP_ROOM,     /* HARSH, with the most damage above the exit */
    DEEP_EXIT,     /* HARSH, with the most damage in the exit */
    PUZZLE,        /* -1000..1000 */
    FEW_WALLS      /* PUZZLE, and one room in a hundred is a wall */
};

enum layout {
    ROW_MAJOR,
    COLUMN_MAJOR,
    MIRRORED,           /* each row runs from right to left */
    STRIDED,            /* every second cell is a room */
    OVERLAPPING,        /* the steps (1, 1) */
    OVERLAPPING_UPWARDS /* the steps (-1, 1) */
};

struct work {
    enum call call;
    size_t grids, rows, cols;
    enum rooms rooms;
    enum layout layout;
};

/* Returns the most rooms that one call has to read. */
static inline size_t rooms_in(struct work work) {
    return work.call == ROUTE_HEALTH ? work.rows + work.cols - 1
                                     : work.grids * work.rows * work.cols;
}

static inline int has_cap(struct work work) {
    return work.rooms == CAPPED || work.rooms == CAP_AND_WALLS;
}

static inline int has_walls(struct work work) {
    return work.rooms == WALLS || work.rooms == CAP_AND_WALLS || work.rooms == FEW_WALLS;
}

#endif
