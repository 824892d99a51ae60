/* write_rooms FILE ROWS COLS: writes random rooms for the streaming example, and prints the answer.
 */
#include "support.h"
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4)
        return 1;
    dungeon_grid grid = random_grid(strtoul(argv[2], NULL, 10), strtoul(argv[3], NULL, 10), HARSH);
    FILE *file = fopen(argv[1], "wb");
    int64_t answer;
    if (!file || dungeon_solve(&grid, &answer) != DUNGEON_OK)
        return 1;
    fwrite(grid.cells, sizeof *grid.cells, grid.rows * grid.cols, file);
    printf("%lld\n", (long long)answer);
    return fclose(file) != 0;
}
