#include "read_grid.h"
#include <ctype.h>
#include <dungeon.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A space that does not break is trimmed from a cell, but does not divide one: 1 000 is not two. */
#define HARD_SPACE "\x01"
#define BLANKS " \t" HARD_SPACE
#define OPENERS "[{("
#define CLOSERS "]})"

typedef struct {
    const char *at, *end;
} span;

struct reader {
    struct text_grid *grid;
    const char *text;
    size_t count; /* of rooms so far */
    int is_list;
    char separator; /* between the cells so far, or 0 */
};

static int is_in(char c, const char *set) { return c && strchr(set, c); }
static int is_digit(char c) { return c >= '0' && c <= '9'; }

/* Always returns 0. `where` is a place in the text, or NULL. */
static int fail(struct reader *in, const char *where, const char *format, ...) {
    size_t line = 1, used = 0;
    va_list arguments;
    for (const char *at = in->text; where && at < where; at++)
        line += *at == '\n';
    if (where)
        used = (size_t)sprintf(in->grid->error, "line %zu: ", line);
    va_start(arguments, format);
    vsnprintf(in->grid->error + used, sizeof in->grid->error - used, format, arguments);
    va_end(arguments);
    for (char *at = in->grid->error; (at = strchr(at, *HARD_SPACE));)
        *at = ' ';
    return 0;
}

/* ---- From bytes to plain text ---- */

static char *read_all(struct reader *in, FILE *file, size_t *size) {
    size_t most = (size_t)MAX_TEXT_MIB << 20;
    char *bytes = malloc(most + 4);
    *size = bytes ? fread(bytes, 1, most + 1, file) : 0;
    if (bytes && !ferror(file) && *size <= most)
        return memset(bytes + *size, 0, 4), bytes;
    if (*size > most)
        fail(in, NULL, "the text is too large: the limit is %d MiB", MAX_TEXT_MIB);
    else
        fail(in, NULL, "%s", strerror(errno));
    free(bytes);
    return NULL;
}

/* Turns UTF-8 or UTF-16 into ASCII with \n between lines, in place. What has no twin becomes '?'.
 */
static void make_plain(char *text, size_t size) {
    const unsigned char *at = (unsigned char *)text, *end = at + size;
    int is_little = at[0] == 0xff && at[1] == 0xfe, is_big = at[0] == 0xfe && at[1] == 0xff;
    for (unsigned c, last = 0; at < end; last = c) {
        if (is_little || is_big)
            c = (unsigned)at[is_little] << 8 | at[is_big], at += 2;
        else if (at[0] >> 5 == 6 && at[1] >> 6 == 2 && at[0] > 0xc1)
            c = (at[0] & 31u) << 6 | (at[1] & 63u), at += 2;
        else if (at[0] >> 4 == 14 && at[1] >> 6 == 2 && at[2] >> 6 == 2)
            c = (at[0] & 15u) << 12 | (at[1] & 63u) << 6 | (at[2] & 63u), at += 3;
        else
            c = *at++;

        int is_dos_end = c == 0x1a && at >= end;
        if (c == 0xfeff || is_dos_end || (c == '\n' && last == '\r'))
            continue;
        *text++ = c == '\r' || c == '\n' || c == 0x2028         ? '\n'
                  : c == 0x2212 || (c >= 0x2010 && c <= 0x2014) ? '-'
                  : c >= 0x2018 && c <= 0x201d                  ? '"'
                  : c == 0xa0 || c == 0x2009 || c == 0x202f     ? *HARD_SPACE
                  : c == '\t' || (c >= ' ' && c <= '~')         ? (char)c
                                                                : '?';
    }
    *text = '\0';
}

/* ---- Cells ---- */

static span trim(span s) {
    while (s.at < s.end && is_in(*s.at, BLANKS))
        s.at++;
    while (s.at < s.end && is_in(s.end[-1], BLANKS))
        s.end--;
    return s;
}

static span unquote(span s) {
    s = trim(s);
    if (s.end - s.at >= 2 && is_in(*s.at, "\"'") && s.end[-1] == *s.at)
        return trim((span){s.at + 1, s.end - 1});
    return s;
}

/* The first of `set` that is not between double quotes, or the end. */
static const char *find(span s, const char *set) {
    for (int is_quoted = 0; s.at < s.end && (is_quoted || !is_in(*s.at, set)); s.at++)
        is_quoted ^= *s.at == '"';
    return s.at;
}

/* Cuts the next cell off `line`, if there is one. Spaces separate in runs, and the others singly.
 */
static int next_cell(span *line, char separator, span *cell) {
    if (line->at && separator == ' ')
        *line = trim(*line);
    if (!line->at || (separator == ' ' && line->at == line->end))
        return 0;
    const char *end = find(*line, (char[]){separator, '\0'});
    *cell = unquote((span){line->at, end});
    line->at = end < line->end ? end + 1 : NULL;
    return 1;
}

