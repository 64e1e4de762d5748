#include "games/blocks/bot/reach.h"

#include "games/blocks/moves.h"

namespace cellcade::blocks {
namespace {

// By quarter turns and column.
using Heights = std::array<std::array<uint32_t, kWidestWell>, 4>;

constexpr uint32_t kCeiling = (1U << 28U) - 1;
constexpr std::array kQuarters = {1, -1, 2};

uint32_t raised(uint32_t heights, int32_t by) { return by >= 0 ? heights << by : heights >> -by; }

// The kicks of each turn, as shifts of a Pose's corner.
const Kicks& kicks_of(Kind kind, int32_t turns, int32_t way) {
  static const auto table = [] {
    std::array<Kicks, size_t{kKinds} * 12> all{};
    for (int32_t i = 0; i < size_of(all); ++i) {
      const auto piece = static_cast<Kind>(i / 12);
      const int32_t from = i / 3 % 4;
      const int32_t quarters = kQuarters[i % 3];
      const Cell shift =
          pose_of(piece, (from + quarters + 4) % 4).from_box - pose_of(piece, from).from_box;
      for (const Cell kick : super_kicks(piece, from, quarters))
        all[i].push_back(shift + Cell{kick.x, -kick.y});
    }
    return all;
  }();
  return table[static_cast<int32_t>(kind) * 12 + turns * 3 + way];
}

class Flood {
 public:
  Flood(const Stack& stack, Kind kind) : stack_(stack), kind_(kind) {
    for (int32_t turns = 0; turns < 4; ++turns) {
      const Pose& pose = pose_of(kind, turns);
      for (int32_t x = 0; x + pose.size.x <= stack.width; ++x) {
        uint32_t blocked = 0;
        for (const Cell cell : pose.cells) blocked |= stack.columns[x + cell.x] >> cell.y;
        free_[turns][x] = ~blocked & kCeiling;
      }
    }
  }

  // Adds these heights, and all that can be fallen to from them.
  void enter(int32_t turns, int32_t x, uint32_t heights) {
    if (x < 0 || x >= stack_.width) return;
    uint32_t open = free_[turns][x];
    heights &= open;
    if ((heights & ~reached_[turns][x]) == 0) return;
    for (uint32_t by = 1; by < 32; by *= 2) {
      heights |= open & (heights >> by);
      open &= open >> by;
    }
    reached_[turns][x] |= heights;
    waiting_ |= uint64_t{1} << (turns * kWidestWell + x);
  }

  void spread(bool kicks) {
    while (waiting_ != 0) {
      const int32_t next = std::countr_zero(waiting_);
      waiting_ &= waiting_ - 1;
      const int32_t turns = next / kWidestWell;
      const int32_t x = next % kWidestWell;
      enter(turns, x - 1, reached_[turns][x]);
      enter(turns, x + 1, reached_[turns][x]);
      for (int32_t way = 0; kicks && kind_ != Kind::O && way < 3; ++way) turn(turns, x, way);
    }
  }

  void list(Placements& found) const {
    const bool two_poses = kind_ == Kind::I || kind_ == Kind::S || kind_ == Kind::Z;
    const int32_t poses = kind_ == Kind::O ? 1 : 4 - (two_poses ? 2 : 0);
    for (int32_t turns = 0; turns < poses; ++turns) {
      for (int32_t x = 0; x < stack_.width; ++x) {
        const uint32_t reached = reached_[turns][x] | (two_poses ? reached_[turns + 2][x] : 0);
        for (uint32_t rests = reached & ~(free_[turns][x] << 1U); rests != 0; rests &= rests - 1) {
          const int32_t y = std::countr_zero(rests);
          found.push_back({kind_, static_cast<uint8_t>(turns), static_cast<int8_t>(x),
                           static_cast<int8_t>(y), spin_at(turns, x, y)});
        }
      }
    }
  }

 private:
  void turn(int32_t turns, int32_t x, int32_t way) {
    const int32_t to = (turns + kQuarters[way] + 4) % 4;
    const Kicks& kicks = kicks_of(kind_, turns, way);
    uint32_t unturned = reached_[turns][x];
    for (int32_t i = 0; i < kicks.size() && unturned != 0; ++i) {
      const int32_t column = x + kicks[i].x;
      if (column < 0 || column >= stack_.width) continue;
      const uint32_t landed = raised(unturned, kicks[i].y) & free_[to][column];
      unturned &= ~raised(free_[to][column] | ~kCeiling, -kicks[i].y);
      turned_[to][column] |= landed;
      if (i == kFifthKick && way < 2) by_fifth_kick_[to][column] |= landed;
      enter(to, column, landed);
    }
  }

  Spin spin_at(int32_t turns, int32_t x, int32_t y) const {
    if (kind_ != Kind::T || ((turned_[turns][x] >> y) & 1U) == 0) return Spin::None;
    const Cell box = Cell{x, y} - pose_of(kind_, turns).from_box;
    return spin_by_corners(turns, ((by_fifth_kick_[turns][x] >> y) & 1U) != 0, [&](Cell corner) {
      const Cell cell{box.x + corner.x, box.y - corner.y};
      return cell.x < 0 || cell.x >= stack_.width || cell.y < 0 ||
             ((stack_.columns[cell.x] >> cell.y) & 1U) != 0;
    });
  }

  const Stack& stack_;
  Kind kind_;
  Heights free_{};
  Heights reached_{};
  Heights turned_{};
  Heights by_fifth_kick_{};
  uint64_t waiting_ = 0;
};

}  // namespace

void find_placements(const Stack& stack, const Placement& from, bool kicks, Placements& found) {
  found.clear();
  Flood flood(stack, from.kind);
  const uint32_t height = 1U << std::clamp<int32_t>(from.y, 0, 27);
  flood.enter(from.turns, from.x, height);
  for (int32_t turns = 0; !kicks && turns < 4; ++turns) flood.enter(turns, from.x, height);
  flood.spread(kicks);
  flood.list(found);
}

}  // namespace cellcade::blocks
