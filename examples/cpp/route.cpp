#include <dungeon.h>

#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

static void check(dungeon_status status) {
    if (status != DUNGEON_OK)
        throw std::runtime_error(dungeon_status_message(status));
}

// For the answer alone, a vector of vectors is read in place, through a pointer to each row.
static int64_t min_hp(const std::vector<std::vector<int>> &grid) {
    std::vector<const int32_t *> rows;
    for (const auto &row : grid) {
        if (row.size() != grid[0].size())
            throw std::runtime_error("The rows differ in length.");
        rows.push_back(row.data());
    }
    int64_t hp;
    check(dungeon_solve_rows(rows.data(), rows.size(), grid.empty() ? 0 : grid[0].size(), 0, &hp));
    return hp;
}

// The other calls take a strided view, so the rooms must be in one vector.
static std::string best_route(const std::vector<int32_t> &cells, size_t cols) {
    if (cols == 0 || cells.size() % cols != 0)
        throw std::runtime_error("The cells do not make whole rows.");
    dungeon_grid grid;
    check(dungeon_grid_init(&grid, cells.data(), cells.size() / cols, cols));
    std::string moves(grid.rows + grid.cols - 1, '\0');
    check(dungeon_route(&grid, moves.data(), moves.size(), nullptr));
    moves.pop_back();
    return moves;
}

int main() {
    std::cout << "Least starting health: " << min_hp({{-1, -2, -3}, {-9, -9, -4}}) << '\n';
    std::cout << "Route: " << best_route({-1, -2, -3, -9, -9, -4}, 3) << '\n';
    try {
        min_hp({});
    } catch (const std::runtime_error &error) {
        std::cout << "Error: " << error.what() << '\n';
    }
}
