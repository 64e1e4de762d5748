// The level editor: the field to paint, its brushes, and why it cannot be played yet.
#include "app/screens/screens.h"

namespace cellcade {
namespace {

constexpr float kPitch = kTouchTarget + 4;

void draw_bar(const Screen& screen, Box bar, const Editor& editor) {
  Ui& ui = screen.ui;
  const bool wide = bar.w >= 600;
  const bool playable = !editor.problem();
  const float gap = bar.w < 400 ? 4 : kGap;
  const Box close = cut_left(bar, kTouchTarget, 12);
  const Box trial = cut_right(bar, wide ? 96 : 72, gap);
  Box tools = cut_right(bar, 3 * ((wide ? 88 : kTouchTarget) + gap) - gap, gap);
  const auto tool = [&](int32_t left, std::string_view name, Action action, Face face) {
    ui.button(cut_share(tools, left, gap), {name, action, Ink::None, wide ? Face::Label : face});
  };
  ui.button(close, {"Close", Verb::CloseSheet, Ink::None, Face::Close});
  if (bar.w >= 60) ui.user_text(bar, editor.level().name);
  tool(3, "Undo", Action(Verb::UndoEdit).only_if(editor.can_undo()), Face::Anticlockwise);
  tool(2, "Details", {Verb::ShowSheet, Sheet::Level}, Face::Sliders);
  tool(1, "Share", Action(Verb::ShareLevel).only_if(playable), Face::Share);
  ui.button(trial, {"Try", Action(Verb::TryLevel).only_if(playable),
                    playable ? editor.level().game->info->accent : Ink::None});
}

void draw_brush(const Screen& screen, Box box, const Editor& editor, int32_t index) {
  Ui& ui = screen.ui;
  const EditorSpec& canvas = editor.canvas();
  const Brush& brush = canvas.brushes[index];
  const bool chosen = index == editor.brush;
  ui.ground(box, 12, chosen ? Ink::Line : Ink::Panel, chosen ? Ink::Text : Ink::Line);
  ui.twins().add(brush.label.english, {.role = Role::Radio,
                                       .box = box,
                                       .name = brush.label.english,
                                       .action = {Verb::SetBrush, index},
                                       .value = chosen ? 1 : 0});
  if (brush.mark == '.') {
    ui.icon(Face::Erase, box.centre(), 20);
    return;
  }
  screen.scene.clear();
  screen.scene.begin({.width = canvas.cell_width, .height = 1});
  canvas.draw(screen.scene, brush.mark, 0, {0, 0, canvas.cell_width, 1});
  const Box room = centred(box, 42, 34);
  draw_pane(ui, screen.scene, 0, fit_pane(screen.scene.panes()[0], room, ui.viewport().scale));
}

// Under the field or beside it, and takes its room. Brushes that do not fit go on further pages.
void draw_palette(const Screen& screen, Box& area, const Editor& editor) {
  const int32_t count = size_of(editor.canvas().brushes);
  const bool beside = screen.area.w > screen.area.h;
  const auto along =
      std::min(count, static_cast<int32_t>(((beside ? area.h : area.w) + 4) / kPitch));
  const int32_t most = (beside ? area.w : area.h) < 480 ? 1 : 4;
  const int32_t deep = std::min(most, (count + along - 1) / along);
  const bool paged = count > along * deep;
  const int32_t per_page = paged ? along * deep - 1 : count;
  const int32_t across = beside ? deep : (std::min(count, along * deep) + deep - 1) / deep;
  const int32_t down = (std::min(count, along * deep) + across - 1) / across;
  const Point size{static_cast<float>(across) * kPitch - 4, static_cast<float>(down) * kPitch - 4};
  const Box grid = centred(beside ? cut_right(area, size.x, kGap) : cut_bottom(area, size.y, kGap),
                           size.x, size.y);
  const auto slot = [&](int32_t place) {
    const Point at = point_of({place % across, place / across});
    return Box{grid.x + at.x * kPitch, grid.y + at.y * kPitch, kTouchTarget, kTouchTarget};
  };
  const int32_t first = editor.first_brush / per_page * per_page;
  for (int32_t index = first; index < std::min(count, first + per_page); ++index) {
    draw_brush(screen, slot(index - first), editor, index);
  }
  if (!paged) return;
  const int32_t next = first + per_page < count ? first + per_page : 0;
  screen.ui.button(slot(per_page),
                   {"More brushes", {Verb::SetPalette, next}, Ink::None, Face::Right});
}

void draw_field(const Screen& screen, Box room, const Editor& editor) {
  const EditorSpec& canvas = editor.canvas();
  const Point size = point_of(editor.size());
  const auto box_at = [&](Cell cell) {
    return Box{point_of(cell).x * canvas.cell_width, point_of(cell).y, canvas.cell_width, 1};
  };
  Scene& scene = screen.scene;
  scene.clear();
  Pane pane{.width = size.x * canvas.cell_width, .height = size.y};
  // A grid of tiny cells would be noise, and whole pixels would waste much of the room.
  pane.whole_units = fit_pane(pane, room, 1).unit >= 8;
  scene.begin(pane);
  for (Cell cell; cell.y < editor.size().y; ++cell.y) {
    for (cell.x = 0; cell.x < editor.size().x; ++cell.x) {
      const char mark = editor.level().picture.at(cell);
      if (mark != '.') {
        canvas.draw(scene, mark, cell.y, box_at(cell));
      } else if (pane.whole_units) {
        scene.add({Form::Rect, Ink::Panel, box_at(cell).inset(0.06F), 0.12F, 0.8F});
      }
    }
  }
  if (editor.cursor) {
    scene.add({.box = box_at(*editor.cursor),
               .size = 0.15F,
               .outline = Ink::Text,
               .outline_width = 0.1F});
  }
  const PaneSlot slot = fit_pane(pane, room, screen.ui.viewport().scale);
  screen.ui.ground(slot.frame, 8, Ink::Field, Ink::Line);
  draw_pane(screen.ui, scene, 0, slot);
  screen.ui.twins().add("field",
                        {Role::Image, slot.cells, concat(canvas.noun.english, " being edited")});
}

void draw_state(Ui& ui, Box box, const Editor& editor) {
  const MaybeError& problem = editor.problem();
  std::string text = problem ? concat("Cannot be played yet: ", problem->message(), ".")
                             : editor.canvas().brushes[editor.brush].label.english;
  if (editor.cursor && !problem)
    text += concat(" · ", place_of(*editor.cursor).english(), " · X paints");
  const Type type{kNote.size, problem ? Ink::Yellow : Ink::Dim};
  if (ui.width_of(text, type) <= box.w) {
    ui.label(box, text, type, Align::Centre);
    return;
  }
  ui.paragraph(box, text, type);
}

}  // namespace

void draw_editor(const Screen& screen) {
  const Editor& editor = *screen.arcade.editor;
  Box area = screen.area.inset(std::min(screen.area.w, screen.area.h) < 500 ? 6 : 20);
  area = centred(area, std::min(area.w, 1100.0F), area.h);
  draw_bar(screen, cut_top(area, kTouchTarget, 4), editor);
  draw_state(screen.ui, cut_top(area, area.w < 600 ? 34 : 24, 2), editor);
  draw_palette(screen, area, editor);
  draw_field(screen, area, editor);
}

}  // namespace cellcade
