/* Times one piece of work in each build of the library and in the baselines, in the same run. */
#ifndef MEASURE_H
#define MEASURE_H

#include <dungeon.h>

enum call { MIN_HP, SOLVE, ROW_POINTERS, BATCH, ROUTE, TABLE, HEALTH_TABLE };
/* HARSH is -1000..99, and the last three are changes to it. No bounds meet in any but ZEROS. */
enum rooms { HARSH, ZEROS, ANY_INT32, DEEP_ROOM, DEEP_EXIT, WALLS };
/* Overlapping rows have the steps (1, 1), or (-1, 1). */
enum layout { ROW_MAJOR, COLUMN_MAJOR, OVERLAPPING, OVERLAPPING_UPWARDS };

struct work {
    const char *name;
    size_t grids, rows, cols;
    enum call call;
    enum rooms rooms;
    enum layout layout;
};

/* Build 0 is the library that this program is linked with. */
#define MAX_BUILDS 4
extern int builds;
void add_build(const char *path);
const char *backend_of(int build);

struct seconds {
    double of_build[MAX_BUILDS], loop, reading;
    const char *loop_name;
};

/* Takes at least `budget` seconds. Every answer is checked. */
struct seconds measure(struct work work, double budget);

/* In early.c. */
void print_early_answers(void);

void require(int condition, const char *otherwise);
double now(void);
int32_t random_room(int32_t low, int32_t high);

/* Memory between wide stretches of unmapped pages, as a large block from malloc often is. */
void *map(size_t bytes);
void unmap(void *block, size_t bytes);

#endif