static size_t count_digits(const char *at, const char *end) {
    const char *start = at;
    while (at < end && is_digit(*at))
        at++;
    return (size_t)(at - start);
}

static const char not_a_number[] = "is not a whole number or X";

/* Returns what is wrong with the cell, or NULL. It is [sign] digits [. digits] [e+ digits]. */
static const char *parse_room(const struct reader *in, span cell, int32_t *room) {
    if (cell.end - cell.at == 1 && *cell.at == 'X')
        return *room = DUNGEON_WALL, NULL;
    const char *digits = cell.at + (cell.at < cell.end && is_in(*cell.at, "+-"));
    size_t whole = count_digits(digits, cell.end);
    const char *at = digits + whole;
    at += at < cell.end && *at == '.';
    size_t decimals = count_digits(at, cell.end), exponent = 0;
    const char *fraction = at;
    at += decimals;
    if (cell.end - at == 4 && is_in(*at, "eE") && is_in(at[1], "+-") &&
        count_digits(at + 2, cell.end) == 2) {
        exponent = (size_t)((at[2] - '0') * 10 + at[3] - '0');
        if (exponent > 0 && at[1] == '-')
            return "is a fraction";
        if (exponent > decimals)
            return "may have been rounded: write all its digits";
    } else if (at < cell.end || whole + decimals == 0) {
        return not_a_number;
    }

    int64_t value = 0;
    for (size_t i = 0; i < whole + decimals; i++) {
        int digit = (i < whole ? digits[i] : fraction[i - whole]) - '0';
        if (i >= whole + exponent && digit)
            return "is a fraction";
        if (i < whole + exponent && value <= INT64_C(1) << 31)
            value = value * 10 + digit;
    }
    value = *cell.at == '-' ? -value : value;
    if (value < INT32_MIN || value > INT32_MAX)
        return "is out of range: a room must fit in 32 bits";
    if (!in->is_list && value && whole <= 3 && decimals == 3 && at == cell.end)
        return "is ambiguous: the point may separate thousands";
    if (whole > 1 && *digits == '0' && (in->is_list || (whole == 3 && in->separator == ',')))
        return "is ambiguous: it may be octal, or follow a comma that separates thousands";
    return *room = (int32_t)value, NULL;
}

static int add_room(struct reader *in, span cell) {
    if (cell.at == cell.end)
        return fail(in, cell.at, "a cell is empty");
    const char *problem = parse_room(in, cell, &in->grid->cells[in->count++]);
    in->grid->has_walls |= *cell.at == 'X';
    int shown = cell.end - cell.at < 40 ? (int)(cell.end - cell.at) : 40;
    return !problem || fail(in, cell.at, "'%.*s' %s", shown, cell.at, problem);
}

static int end_row(struct reader *in, const char *where) {
    struct text_grid *grid = in->grid;
    size_t len = in->count - grid->rows * grid->cols;
    if (grid->rows++ == 0)
        grid->cols = len;
    return len == grid->cols ||
           fail(in, where, "the grid is ragged: this row has %zu rooms, and the first has %zu", len,
                grid->cols);
}

static int use_separator(struct reader *in, char separator, const char *where) {
    char before = in->separator;
    in->separator = separator;
    if (!before || before == separator || (is_in(before, BLANKS) && is_in(separator, BLANKS)))
        return 1;
    return fail(in, where, "there is a mix of %s and %s between cells",
                before == ',' || separator == ',' ? "commas" : "spaces",
                before == ';' || separator == ';' ? "semicolons" : "spaces");
}

/* ---- Titles and headers ---- */

/* Whether `word` may be a room that was mistyped, or lost on its way out of a program. */
static int resembles_room(span word) {
    static const char *const missing[] = {"x", "nan", "na", "n/a", "#n/a", "inf", "null", "none"};
    char lower[8] = "";
    size_t digits = 0, letters = 0, len = (size_t)(word.end - word.at);
    for (size_t i = 0; i < len; i++) {
        digits += is_digit(word.at[i]);
        letters += isalpha(word.at[i]) != 0;
        if (len < sizeof lower)
            lower[i] = (char)tolower(word.at[i]);
    }
    for (size_t i = 0; i < sizeof missing / sizeof *missing; i++)
        if (strcmp(lower, missing[i]) == 0)
            return 1;
    return digits > 0 && letters <= (size_t)!isalpha(*word.at);
}

/* It does if one of its cells is a number or X. So that a row with other separators, or with slips,
   is not dropped, it also does if its first word and most of the others resemble rooms. */
