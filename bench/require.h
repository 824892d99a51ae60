#ifndef REQUIRE_H
#define REQUIRE_H

#include <stdio.h>
#include <stdlib.h>

/* Ends the benchmark with a message unless the condition holds. */
static inline void require(int condition, const char *otherwise) {
    if (!condition) {
        fprintf(stderr, "bench: %s\n", otherwise);
        exit(1);
    }
}

#endif
