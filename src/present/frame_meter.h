// Watches how quickly frames come, so that a slow device can shed effects by itself.
#pragma once

#include <algorithm>
#include <cstdint>

namespace cellcade {

class FrameMeter {
 public:
  // Takes the time between two frames that were drawn one straight after the other.
  void add(double ms) {
    // So long a gap is a stall or a hidden tab, and says nothing of the drawing.
    if (ms > kStallMs) return;
    strain_ = std::clamp(strain_ + (ms > kSlowMs ? 1 : -1), 0, kSlowFrames);
    quick_frames_ = ms < kQuickMs ? quick_frames_ + 1 : std::max(0, quick_frames_ - 10);
    if (strain_ == kSlowFrames) {
      slow_ = true;
      quick_frames_ = 0;
    } else if (quick_frames_ >= kQuickFrames) {
      slow_ = false;
      quick_frames_ = 0;
    }
  }

  bool slow() const { return slow_; }

 private:
  // A phone that saves power draws at a steady 30 frames a second. That alone is not slow.
  static constexpr double kSlowMs = 36;
  static constexpr double kQuickMs = 20;
  static constexpr double kStallMs = 150;
  // It sheds after two seconds or so, and tries again only after half a minute of smooth frames.
  static constexpr int32_t kSlowFrames = 45;
  static constexpr int32_t kQuickFrames = 1800;

  int32_t strain_ = 0;  // By how many the slow frames have lately outnumbered the others.
  int32_t quick_frames_ = 0;
  bool slow_ = false;
};

}  // namespace cellcade
