// How far the bot of Merge gets.
#include "games/merge/merge.h"
#include "bench.h"

namespace cellcade::bench {
namespace {

void measure(uint32_t seeds) {
  const std::vector<double> reached = for_seeds(seeds, [](uint32_t seed) {
    Run run = run_with(plan_for("merge", "endless", seed), {{}});
    const auto has_it = [&] {
      return state_of<merge::Merge>(run.world().machine()).board.highest() >= merge::kFamousRank;
    };
    while (!run.over() && !has_it()) run.advance_to(run.time() + kSecond);
    return has_it() ? 1.0 : 0.0;
  });
  print_row("Merge: the bot makes 2048", share(sum(reached), seeds), "90 of 100");
}

const Section kMerge("merge", measure);

}  // namespace
}  // namespace cellcade::bench