static int may_hold_rooms(const struct reader *in, span line, char separator) {
    span cell;
    int32_t room;
    for (span rest = line; next_cell(&rest, separator, &cell);)
        if (parse_room(in, cell, &room) != not_a_number)
            return 1;
    size_t words = 0, rooms = 0;
    for (const char *at = line.at; at < line.end && (words == 0 || rooms > 0);) {
        size_t len = strcspn(at, BLANKS OPENERS CLOSERS ",;\"'\n");
        words += len > 0;
        rooms += len > 0 && resembles_room((span){at, at + len});
        at += len + 1;
    }
    return 2 * rooms > words;
}

static span line_at(const char *at) { return (span){at, at + strcspn(at, "\n")}; }
static const char *after(span line) { return line.end + (*line.end == '\n'); }

/* ---- Tables ---- */

static int is_blank(span line) { return line.at + strspn(line.at, BLANKS ",;\"") >= line.end; }

/* Returns 0 for a line of one cell. Tabs that only indent a line do not count. */
static char separator_of(span line) {
    span inner = trim(line);
    const char *at = find(line, ",;");
    if (at < line.end)
        return *at;
    if (find(inner, "\t") < inner.end)
        return '\t';
    return find(inner, " ") < inner.end ? ' ' : find(line, "\t") < line.end ? '\t' : '\0';
}

/* A spreadsheet may save empty columns on either side. Counts those on the left in *margin. */
static int read_table_row(struct reader *in, span line, size_t *margin, const char **gap) {
    char separator = separator_of(line);
    const char *other = find(line, separator == ',' ? ";" : ",");
    if (separator && (!use_separator(in, separator, line.at) ||
                      (other < line.end && !use_separator(in, *other, line.at))))
        return 0;
    size_t start = in->count;
    span cell;
    *margin = 0, *gap = NULL;
    for (span rest = line; next_cell(&rest, separator ? separator : ',', &cell);) {
        if (cell.at == cell.end && in->count == start)
            ++*margin;
        else if (cell.at == cell.end)
            *gap = cell.at;
        else if (!add_room(in, *gap ? (span){*gap, *gap} : cell))
            return 0;
    }
    return 1;
}

static int counts_up(const int32_t *first, size_t len, size_t step, int32_t from) {
    for (size_t i = 0; i < len; i++)
        if (first[i * step] != from + (int32_t)i)
            return 0;
    return len > 1;
}

/* A header shows whether an empty column was meant to hold rooms, and whether the first one only
   numbers the rows, as those of pandas and R do. */
static int check_header(struct reader *in, span header, size_t margin, const char *gap) {
    const struct text_grid *grid = in->grid;
    size_t cells = 0, headings = 0;
    int is_first_named = 0;
    span cell;
    for (span rest = header; next_cell(&rest, in->separator ? in->separator : ',', &cell);
         cells++) {
        headings += cell.at < cell.end;
        is_first_named |= cells == margin && cell.at < cell.end;
    }
    if (gap && headings > grid->cols)
        return fail(in, gap, "a cell is empty");
    int lacks_one = headings > 0 && headings + 1 == grid->cols &&
                    (!is_first_named || headings > 1 || in->separator == ' ');
    if (lacks_one && (counts_up(grid->cells, grid->rows, grid->cols, 0) ||
                      counts_up(grid->cells, grid->rows, grid->cols, 1)))
        return fail(in, header.at,
                    "the first column has no heading, and may be an index of the rows");
    return 1;
}

static int read_table(struct reader *in) {
    struct text_grid *grid = in->grid;
    span last = {NULL, NULL}, header = last, line;
    for (const char *at = in->text; *at; at = after(line))
        last = is_blank(line = line_at(at)) ? last : line;
    char separator = last.at && separator_of(last) ? separator_of(last) : ',';

    size_t first_margin = 0, margin = 0;
    const char *gap = NULL, *first_gap = NULL;
    for (const char *at = in->text; *at; at = after(line)) {
        if (is_blank(line = line_at(at)))
            continue;
        if (grid->rows == 0 && !may_hold_rooms(in, line, separator)) {
            grid->titles++, header = line;
            continue;
        }
        if (!read_table_row(in, line, &margin, &gap))
            return 0;
        if (grid->rows == 0)
            first_margin = margin, first_gap = margin || gap ? line.at : NULL;
        int differs = grid->rows > 0 && in->count != (grid->rows + 1) * grid->cols;
        if (margin != first_margin || (differs && (gap || first_gap)))
            return fail(in, margin > first_margin || gap || !first_gap ? line.at : first_gap,
                        "a cell is empty");
        if (!end_row(in, line.at))
            return 0;
    }
    if (grid->rows == 1 && first_gap && in->separator != '\t')
        return fail(in, first_gap, "a cell is empty");
    if (header.at && !check_header(in, header, first_margin, first_gap))
        return 0;
    if (first_gap)
        grid->warning = "a column at the side is empty, and was left out";
    if (counts_up(grid->cells, grid->cols, 1, 0))
        grid->warning =
            "the first row counts 0, 1, 2 as a pandas header does, but was read as rooms";
    return 1;
}

