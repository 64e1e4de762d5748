// Times what the turn-based games must do within one frame: dealing a board of Mines, and the
// thinking of Five. It is built for WebAssembly and run by Node, because that is where it counts.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "games/catalog.h"
#include "games/five/five.h"
#include "run/run.h"
#include "run/table.h"

namespace cellcade {
namespace {

constexpr Tick kFrameMs = 17;

class Timings {
 public:
  template <class Work>
  void time(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
    all_ms_.push_back(took.count());
  }

  void print(const char* what) {
    std::ranges::sort(all_ms_);
    std::printf("| %s | %d | %.2f ms | %.2f ms | %.2f ms |\n", what, size_of(all_ms_),
                all_ms_[all_ms_.size() / 2], all_ms_[all_ms_.size() * 99 / 100], all_ms_.back());
  }

 private:
  std::vector<double> all_ms_;
};

Run run_of(std::string_view table, uint32_t seed) {
  Plan plan = plan_of_table(catalog(), table).value_or(Plan());
  plan.setup.seed = seed;
  return Run(plan);
}

// The first cell goes all over the board with the seeds.
void time_mines() {
  Timings deals;
  Timings hints;
  for (uint32_t seed = 0; seed < 1000; ++seed) {
    Run run = run_of("mines/clear/size=3", seed);
    deals.time([&] { run.submit({1, 0, 0, static_cast<int16_t>(seed * 37 % (30 * 16))}); });
    run.seat_bot({});
    run.advance_to(static_cast<Tick>(seed * 15));
    hints.time([&] { run.world().machine().hint(); });
  }
  deals.print("Mines: dealing a large board");
  hints.print("Mines: a hint on a large board");
}

// Times each frame until it is the first seat's turn again.
void time_answer(Run& run, Timings& frames) {
  while (!run.over() && state_of<five::Five>(run.world().machine()).turn == 1) {
    frames.time([&] { run.advance_to(run.time() + kFrameMs); });
  }
}

void time_matches() {
  Timings frames;
  for (uint32_t seed = 0; seed < 30; ++seed) {
    Run run = run_of("five/match/strength=5", seed);
    run.seat_opponent();
    run.seat_bot({0, 4, seed});
    while (!run.over()) {
      run.advance_to(run.time() + 1);
      time_answer(run, frames);
    }
  }
  frames.print("Five: a frame of strength 5's turn");
}

// Every first move that makes a threat is tried, since the wrong ones cost the defence most.
void time_puzzles() {
  Timings frames;
  Timings hints;
  for (int32_t level = 1; level <= five::kPuzzles; ++level) {
    for (five::Spot spot = 0; spot < five::kCells; ++spot) {
      Run run = run_of(concat("five/puzzles/level=", level), 0);
      if (spot == 0) hints.time([&] { run.world().machine().hint(); });
      const five::Position position(state_of<five::Five>(run.world().machine()).board);
      if (position.threat(spot, 0) == five::Threat::None) continue;
      run.submit({1, 0, five::kPlace, spot});
      time_answer(run, frames);
    }
  }
  frames.print("Five: a frame of a puzzle's defence");
  hints.print("Five: a puzzle's first hint");
}

}  // namespace
}  // namespace cellcade

int main() {
  std::puts(
      "| Work | Times | Median | 99th percentile | Longest |\n| --- | --- | --- | --- | --- |");
  cellcade::time_mines();
  cellcade::time_matches();
  cellcade::time_puzzles();
}
