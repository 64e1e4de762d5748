#include "app/ui/motion.h"

#include <algorithm>

#include "game/geometry.h"

namespace cellcade {
namespace {

// A move is this far along in its very first picture, so that a press always shows in the next one.
constexpr double kHeadStartMs = 25;

}  // namespace

void Motion::begin_pass(double now_ms, bool reduced) {
  now_ms_ = now_ms;
  reduced_ = reduced;
  moving_ = false;
  std::erase_if(tweens_, [](const Tween& tween) { return !tween.used; });
  for (Tween& tween : tweens_) tween.used = false;
}

float Motion::follow(uint32_t id, float target, float ms, std::optional<float> from) {
  auto tween = std::ranges::find(tweens_, id, &Tween::id);
  if (tween == tweens_.end()) {
    tween = tweens_.insert(tween, {id, from.value_or(target), target, now_ms_ - kHeadStartMs});
  }
  const auto value = [&] {
    const auto done = static_cast<float>((now_ms_ - tween->since_ms) / ms);
    if (reduced_ || done >= 1) return tween->to;
    return tween->from + (tween->to - tween->from) * ease_out(done);
  };
  if (tween->to != target) *tween = {id, value(), target, now_ms_ - kHeadStartMs};
  tween->used = true;
  const float now = value();
  moving_ = moving_ || now != target;
  return now;
}

int32_t Motion::count(uint32_t id, int32_t target, float ms, bool from_zero) {
  const auto goal = static_cast<float>(target);
  std::erase_if(tweens_, [&](const Tween& tween) { return tween.id == id && tween.to > goal; });
  const float now = follow(id, goal, ms, from_zero ? 0 : goal);
  // A float cannot hold every large score exactly, so the target itself is returned at the end.
  return now < goal ? std::min(target, static_cast<int32_t>(std::ceil(now))) : target;
}

}  // namespace cellcade
