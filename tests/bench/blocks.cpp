// How well the Blocks bot plays.
#include "games/blocks/blocks.h"

#include "bench.h"

namespace cellcade::bench {
namespace {

const blocks::Player& player_of(const Run& run) {
  return state_of<blocks::Blocks>(run.world().machine()).players[0];
}

Run played(std::string_view mode, uint32_t seed, Tick until = kHour) {
  Run run = run_with(plan_for("blocks", mode, seed), {{}});
  run.advance_to(until);
  return run;
}

void measure_alone(uint32_t seeds) {
  const auto mean = [seeds](const std::function<double(uint32_t)>& play) {
    return sum(for_seeds(seeds, play)) / seeds;
  };
  const auto wins = [](uint32_t seed) {
    return played("marathon", seed).world().outcome() == Outcome::Won ? 1.0 : 0.0;
  };
  print_row("Blocks: marathons won", share(sum(for_seeds(seeds, wins)), seeds), "all");
  print_row("Blocks: mean pieces to finish a sprint",
            fixed(mean([](uint32_t seed) {
                    const Run run = played("sprint", seed);
                    return run.world().outcome() == Outcome::Won ? player_of(run).tally.pieces
                                                                 : 1e6;
                  }),
                  1),
            "105 or fewer");
  print_row("Blocks: mean garbage lines sent a piece, over 1,000 pieces of zen",
            fixed(mean([](uint32_t seed) {
                    Run run = played("zen", seed, 0);
                    while (player_of(run).tally.pieces < 1000) run.advance_to(run.time() + 10);
                    return player_of(run).tally.attack / 1000.0;
                  }),
                  3),
            "0.5 or more");
}

void measure_versus(uint32_t seeds) {
  for (int32_t strength = 2; strength <= blocks::kStrengths; ++strength) {
    print_row(concat("Blocks: strength ", strength, " beats ", strength - 1),
              share(wins_against_weaker("blocks", "versus", strength, seeds), seeds),
              "70% or more");
  }
}

const Section kAlone("blocks", measure_alone);
const Section kVersus("blocks-versus", measure_versus);

}  // namespace
}  // namespace cellcade::bench
