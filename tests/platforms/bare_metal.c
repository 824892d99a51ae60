/* A freestanding Cortex-M program for QEMU's mps2-an386 board. It has no C library and no heap,
   and ends through semihosting. */
#include <dungeon.h>

void *malloc(size_t bytes) { return (void)bytes, NULL; }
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
           dungeon_route(&grid, moves, sizeof moves, &hp) == DUNGEON_OK && hp == 11 && moves[2] == 'D' &&
           dungeon_health_table(&grid, 11, table, 6, &hp) == DUNGEON_OK && hp == 1 &&
           dungeon_min_hp64(cells, 512, 600, &hp) == DUNGEON_OK && hp == 1112 &&
           dungeon_min_hp64(cells, 600, 600, &hp) == DUNGEON_ERR_NO_MEMORY;
}

static void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void reset(void) {
    enum { WRITE = 4, EXIT = 0x18, SUCCESS = 0x20026 };
    int ok = is_right();
    semihost(WRITE, (uintptr_t)(ok ? "The Cortex-M program answers.\n" : "It is wrong.\n"));
    semihost(EXIT, ok ? SUCCESS : 0);
}

/* The top of the stack, and the first instruction. */
__attribute__((section(".vectors"), used)) static const struct {
    uintptr_t stack;
    void (*reset)(void);
} vectors = {0x20400000, reset};
