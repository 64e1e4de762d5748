// The result: one large figure, what it has earned, the next goal, and Again.
#include "app/play/titles.h"
#include "app/screens/launch.h"
#include "app/screens/play/overlay.h"
#include "app/screens/play/play_dialogs.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/share/share_screen.h"
#include "present/format.h"

namespace cellcade {
namespace {

// Some modes give points before the player has done anything, and those alone are no achievement.
bool is_new_best(const LocalSession& session) {
  const Mode& mode = *session.plan().mode;
  const std::optional<int32_t> result = result_of(mode, session.world());
  return session.run().ranked() && beats(mode, result, session.best_before()) &&
         beats(mode, result, result_of(mode, World(session.plan())));
}

// Each set of options has records of its own, so a best names any that are not the usual ones.
Message new_best_text(const Context& app, const LocalSession& session) {
  const Plan& plan = session.plan();
  const Table* best_table = app.data.records.best_in_mode(*plan.mode).second;
  Message options = options_of(plan);
  if (options.empty() && best_table != nullptr && best_table->name != table_of(plan)) {
    const Option& option = *best_table->plan.changed_options()[0];
    options = join(" ", option.label, value_name(option, plan.setup.rules[option.rule]));
  }
  Message cheer = options.empty() ? Message(tr("New best!")) : tr("New best for %1!", options);
  if (!session.best_before() || session.ghost() != nullptr) return cheer;
  return join(" ", cheer, tr("It was %1.", format_result(*plan.mode, *session.best_before())));
}

Message race_text(const LocalSession& session, const Ghost& ghost) {
  const Mode& mode = *session.plan().mode;
  const bool won = beats(mode, result_of(mode, session.world()), ghost.result);
  if (won && !session.run().ranked()) return tr("You passed the ghost, but only in practice.");
  if (!ghost.result) return won ? tr("You beat the ghost.") : tr("The ghost stays unbeaten.");
  const Message rival = format_result(mode, *ghost.result);
  return won ? tr("You beat the ghost: %1.", rival) : tr("The ghost stays unbeaten: %1.", rival);
}

void draw_achievement(Ui& ui, const Context& app, const LocalSession& session) {
  const Plan& plan = session.plan();
  const bool new_best = is_new_best(session);
  const TextStyle cheer = ui.viewport().safe.h >= 640 ? kHeading : kStrong;
  const Message race =
      session.ghost() != nullptr ? race_text(session, *session.ghost()) : Message();
  ui.text(join(" ", new_best ? new_best_text(app, session) : Message(), race),
          new_best ? cheer.in(plan.info().accent) : kStrong, Align::Centre);
  ui.text(practice_reason(app, session), kNote.in(Ink::Yellow), Align::Centre);
  if (const std::optional<int32_t> best = session.best_before(); best && !new_best) {
    ui.text(tr("Next goal: beat your best of %1.", format_result(*plan.mode, *best)), kNote,
            Align::Centre);
  }
}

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
           session.plan().info().accent, 56);
}

// After a loss on a later level than the run began with, this is the way back to that level.
void offer_level_reached(Ui& ui, Context& app, PlayScreen& screen, int32_t reached) {
  Plan plan = screen.local_session().plan();
  for (const Option& option : plan.mode->options) {
    if (!option.earned || reached <= plan.setup.rules[option.rule]) continue;
    if (!ui.button({tr("Go on from level %1", reached)})) continue;
    plan.setup.rules[option.rule] = reached;
    // It is remembered only if it has been earned, which a scripted run does not do.
    if (reached <= app.data.settings.highest(plan, option)) {
      app.data.settings.keep_option(plan, option);
    }
    screen.play_again(plan);
  }
}

void draw_buttons(Ui& ui, Context& app, PlayScreen& screen, bool low) {
  LocalSession& session = screen.local_session();
  const Plan& plan = session.plan();
  // On a low screen all the buttons share one row, and the lesser ones are icons.
  std::optional<Row> row;
  if (low) {
    row.emplace(ui, "main", 4);
  } else {
    ui.at(ui.peek(56));
  }
  if (ui.button({.label = tr("Again"), .accent = plan.info().accent, .first = true})) {
    screen.play_again(plan);
  }
  if (!low) row.emplace(ui, "lesser");
  if (screen.can_edit_level() &&
      ui.button({tr("Edit"), Ink::None, low ? Icon::Pencil : Icon::None})) {
    screen.edit_level();
  }
  if (!app.url.one_game && ui.button({tr("Games"), Ink::None, low ? Icon::Games : Icon::None})) {
    screen.go_home();
  }
  const auto lesser = [&](Phrase label, Icon icon) {
    return ui.button({label, Ink::None, low ? icon : Icon::None});
  };
  if (lesser(tr("Rewind"), Icon::Rewind)) session.rewind();
  if (lesser(tr("Watch"), Icon::Play)) load_replay(app, session.replay(), Purpose::Watch);
  if (lesser(tr("Share"), Icon::Share)) share(app, session.replay());
}

