#include <dungeon.h>
#include <stdio.h>

int main(void) {
    const int32_t cells[2 * 3] = {-1, -2, -3, -9, -9, -4}; /* row by row */
    int32_t hp;
    dungeon_status status = dungeon_min_hp(cells, 2, 3, &hp);
    if (status != DUNGEON_OK) {
        fprintf(stderr, "%s\n", dungeon_status_message(status));
        return 1;
    }
    printf("Least starting health: %ld\n", (long)hp);
    return 0;
}
