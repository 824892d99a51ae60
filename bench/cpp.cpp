// Times dungeon.hpp on 16 x 16 rooms, against the C call and against a plain loop.
#include <dungeon.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

using Level = std::vector<std::vector<int>>;

constexpr size_t side = 16;
// The calls take this many grids in turn, so that the branch predictor cannot learn them.
constexpr size_t count = 200;

// The rolling row. Allocating `needs` is not timed.
[[gnu::noinline]] static int64_t plain_loop(const Level &level, std::vector<int> &needs) {
    std::fill(needs.begin(), needs.end(), INT32_MAX);
    needs.back() = 1;
    for (size_t row = level.size(); row-- > 0;) {
        int need = INT32_MAX;
        for (size_t col = needs.size(); col-- > 0;)
            needs[col] = need = std::max(1, std::min(need, needs[col]) - level[row][col]);
    }
    return needs[0];
}

// Calls `solve` for each grid, and lowers `best` to the seconds taken. Returns the sum of the
// answers.
template <class Solve> static int64_t time_round(Solve solve, double &best) {
    const auto start = std::chrono::steady_clock::now();
    int64_t sum = 0;
    for (size_t k = 0; k < count; k++)
        sum += solve(k);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    best = std::min(best, seconds.count());
    return sum;
}

template <class Ours, class Peer>
static void print_row(const char *work, Ours ours, const char *baseline, Peer peer) {
    double our_time = 1, peer_time = 1;
    for (int round = 0; round < 10000; round++)
        if (time_round(ours, our_time) != time_round(peer, peer_time))
            throw std::runtime_error("The answers differ.");
    std::printf("| %s | %s | %.2f |\n", work, baseline, peer_time / our_time);
}

int main() {
    std::mt19937 random(1);
    std::vector<Level> levels(count, Level(side, std::vector<int>(side)));
    std::vector<std::vector<int>> flat(count);
    std::vector<dungeon_grid> views;
    for (size_t k = 0; k < count; k++) {
        for (auto &row : levels[k])
            for (int &room : row)
                flat[k].push_back(room = static_cast<int>(random() % 1100) - 1000);
        views.push_back(dungeon::view(flat[k], side, side));
    }

    const auto call_c = [&](size_t k) {
        int64_t hp = 0;
        return dungeon_solve(&views[k], &hp) == DUNGEON_OK ? hp : -1;
    };
    const auto on_view = [&](size_t k) { return *dungeon::min_hp(views[k]); };
    std::vector<int> needs(side);
    const auto loop = [&](size_t k) { return plain_loop(levels[k], needs); };
    const auto on_vectors = [&](size_t k) { return *dungeon::min_hp(levels[k]); };

    std::printf("| `dungeon::min_hp`, 16 x 16 | Baseline | x baseline |\n|---|---|---:|\n");
    print_row("On a `view`", on_view, "`dungeon_solve`", call_c);
    print_row("On a vector of vectors", on_vectors, "rolling row", loop);
}
