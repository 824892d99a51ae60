// Times each function of dungeon.hpp against its loop in loops.hpp.
#include "loops.hpp"

#include <chrono>
#include <cstdio>
#include <functional>
#include <random>

// The calls take different grids in turn, so that the branch predictor cannot learn them.
constexpr size_t rooms_per_round = 50'000;
constexpr double seconds_per_figure = 0.5;
// This is enough to survive any route.
constexpr int start_hp = 10'000'000;

struct Size {
    size_t rows, cols;
};

// One level in each form that a call takes.
struct Input {
    Size size;
    Level level;
    std::vector<int> cells;
    std::string moves;
    // Several levels back to back.
    std::vector<int> batch;
};

// A call, which returns a part of its result.
using Call = std::function<int64_t(const Input &)>;
#define CALL(...) [](const Input &in) -> int64_t { return __VA_ARGS__; }
#define LOOP(which, ...)                                                                           \
    [](const Input &in) -> int64_t {                                                               \
        constexpr auto form = which;                                                               \
        return __VA_ARGS__;                                                                        \
    }
#define LOOPS(...)                                                                                 \
    { LOOP(loops::by_move, __VA_ARGS__), LOOP(loops::by_branch, __VA_ARGS__) }

struct Case {
    const char *work;
    std::vector<Size> sizes;
    Call ours;
    // The fastest one counts.
    std::vector<Call> baselines;
};

static int64_t summary(const dungeon::route &route) {
    return route.min_hp + route.health.back() +
           static_cast<int64_t>(route.rooms[route.bottleneck].row);
}

static const std::vector<Size> usual = {{8, 8}, {16, 16}, {64, 64}, {1000, 1000}};
static const Case cases[] = {
    {"`min_hp`", usual, CALL(*dungeon::min_hp(in.level)), LOOPS(loops::min_hp<form>(in.level))},
    {"`min_hp`, a `view`", usual,
     CALL(*dungeon::min_hp(dungeon::view(in.cells, in.size.rows, in.size.cols))),
     LOOPS(loops::min_hp<form>(in.level))},
    {"`batch`", usual, CALL(dungeon::batch(in.batch, in.size.rows, in.size.cols).back()),
     LOOPS(loops::batch<form>(in.batch, in.size.rows, in.size.cols).back())},
    {"`best_route`",
     {{8, 8}, {16, 16}, {30, 20}, {64, 64}, {1000, 1000}},
     CALL(summary(*dungeon::best_route(in.level))),
     LOOPS(summary(loops::best_route<form>(in.level)))},
    {"`table`", usual, CALL(dungeon::table(in.level)[1]), LOOPS(loops::table<form>(in.level)[1])},
    {"`health_table`", usual, CALL(dungeon::health_table(in.level, start_hp).back()),
     LOOPS(loops::health_table<form>(in.level, start_hp).back())},
    {"`exit_hp`", usual, CALL(dungeon::exit_hp(in.level, start_hp)),
     LOOPS(loops::exit_hp<form>(in.level, start_hp))},
    {"`route_min_hp`",
     usual,
     CALL(*dungeon::route_min_hp(in.level, in.moves)),
     {CALL(loops::route_min_hp(in.level, in.moves))}},
    {"`route_min_hp`, against `min_hp`",
     {{1000, 1000}},
     CALL(*dungeon::route_min_hp(in.level, in.moves)),
     {CALL(*dungeon::min_hp(in.level))}},
};

static std::vector<Input> random_inputs(Size size) {
    constexpr size_t grids_per_batch = 32;
    std::mt19937 random(1);
    const auto random_room = [&] { return static_cast<int>(random() % 1100) - 1000; };
    std::vector<Input> inputs(1 + rooms_per_round / size.rows / size.cols);
    for (Input &input : inputs) {
        input.size = size;
        input.level.assign(size.rows, std::vector<int>(size.cols));
        for (std::vector<int> &row : input.level) {
            std::generate(row.begin(), row.end(), random_room);
            input.cells.insert(input.cells.end(), row.begin(), row.end());
        }
        input.moves = (*dungeon::best_route(input.level)).moves;
    }
    for (Input &input : inputs) {
        input.batch.resize(grids_per_batch * size.rows * size.cols);
        std::generate(input.batch.begin(), input.batch.end(), random_room);
    }
    return inputs;
}

// Calls `call` for each input, and returns the seconds taken. Sets `sum` to the sum of the results.
static double time_round(const Call &call, const std::vector<Input> &inputs, int64_t &sum) {
    const auto start = std::chrono::steady_clock::now();
    sum = 0;
    for (const Input &input : inputs)
        sum += call(input);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Returns our speed as a multiple of the baseline's, from the best of interleaved rounds.
static double ratio(const Case &work, const std::vector<Input> &inputs) {
    double our_best = 1e9, their_best = 1e9;
    for (double spent = 0; spent < seconds_per_figure;) {
        int64_t our_sum = 0, their_sum = 0;
        const double ours = time_round(work.ours, inputs, our_sum);
        our_best = std::min(our_best, ours);
        for (const Call &baseline : work.baselines) {
            const double theirs = time_round(baseline, inputs, their_sum);
            if (our_sum != their_sum)
                throw std::runtime_error(std::string(work.work) + ": the results differ.");
            their_best = std::min(their_best, theirs);
            spent += theirs;
        }
    }
    return their_best / our_best;
}

int main() {
    std::printf("| C++ | Sizes | x the loop |\n|---|---|---|\n");
    for (const Case &work : cases) {
        std::printf("| %s |", work.work);
        for (const Size &size : work.sizes) {
            std::printf(" %zu", size.rows);
            if (size.cols != size.rows)
                std::printf(" x %zu", size.cols);
            std::printf(&size == &work.sizes.back() ? " |" : ",");
        }
        for (const Size &size : work.sizes)
            std::printf(" %.2f%s", ratio(work, random_inputs(size)),
                        &size == &work.sizes.back() ? " |\n" : ",");
    }
}
