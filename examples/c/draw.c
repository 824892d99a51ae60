/* Draws a dungeon with its best route marked, beside its need table. */
#include <dungeon.h>
#include <inttypes.h>
#include <stdio.h>

enum { ROWS = 3, COLS = 3 };

int main(void) {
    static const int32_t cells[ROWS * COLS] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
    dungeon_grid grid;
    char moves[ROWS + COLS - 1];
    int64_t hp, need[ROWS * COLS];

    dungeon_status status = dungeon_grid_init(&grid, cells, ROWS, COLS);
    if (status == DUNGEON_OK)
        status = dungeon_route(&grid, moves, sizeof moves, &hp);
    if (status == DUNGEON_OK)
        status = dungeon_table(&grid, need, ROWS * COLS);
    if (status != DUNGEON_OK) {
        fprintf(stderr, "%s\n", dungeon_status_message(status));
        return 1;
    }

    int on_route[ROWS * COLS] = {1};
    for (int i = 0, room = 0; moves[i]; i++) {
        room += moves[i] == 'R' ? 1 : COLS;
        on_route[room] = 1;
    }
    printf("%-*s   %s\n", 5 * COLS, "Rooms [route]", "Needs");
    for (int r = 0; r < ROWS; r++) {
        for (int room = r * COLS; room < (r + 1) * COLS; room++)
            printf(on_route[room] ? "[%3" PRId32 "]" : " %3" PRId32 " ", cells[room]);
        for (int room = r * COLS; room < (r + 1) * COLS; room++)
            printf("%5" PRId64, need[room]);
        printf("\n");
    }
    printf("\nRoute: %s\nLeast starting health: %" PRId64 "\n", moves, hp);
    return 0;
}
