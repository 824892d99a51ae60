/* Times one workload in each build of the library and in the baselines, in the same run. */
#ifndef MEASURE_H
#define MEASURE_H

#include <dungeon.h>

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
size_t rooms_in(struct work work);

/* Build 0 is the library that this program is linked with. */
#define MAX_BUILDS 4
extern int builds;
void add_build(const char *path);
const char *backend_of(int build);
const char *version_of(int build);

struct seconds {
    double of_build[MAX_BUILDS], loop, reading;
    const char *loop_name;
};

/* Times the workload for at least `budget` seconds, and checks every answer. */
struct seconds measure(struct work work, double budget);

/* Prints the table of early answers, for the linked library only. Defined in early.c. */
void print_early_answers(void);

void require(int condition, const char *otherwise);
double now(void);

#endif
