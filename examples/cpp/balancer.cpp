// A level balancer: it generates levels, keeps those in a band of difficulty, and shows one.
#include <dungeon.hpp>

#include <iostream>
#include <random>
#include <vector>

using Level = std::vector<std::vector<int>>;

constexpr int max_hp = 100;
constexpr int easiest = 25, hardest = 30;

// Returns 8 x 12 rooms in -14..5, of which one in eight is a wall.
static Level generate(std::mt19937 &random) {
    Level level(8, std::vector<int>(12));
    for (auto &row : level)
        for (int &room : row)
            room = random() % 8 == 0 ? dungeon::wall : static_cast<int>(random() % 20) - 14;
    return level;
}

int main() {
    std::mt19937 random(1);
    std::vector<Level> kept;
    int tried = 0;
    for (; kept.size() < 10; tried++) {
        Level level = generate(random);
        auto hp = dungeon::min_hp(level, max_hp);
        if (hp && *hp >= easiest && *hp <= hardest)
            kept.push_back(level);
    }
    std::cout << "Kept " << kept.size() << " of " << tried << " levels.\n";

    dungeon::route route = *dungeon::best_route(kept.front(), max_hp);
    dungeon::room bottleneck = route.rooms[route.bottleneck];
    std::cout << "The first needs " << route.min_hp << " health, by " << route.moves << ".\n"
              << "Its bottleneck is row " << bottleneck.row << ", column " << bottleneck.col
              << ", with health " << route.health[route.bottleneck] << ".\n";
}
