#include "app/screens/play/achievement.h"

#include <bit>

#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/progress/goal_lists.h"
#include "present/format.h"

namespace cellcade {
namespace {

// Each set of options has records of its own, so a best names any that are not the usual ones.
Message new_best_text(const Context& app, const LocalSession& session) {
  const Plan& plan = session.plan();
  const Table* best_table = app.data.records.best_in_mode(*plan.mode).second;
  Message options = options_of(plan);
  if (options.empty() && !session.options().daily && best_table != nullptr &&
      best_table->name != table_of(plan)) {
    const Option& option = *best_table->plan.changed_options()[0];
    options = join(" ", option.label, value_name(option, plan.setup.rules[option.rule]));
  }
  Message cheer = options.empty() ? Message(tr("New best!")) : tr("New best for %1!", options);
  if (session.options().daily) cheer = tr("Your best of the day!");
  if (!session.best_before() || session.ghost() != nullptr) return cheer;
  return join(" ", cheer, tr("It was %1.", format_result(*plan.mode, *session.best_before())));
}

Message race_text(const LocalSession& session) {
  const Mode& mode = *session.plan().mode;
  const std::optional<int32_t> result = result_of(mode, session.world());
  const std::optional<Challenge>& challenge = session.options().challenge;
  if (challenge && challenge->claimed && challenge->result) {
    const Message claim = format_result(mode, *challenge->result);
    if (!beats(mode, result, challenge->result)) return tr("The claim of %1 stands.", claim);
    return session.run().ranked() ? tr("You beat the claim of %1.", claim)
                                  : Message(tr("You passed the claim, but only in practice."));
  }
  const Ghost* ghost = session.ghost();
  if (ghost == nullptr) return {};
  const bool won = beats(mode, result, ghost->result);
  if (won && !session.run().ranked()) return tr("You passed the ghost, but only in practice.");
  if (!ghost->result) return won ? tr("You beat the ghost.") : tr("The ghost stays unbeaten.");
  const Message rival = format_result(mode, *ghost->result);
  return won ? tr("You beat the ghost: %1.", rival) : tr("The ghost stays unbeaten: %1.", rival);
}

// The stars of a long run would fill the dialog, so they share one row.
void draw_prizes(Ui& ui, const Context& app, const LocalSession& session) {
  const Plan& plan = session.plan();
  int32_t stars = 0;
  for (const Prize& prize : session.prizes()) stars += std::popcount(prize.stars);
  if (stars > 0) {
    draw_badge_row(ui, {{Badge::Kind::Star},
                        tr_n("%1 new star", "%1 new stars", stars),
                        stars_text(app.data.progress.stars(*plan.mode))});
  }
  for (const Prize::Kind kind : {Prize::Kind::Award, Prize::Kind::Skin}) {
    for (const Prize& prize : session.prizes()) {
      if (prize.kind != kind) continue;
      const PrizeWords words = words_for(plan, prize);
      draw_badge_row(ui, {Badge::of(prize), words.title, words.detail});
    }
  }
}

}  // namespace

// Some modes give points before the player has done anything, and those alone are no achievement.
bool is_new_best(const LocalSession& session) {
  const Mode& mode = *session.plan().mode;
  const std::optional<int32_t> result = result_of(mode, session.world());
  return session.run().ranked() && beats(mode, result, session.best_before()) &&
         beats(mode, result, result_of(mode, World(session.plan())));
}

Medal medal_of(const LocalSession& session) {
  return session.run().ranked() ? medal_for(session.plan(), Performance::of(session.world()))
                                : Medal::None;
}

void draw_achievement(Ui& ui, const Context& app, const LocalSession& session, bool low) {
  const Plan& plan = session.plan();
  const bool new_best = is_new_best(session);
  const Medal medal = medal_of(session);
  const Message streak =
      session.options().daily && !session.options().late ? streak_text(app.streak()) : Message();
  const Message standing = join(" · ", title_of(medal), streak);
  const Message cheer =
      join(" ", new_best ? new_best_text(app, session) : Message(), race_text(session));
  const TextStyle cheer_style = new_best ? kStrong.in(accent_of(plan.info())) : kStrong;
  if (low) {
    ui.text(join(" · ", standing, cheer), cheer_style, Align::Centre);
  } else {
    ui.text(standing, kStrong.in(medal != Medal::None ? ink_of(medal) : Ink::Yellow),
            Align::Centre);
    ui.text(cheer, cheer_style, Align::Centre);
  }
  ui.text(practice_reason(app, session), kNote.in(Ink::Yellow), Align::Centre);

  const Performance performance = Performance::of(session.world());
  const std::optional<BadgeRow> goal = next_goal(app, plan, session.medal_held(), &performance);
  // With everything earned, the best result is what is left to aim for.
  if (const std::optional<int32_t> best =
          new_best ? result_of(*plan.mode, performance) : session.best_before()) {
    const Message figure = format_result(*plan.mode, *best);
    if (!goal) ui.text(tr("Next goal: beat your best of %1.", figure), kNote, Align::Centre);
    if (goal && !new_best) ui.text(tr("Best %1", figure), kNote, Align::Centre);
  }
  if (goal && low) draw_goal_line(ui, goal->badge, join(" · ", goal->title, goal->detail));
  if (goal && !low) draw_badge_row(ui, *goal);
  draw_prizes(ui, app, session);
}

}  // namespace cellcade
