// Uses every function as a game's build might: without exceptions or RTTI, and with the macros of
// <windows.h> and Unreal Engine. Given an argument, the program uses an empty result, which must
// abort.
#include <cstdio>

// The first standard header may remove these macros, so they follow it.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

#define check(condition) static_assert(false, "the header used check");
#define verify(condition) static_assert(false, "the header used verify");
#define ensure(condition) static_assert(false, "the header used ensure");

#include <dungeon.hpp>

int main(int argc, char **) {
    const int level[2][2] = {{0, dungeon::wall}, {-3, 0}};
    const int64_t sum = *dungeon::min_hp(level, min(argc - 1, 1)) +
                        (*dungeon::best_route(dungeon::view(level, 2, 2))).min_hp +
                        *dungeon::route_min_hp(dungeon::view(level[1], 1, 2), "R") +
                        dungeon::route_health(level, "DR", 4)[0] + dungeon::table(level)[0] +
                        dungeon::health_table(level, 4)[0] + dungeon::exit_hp(level, 4) +
                        dungeon::batch(level[1], 1, 2)[0];
    std::printf("The sum is %d.\n", static_cast<int>(sum));
}
