/* Reads a grid from text: a nested list, or a table. docs/text-grids.md has the rules. C99. */
#ifndef READ_GRID_H
#define READ_GRID_H

#include <stdint.h>
#include <stdio.h>

#define MAX_TEXT_MIB 128

struct text_grid {
    int32_t *cells; /* row by row; the caller frees them */
    size_t rows, cols;
    int has_walls;
    size_t titles;       /* how many lines above a table were taken for a title or a header */
    const char *warning; /* or NULL */
    char error[256];
};

/* Returns 1, or else 0 with the line and the cause in `error`, and no cells. */
int read_grid(FILE *file, struct text_grid *grid);

#endif
