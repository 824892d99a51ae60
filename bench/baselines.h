/* The loops that a caller would paste instead of linking the library. They live in their own file,
   so that they are called as the library is, and their scratch memory is free of charge. */
#ifndef BASELINES_H
#define BASELINES_H

#include <stddef.h>
#include <stdint.h>

typedef int64_t baseline(const int32_t *cells, size_t rows, size_t cols, void *scratch);

/* The rolling row, in its three forms. The i32 ones are wrong once a need passes INT32_MAX. */
baseline rolling_i32_move, rolling_i32_branch, rolling_i64;

/* The textbook table of (rows + 1) x (cols + 1) needs, in i64. */
baseline full_table;

/* Only reads every room: the limit for any solver. */
baseline read_only;

#endif
