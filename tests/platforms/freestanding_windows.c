/* A Windows program that needs no C runtime, and so no SDK. Its exit status is the answer. */
#include <dungeon.h>

__declspec(dllimport) void ExitProcess(unsigned status);

void mainCRTStartup(void) {
    /* This is large enough for the SIMD kernels and for malloc. */
    static int32_t cells[600 * 600];
    int32_t hp = 0;
    cells[0] = -10;
    ExitProcess(dungeon_min_hp(cells, 600, 600, &hp) == DUNGEON_OK ? (unsigned)hp : 0);
}
