// What the player has earned: medals, stars, awards and the best result of each day's challenge.
//
// Each thing that is earned is a fact, and is stored as a row of its own among the settings, with
// an id such as "earned.medal.snake.garden.gold". A fact never stops being true, so tabs and
// imports merge by taking every row that either has, and nothing can be lost or counted twice.
#pragma once

#include <map>
#include <set>

#include "app/data/day_results.h"
#include "app/data/record.h"
#include "run/medals.h"

namespace cellcade {

constexpr std::string_view kEarnedPrefix = "earned.";

// Something that a run has just earned for the first time.
struct Prize {
  enum class Kind : uint8_t { Medal, Stars, Award, Skin };

  Kind kind = Kind::Medal;
  // The medal, the level of the stars, or the place of the award or the skin in its game's list.
  int32_t number = 0;
  StarSet stars = 0;  // The new ones.
};

// So many out of so many.
struct Count {
  int32_t earned = 0;
  int32_t most = 0;
};

// How far the player has come in one game. A gold medal counts with the two below it.
struct GameSummary {
  Count medals;
  Count stars;
  Count awards;

  // From 0 to 1, over all three.
  float share() const;
};

class Progress {
 public:
  Progress(Catalog catalog, Outbox& outbox)
      : catalog_(catalog), outbox_(outbox), days_(catalog, outbox) {}

  Medal medal(const Mode& mode) const { return of(mode).medal; }
  StarSet stars(const Mode& mode, int32_t level) const { return of(mode).stars[level]; }
  Count stars(const Mode& mode) const;
  // The level after the highest one that has been finished, or 0.
  int32_t level_reached(const Mode& mode) const;
  bool has_award(const Info& info, int32_t award) const;
  Count awards(const Info& info) const;
  bool has_skin(const Info& info, const Skin& skin) const {
    return awards(info).earned >= skin.awards;
  }
  GameSummary summary(const Info& info) const;
  std::optional<int32_t> best_of_day(uint32_t day) const { return days_.best(day); }
  Medal medal_of_day(uint32_t day) const;
  bool was_taught(const Info& info) const { return taught_.contains(&info); }

  // Takes all that a ranked run has achieved so far, and returns what is new of that. `daily` says
  // that it is a day's challenge.
  std::vector<Prize> earn(const Plan& plan, const World& world, bool daily);
  void note_taught(const Info& info);
  // Works out what a stored run has earned, as far as its record shows. That is how runs from
  // before there were medals get theirs.
  void learn(const Record& record);
  // Takes a stored row. One that names nothing in this catalog is ignored, and stays stored.
  void load(std::string_view id);
  // Stores the facts that have no row yet. While a run is `running`, its day's result waits, since
  // that changes with every point.
  void save(bool running = false);

 private:
  struct OfMode {
    Medal medal = Medal::None;
    std::array<StarSet, kMostLevels + 1> stars{};
  };

  const OfMode& of(const Mode& mode) const;
  // These two return whether it was new, and which of them were.
  bool add_medal(const Plan& plan, Medal won);
  StarSet add_stars(const Plan& plan, int32_t level, StarSet won);
  void add_awards(const Info& info, const Feats& feats, std::vector<Prize>& prizes);
  void load_for_game(std::string_view kind, const Info& info, std::string_view rest);

  Catalog catalog_;
  Outbox& outbox_;
  std::map<const Mode*, OfMode> modes_;
  std::map<const Info*, uint32_t> awards_;
  std::set<const Info*> taught_;
  DayResults days_;
  std::set<std::string, std::less<>> unsaved_;
};

}  // namespace cellcade
