// How well the Snake bot plays, and how hard the game is for a stand-in for a person.
#include "games/snake/snake.h"

#include "bench.h"
#include "games/snake/circuit.h"

namespace cellcade::bench {
namespace {

using snake::Snake;
using snake::State;

constexpr BotRole kPerson{.reaction_ms = 250, .error_percent = 3};

// The steps that filling the default garden takes, or 0 if it is not filled.
double steps_to_fill(uint32_t seed, bool plain_cycle) {
  State state = Snake::start(plan_for("snake", "garden", seed).setup);
  snake::Bot bot({.seed = seed});
  Events events;
  double steps = 0;
  for (; state.outcome == Outcome::Playing && state.next_step < kLongestRun; ++steps) {
    const Tick now = state.next_step;
    Pad pad(0, 0, now);
    if (!plain_cycle) {
      Snake::think(bot, state, now, pad);
    } else if (const std::optional<Cell> heading = snake::follow_circuit(state, false)) {
      pad.tap(snake::control_of(*heading));
    }
    for (const Input& input : pad.inputs()) Snake::input(state, input, events);
    Snake::tick(state, now, events);
  }
  return state.outcome == Outcome::Won ? steps : 0;
}

void measure_garden(uint32_t seeds) {
  const auto bot = for_seeds(seeds, [](uint32_t seed) { return steps_to_fill(seed, false); });
  const auto plain = for_seeds(seeds, [](uint32_t seed) { return steps_to_fill(seed, true); });
  double filled = 0;
  double worst = 0;
  for (uint32_t seed = 0; seed < seeds; ++seed) {
    filled += bot[seed] > 0 ? 1 : 0;
    worst = std::max(worst, bot[seed] / plain[seed]);
  }
  print_row("Snake bot fills the default garden", share(filled, seeds), "all");
  print_row("Snake bot's steps against a plain Hamiltonian cycle's",
            concat(fixed(100 * sum(bot) / sum(plain), 1), "% (", fixed(sum(bot) / seeds, 0), " of ",
                   fixed(sum(plain) / seeds, 0), "; worst seed ", fixed(100 * worst, 1), "%)"),
            "at most 70%");
}

double wins(const Plan& plan, const BotRole& role) {
  Run run = run_with(plan, {role});
  run.seat_opponent();
  run.advance_to(kHour);
  return run.world().outcome() == Outcome::Won ? 1 : 0;
}

void measure_maze(uint32_t seeds) {
  const auto whole = [](uint32_t seed) { return wins(plan_for("snake", "maze", seed), {}); };
  print_row("Snake bot wins the whole maze", share(sum(for_seeds(seeds, whole)), seeds),
            "at least 95%");
  for (const int32_t level : {1, 2, 3, 6, 9, 12}) {
    const double won = sum(for_seeds(seeds, [level](uint32_t seed) {
      Plan plan = plan_for("snake", "maze", seed, {{"level", level}});
      plan.setup.rules[snake::kLastLevel] = level;
      return wins(plan, kPerson);
    }));
    const char* target = level == 12 ? "few" : "";
    print_row(concat("Handicapped snake bot wins maze level ", level, " with one life"),
              share(won, seeds), level <= 3 ? "most" : target);
  }
}

void measure_duel(uint32_t seeds) {
  for (const int32_t strength : {2, 3}) {
    print_row(concat("Snake duel: strength ", strength, " beats ", strength - 1),
              share(wins_against_weaker("snake", "duel", strength, seeds), seeds), "at least 70%");
  }
  for (const int32_t strength : {1, 2, 3}) {
    const double won = sum(for_seeds(seeds, [strength](uint32_t seed) {
      return wins(plan_for("snake", "duel", seed, {{"strength", strength}}), kPerson);
    }));
    print_row(concat("Handicapped snake bot beats duel strength ", strength), share(won, seeds),
              std::array{"most", "", "few"}[strength - 1]);
  }
}

// The median score of the newcomer, the regular, the skilled player and the expert.
void print_twisted(std::string_view name, uint32_t twists, uint32_t seeds) {
  std::string medians;
  for (const BotRole& role : Snake::info.stand_ins) {
    const auto scores = for_seeds(seeds, [&](uint32_t seed) {
      Plan plan = plan_for("snake", "garden", seed);
      for (int32_t rule = snake::kFeast; rule <= snake::kPeaceful; ++rule) {
        plan.setup.rules[rule] = static_cast<int32_t>((twists >> (rule - snake::kFeast)) & 1U);
      }
      Run run = run_with(plan, {role});
      run.advance_to(5 * kMinute);
      return run.world().status().score;
    });
    medians += concat(medians.empty() ? "" : " / ", fixed(median(scores), 0));
  }
  print_row(concat("Snake garden with ", name, ": median score in five minutes"), medians);
}

void measure_twists(uint32_t seeds) {
  print_twisted("no twist", 0, seeds);
  for (int32_t rule = snake::kFeast; rule <= snake::kPeaceful; ++rule) {
    print_twisted(Snake::info.rules[rule].id, 1U << (rule - snake::kFeast), seeds);
  }
  print_twisted("all but peaceful", (1U << (snake::kPeaceful - snake::kFeast)) - 1, seeds);
}

void measure(uint32_t seeds) {
  measure_garden(seeds);
  measure_maze(seeds);
  measure_duel(seeds);
}

const Section kSection("snake", measure);
const Section kTwists("snake-twists", measure_twists);

}  // namespace
}  // namespace cellcade::bench
