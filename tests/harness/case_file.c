/* Checks a file of test cases. Each line has rows, cols, the answer, and then the rooms row by row.
   The answer is that of dungeon_min_hp64. Blank lines and lines that start with # are ignored. */
#include "harness.h"
#include <stdio.h>

static int peek_past_blanks(FILE *file) {
    int c;
    do
        c = getc(file);
    while (c == ' ' || c == '\t' || c == '\r');
    return ungetc(c, file);
}

/* Parses a 64-bit integer, which scanf cannot do in C89. */
static int read_number(FILE *file, int64_t low, int64_t high, int64_t *number) {
    int sign = peek_past_blanks(file) == '-' && getc(file) ? -1 : 1, digits = 0, c;
    for (*number = 0; (c = getc(file)) >= '0' && c <= '9';) {
        if (++digits > 18)
            return 0;
        *number = *number * 10 + sign * (c - '0');
    }
    ungetc(c, file);
    return digits > 0 && *number >= low && *number <= high;
}

static int case_holds(FILE *file) {
    int64_t rows, cols, expected, room, answer = 0;
    int32_t *cells;
    dungeon_grid grid;
    size_t count, i;
    int ok = read_number(file, 1, 1 << 28, &rows) &&
             read_number(file, 1, (1 << 28) / rows, &cols) &&
             read_number(file, 1, INT64_MAX, &expected);
    if (!ok)
        return 0;
    count = (size_t)(rows * cols);
    cells = allocate(count * sizeof *cells);
    for (i = 0; ok && i < count; i++) {
        ok = read_number(file, INT32_MIN, INT32_MAX, &room);
        cells[i] = (int32_t)room;
    }
    ok = ok && (peek_past_blanks(file) == '\n' || feof(file)) &&
         dungeon_grid_init(&grid, cells, (size_t)rows, (size_t)cols) == DUNGEON_OK &&
         dungeon_min_hp64(cells, grid.rows, grid.cols, &answer) == DUNGEON_OK &&
         answer == expected && !wrong_call(&grid, 1, 0);
    release(cells, count * sizeof *cells);
    return ok;
}

void check_case_file(const char *path) {
    FILE *file = fopen(path, "r");
    int line, cases = 0, c;
    if (!check(file != NULL, "cannot open the file", path, 0))
        return;
    for (line = 1; (c = peek_past_blanks(file)) != EOF; line++) {
        if (c != '#' && c != '\n') {
            check(case_holds(file), "the case is malformed, or its answer differs", path, line);
            cases++;
        }
        do
            c = getc(file);
        while (c != '\n' && c != EOF);
    }
    check(cases > 0, "the file holds no case", path, line);
    printf("%s: %d cases\n", path, cases);
    fclose(file);
}
