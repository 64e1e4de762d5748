#include "app/play/goal_words.h"

#include <bit>

#include "app/play/titles.h"
#include "present/format.h"
#include "run/daily.h"

namespace cellcade {
namespace {

PrizeWords words_for_stars(const Plan& plan, int32_t level, StarSet stars) {
  std::vector<Message> goals;
  for (int32_t star = 0; star < kStarsPerLevel; ++star) {
    if (has_star(stars, star)) goals.push_back(words_for_star(plan, level, star));
  }
  return {tr_n("%1 new star", "%1 new stars", std::popcount(stars)),
          Message::join(" · ", std::move(goals))};
}

}  // namespace

Phrase name_of(Medal medal) {
  constexpr std::array kNames = {Phrase(), tr("Bronze"), tr("Silver"), tr("Gold"), tr("Platinum")};
  return kNames[static_cast<size_t>(medal)];
}

Phrase title_of(Medal medal) {
  constexpr std::array kTitles = {Phrase(), tr("Bronze medal"), tr("Silver medal"),
                                  tr("Gold medal"), tr("Platinum medal")};
  return kTitles[static_cast<size_t>(medal)];
}

Message words_for(const Plan& plan, const Goal& goal) {
  if (!goal.words.empty()) {
    return Message::format(goal.words.english, {format_count(goal.score)});
  }
  if (goal.strength > 0) {
    const Option& option = *plan.mode->option(OptionRole::Strength);
    return tr("Beat the computer on %1", value_name(option, goal.strength));
  }
  if (goal.within > 0) return tr("Finish within %1", format_clock(goal.within));
  return goal.win ? Message(tr("Reach the finish")) : tr("Score %1", format_count(goal.score));
}

Message words_for_star(const Plan& plan, int32_t level, int32_t star) {
  const Star wanted = plan.mode->stars(plan.setup.rules, level)[star];
  return wanted.words.empty() ? words_for(plan, wanted.goal) : wanted.words;
}

Message stars_text(Count stars) {
  return stars.most > 0 ? tr_n("%2 of %1 star", "%2 of %1 stars", stars.most, stars.earned)
                        : Message();
}

Message medals_text(Count medals) {
  return medals.most > 0 ? tr_n("%2 of %1 medal", "%2 of %1 medals", medals.most, medals.earned)
                         : Message();
}

Message awards_text(Count awards) {
  return awards.most > 0 ? tr_n("%2 of %1 award", "%2 of %1 awards", awards.most, awards.earned)
                         : Message();
}

PrizeWords words_for(const Plan& plan, const Prize& prize) {
  switch (prize.kind) {
    case Prize::Kind::Stars: return words_for_stars(plan, prize.number, prize.stars);
    case Prize::Kind::Award: {
      const Award& award = plan.info().awards[prize.number];
      return {tr("Award: %1", award.title), award.goal};
    }
    case Prize::Kind::Skin:
      return {tr("New look: %1", plan.info().skins[prize.number].title),
              tr("Choose it under Awards.")};
    case Prize::Kind::Medal: break;
  }
  const auto medal = static_cast<Medal>(prize.number);
  return {title_of(medal), words_for(plan, goal_of(*medals_of(plan), medal))};
}

// A clock that is set to before the first challenge has a day with no number.
Message daily_name(uint32_t day) {
  return day >= kFirstDailyDay ? tr("Daily #%1", daily_number(day)) : Message(tr("Daily"));
}

Message daily_title(const Plan& plan) {
  const Twist* twist = plan.twist();
  return twist != nullptr ? tr("%1: %2", plan.info().title, twist->title) : title_of(plan);
}

Message full_daily_title(const Plan& plan) {
  return join(" · ", daily_name(plan.setup.seed), daily_title(plan));
}

Message summary_of(const Plan& plan) {
  if (const Twist* twist = plan.twist()) return twist->summary;
  const Mode& mode = *plan.mode;
  return mode.summary_for != nullptr ? mode.summary_for(plan.setup.rules) : mode.summary;
}

Message streak_text(int32_t days) {
  return days > 0 ? tr_n("%1-day streak", "%1-day streak", days) : Message();
}

}  // namespace cellcade
