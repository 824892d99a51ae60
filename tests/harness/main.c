/* Checks a built library through its public header. Building it needs only a C89 compiler.

   harness [--backend NAME] [FILE...]

   NAME is what dungeon_backend() must return. Each FILE holds cases, in case_file.c's format. */
#include "harness.h"
#include <stdio.h>
#include <string.h>

static void check_strings(const char *backend) {
    static const char *const causes[] = {"succeeded", "NULL",   "empty",    "too large",
                                         "overflow",  "memory", "invalid",  "too small",
                                         "no route",  "moves",  "internal", "unknown"};
    char version[40];
    dungeon_status status;
    for (status = 0; status < (dungeon_status)COUNT(causes); status++)
        CHECK(strstr(dungeon_status_message(status), causes[status]) != NULL);
    CHECK(strstr(dungeon_status_message(-1), "unknown") != NULL);
    CHECK(strstr(dungeon_status_message(INT32_MIN), "unknown") != NULL);

    sprintf(version, "%d.%d.%d", DUNGEON_VERSION_MAJOR, DUNGEON_VERSION_MINOR,
            DUNGEON_VERSION_PATCH);
    CHECK(!strcmp(dungeon_version(), version));
    if (backend)
        CHECK(!strcmp(dungeon_backend(), backend));
}

int main(int argc, char **argv) {
    int has_backend = argc > 2 && !strcmp(argv[1], "--backend"), i;
    printf("dungeon %s, %s\n", dungeon_version(), dungeon_backend());
    check_strings(has_backend ? argv[2] : NULL);
    check_known_answers();
    check_errors();
    check_flat_calls();
    check_limits();
    check_random_views();
    for (i = has_backend ? 3 : 1; i < argc; i++)
        check_case_file(argv[i]);
    return finish();
}
