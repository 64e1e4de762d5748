// Measures what rollback costs a frame. It is built as the release engine is, and runs in Node.
//
// Two bots play each mode with two seats. One side's inputs are then pressed again at their own
// ticks, and the other's arrive in steps that are late by a fixed delay.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>

#include "games/catalog.h"
#include "net/rollback.h"

namespace cellcade {
namespace {

constexpr Tick kFrameMs = 16;
constexpr Tick kWindowMs = 500;

Replay match_of_bots(const Plan& plan) {
  Run run(plan);
  for (const uint8_t seat : {0, 1}) run.seat_bot({seat, 3, plan.setup.seed + seat});
  run.advance_to(90 * kSecond);
  return run.replay();
}

net::Step rivals_step(const Replay& match, Tick after, Tick through) {
  net::Step step{.through = through};
  for (const Input& input : match.inputs) {
    if (input.seat != 1 || input.at <= after || input.at > through) continue;
    step.inputs.insert(step.inputs.end(), {input.at, input.control, input.value});
  }
  return step;
}

// Each frame has the most that a page does in one: it plays up to a message from the rival, takes
// that, plays up to each of its own presses, and plays up to the frame.
void time_frames(const Replay& match, Tick delay, std::vector<double>& frames_ms) {
  net::Rollback side(match.plan, 0, kFullSpeed);
  auto next = match.inputs.begin();
  Tick heard = 0;
  for (Tick now = kFrameMs; now < match.end && !side.confirmed().over(); now += kFrameMs) {
    const net::Step step = rivals_step(match, heard, std::max(0, now - delay));
    heard = step.through;
    const auto began = std::chrono::steady_clock::now();
    side.advance(1, kWindowMs);
    side.receive_rivals(step);
    for (; next != match.inputs.end() && next->at <= now + 1; ++next) {
      if (next->seat != 0) continue;
      side.advance(std::max(0, next->at - 1 - side.time()), kWindowMs);
      side.submit(next->control, next->value);
    }
    side.advance(std::max(0, now - side.time()), kWindowMs);
    side.events().clear();
    frames_ms.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
            .count());
  }
}

void report(const Entry& game, const Mode& mode, Tick delay) {
  std::vector<double> frames_ms;
  for (uint32_t seed = 1; seed <= 5; ++seed) {
    time_frames(match_of_bots(Plan::of(game, mode, seed).for_online()), delay, frames_ms);
  }
  std::ranges::sort(frames_ms);
  const double total = std::accumulate(frames_ms.begin(), frames_ms.end(), 0.0);
  std::printf("| %s %s | %d ms | %d | %.3f ms | %.3f ms |\n", game.info->title.english,
              mode.title.english, delay, size_of(frames_ms), total / size_of(frames_ms),
              frames_ms[frames_ms.size() * 99 / 100]);
}

}  // namespace
}  // namespace cellcade

int main() {
  std::puts("| Mode | Delay | Frames | Mean | 99th percentile |\n| --- | --- | --- | --- | --- |");
  for (const cellcade::Entry& game : cellcade::catalog()) {
    for (const cellcade::Mode& mode : game.info->modes) {
      if (mode.seats == 1) continue;
      for (const cellcade::Tick delay : {150, 400}) cellcade::report(game, mode, delay);
    }
  }
}
