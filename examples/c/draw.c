/* Solves a dungeon, and draws it with its best route marked, beside its need table.

   draw [CAP] */
#include <dungeon.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 3, COLS = 3 };

static const int32_t cells[ROWS * COLS] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};

static void check(dungeon_status status) {
    if (status != DUNGEON_OK) {
        fprintf(stderr, "%s\n", dungeon_status_message(status));
        exit(1);
    }
}

static int32_t parse_cap(const char *text) {
    char *end;
    long long cap = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || cap < 0 || cap > DUNGEON_MAX_CAP) {
        fprintf(stderr, "The cap must be a whole number from 1 to 2147483647, or 0 for none.\n");
        exit(1);
    }
    return (int32_t)cap;
}

static void draw(const int64_t *needs, const char *moves) {
    bool is_on_route[ROWS * COLS] = {true};
    for (int i = 0, room = 0; moves[i] != '\0'; i++) {
        room += moves[i] == 'R' ? 1 : COLS;
        is_on_route[room] = true;
    }

    printf("Rooms [route]     Needs\n");
    for (int row = 0; row < ROWS; row++) {
        for (int room = row * COLS; room < (row + 1) * COLS; room++)
            printf(is_on_route[room] ? "[%3" PRId32 "]" : " %3" PRId32 " ", cells[room]);
        for (int room = row * COLS; room < (row + 1) * COLS; room++) {
            if (needs[room] == DUNGEON_UNREACHABLE)
                printf("%5s", "X");
            else
                printf("%5" PRId64, needs[room]);
        }
        printf("\n");
    }
}

int main(int argc, char **argv) {
    dungeon_grid grid;
    check(dungeon_grid_init(&grid, cells, ROWS, COLS));
    if (argc > 1)
        grid.max_hp = parse_cap(argv[1]);

    int64_t needs[ROWS * COLS], hp;
    char moves[ROWS + COLS - 1];
    check(dungeon_table(&grid, needs, ROWS * COLS));
    check(dungeon_route(&grid, moves, sizeof moves, &hp));

    draw(needs, moves);
    printf("\nRoute: %s\nLeast starting health: %" PRId64 "\n", moves, hp);
    return 0;
}
