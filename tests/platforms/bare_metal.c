/* A freestanding Cortex-M program, with no C library and no heap. Its only system call is exit,
   which reports the result to QEMU. */
#include <dungeon.h>

void *malloc(size_t bytes) {
    (void)bytes;
    return NULL;
}

void free(void *block) { (void)block; }

static int is_right(void) {
    static const int32_t small[] = {-1, -2, -3, -9, -9, -4};
    static int32_t cells[600 * 600];
    int64_t hp = 0, table[6];
    char moves[4];
    dungeon_grid grid;
    for (size_t i = 0; i < 600 * 600; i++)
        cells[i] = -1;
    return dungeon_grid_init(&grid, small, 2, 3) == DUNGEON_OK &&
           dungeon_route(&grid, moves, sizeof moves, &hp) == DUNGEON_OK && hp == 11 &&
           moves[2] == 'D' && dungeon_health_table(&grid, 11, table, 6, &hp) == DUNGEON_OK &&
           hp == 1 && dungeon_min_hp64(cells, 512, 600, &hp) == DUNGEON_OK && hp == 1112 &&
           dungeon_min_hp64(cells, 600, 600, &hp) == DUNGEON_ERR_NO_MEMORY;
}

void _start(void) {
    uintptr_t status = !is_right();
    __asm__ volatile("mov r0, %0; movs r7, #1; svc 0" : : "r"(status) : "r0");
}
