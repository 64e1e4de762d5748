// What a game gives its players to aim for: medals, stars, awards, the looks that awards unlock,
// and twists for the daily challenge. A game only declares these. The app shows them, and keeps
// what has been earned under their ids, so an id never changes.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "core/message.h"
#include "game/setup.h"

namespace cellcade {

// What a run must come to. Every part that is set must be met. All of them can be read from a
// stored record, so a run from before a goal existed can meet it too.
struct Goal {
  int32_t score = 0;     // The least score.
  bool win = false;      // The run must be won.
  Tick within = 0;       // The longest that the run may take.
  int32_t strength = 0;  // The least value of the mode's Strength option.
  // The figure with this English label must lie between these two values.
  std::string_view figure{};
  int32_t at_least = 0;
  int32_t at_most = INT32_MAX;
  Phrase words{};  // These replace the usual wording. They may have %1 for the score.

  constexpr bool empty() const { return score == 0 && !win && at_least == 0; }
};

enum class Medal : uint8_t { None, Bronze, Silver, Gold, Platinum };

// The goals of the four medals, from bronze up. A run gets the highest one that it meets.
using Medals = std::array<Goal, 4>;

constexpr Medals medals_for_scores(int32_t bronze, int32_t silver, int32_t gold, int32_t platinum) {
  return {{{bronze}, {silver}, {gold}, {platinum}}};
}

// Bronze is for finishing at all, and the others are for finishing within so many seconds.
constexpr Medals medals_for_seconds(int32_t silver, int32_t gold, int32_t platinum,
                                    Phrase bronze = {}) {
  const auto within = [](int32_t seconds) {
    return Goal{.win = true, .within = seconds * kSecond};
  };
  return {Goal{.win = true, .words = bronze}, within(silver), within(gold), within(platinum)};
}

// One of a level's stars. A star for the result of a whole run has a Goal. Any other has only its
// words, and the game's tracker hands it out.
struct Star {
  Goal goal{};
  Message words{};
};

constexpr int32_t kStarsPerLevel = 3;
constexpr int32_t kMostLevels = 64;
using StarGoals = std::array<Star, kStarsPerLevel>;

// A win against the computer at this strength or a higher one.
constexpr Goal beating(int32_t strength) { return {.win = true, .strength = strength}; }

// For a mode of puzzles: a win on this level or a later one.
constexpr Goal solving(int32_t level, Phrase words) {
  return {.win = true, .figure = "Level", .at_least = level, .words = words};
}

// A puzzle's stars are for solving it at all, in three times the `quick` time, and in that time.
inline StarGoals stars_for_solving(Tick quick) {
  return {{{{.win = true, .words = tr("Solve it")}},
           {{.win = true, .within = 3 * quick}},
           {{.win = true, .within = quick}}}};
}

// A set of one level's stars, with the first in the lowest bit.
using StarSet = uint8_t;

constexpr bool has_star(StarSet set, int32_t star) { return ((set >> star) & 1) != 0; }

constexpr int32_t kMostAwards = 32;

struct Award {
  std::string_view id;
  Phrase title{};
  Phrase goal{};
};

// Another look for the game's pieces. It changes the picture and nothing else.
struct Skin {
  std::string_view id;
  Phrase title{};
  int32_t awards = 0;  // How many of the game's awards unlock it.
};

// The awards and stars that one seat has achieved in one run.
struct Feats {
  uint32_t awards = 0;  // One bit for each place in Info::awards.
  std::array<StarSet, kMostLevels + 1> stars{};

  constexpr bool has_award(int32_t award) const { return ((awards >> award) & 1U) != 0; }
  constexpr void award_if(bool achieved, int32_t award) {
    if (achieved) awards |= 1U << award;
  }
  constexpr void star_if(bool achieved, int32_t level, int32_t star) {
    if (achieved) stars[level] |= 1U << star;
  }

  friend constexpr bool operator==(const Feats&, const Feats&) = default;
};

// The first day whose challenge has a twist, in UTC days since 1970: 29 December 2026.
constexpr uint32_t kFirstTwistDay = 20816;
// The day on which Mines, Merge, Flap and Five join the rotation: 1 January 2027.
constexpr uint32_t kEightGamesDay = 20819;
// The day on which Snake's twists and the ascent of Bricks join it: 8 January 2027.
constexpr uint32_t kPerksAndTwistsDay = 20826;

// A change to a mode's rules, which takes its turn as the daily challenge. Its rules never change
// once it has had a day, because a replay is known as this twist's by them.
struct Twist {
  std::string_view id;
  Phrase title{};  // It follows the game's name, as in "Blocks: two minutes, no hold".
  Phrase summary{};
  std::initializer_list<RuleValue> rules{};
  Medals medals{};
  // It joins the rotation on this day. A new twist names a day that is still to come, and so
  // changes no day that has passed.
  uint32_t since = 0;
};

}  // namespace cellcade