/* ---- Nested lists ---- */

/* Skips blanks, line ends, and the comments of C and Python. */
static const char *skip_space(const char *at) {
    for (;;) {
        at += strspn(at, BLANKS "\n");
        if (at[0] == '#' && (at[1] == ' ' || at[1] == '\n'))
            at = line_at(at).end;
        else if (at[0] == '/' && at[1] == '/')
            at = line_at(at).end;
        else if (at[0] == '/' && at[1] == '*')
            at = strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
        else
            return at;
    }
}

/* The first bracket that opens a list of lists, or NULL. That of array( is not one. */
static const char *find_list(const char *at) {
    while ((at = strpbrk(at, OPENERS))) {
        const char *second = skip_space(at + 1);
        if (is_in(*second, OPENERS) && (*at != '(' || !is_in(*skip_space(second + 1), OPENERS)))
            return at;
        at = second;
    }
    return NULL;
}

/* Reads the list that opens at *place, of rows or else of rooms, and moves *place past it. */
static int read_items(struct reader *in, const char **place, int are_rows) {
    const char *open = *place, *at = skip_space(open + 1);
    char closer = CLOSERS[strchr(OPENERS, *open) - OPENERS];
    while (*at != closer) {
        if (!*at || is_in(*at, CLOSERS))
            return fail(in, open, "the bracket %c is unclosed", *open);
        if (*at == ';')
            return fail(in, at,
                        at[1 + strspn(at + 1, BLANKS "\n")]
                            ? "there is a mix of commas and semicolons"
                            : "a bracket is unclosed");
        if (strncmp(at, "...", 3) == 0)
            return fail(in, at, "'...' stands for rooms that were not printed");
        if (is_in(*at, OPENERS) != are_rows)
            return fail(in, at,
                        are_rows ? "a row must start with a bracket, or one is unclosed"
                                 : "a bracket is unclosed, or lists are nested too deeply");
        span cell = {at, are_rows ? at : at + 1 + strcspn(at + 1, " \t\n,;#/" OPENERS CLOSERS)};
        if (are_rows ? !read_items(in, &cell.end, 0) || !end_row(in, at)
                     : !add_room(in, *at == ',' ? (span){at, at} : unquote(cell)))
            return 0;
        at = skip_space(cell.end);
        int has_comma = *at == ',', has_next = *at && !is_in(*at, ";" OPENERS CLOSERS);
        at = skip_space(at + has_comma);
        if (!are_rows && has_next && *at != closer &&
            !use_separator(in, has_comma ? ',' : ' ', cell.at))
            return 0;
    }
    *place = at + 1;
    return 1;
}

/* The list may have a declaration, a call or prose around it, but no rooms and no odd bracket. */
static int read_list(struct reader *in, const char *start) {
    const char *end = start, *open = NULL;
    if (!read_items(in, &end, 1))
        return 0;
    if (find_list(end))
        return fail(in, find_list(end), "there is a second grid");
    size_t depth = 0;
    for (const char *at = in->text; *at;) {
        span part = at == start ? (span){end, line_at(end).end} : line_at(at);
        part.end = part.at < start && part.end > start ? start : part.end;
        if (may_hold_rooms(in, part, ','))
            return fail(in, part.at, "there seem to be rooms outside the list");
        for (at = part.at; at < part.end; at++) {
            if (is_in(*at, OPENERS) && depth++ == 0)
                open = at;
            if (is_in(*at, CLOSERS) && depth-- == 0)
                return fail(in, at, "the bracket %c closes nothing", *at);
        }
        at = after(part);
    }
    return depth == 0 || fail(in, open, "the bracket %c is unclosed", *open);
}

int read_grid(FILE *file, struct text_grid *grid) {
    struct reader in = {grid, NULL, 0, 0, 0};
    size_t size;
    memset(grid, 0, sizeof *grid);
    char *text = read_all(&in, file, &size);
    if (!text)
        return 0;
    make_plain(text, size);
    const char *list = find_list(in.text = text);
    in.is_list = list != NULL;

    /* Each room but the last takes at least two characters. */
    grid->cells = malloc((size / 2 + 1) * sizeof *grid->cells);
    int ok = !grid->cells ? fail(&in, NULL, "there is not enough memory")
             : list       ? read_list(&in, list)
                          : read_table(&in);
    if (ok && in.count == 0)
        ok = fail(&in, list ? list : text, "there are no rooms");
    if (!ok) {
        free(grid->cells);
        grid->cells = NULL;
    }
    free(text);
    return ok;
}
