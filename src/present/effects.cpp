#include "present/effects.h"

namespace cellcade {
namespace {

constexpr double kLengthMs = 240;

}  // namespace

void Effects::add(const Event& event, double now_ms) {
  if (event.cue.effect != Effect::None) live_.push_back({event, now_ms});
}

void Effects::expire(double now_ms) {
  while (active() && now_ms - live_[0].since_ms >= kLengthMs) live_.remove(0);
}

FixedVector<Shape, 64> Effects::shapes(double now_ms) const {
  FixedVector<Shape, 64> shapes;
  for (const auto& [event, since_ms] : live_) {
    const auto left = static_cast<float>(1 - (now_ms - since_ms) / kLengthMs);
    const Box area = box_of(event.at, event.size);
    if (event.cue.effect == Effect::Flash) {
      shapes.push_back({Form::Rect, event.ink, area, 0, 0.75F * left * left});
    } else {
      const Point centre = area.centre();
      shapes.push_back({Form::Stroke,
                        Ink::None,
                        {centre.x, centre.y, 0, 0},
                        area.w * (1 - 0.7F * left * left),
                        left,
                        event.ink,
                        area.w * 0.04F});
    }
  }
  return shapes;
}

}  // namespace cellcade