// A golden star on a ribbon, which drops in.
void draw_rosette(Ui& ui, Box box, Ink ribbon) {
  const float arrived = ui.motion().follow(ui.twins().hash("rosette"), 1, 420, 0);
  const float size = overshoot(arrived);
  Scene scene;
  scene.begin({.width = 3, .height = 3, .whole_units = false, .origin = {1.5F, 1.85F}});
  {
    const LocalFrame frame(
        scene, {.scale = {size, size}, .angle = 0.6F * (1 - arrived), .layer = Layer::Over});
    for (const float side : {-1.0F, 1.0F}) {
      scene.polygon({{{0.95F * side, -1.8F},
                      {0.2F * side, -1.8F},
                      {-0.3F * side, -0.6F},
                      {0.4F * side, -0.6F}}},
                    ribbon, {.alpha = side < 0 ? 0.55F : 1});
    }
    scene.add({.form = Form::Sprite,
               .fill = Ink::Yellow,
               .box = box_around({}, 1.9F, 1.9F),
               .size = 1,
               .alpha = 0.6F,
               .blur = 1.3F});
    scene.sprite(box_around({}, 2, 2), 1, {Ink::Yellow, 0xFFE68A}, {decor(0xF2AE1C)});
    scene.ring({}, 0.8F, 0.07F, {Ink::OnAccent, 0xC98A0C});
    scene.star({0, 0.03F}, 0.56F, {Ink::OnAccent, 0xB97A06});
  }
  draw_shapes(ui, scene, 0,
              fit_pane(scene.panes()[0], box.inset(-kPaneMargin), ui.viewport().scale),
              ui.viewport().whole());
}

// Starts the celebration if it is new, and returns its confetti as it is now.
Scene celebrate(const Ui& ui, const Context& app, Celebration& celebration) {
  Scene scene;
  if (!app.look().reduced_motion) celebration.start(app.clock, app.host);
  if (!celebration.running(app.clock, app.host)) return scene;
  scene.begin({});
  draw_confetti(scene, ui.viewport().whole(), celebration.progress(app.clock, app.host),
                ui.palette().scenery == Scenery::Lean);
  return scene;
}

// A first result is the best so far, but it has beaten nothing. Of two people, one always wins.
bool is_triumph(const LocalSession& session) {
  const Outcome outcome = session.world().outcome();
  return outcome == Outcome::Won || (session.best_before() && is_new_best(session)) ||
         (session.plan().two_players() && outcome == Outcome::Lost);
}

}  // namespace

void draw_result_dialog(Ui& ui, Context& app, PlayScreen& screen) {
  const LocalSession& session = screen.local_session();
  const Plan& plan = session.plan();
  const Status status = session.world().status();
  const Outcome outcome = session.world().outcome();
  const bool low = ui.viewport().safe.h < 460;
  const bool tall = ui.viewport().safe.h >= 700;
  const bool triumph = is_triumph(session);
  const Scene confetti = triumph ? celebrate(ui, app, screen.celebration()) : Scene();

  Dialog dialog(ui, {.name = tr("Result"),
                     .width = 400,
                     .accent = plan.info().accent,
                     .behind = confetti.shapes()});
  if (triumph && tall) draw_rosette(ui, ui.reserve(104), Ink::Red);
  dialog.begin_body();
  ui.text(headline_of(plan, session.world()),
          kTitle.in(outcome == Outcome::Won ? plan.info().accent : Ink::Text), Align::Centre,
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
  draw_achievement(ui, app, session);
  draw_details(ui, session, status, large);
  dialog.begin_footer();
  if (outcome != Outcome::Won) offer_level_reached(ui, app, screen, status.reached);
  draw_buttons(ui, app, screen, low);
}

}  // namespace cellcade
