#include "server/runs/ranked_run.h"

#include <algorithm>
#include <stdexcept>

#include "games/catalog.h"
#include "run/table.h"

namespace cellcade::server {

Plan plan_at(std::string_view table, uint32_t seed) {
  std::optional<Plan> plan = plan_of_table(catalog(), table);
  if (!plan) throw std::runtime_error(concat("there is no table ", table));
  plan->setup.seed = seed;
  return *plan;
}

void play_on(Run& run, Tick until, BotRole player) {
  player.seed = run.plan().setup.seed;
  const std::unique_ptr<Bot> bot = run.plan().game->make_bot(player);
  Controls held = 0;
  for (Tick now = run.time() + 1; now <= until && !run.over();) {
    run.advance_to(now - 1);
    if (run.over()) break;
    Pad pad(0, held, now);
    now += std::clamp(bot->think(run.world().machine(), now, pad), 1, kHour);
    for (const Input& input : pad.inputs()) {
      if (run.plan().is_button(input.control)) held ^= controls_of(input.control);
      run.submit(input);
    }
  }
  run.advance_to(until);
}

Replay ranked_run(const Plan& plan, Tick until, BotRole player) {
  Run run(plan);
  run.seat_opponent();
  play_on(run, until, player);
  return run.replay();
}

}  // namespace cellcade::server
