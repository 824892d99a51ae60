/* Solves a dungeon, and draws it with its best route marked, beside its need table.

   draw [--cap N] [FILE]

   FILE holds the grid as text, and - is standard input. With none, it draws a built-in grid. */
#include "read_grid.h"
#include <dungeon.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What fits a terminal. A room takes at least 5 characters. */
enum { MAX_WIDTH = 80, MAX_ROWS = 40, MAX_ROOMS = MAX_ROWS * MAX_WIDTH / 5 };

static void fail(const char *subject, const char *problem) {
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", subject, problem);
    exit(1);
}

static int32_t parse_cap(const char *text) {
    char *end;
    long long cap = strtoll(text, &end, 10);
    if (end == text || *end || cap < 0 || cap > INT32_MAX)
        fail(text, "the cap must be a whole number from 1 to 2147483647, or 0 for none");
    return (int32_t)cap;
}

static void load(const char *path, struct text_grid *text) {
    FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
    if (!file)
        fail(path, strerror(errno));
    path = file == stdin ? "standard input" : path;
    if (!read_grid(file, text))
        fail(path, text->error);
    fclose(file);
    if (text->warning)
        fprintf(stderr, "%s: warning: %s\n", path, text->warning);
    printf("Read %zu x %zu rooms", text->rows, text->cols);
    if (text->titles)
        printf(", under %zu line%s of title or header", text->titles, text->titles > 1 ? "s" : "");
    printf(".\n\n");
}

/* Writes `value`, or X if it is `blocked`, and raises *width to fit it. */
static void label(char text[24], int64_t value, int64_t blocked, int *width) {
    int len = value == blocked ? sprintf(text, "X") : sprintf(text, "%" PRId64, value);
    *width = len > *width ? len : *width;
}

/* Leaves out the needs if they do not fit, and returns 0 if the rooms do not either. */
static int draw(const dungeon_grid *grid, const char *moves) {
    static char rooms[MAX_ROOMS][24], needs[MAX_ROOMS][24], on_route[MAX_ROOMS];
    int64_t table[MAX_ROOMS];
    if (grid->rows > MAX_ROWS || dungeon_table(grid, table, MAX_ROOMS) != DUNGEON_OK)
        return 0;
    int rows = (int)grid->rows, cols = (int)grid->cols, room_width = 3, need_width = 3;
    for (int i = 0; i < rows * cols; i++) {
        label(rooms[i], grid->cells[i], grid->max_hp ? DUNGEON_WALL : INT64_MIN, &room_width);
        label(needs[i], table[i], DUNGEON_UNREACHABLE, &need_width);
    }
    int width = cols * (room_width + 2), has_needs = width + cols * (need_width + 2) <= MAX_WIDTH;
    if (width > MAX_WIDTH)
        return 0;
    on_route[0] = moves != NULL;
    for (int i = 0, room = 0; moves && moves[i]; i++)
        on_route[room += moves[i] == 'R' ? 1 : cols] = 1;

    printf(has_needs ? "%-*s   Needs\n" : "%-*s\n", has_needs ? width : 0, "Rooms [route]");
    for (int r = 0; r < rows; r++) {
        for (int i = r * cols; i < (r + 1) * cols; i++)
            printf(on_route[i] ? "[%*s]" : " %*s ", room_width, rooms[i]);
        for (int i = r * cols; has_needs && i < (r + 1) * cols; i++)
            printf("%*s", need_width + 2, needs[i]);
        printf("\n");
    }
    return 1;
}

int main(int argc, char **argv) {
    static int32_t built_in[] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
    static struct text_grid text = {.cells = built_in, .rows = 3, .cols = 3};
    int has_cap = argc > 2 && strcmp(argv[1], "--cap") == 0, next = has_cap ? 3 : 1;
    int32_t cap = has_cap ? parse_cap(argv[2]) : 0;
    next += next < argc && strcmp(argv[next], "--") == 0;
    if (argc > next + 1)
        fail("usage", "draw [--cap N] [FILE]");
    if (next < argc)
        load(argv[next], &text);

    dungeon_grid grid;
    int64_t hp = 0;
    char *moves = malloc(text.rows + text.cols - 1);
    dungeon_status status =
        moves ? dungeon_grid_init(&grid, text.cells, text.rows, text.cols) : DUNGEON_ERR_NO_MEMORY;
    if (status == DUNGEON_OK) {
        grid.max_hp = cap == 0 && text.has_walls ? DUNGEON_MAX_CAP : cap;
        status = dungeon_route(&grid, moves, text.rows + text.cols - 1, &hp);
    }
    if (status == DUNGEON_OK || status == DUNGEON_ERR_NO_ROUTE)
        printf(draw(&grid, status == DUNGEON_OK ? moves : NULL) ? "\n"
                                                                : "It is too large to draw.\n\n");
    if (status == DUNGEON_OK)
        printf("Route: %s\nLeast starting health: %" PRId64 "\n", moves, hp);
    free(moves);
    if (status != DUNGEON_OK)
        fail("draw", dungeon_status_message(status));
    if (fflush(stdout) || ferror(stdout))
        fail("standard output", strerror(errno));
    return 0;
}
