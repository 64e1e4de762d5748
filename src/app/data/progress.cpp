#include "app/data/progress.h"

#include <bit>

#include "run/daily.h"

namespace cellcade {
namespace {

// In the order of Medal.
constexpr auto kMedalIds =
    std::to_array<std::string_view>({"", "bronze", "silver", "gold", "platinum"});

template <class... Parts>
std::string fact(std::string_view kind, const Parts&... parts) {
  return concat(kEarnedPrefix, kind, concat(".", parts)...);
}

}  // namespace

float GameSummary::share() const {
  const int32_t most = medals.most + stars.most + awards.most;
  return static_cast<float>(medals.earned + stars.earned + awards.earned) /
         static_cast<float>(std::max(1, most));
}

const Progress::OfMode& Progress::of(const Mode& mode) const {
  static constexpr OfMode kNothing;
  const auto found = modes_.find(&mode);
  return found != modes_.end() ? found->second : kNothing;
}

Count Progress::stars(const Mode& mode) const {
  if (mode.stars == nullptr) return {};
  const Option& levels = *mode.option(OptionRole::Level);
  Count count{0, kStarsPerLevel * (levels.max - levels.min + 1)};
  for (const StarSet set : of(mode).stars) count.earned += std::popcount(set);
  return count;
}

int32_t Progress::level_reached(const Mode& mode) const {
  for (int32_t level = kMostLevels; level > 0; --level) {
    if (has_star(stars(mode, level), 0)) return level + 1;
  }
  return 0;
}

bool Progress::has_award(const Info& info, int32_t award) const {
  return awards_.contains(&info) && Feats{awards_.at(&info)}.has_award(award);
}

Count Progress::awards(const Info& info) const {
  return {awards_.contains(&info) ? std::popcount(awards_.at(&info)) : 0, size_of(info.awards)};
}

GameSummary Progress::summary(const Info& info) const {
  GameSummary summary{{}, {}, awards(info)};
  for (const Mode& mode : info.modes) {
    summary.medals.earned += static_cast<int32_t>(medal(mode));
    summary.medals.most += mode.medals != nullptr ? size_of(*mode.medals) : 0;
    const Count own = stars(mode);
    summary.stars.earned += own.earned;
    summary.stars.most += own.most;
  }
  return summary;
}

Medal Progress::medal_of_day(uint32_t day) const {
  const std::optional<int32_t> best = best_of_day(day);
  const std::optional<Plan> plan = best ? daily_plan(catalog_, day) : std::nullopt;
  return plan && best ? medal_for_result(*plan, *best) : Medal::None;
}

std::vector<Prize> Progress::earn(const Plan& plan, const World& world, bool daily) {
  std::vector<Prize> prizes;
  if (plan.two_players()) return prizes;
  const Performance performance = Performance::of(world);
  const Medal won = medal_for(plan, performance);
  const Medal of_day = daily ? medal_of_day(plan.setup.seed) : Medal::None;
  const bool best_of_its_day = daily && days_.add(plan, result_of(*plan.mode, performance));
  if (add_medal(plan, won) || (best_of_its_day && won > of_day)) {
    prizes.push_back({Prize::Kind::Medal, static_cast<int32_t>(won)});
  }
  if (has_stars(plan)) {
    std::array stars = world.feats().stars;
    stars[plan.option(OptionRole::Level)] |= stars_for(plan, performance);
    for (int32_t level = 0; level <= kMostLevels; ++level) {
      const StarSet fresh = add_stars(plan, level, stars[level]);
      if (fresh != 0) prizes.push_back({Prize::Kind::Stars, level, fresh});
    }
  }
  add_awards(plan.info(), world.feats(), prizes);
  return prizes;
}

void Progress::note_taught(const Info& info) {
  if (taught_.insert(&info).second) unsaved_.insert(fact("taught", info.id));
}

void Progress::learn(const Record& record) {
  std::optional<Plan> plan = record.ranked ? plan_of_table(catalog_, record.table) : std::nullopt;
  if (!plan) return;
  plan->setup.seed = record.seed;
  const Performance performance = record.performance();
  add_medal(*plan, medal_for(*plan, performance));
  if (record.daily) days_.add(*plan, record.result(*plan->mode));
  if (!has_stars(*plan)) return;
  const Option& levels = *plan->mode->option(OptionRole::Level);
  const int32_t first = plan->option(OptionRole::Level);
  add_stars(*plan, first, stars_for(*plan, performance));
  if (!levels.earned) return;
  // A record shows which levels were finished, but not how well.
  const int32_t last = std::min(performance.figure(levels.label.english), levels.max);
  for (int32_t level = first; level <= last; ++level) {
    if (level < last || record.outcome == Outcome::Won) add_stars(*plan, level, 1);
  }
}

// A twist's medal belongs to its day, and follows from that day's result.
bool Progress::add_medal(const Plan& plan, Medal won) {
  if (won <= medal(*plan.mode) || plan.twist() != nullptr) return false;
  modes_[plan.mode].medal = won;
  unsaved_.insert(
      fact("medal", plan.info().id, plan.mode->id, kMedalIds[static_cast<size_t>(won)]));
  return true;
}

StarSet Progress::add_stars(const Plan& plan, int32_t level, StarSet won) {
  if (won == 0) return 0;
  const auto fresh = static_cast<StarSet>(won & ~stars(*plan.mode, level));
  modes_[plan.mode].stars[level] |= fresh;
  for (int32_t star = 0; star < kStarsPerLevel; ++star) {
    if (has_star(fresh, star)) {
      unsaved_.insert(fact("star", plan.info().id, plan.mode->id, level, star + 1));
    }
  }
  return fresh;
}

void Progress::add_awards(const Info& info, const Feats& feats, std::vector<Prize>& prizes) {
  for (int32_t award = 0; award < size_of(info.awards); ++award) {
    if (!feats.has_award(award) || has_award(info, award)) continue;
    awards_[&info] |= 1U << award;
    unsaved_.insert(fact("award", info.id, info.awards[award].id));
    prizes.push_back({Prize::Kind::Award, award});
    for (int32_t skin = 0; skin < size_of(info.skins); ++skin) {
      if (info.skins[skin].awards == awards(info).earned)
        prizes.push_back({Prize::Kind::Skin, skin});
    }
  }
}

void Progress::load(std::string_view id) {
  if (id.starts_with(kDaysPrefix)) return days_.load(id);
  if (const auto found = unsaved_.find(id); found != unsaved_.end()) unsaved_.erase(found);
  std::string_view rest = id.substr(kEarnedPrefix.size());
  const std::string_view kind = take_until(rest, '.');
  const std::string_view subject = take_until(rest, '.');
  for (const Entry& game : catalog_) {
    if (game.info->id == subject) load_for_game(kind, *game.info, rest);
  }
}

void Progress::load_for_game(std::string_view kind, const Info& info, std::string_view rest) {
  if (kind == "taught") taught_.insert(&info);
  if (const int32_t award = find_id(info.awards, rest); kind == "award" && award >= 0) {
    awards_[&info] |= 1U << award;
  }
  const int32_t place = find_id(info.modes, take_until(rest, '.'));
  if (place < 0) return;
  const Mode& mode = info.modes[place];
  if (const auto id = std::ranges::find(kMedalIds, rest);
      kind == "medal" && id != kMedalIds.end()) {
    modes_[&mode].medal = std::max(medal(mode), static_cast<Medal>(id - kMedalIds.begin()));
  }
  if (kind != "star" || mode.stars == nullptr) return;
  const Option& levels = *mode.option(OptionRole::Level);
  const int64_t level = parse_integer(take_until(rest, '.')).value_or(-1);
  const int64_t star = parse_integer(rest).value_or(0);
  if (level >= levels.min && level <= levels.max && star >= 1 && star <= kStarsPerLevel) {
    modes_[&mode].stars[level] |= 1U << (star - 1);
  }
}

void Progress::save(bool running) {
  for (const std::string& id : std::exchange(unsaved_, {})) put_fact(outbox_, id);
  if (!running) days_.save();
}

}  // namespace cellcade
