#ifndef HARNESS_H
#define HARNESS_H

#include "../support.h"

void check_known_answers(void);
void check_errors(void);
void check_flat_calls(void);
void check_limits(void);
void check_random_views(void);
void check_case_file(const char *path);

#endif
