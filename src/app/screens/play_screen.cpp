// The screen during a run: the field, its figures and the touch buttons.
#include "app/screens/figures.h"
#include "app/screens/screens.h"

namespace cellcade {
namespace {

// A ghost gets a pane of its own, unless the field has a rival already or would shrink too much.
PlayLayout lay_out(const Screen& screen, const Session& session) {
  const Settings& settings = screen.arcade.settings;
  const bool shows_pad = screen.arcade.shows_pad() && !session.demo;
  const auto lay_out_panes = [&] {
    return lay_out_play(
        {screen.scene.panes(), shows_pad ? session.plan().bindings() : Bindings(),
         session.plan().mode->undo && !session.demo,
         static_cast<ButtonSize>(settings.get(Pref::ButtonSize)), settings.is(Pref::Hand, "left")},
        screen.area, screen.ui.viewport().scale);
  };
  const PlayLayout alone = lay_out_panes();
  const auto second_field = [](const Pane& pane) { return pane.place >= Place::Rival; };
  if (!session.ghost || std::ranges::any_of(screen.scene.panes(), second_field)) return alone;
  const World& ghost = session.ghost->timeline.world();
  screen.second_scene.clear();
  ghost.draw(screen.second_scene);
  screen.scene.copy_field(screen.second_scene, Place::Rival, tr("Ghost"));
  const PlayLayout both = lay_out_panes();
  if (!both.fits || both.panes[0].unit < 0.6F * alone.panes[0].unit) return alone;
  return both;
}

// Paler than the player's own field, so that the eye never mistakes the two.
void veil_ghost(Ui& ui, const PaneSlot& slot) {
  ui.panel(slot.cells.inset(-2), 8, Ink::Panel, Ink::None, slot.labelled ? 0.2F : 0.5F);
  if (slot.labelled) return;
  ui.lettering({slot.cells.x + 6, slot.cells.y + 2, slot.cells.w, 20}, "Ghost",
               {12, Ink::Purple, true});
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
  // A stray thumb on a slider would change the speed, so fingers get the pause menu's slider.
  if (arcade.by_touch() || arcade.page.device == Device::Screen) {
    draw_speed_button(ui, layout.speed, speed_slider(arcade), Verb::Pause);
  } else {
    draw_speed(ui, layout.speed, speed_slider(arcade), Verb::Pause);
  }
  if (layout.games.w > 0 && !arcade.page.one_game) ui.button(layout.games, {"Games", Verb::Leave});
  if (arcade.session()->demo) {
    ui.button(layout.pause, {"Play", Verb::EndDemo, arcade.session()->plan().info().accent,
                             layout.pause.w < 80 ? Face::Play : Face::Label});
    return;
  }
  const bool frozen = arcade.session()->frozen;
  const Face icon = frozen ? Face::Play : Face::Pause;
  ui.button(layout.pause, {.label = frozen ? "Resume" : "Pause",
                           .action = {frozen ? Verb::Resume : Verb::Pause},
                           .face = layout.pause.w < 80 ? icon : Face::Label,
                           .control = arcade.by_touch() ? "pause" : ""});
}

void draw_countdown(const Screen& screen, Box field) {
  const Box box = centred(field, 56, 56);
  screen.ui.panel(box, 28, Ink::Panel, screen.arcade.session()->plan().info().accent, 0.9F);
  screen.ui.lettering(box, concat(screen.arcade.session()->count(screen.arcade.clock.now)),
                      {28, Ink::Text, true}, Align::Centre);
}

}  // namespace

void draw_play(const Screen& screen) {
  const Session& session = *screen.arcade.session();
  const World& world = session.run().world();
  screen.scene.clear();
  world.draw(screen.scene);
  session.advise(screen.scene);
  session.effects().decorate(screen.scene, screen.arcade.clock.now, screen.arcade.look().calm);
  const int32_t own_panes = size_of(screen.scene.panes());
  PlayLayout layout = lay_out(screen, session);
  // Otherwise pausing would buy time to think.
  const bool hidden = session.phase() == Phase::Paused && session.started() && !session.frozen &&
                      session.run().ranked();
  draw_panes(screen, session.plan(), layout, hidden);
  if (layout.panes.size() > own_panes) veil_ghost(screen.ui, layout.panes.back());
  if (layout.coached) draw_coaching(screen, layout);
  draw_live_figures(screen, standing_of(screen.arcade), layout);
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
