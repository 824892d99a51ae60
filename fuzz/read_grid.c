/* A libFuzzer target for the reader of text grids. A grid that it reads must come back unchanged
   from a clean file, and a text that it refuses must get a message. */
#define _POSIX_C_SOURCE 200809L
#include "../examples/c/read_grid.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int read_bytes(const void *bytes, size_t size, struct text_grid *grid) {
    FILE *file = fmemopen((void *)bytes, size, "rb");
    assert(file);
    int ok = read_grid(file, grid);
    fclose(file);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    struct text_grid grid, again;
    if (!read_bytes(bytes, size, &grid)) {
        assert(!grid.cells && strncmp(grid.error, "line ", 5) == 0);
        return 0;
    }
    size_t count = grid.rows * grid.cols, len = 0;
    char *clean = malloc(12 * count + 1);
    for (size_t i = 0; i < count; i++)
        len +=
            (size_t)sprintf(clean + len, "%d%c", grid.cells[i], (i + 1) % grid.cols ? ',' : '\n');
    assert(count > 0 && read_bytes(clean, len, &again));
    assert(again.rows == grid.rows && again.cols == grid.cols);
    assert(memcmp(again.cells, grid.cells, count * sizeof *grid.cells) == 0);
    free(clean);
    free(grid.cells);
    free(again.cells);
    return 0;
}
