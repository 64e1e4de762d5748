// Where to run: after the other runner, or away from the chasers and toward open ground.
#pragma once

#include "games/tag/sight.h"

namespace cellcade::tag {

struct Move {
  Cell heading;
  bool dash = false;
};

// What the runner itself can do just now.
struct Self {
  Mover mover;
  int32_t dash_gain = 0;  // tenths of a cell that a dash would win; 0 if there is none to make
  bool cuts_off = true;
};

class Tactics {
 public:
  Move decide(const Field& field, const Self& self, const Sight& sight, Tick now);

 private:
  static constexpr int32_t kCells = kLargest.x * kLargest.y;

  void survey(const Field& field);
  Move chase(const Field& field, const Self& self, const Mover& prey, bool can_tag);
  Move flee(const Self& self, const Sight& sight, Tick now);
  int32_t best_refuge(const Sight& sight) const;

  Map<kCells> map_;
  std::array<uint8_t, kCells> room_{};  // 0 in a corner or a dead end, up to 100 in the open
  Distances<kCells> mine_;
  Distances<kCells> theirs_;
  int32_t refuge_ = -1;
};

}  // namespace cellcade::tag
