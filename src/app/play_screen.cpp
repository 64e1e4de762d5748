// The screen during a run: the field, its figures and the touch buttons.
#include "app/figures.h"
#include "app/screens.h"

namespace cellcade {
namespace {

void draw_panes(const Screen& screen, const PlayLayout& layout) {
  const Session& session = *screen.arcade.session();
  Ui& ui = screen.ui;
  // Otherwise pausing would buy time to think.
  const bool hidden = session.phase() == Phase::Paused && session.started() && !session.frozen &&
                      session.run().ranked();
  for (int32_t i = 0; i < layout.panes.size(); ++i) {
    const Pane& pane = screen.scene.panes()[i];
    Box frame = layout.panes[i].frame;
    const bool period = pane.ground > Ink::Slate;
    if (layout.panes[i].unit == 0) continue;
    const bool side = layout.panes[i].labelled;
    ui.ground(frame, period && !side ? 3 : 10, pane.ground,
              side || period || pane.ground == Ink::None ? Ink::None : Ink::Line);
    if (side && *pane.label != 0) {
      std::string label = pane.label;
      for (char& c : label) c = to_upper(c);
      ui.lettering(cut_top(frame, kPaneLabel + 2), label, kCaption, Align::Centre);
    }
    if (!hidden) draw_pane(ui, screen.scene, i, layout.panes[i]);
  }
  ui.twins().add("field",
                 {Role::Image, layout.panes[0].cells, title_of(session.plan()) + " field"});
}

// Takes its room from the figures.
void draw_coaching(const Screen& screen, PlayLayout& layout) {
  Box undo;
  Box hint;
  if (!layout.in_columns) {
    hint = cut_right(layout.figures, 50, 4);
    undo = cut_right(layout.figures, 50, 4);
  } else if (layout.figures.w >= 2 * kTouchTarget + 4) {
    hint = cut_top(layout.figures, kTouchTarget, 4);
    undo = cut_share(hint, 2, 4);
  } else {
    undo = cut_top(layout.figures, kTouchTarget, 4);
    hint = cut_top(layout.figures, kTouchTarget);
  }
  const Session& session = *screen.arcade.session();
  screen.ui.button(undo, {"Undo", {Verb::Undo}});
  screen.ui.button(
      hint, {"Hint", {Verb::Hint}, session.hinting() ? session.plan().info().accent : Ink::None});
}

void draw_buttons(const Screen& screen, const PlayLayout& layout) {
  const Arcade& arcade = screen.arcade;
  Ui& ui = screen.ui;
  if (layout.speed.w >= kNarrowestSlider) {
    ui.slider(layout.speed, speed_slider(arcade));
  } else {
    const std::string speed = concat(arcade.settings.speed(), "%");
    ui.figure(layout.speed, "Speed", speed, 16, Align::Centre);
    ui.twins().cover(layout.speed);
    ui.twins().add("Speed", {Role::Button, layout.speed, "Speed " + speed, {Verb::Pause}});
  }
  if (layout.games.w > 0) ui.button(layout.games, {"Games", {Verb::Leave}});
  const bool frozen = arcade.session()->frozen;
  const Face icon = frozen ? Face::Play : Face::Pause;
  ui.button(layout.pause, {.label = frozen ? "Resume" : "Pause",
                           .action = {frozen ? Verb::Resume : Verb::Pause},
                           .face = layout.pause.w < 80 ? icon : Face::Label,
                           .control = arcade.shows_pad() ? "pause" : ""});
}

void draw_countdown(const Screen& screen, Box field) {
  const float left = screen.arcade.session()->countdown_left(screen.arcade.clock.now);
  const Box box = centred(field, 56, 56);
  Ui::panel(box, 28, Ink::Panel, screen.arcade.session()->plan().info().accent, 0.9F);
  screen.ui.lettering(box, concat(std::min(3, 1 + static_cast<int32_t>(left * 3))),
                      {28, Ink::Text, true}, Align::Centre);
}

}  // namespace

void draw_play(const Screen& screen) {
  const Session& session = *screen.arcade.session();
  const World& world = session.run().world();
  screen.scene.clear();
  world.machine().draw(world.time(), screen.scene);
  session.advise(screen.scene);
  session.effects().decorate(screen.scene, screen.arcade.clock.now);
  PlayLayout layout = lay_out_play(
      {screen.scene.panes(), screen.arcade.shows_pad() ? session.plan().bindings() : Bindings(),
       session.plan().mode->coached},
      screen.area, screen.ui.viewport().scale);
  draw_panes(screen, layout);
  if (layout.coached) draw_coaching(screen, layout);
  draw_live_figures(screen, layout);
  draw_buttons(screen, layout);
  for (const PadLayout::Key& key : layout.pad.keys)
    draw_pad_button(screen.ui, session, key.binding, key.box);
  if (session.phase() == Phase::Countdown) draw_countdown(screen, layout.panes[0].frame);
  if (session.phase() == Phase::Ready) {
    // Over the field's middle where it fits, and never over the pause button.
    Box stage = layout.stage;
    const Box card = centred(layout.panes[0].frame, std::min(stage.w, kHintWidth), 0);
    stage.x = std::clamp(card.x, stage.x, stage.right() - card.w);
    stage.w = card.w;
    if (overlaps(stage, layout.pause)) cut_top(stage, layout.pause.bottom() - stage.y, 4);
    draw_hint(screen, stage);
  }
}

}  // namespace cellcade
