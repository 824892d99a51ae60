/* The baseline for the command: reads contest input from standard input with scanf, and solves it
   with the usual loop. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    size_t rows, cols;
    if (scanf("%zu %zu", &rows, &cols) != 2)
        return 1;
    int *rooms = malloc(rows * cols * sizeof *rooms);
    int64_t *needs = malloc(cols * sizeof *needs);
    if (!rooms || !needs)
        return 1;
    for (size_t i = 0; i < rows * cols; i++)
        if (scanf("%d", &rooms[i]) != 1)
            return 1;

    for (size_t c = 0; c < cols; c++)
        needs[c] = c == cols - 1 ? 1 : INT64_MAX;
    for (size_t r = rows; r-- > 0;) {
        int64_t need = INT64_MAX;
        for (size_t c = cols; c-- > 0;) {
            need = (needs[c] < need ? needs[c] : need) - rooms[r * cols + c];
            needs[c] = need = need < 1 ? 1 : need;
        }
    }
    printf("Least starting health: %lld\n", (long long)needs[0]);
    return 0;
}
