/* The puzzle's own signature, with the grid as an array of row pointers. C89. */
#include <dungeon.h>
#include <limits.h>
#include <stdio.h>

/* The rows are read in place, so int must have 32 bits. */
typedef char int_has_32_bits[sizeof(int) == sizeof(int32_t) ? 1 : -1];

/* Returns 0 if there is no answer, or it does not fit in an int. */
static int calculateMinimumHP(int **dungeon, int dungeonSize, int *dungeonColSize) {
    int cols = dungeonSize > 0 ? dungeonColSize[0] : 0, row;
    int64_t hp;
    dungeon_status status;
    for (row = 1; row < dungeonSize; row++)
        if (dungeonColSize[row] != cols) {
            fprintf(stderr, "The rows differ in length.\n");
            return 0;
        }
    /* C, unlike C++, needs a cast to add the two consts. */
    status = dungeon_solve_rows((const int32_t *const *)dungeon, dungeonSize, cols, 0, &hp);
    if (status == DUNGEON_OK && hp > INT_MAX)
        status = DUNGEON_ERR_OVERFLOW;
    if (status != DUNGEON_OK) {
        fprintf(stderr, "%s\n", dungeon_status_message(status));
        return 0;
    }
    return (int)hp;
}

int main(void) {
    static int top[] = {-1, -2, -3}, bottom[] = {-9, -9, -4};
    static int *rows[] = {top, bottom}, lengths[] = {3, 3};
    int hp = calculateMinimumHP(rows, 2, lengths);
    if (hp == 0)
        return 1;
    printf("Least starting health: %d\n", hp);
    return 0;
}
