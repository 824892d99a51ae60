/* Solves a file of raw int32_t rooms, one tile at a time. The file is row-major, in native byte
   order.

   stream FILE ROWS COLS

   The program uses memory for one 4 MiB tile, and 8 bytes for each room along the shorter side. */
#define _FILE_OFFSET_BITS 64
#define _POSIX_C_SOURCE 200809L
#include <dungeon.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TILE_ROOMS (1 << 20)

static void fail(const char *subject, const char *problem) {
    fprintf(stderr, "stream: %s: %s\n", subject, problem);
    exit(1);
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static size_t parse_size(const char *text) {
    char *end;
    long long size = strtoll(text, &end, 10);
    if (*end || size < 1 || size > INT32_MAX)
        fail(text, "a size must be a whole number from 1 to 2147483647");
    return (size_t)size;
}

static FILE *open_rooms(const char *path, uint64_t rooms) {
    FILE *file = fopen(path, "rb");
    struct stat info;
    if (!file || fstat(fileno(file), &info))
        fail(path, strerror(errno));
    if (!S_ISREG(info.st_mode))
        fail(path, "expected a regular file, not a pipe or a folder, because it is read backwards");
    if ((uint64_t)info.st_size != rooms * sizeof(int32_t)) {
        char problem[128];
        snprintf(problem, sizeof problem,
                 "the file is too %s: it has %jd bytes, and the grid %" PRIu64,
                 (uint64_t)info.st_size < rooms * sizeof(int32_t) ? "short" : "long",
                 (intmax_t)info.st_size, rooms * sizeof(int32_t));
        fail(path, problem);
    }
    return file;
}

static void make_unreachable(int64_t *edge, size_t len) {
    for (size_t i = 0; i < len; i++)
        edge[i] = DUNGEON_UNREACHABLE;
}

int main(int argc, char **argv) {
    if (argc != 4)
        fail("usage", "stream FILE ROWS COLS");
    size_t rows = parse_size(argv[2]), cols = parse_size(argv[3]);
    FILE *file = open_rooms(argv[1], (uint64_t)rows * cols);

    /* Read bands of whole rows from the bottom up, keeping one row of needs. If the rows are too
       long for that, split the grid into vertical strips, sweep each from the bottom up, and keep
       one column of needs instead. */
    size_t width = cols > rows ? smaller(cols, TILE_ROOMS / 16) : cols;
    size_t height = smaller(rows, width < TILE_ROOMS ? TILE_ROOMS / width : 1);
    int keeps_column = width < cols;
    int32_t *cells = calloc(height * width, sizeof *cells);
    int64_t *below = calloc(width, sizeof *below);
    int64_t *column = calloc(keeps_column ? rows : height, sizeof *column);
    if (!cells || !below || !column)
        fail(argv[1], "out of memory");

    double done = 0;
    int shows_progress = isatty(STDERR_FILENO);
    for (size_t c = cols, w; c > 0; c -= w) {
        w = smaller(width, c);
        make_unreachable(below, w);
        if (c == cols)
            below[w - 1] = 1;
        for (size_t r = rows, h; r > 0; r -= h) {
            h = smaller(height, r);
            int64_t *right = keeps_column ? column + (r - h) : column;
            if (c == cols)
                make_unreachable(right, h);

            size_t run = keeps_column ? w : h * w;
            for (size_t i = 0; i < h * w; i += run) {
                off_t room = (off_t)(r - h + i / w) * (off_t)cols + (off_t)(c - w);
                if (fseeko(file, room * (off_t)sizeof *cells, SEEK_SET) ||
                    fread(cells + i, sizeof *cells, run, file) != run)
                    fail(argv[1], feof(file) ? "the file is too short" : strerror(errno));
            }

            dungeon_grid tile;
            dungeon_status status = dungeon_grid_init(&tile, cells, h, w);
            if (status == DUNGEON_OK)
                status = dungeon_sweep(&tile, below, w, right, h);
            if (status != DUNGEON_OK)
                fail(argv[1], dungeon_status_message(status));

            done += (double)(h * w) / (double)rows / (double)cols;
            if (shows_progress)
                fprintf(stderr, "\r%3.0f%%", 100 * done);
        }
    }
    if (shows_progress)
        fprintf(stderr, "\r    \r");
    printf("Least starting health: %" PRId64 "\n", below[0]);
    if (fflush(stdout) || ferror(stdout))
        fail("standard output", strerror(errno));
    free(cells);
    free(below);
    free(column);
    return fclose(file) != 0;
}
