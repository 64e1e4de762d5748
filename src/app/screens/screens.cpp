#include "app/screens/screens.h"

namespace cellcade {
namespace {

Box cut_notice(const Ui& ui, std::string_view text, Box& area) {
  const float width = std::min(area.w - 2 * kGap, 720.0F);
  const float height =
      std::max(kTouchTarget, ui.height_of(text, kNote, width - kTouchTarget - 28)) + kGap;
  cut_top(area, kGap);
  return centred(cut_top(area, height), width, height);
}

void draw_notice(Ui& ui, std::string_view text, Box box) {
  ui.twins().cover(box);
  ui.panel(box, 14, Ink::Panel, Ink::Yellow);
  box = box.inset(4);
  const Box close = centred(cut_right(box, kTouchTarget, kGap), kTouchTarget, kTouchTarget);
  cut_left(box, 12);
  ui.paragraph(centred(box, box.w, ui.height_of(text, kNote, box.w)), text, {kNote.size},
               Role::Alert);
  ui.button(close, {"Dismiss", {Verb::DismissNotice}, Ink::None, Face::Close});
}

void draw_base(const Screen& screen) {
  const Arcade& arcade = screen.arcade;
  if (arcade.viewer) {
    draw_viewer(screen);
  } else if (arcade.has_sheet(Sheet::Editor)) {
    draw_editor(screen);
  } else if (arcade.session() != nullptr) {
    draw_play(screen);
  } else {
    draw_home(screen);
  }
}

void draw_run_dialog(const Screen& screen, const Session& session) {
  if (session.demo) return;
  if (session.result_due(screen.arcade.clock.now)) {
    draw_result(screen);
  } else if (session.phase() == Phase::Paused && !session.frozen) {
    draw_pause_menu(screen);
  }
}

void draw_dialog(const Screen& screen) {
  const Arcade& arcade = screen.arcade;
  // A short replay opens too soon for its progress to be read.
  if (arcade.opening && arcade.opening->timeline &&
      arcade.opening->timeline->replay().end > 10 * kMinute) {
    draw_opening(screen);
    return;
  }
  if (arcade.page.import_percent && !arcade.in_play()) {
    draw_importing(screen, *arcade.page.import_percent);
    return;
  }
  switch (arcade.sheet()) {
    case Sheet::None:
      if (arcade.session() != nullptr) draw_run_dialog(screen, *arcade.session());
      break;
    case Sheet::Modes: draw_modes(screen); break;
    case Sheet::Settings: draw_settings(screen); break;
    case Sheet::Choice: draw_choices(screen); break;
    case Sheet::Keys: draw_keys(screen); break;
    case Sheet::Key: draw_key(screen); break;
    case Sheet::Embed: draw_embed(screen); break;
    case Sheet::Handling: draw_handling(screen); break;
    case Sheet::Records: draw_records(screen); break;
    case Sheet::Record: draw_record(screen); break;
    case Sheet::Share: draw_share(screen); break;
    case Sheet::Levels: draw_levels(screen); break;
    case Sheet::NewLevel: draw_new_level(screen); break;
    case Sheet::Level: draw_level_details(screen); break;
    case Sheet::Viewer:
    case Sheet::Editor: break;
  }
}

}  // namespace

void draw_screen(Ui& ui, const Arcade& arcade, std::array<Scene, 2>& scenes) {
  const Box whole = ui.viewport().safe;
  Box area = whole;
  // A notice takes room from the field, so it waits for a break in play.
  const bool has_notice = !arcade.notice.empty() && !arcade.in_play();
  const Box notice = has_notice ? cut_notice(ui, arcade.notice, area) : Box{};
  // A screen with no room to spare lies under it instead.
  if (area.h < 320) area = whole;
  if (arcade.sheet() != Sheet::Handling) draw_base({ui, arcade, scenes[0], scenes[1], area});
  draw_dialog({ui, arcade, scenes[0], scenes[1], area.inset(6)});
  if (has_notice) draw_notice(ui, arcade.notice, notice);
}

}  // namespace cellcade
