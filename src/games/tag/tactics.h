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
  int32_t meeting_place(const Field& field, const Mover& me, const Mover& prey) const;
  void take_aim(int32_t wanted, int32_t gap, Tick now);
  Move chase(const Field& field, const Self& self, const Sight& sight, Tick now);
  Move flee(const Self& self, const Sight& sight, Tick now);
  int32_t best_refuge(const Sight& sight) const;

  Map<kCells> map_;
  std::array<uint8_t, kCells> room_{};  // 0 in a corner or a dead end, up to 100 in the open
  Distances<kCells> mine_;
  Distances<kCells> theirs_;
  int32_t refuge_ = -1;  // the cell that it last fled toward
  int32_t aim_ = 0;      // the cell that it last chased toward
  Tick steady_until_ = 0;
};

}  // namespace cellcade::tag
