/* A thread loads the shared library named by argv[1], calls it, unloads it and exits. If the
   library had a thread-local destructor, it would run in unmapped code or keep the library
   loaded. */
#include "../support.h"
#include <dlfcn.h>
#include <pthread.h>

static void *load_call_unload(void *path) {
    static int32_t cells[600 * 600] = {-41};
    dungeon_status (*min_hp)(const int32_t *, size_t, size_t, int32_t *);
    int32_t answer = 0;
    void *library = dlopen(path, RTLD_NOW);
    if (!CHECK(library != NULL))
        return NULL;
    *(void **)&min_hp = dlsym(library, "dungeon_min_hp");
    CHECK(min_hp && min_hp(cells, 600, 600, &answer) == DUNGEON_OK && answer == 42);
    CHECK(dlclose(library) == 0);
#ifdef __GLIBC__
    CHECK(dlopen(path, RTLD_NOW | RTLD_NOLOAD) == NULL);
#else
    skip("the check that the library is unloaded, because musl never unloads one");
#endif
    return NULL;
}

int main(int argc, char **argv) {
    for (int round = 0; round < 3; round++) {
        pthread_t thread;
        /* CHECK is safe in the thread, because the main thread only waits for it. */
        int ran = argc == 2 && !pthread_create(&thread, NULL, load_call_unload, argv[1]) &&
                  !pthread_join(thread, NULL);
        CHECK(ran);
    }
    return finish();
}
