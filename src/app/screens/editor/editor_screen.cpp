#include "app/screens/editor/editor_screen.h"

#include <cmath>

#include "app/screens/editor/details_screen.h"
#include "app/screens/editor/level_picture.h"
#include "app/screens/scenery.h"
#include "app/screens/share/share_screen.h"

namespace cellcade {
namespace {

constexpr float kBrushGap = 4;
constexpr float kBrushPitch = kTouchTarget + kBrushGap;

}  // namespace

EditorScreen::EditorScreen(Context& app, const StoredLevel& level, bool store_now)
    : Screen(app), draft_(level, app.data.new_id(app.clock)) {
  if (store_now) draft_.mark_changed();
}

void EditorScreen::end_turn() {
  if (cursor_ && !inside(*cursor_, draft_.size().x, draft_.size().y)) cursor_.reset();
  draft_.save(app_.data.levels, app_.clock);
}

void EditorScreen::on_closed() {
  draft_.end_stroke();
  draft_.save(app_.data.levels, app_.clock);
}

Box EditorScreen::units_of(Cell cell) const { return box_of(draft_.spec(), cell); }

void EditorScreen::draw(Ui& ui, Box area) {
  draw_page_backdrop(ui, draft_.level().game);
  area = area.inset(std::min(area.w, area.h) < 500 ? 6 : 20);
  area = centred(area, std::min(area.w, 1100.0F), area.h);
  draw_bar(ui, cut_top(area, kTouchTarget, 4));
  // A low screen leaves the queue and the rules to the details.
  if (draft_.level().mode->sandbox && area.h >= 560) {
    const Box strip = cut_top(area, kTouchTarget, 4);
    Box row = centred(strip, std::min(strip.w, 720.0F), strip.h);
    draw_rules_button(ui.at(cut_right(row, row.w * 0.34F, kGap)), app_, draft_);
    draw_queue_field(ui, draft_, row);
  }
  draw_status(ui, area);
  draw_palette(ui, area);
  draw_field(ui, area);
}

void EditorScreen::draw_bar(Ui& ui, Box bar) {
  const bool wide = bar.w >= 760;
  const bool playable = !draft_.problem();
  const float gap = bar.w < 480 ? 4 : kGap;
  const float pitch = (wide ? 112 : kTouchTarget) + gap;
  if (ui.at(cut_left(bar, kTouchTarget, gap)).button({tr("Close"), Ink::None, Icon::Close})) {
    close();
  }
  const Box trial = cut_right(bar, bar.w < 300 ? bar.w - 4 * pitch : 96, gap);
  Box tools = cut_right(bar, 4 * pitch - gap, gap);
  if (bar.w >= 60) ui.at(bar).user_text(draft_.level().name);

  const auto tool = [&](Phrase label, Icon icon, bool enabled) {
    return ui.at(cut_left(tools, pitch - gap, gap))
        .button({.label = label, .icon = wide ? Icon::None : icon, .enabled = enabled});
  };
  if (tool(tr("Undo"), Icon::Anticlockwise, draft_.can_undo())) draft_.undo();
  if (tool(tr("Redo"), Icon::Clockwise, draft_.can_redo())) draft_.redo();
  if (tool(tr("Details"), Icon::Sliders, true)) app_.open<DetailsScreen>(draft_, *this);
  if (tool(tr("Share"), Icon::Share, playable)) share(app_, draft_.level());
  if (ui.at(trial).button({.label = tr("Try"),
                           .accent = playable ? accent_of(*draft_.level().game->info) : Ink::None,
                           .icon = trial.w < 96 ? Icon::Play : Icon::None,
                           .enabled = playable})) {
    try_level();
  }
}

// The brush in hand or the level's problem, beside the buttons for zooming. It takes its room.
void EditorScreen::draw_status(Ui& ui, Box& area) {
  const MaybeError& problem = draft_.problem();
  Message text = draft_.spec().brushes[brush_].label;
  if (cursor_) text = join(" · ", text, place_of(*cursor_), tr("X paints"));
  if (problem) text = tr("Cannot be played yet: %1.", problem->text());
  const TextStyle style{area.w < 500 ? kCaption.size : kNote.size,
                        problem ? Ink::Yellow : Ink::Dim};
  const bool zooms = view_.zoomed() || view_.can_zoom_in();
  const float tools_width = zooms ? (view_.zoomed() ? 3.0F : 1) * kBrushPitch : 0;
  Box row =
      cut_top(area, std::max(kTouchTarget, ui.height_of(text, style, area.w - tools_width)), 4);
  Box tools = centred(cut_right(row, tools_width), tools_width, kTouchTarget);
  ui.at(row).text(text, style);
  cut_left(tools, kBrushGap);
  const auto tool = [&](const Button& button) {
    return ui.at(cut_left(tools, kTouchTarget, kBrushGap)).button(button);
  };
  if (view_.zoomed()) {
    const Button pan{.label = tr("Move the view"),
                     .accent = panning_ ? Ink::Accent : Ink::None,
                     .icon = Icon::Pan,
                     .role = Role::Checkbox};
    if (tool(pan)) panning_ = !panning_;
    if (tool({tr("Zoom out"), Ink::None, Icon::Minus})) zoom(0.5F);
  }
  if (zooms && tool({.label = tr("Zoom in"), .icon = Icon::Plus, .enabled = view_.can_zoom_in()})) {
    zoom(2);
  }
}

// The palette stands under the field or beside it, and takes its room. It scrolls if it must.
void EditorScreen::draw_palette(Ui& ui, Box& area) {
  const auto count = static_cast<float>(draft_.spec().brushes.size());
  const bool beside = area.w > area.h + 60;
  const auto fitting = [](float length) {
    return std::max(1.0F, std::floor(length / kBrushPitch));
  };
  float columns = std::min(count, fitting(area.w - 2 * kBrushGap - kScrollbarWidth + kBrushGap));
  if (beside) columns = std::min(area.w < 500 ? 1.0F : 3, std::ceil(count / fitting(area.h)));
  const float rows = std::ceil(count / columns);
  // Half a row shows that there is more below.
  const float most_height = beside ? area.h : (area.h < 400 ? 1.5F : 4) * kBrushPitch + kGap;
  const float height = std::min(most_height, rows * kBrushPitch + kGap);
  const bool scrolls = height < rows * kBrushPitch + kGap;
  const float width = columns * kBrushPitch + kBrushGap + (scrolls ? kScrollbarWidth : 0);
  const Box strip = beside ? cut_right(area, width, 4) : cut_bottom(area, height, 4);

  const ScrollArea scroll(ui, centred(strip, width, height), {kBrushGap, 2});
  const Group group(ui, Role::RadioGroup, tr("Brush"));
  Grid grid(ui, "brushes", static_cast<int32_t>(columns), kBrushGap);
  for (int32_t index = 0; index < size_of(draft_.spec().brushes); ++index) {
    grid.next();
    draw_brush(ui, index);
  }
}

void EditorScreen::draw_brush(Ui& ui, int32_t index) {
  const EditorSpec& spec = draft_.spec();
  const Brush& brush = spec.brushes[index];
  const bool in_hand = index == brush_ && !panning_;
  if (ui.tile(
          {.name = brush.label, .outline = in_hand ? Ink::Text : Ink::None, .role = Role::Radio})) {
    brush_ = index;
    panning_ = false;
  }
  const Box box = ui.last_box();
  if (brush.mark == '.') return ui.draw_icon(Icon::Erase, box.centre(), 20);
  scene_.clear();
  scene_.begin({.width = spec.cell_width, .height = 1, .ground = spec.ground});
  spec.draw(scene_, brush.mark, 0, {0, 0, spec.cell_width, 1});
  PaneSlot slot = fit_pane(scene_.panes()[0], centred(box, 40, 34), ui.viewport().scale);
  slot.frame = box.inset(3);
  draw_flat(ui, scene_, slot);
}

void EditorScreen::draw_field(Ui& ui, Box room) {
  const EditorSpec& spec = draft_.spec();
  const Box all = units_of(draft_.size());
  const bool could_zoom = view_.can_zoom_in();
  view_.fit(room.inset(kPaneMargin), {all.x, all.y}, ui.viewport().scale);
  // The zoom buttons were drawn before the view knew its room.
  if (could_zoom != view_.can_zoom_in()) ui.ask_for_another_pass();

  const Box window = view_.window();
  const float unit = view_.unit();
  scene_.clear();
  scene_.begin(
      {.width = window.w / unit,
       .height = window.h / unit,
       .ground = spec.ground,
       .origin = {(view_.whole().x - window.x) / unit, (view_.whole().y - window.y) / unit}});
  draw_cells(scene_, spec, draft_.level().picture, unit);
  if (cursor_) draw_cell_frame(scene_, units_of(*cursor_));
  const PaneSlot slot{window.inset(-kPaneMargin), window, unit};
  draw_flat(ui, scene_, slot);
  ui.twins().add("field", {.role = Role::Playfield,
                           .box = window,
                           .name = tr("%1 being edited", spec.noun),
                           .first = true});
}

}  // namespace cellcade
