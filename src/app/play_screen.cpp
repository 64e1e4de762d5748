// The screen during a run: the field, its figures and the touch buttons.
#include "app/format.h"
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
    const bool side = pane.place != Place::Field;
    ui.ground(frame, period && !side ? 3 : 10, pane.ground, side || period ? Ink::None : Ink::Line);
    if (side) {
      std::string label = pane.label;
      for (char& c : label) c = to_upper(c);
      ui.lettering(cut_top(frame, kPaneLabel + 2), label, kCaption, Align::Centre);
    }
    if (!hidden) draw_pane(ui, screen.scene, i, layout.panes[i]);
  }
  ui.twins().add("field",
                 {Role::Image, layout.panes[0].cells, title_of(session.plan()) + " field"});
}

void draw_best(const Screen& screen, Box box, Align align) {
  const Session& session = *screen.arcade.session();
  const Mode& mode = *session.plan().mode;
  const std::optional<int32_t> result = result_of(session.run());
  const bool beaten =
      screen.arcade.ranked() && session.best_before && beats(mode, result, session.best_before);
  const std::optional<int32_t> best = beaten ? result : session.best_before;
  screen.ui.figure(box, "Best", best ? format_result(mode, *best) : "–", 20, align,
                   beaten ? session.plan().info().accent : Ink::Text);
}

void draw_figure_column(const Screen& screen, const PlayLayout& layout, const Status& status) {
  Box room = layout.figures;
  const auto count = static_cast<float>(status.figures.size());
  const bool large = room.w >= 110 && room.h >= 64 * count + 10;
  const float height = large ? 64 : 44;
  const int32_t shown = std::min(status.figures.size(), static_cast<int32_t>(room.h / height));
  room = cut_bottom(room, static_cast<float>(shown) * height + (large ? 10 : 0));
  for (int32_t i = 0; i < shown; ++i) {
    const bool main = large && i == 0;
    const Figure& figure = status.figures[i];
    const float size = large ? 28 : 20;
    screen.ui.figure(cut_top(room, height + (main ? 10 : 0)), figure.label, format_figure(figure),
                     main ? 36 : size, Align::Right);
  }
  draw_best(screen, layout.best, layout.best.x > layout.figures.x ? Align::Left : Align::Right);
}

void draw_figure_bar(const Screen& screen, Box bar, const Status& status) {
  const int32_t slots = std::clamp(static_cast<int32_t>(bar.w / 62), 2, status.figures.size() + 1);
  bar.w = std::min(bar.w, static_cast<float>(slots) * 120);
  for (int32_t i = 0; i < slots - 1; ++i) {
    const Figure& figure = status.figures[i];
    screen.ui.figure(cut_share(bar, slots - i, 6), figure.label, format_figure(figure), 20,
                     Align::Left);
  }
  draw_best(screen, bar, Align::Left);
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

void draw_pad(const Screen& screen, const PadLayout& pad) {
  const Session& session = *screen.arcade.session();
  const Info& info = session.plan().info();
  for (const PadLayout::Key& key : pad.keys) {
    const Binding& binding = session.plan().bindings()[key.binding];
    std::string controls;
    for (int32_t control = 0; control < size_of(info.controls); ++control) {
      if (!has_control(binding.controls, control)) continue;
      controls += concat(controls.empty() ? "" : "+", info.controls[control].id);
    }
    screen.ui.button(key.box, {.label = binding.label,
                               .action = {Verb::Binding, key.binding},
                               .accent = session.is_held(binding) ? info.accent : Ink::None,
                               .face = binding.face,
                               .role = Role::PadButton,
                               .control = controls});
  }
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
  session.effects().decorate(screen.scene, screen.arcade.clock.now);
  const PlayLayout layout = lay_out_play(
      screen.scene.panes(), screen.arcade.shows_pad() ? session.plan().bindings() : Bindings(),
      screen.area, screen.ui.viewport().scale);
  draw_panes(screen, layout);
  const Status status = world.status();
  if (layout.in_columns) {
    draw_figure_column(screen, layout, status);
  } else {
    draw_figure_bar(screen, layout.figures, status);
  }
  draw_buttons(screen, layout);
  draw_pad(screen, layout.pad);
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
