#include "app/showcase.h"

#include "app/daily.h"

namespace cellcade {

Run run_of_bots(const Plan& plan) {
  // At full strength they play too fast and too tidily to follow.
  constexpr int32_t kStrength = 3;
  Run run(plan);
  run.mark(kScripted);
  for (int32_t seat = 0; seat < plan.seats(); ++seat) {
    run.seat_bot({static_cast<uint8_t>(seat), kStrength, plan.setup.seed + seat});
  }
  return run;
}

bool has_had_its_turn(const Session& demo, double now_ms) {
  return demo.result_due(now_ms) || demo.run().time() > 10 * kMinute;
}

bool Showcase::awake(double now_ms) const {
  constexpr double kAwakeMs = 5000;
  return restless || now_ms - stirred_ms_ < kAwakeMs;
}

void Showcase::advance(Catalog catalog, Clock clock) {
  sessions_.resize(catalog.size());
  for (size_t game = 0; game < catalog.size(); ++game) {
    const Entry& entry = catalog[game];
    std::unique_ptr<Session>& session = sessions_[game];
    if (entry.make_bot == nullptr) continue;
    if (!session || has_had_its_turn(*session, clock.now)) {
      Run run = run_of_bots(Plan::of(entry, entry.info->modes[0], day_of(clock) + ++dealt_));
      run.advance_to(entry.info->head_start);
      run.events().clear();
      session = std::make_unique<Session>(std::move(run));
      session->play(clock.now);
    }
    session->advance(clock.now, clock.now, kFullSpeed);
    session->take_events(clock.now);
  }
}

}  // namespace cellcade
