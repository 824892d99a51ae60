#include <dungeon.h>

#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

static void check(dungeon_status status) {
    if (status != DUNGEON_OK)
        throw std::runtime_error(dungeon_status_message(status));
}

// The rooms must lie in one vector: a vector of vectors is not a grid in memory.
static std::pair<int64_t, std::string> best_route(const std::vector<int32_t> &cells, size_t cols) {
    dungeon_grid grid;
    check(dungeon_grid_init(&grid, cells.data(), cells.size() / cols, cols));
    std::string moves(grid.rows + grid.cols - 1, '\0');
    int64_t hp;
    check(dungeon_route(&grid, moves.data(), moves.size(), &hp));
    moves.pop_back();
    return {hp, moves};
}

int main() {
    auto [hp, moves] = best_route({-1, -2, -3, -9, -9, -4}, 3);
    std::cout << "Least starting health: " << hp << "\nRoute: " << moves << '\n';
    try {
        best_route({}, 3);
    } catch (const std::runtime_error &error) {
        std::cout << "Error: " << error.what() << '\n';
    }
}
