#include "app/screens/share/share_words.h"

#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "present/format.h"

namespace cellcade {
namespace {

Message invitation(const Mode& mode, const Showing& showing) {
  const std::optional<int32_t> result = result_of(mode, showing.performance);
  const std::optional<int32_t> theirs = showing.answers ? showing.answers->result : std::nullopt;
  if (!theirs) return result ? tr("Can you beat it?") : tr("Can you do better?");
  const Message rival = format_result(mode, *theirs);
  if (result == theirs) return tr("Level with your %1. Your turn!", rival);
  return beats(mode, result, theirs) ? tr("That beats your %1. Your turn!", rival)
                                     : tr("Your %1 still stands.", rival);
}

}  // namespace

Message occasion_words(const Plan& plan, const Showing& showing) {
  return showing.daily ? full_daily_title(plan) : full_title_of(plan);
}

Message standing_words(const Replay& replay, const Showing& showing) {
  return replay.ranked() ? title_of(medal_for(replay.plan, showing.performance)) : tr("Practice");
}

Message challenge_words(std::string_view site, const Replay& replay, const Showing& showing) {
  const Mode& mode = *replay.plan.mode;
  Message figure;
  if (const std::optional<int32_t> result = result_of(mode, showing.performance)) {
    figure = tr("%1: %2", mode.measure == Measure::FastestWin ? tr("Time") : tr("Score"),
                format_result(mode, *result));
  }
  return join("\n", join(" · ", site, occasion_words(replay.plan, showing)),
              join(" · ", figure, standing_words(replay, showing)), invitation(mode, showing));
}

}  // namespace cellcade
