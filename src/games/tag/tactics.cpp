#include "games/tag/tactics.h"

namespace cellcade::tag {
namespace {

// Distances here are tenths of a cell. The two horizons bound a thought's work on a large field.
constexpr int32_t kThreatHorizon = 240;
constexpr int32_t kRunHorizon = 140;
constexpr int32_t kMargin = 12;     // to keep between a route and the chasers
constexpr int32_t kTooClose = 36;   // time to dash away
constexpr int32_t kLunge = 18;      // what is left after a dash that still makes the tag
constexpr int32_t kFarOff = 60;     // a dash from here is ready again before it is needed
constexpr int32_t kLongestCut = 5;  // in whole cells ahead of the prey
constexpr Tick kSteadyMs = 1200;

// What a refuge is worth.
constexpr int32_t kPerTenthClear = 10;
constexpr int32_t kPerRoom = 6;
constexpr int32_t kForStaying = 15;  // with the last choice
constexpr int32_t kForSpark = 5000;

}  // namespace

// A cell's room is the chance that a short random walk from it meets no wall.
void Tactics::survey(const Field& field) {
  map_.survey(field);
  room_.fill(100);
  for (int32_t round = 0; round < 3; ++round) {
    const auto before = room_;
    for (int32_t index = 0; index < map_.count(); ++index) {
      int32_t sum = 0;
      map_.each_exit(index, [&](int32_t /*way*/, int32_t next) { sum += before[next]; });
      room_[index] = static_cast<uint8_t>(sum / kNoWay);
    }
  }
}

Move Tactics::decide(const Field& field, const Self& self, const Sight& sight, Tick now) {
  if (map_.count() == 0) survey(field);
  return sight.chasing ? chase(field, self, sight, now) : flee(self, sight, now);
}

// The first point on the prey's present course where it can be met, within reason.
int32_t Tactics::meeting_place(const Field& field, const Mover& me, const Mover& prey) const {
  const int32_t furthest = std::min(kLongestCut, mine_[map_.index_at(prey.at)] / 15);
  Cell aim = prey.at;
  for (int32_t cells = 1; cells <= furthest; ++cells) {
    aim = run_from(field, aim, prey.heading, kMicro);
    if (int64_t{mine_[map_.index_at(aim)]} * prey.speed <= int64_t{cells} * 10 * me.speed) break;
  }
  return map_.index_at(cell_at(aim) == cell_at(me.at) ? prey.at : aim);
}

// It turns back only once in a while. Otherwise feints behind a wall would hold it off for ever.
void Tactics::take_aim(int32_t wanted, int32_t gap, Tick now) {
  const Cell before = mine_.heading_for(aim_);
  const Cell after = mine_.heading_for(wanted);
  if (gap > kTooClose && before.x * after.x + before.y * after.y < 0) {
    if (now < steady_until_) return;
    steady_until_ = now + kSteadyMs;
  }
  aim_ = wanted;
}

Move Tactics::chase(const Field& field, const Self& self, const Sight& sight, Tick now) {
  const Mover& me = self.mover;
  const Mover& prey = sight.others[0];
  const bool can_dash = self.dash_gain > 0 && now >= sight.harmless_until;
  if (map_.adjoins(me.at, prey.at)) return {heading_to(me.at, prey.at), can_dash};
  mine_.measure(map_, me.at, me.heading);
  const int32_t gap = mine_[map_.index_at(prey.at)];
  take_aim(self.cuts_off ? meeting_place(field, me, prey) : map_.index_at(prey.at), gap, now);
  const bool worth_it = gap <= self.dash_gain + kLunge || (gap >= kFarOff && gap != kUnreached);
  return {mine_.heading_for(aim_), can_dash && worth_it};
}

// Of the cells that it reaches first, the nearest spark, or else one far from the chasers with room
// to run on.
int32_t Tactics::best_refuge(const Sight& sight) const {
  int32_t best = 0;
  int32_t most = INT32_MIN;
  for (int32_t index = 0; index < map_.count(); ++index) {
    if (!mine_.reaches(index)) continue;
    const int32_t clearance = std::min(theirs_[index], kThreatHorizon);
    int32_t worth = kPerTenthClear * clearance + kPerRoom * room_[index] - mine_[index];
    if (std::ranges::count(sight.sparks, map_.cell(index)) > 0) {
      worth = kForSpark + clearance - 6 * mine_[index];
    }
    if (index == refuge_) worth += kForStaying;
    if (worth <= most) continue;
    most = worth;
    best = index;
  }
  return best;
}

Move Tactics::flee(const Self& self, const Sight& sight, Tick now) {
  const Mover& me = self.mover;
  theirs_.clear(map_);
  for (const Mover& chaser : sight.others) {
    theirs_.spread(map_, chaser.at, {},
                   [](int32_t /*index*/, int32_t tenths) { return tenths <= kThreatHorizon; });
  }
  const int32_t gap = theirs_[map_.index_at(me.at)];
  const Tick harmless_ms = std::max(0, sight.harmless_until - now);
  const bool dash = self.dash_gain > 0 && gap <= kTooClose && harmless_ms == 0;
  const int32_t gain = dash ? self.dash_gain : 0;
  const int32_t their_percent = 100 * sight.others[0].speed / me.speed;
  const int32_t margin = std::min(kMargin, gap / 2);
  const int32_t free_run = harmless_ms / 2 * me.speed / kTenth;
  mine_.clear(map_);
  mine_.spread(map_, me.at, me.heading, [&](int32_t index, int32_t tenths) {
    const int32_t they_run = (tenths - std::min(gain, tenths / 2)) * their_percent / 100;
    return tenths <= kRunHorizon && (tenths < free_run || theirs_[index] - they_run >= margin);
  });
  refuge_ = best_refuge(sight);
  const Cell heading = mine_.heading_for(refuge_);
  const bool on_spark = std::ranges::count(sight.sparks, cell_at(me.at)) > 0;
  if (on_spark && heading == Cell{}) return {me.heading};
  return {heading, dash && heading != Cell{}};
}

}  // namespace cellcade::tag
