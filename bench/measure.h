/* Times one workload in each build of the library and in the baselines, in the same run. */
#ifndef MEASURE_H
#define MEASURE_H

#include "work.h"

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

double now(void);

#endif
