#include "app/ui/scrolling.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/ui/boxes.h"

namespace cellcade {
namespace {

constexpr float kSlowestGlide = 0.05F;
// A glide loses about two thirds of its speed in this time.
constexpr double kGlideMs = 325;

}  // namespace

void Scrolling::observe(const Seen& seen) {
  if (std::exchange(seen_, seen).id == seen.id) return;
  wanted_.reset();
  stop();
}

std::optional<float> Scrolling::take_request(uint32_t id) {
  return id == seen_.id ? std::exchange(wanted_, std::nullopt) : std::nullopt;
}

void Scrolling::move_to(float top) { wanted_ = std::clamp(top, 0.0F, seen_.most); }

void Scrolling::reveal(Box box) {
  const float above = seen_.box.y - (box.y - kGap);
  const float below = box.bottom() + kGap - seen_.box.bottom();
  if (box.y < seen_.box.y) {
    // Near the start, any heading above the box comes into view with it.
    const bool fits_from_start = seen_.top + box.bottom() + kGap <= seen_.box.bottom();
    move_to(fits_from_start ? 0 : seen_.top - above);
  } else if (box.bottom() > seen_.box.bottom()) {
    move_to(seen_.top + std::min(below, -above));
  }
}

void Scrolling::fling(float speed, double now_ms) {
  speed_ = std::abs(speed) > kSlowestGlide ? speed : 0;
  glided_at_ms_ = now_ms;
}

void Scrolling::glide(double now_ms) {
  if (!gliding()) return;
  const double gone_ms = now_ms - std::exchange(glided_at_ms_, now_ms);
  const auto kept = static_cast<float>(std::exp(-gone_ms / kGlideMs));
  move_to(top() + speed_ * static_cast<float>(kGlideMs) * (1 - kept));
  speed_ *= kept;
  if (std::abs(speed_) < kSlowestGlide || !can_move(speed_)) stop();
}

}  // namespace cellcade
