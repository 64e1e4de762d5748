// The result: one large figure, what it has earned, the next goal, Again and Share.
#include "app/play/goal_words.h"
#include "app/play/titles.h"
#include "app/screens/daily/daily_screen.h"
#include "app/screens/launch.h"
#include "app/screens/leaderboard/leaderboard_panel.h"
#include "app/screens/play/achievement.h"
#include "app/screens/play/items.h"
#include "app/screens/play/overlay.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/progress/badges.h"
#include "app/screens/share/picture_screen.h"
#include "app/screens/share/share_screen.h"
#include "present/format.h"

namespace cellcade {
namespace {

void draw_details(Ui& ui, const LocalSession& session, const Status& status, int32_t skipped) {
  std::vector<Readout> readouts;
  for (int32_t i = skipped; i < status.figures.size(); ++i) {
    readouts.push_back(figure_readout(status.figures[i]));
  }
  // Up to three splits are shown, evenly chosen and ending with the last.
  const int32_t splits = std::min(3, status.splits.size());
  for (int32_t i = 1; i <= splits; ++i) {
    readouts.push_back(
        split_readout(status, session.best_splits(), i * status.splits.size() / splits - 1));
  }
  draw_figure_grid(ui, readouts);
  if (status.pace.size() < 2) return;
  const Message peak = format_value(std::ranges::max(status.pace), Notation::Hundredths);
  ui.chart(tr("%1, peak %2", status.pace_label, peak), {status.pace.begin(), status.pace.end()},
           accent_of(session.plan().info()), 56);
}

void play_level(Context& app, PlayScreen& screen, const Option& option, int32_t level) {
  Plan plan = screen.local_session().plan();
  plan.setup.rules[option.rule] = level;
  // It is remembered only if it has been earned, which a scripted run does not do.
  if (level <= app.data.highest(plan, option)) app.data.settings.keep_option(plan, option);
  screen.play_again(plan);
}

// After a loss on a later level than the run began with, this is the way back to that level.
void offer_level_reached(Ui& ui, Context& app, PlayScreen& screen, int32_t reached) {
  const Plan& plan = screen.local_session().plan();
  if (plan.twist() != nullptr) return;
  for (const Option& option : plan.mode->options) {
    if (!option.earned || reached <= plan.setup.rules[option.rule]) continue;
    if (ui.button({tr("Go on from level %1", reached)})) play_level(app, screen, option, reached);
  }
}

// After a win on a single level, the next one is what the player wants first. Returns whether there
// is one.
bool offer_next_level(Ui& ui, Context& app, PlayScreen& screen, int32_t next) {
  const Plan& plan = screen.local_session().plan();
  const Option* levels = plan.mode->option(OptionRole::Level);
  if (next == 0 || levels == nullptr || plan.twist() != nullptr) return false;
  if (ui.button({.label = tr("Next level"), .accent = accent_of(plan.info()), .first = true})) {
    play_level(app, screen, *levels, next);
  }
  return true;
}

void draw_buttons(Ui& ui, Context& app, PlayScreen& screen, bool low) {
  LocalSession& session = screen.local_session();
  const Plan& plan = session.plan();
  const RunOptions& options = session.options();
  const Showing showing{Performance::of(session.world()), options.daily, options.challenge};
  {
    const Row row(ui, "main");
    const bool goes_on = offer_next_level(ui, app, screen, session.world().status().next_level);
    if (ui.button({.label = tr("Again"),
                   .accent = goes_on ? Ink::None : accent_of(plan.info()),
                   .first = !goes_on})) {
      screen.play_again(screen.next_plan());
    }
    // A challenge asks for an answer, and a daily is what people compare.
    const Ink accent = options.challenge || options.daily ? Ink::Purple : Ink::None;
    if (ui.button({options.challenge ? tr("Answer") : tr("Share"), accent})) {
      share(app, session.replay(), showing);
    }
  }
  const Row row(ui, "lesser", 4);
  const auto lesser = [&](Phrase label, Icon icon) {
    return ui.button({label, Ink::None, low ? icon : Icon::None});
  };
  if (screen.can_edit_level() && lesser(tr("Edit"), Icon::Pencil)) screen.edit_level();
  if (!app.url.one_game && ui.button({tr("Games")})) screen.go_home();
  if (lesser(tr("Rewind"), Icon::Rewind)) session.rewind();
  if (lesser(tr("Watch"), Icon::Play)) load_replay(app, session.replay(), Purpose::Watch);
  if (lesser(tr("Picture"), Icon::Picture)) app.open<PictureScreen>(session, showing);
  if (options.daily && !app.url.one_game &&
      ui.button({tr("Calendar"), Ink::None, Icon::Calendar})) {
    app.open<DailyScreen>(plan.setup.seed);
  }
}

// A first result is the best so far, but it has beaten nothing. Of two people, one always wins.
bool is_triumph(const LocalSession& session) {
  const Outcome outcome = session.world().outcome();
  return outcome == Outcome::Won || !session.prizes().empty() ||
         (session.best_before() && is_new_best(session)) ||
         (session.plan().two_players() && outcome == Outcome::Lost);
}

}  // namespace

void draw_result_dialog(Ui& ui, Context& app, PlayScreen& screen) {
  const LocalSession& session = screen.local_session();
  const Plan& plan = session.plan();
  const Status status = session.world().status();
  const Outcome outcome = session.world().outcome();
  const bool low = ui.viewport().safe.h < 460;
  // The player's neighbours on the leaderboard come before the rosette, where not both fit.
  const bool tall = ui.viewport().safe.h >= (app.data.leaderboards.may_look() ? 780.0F : 700.0F);
  const bool triumph = is_triumph(session);
  const Scene confetti = triumph ? screen.celebration().confetti(ui, app) : Scene();

  Dialog dialog(ui, {.name = tr("Result"),
                     .width = 400,
                     .accent = accent_of(plan.info()),
                     .behind = confetti.shapes()});
  screen.note_result_box(dialog.box());
  dialog.begin_body();
  const Medal medal = medal_of(session);
  if (tall && (triumph || medal != Medal::None)) {
    draw_rosette(ui, ui.reserve(96),
                 medal != Medal::None ? Badge::of(medal) : Badge{Badge::Kind::Award});
  }
  if (session.options().daily) {
    ui.text(full_daily_title(plan), {kNote.size, Ink::Yellow, true}, Align::Centre);
  }
  ui.text(headline_of(plan, session.world()),
          kTitle.in(outcome == Outcome::Won ? accent_of(plan.info()) : Ink::Text), Align::Centre,
          Role::Heading);
  if (!screen.level_name().empty()) ui.user_text(screen.level_name());
  ui.text(outcome == Outcome::Playing ? tr("The run has reached its limit") : status.verdict, kNote,
          Align::Centre);
  const int32_t large = std::min(status.figures.size(), plan.two_players() ? 2 : 1);
  if (large > 0) {
    Grid grid(ui, "main", large);
    for (int32_t i = 0; i < large; ++i) {
      Readout readout = counting_readout(ui, status.figures[i], 600, true);
      readout.size = low ? 36 : 56;
      readout.align = Align::Centre;
      grid.next();
      ui.readout(readout);
    }
  }
  draw_emblems(ui, session.world().machine().inventory());
  draw_achievement(ui, app, session, low);
  if (session.options().kind != RunKind::Trial)
    draw_leaderboard_panel(ui, app, plan, &session.run());
  draw_details(ui, session, status, large);
  dialog.begin_footer();
  if (outcome != Outcome::Won) offer_level_reached(ui, app, screen, status.reached);
  draw_buttons(ui, app, screen, low);
}

}  // namespace cellcade
