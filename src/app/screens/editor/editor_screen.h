// The level editor: the field to paint, its brushes, and why it cannot be played yet.
// editor_screen.cpp draws it, and editor_input.cpp has its keys and pointers.
#pragma once

#include "app/input/field_view.h"
#include "app/screens/context.h"
#include "app/screens/editor/level_draft.h"
#include "app/screens/pictures.h"

namespace cellcade {

class EditorScreen final : public Screen {
 public:
  // A level is stored from its first change, or with `store_now`, at once.
  EditorScreen(Context& app, const StoredLevel& level, bool store_now = false);

  Message name() const override { return tr("Editor"); }
  void draw(Ui& ui, Box area) override;
  bool on_key(const KeyPress& key) override;
  bool on_pointer(const Pointer& pointer) override;
  bool on_wheel(Point at, Point by) override;
  void on_interruption(bool pause) override;
  msg::Capture capture() const override { return {.swipes = true}; }
  void end_turn() override;
  void on_covered() override { on_interruption(false); }
  void on_closed() override;

 private:
  struct Finger {
    int64_t id = 0;
    Point at;
  };

  void draw_bar(Ui& ui, Box bar);
  void draw_status(Ui& ui, Box& area);
  void draw_palette(Ui& ui, Box& area);
  void draw_brush(Ui& ui, int32_t index);
  void draw_field(Ui& ui, Box room);

  Box units_of(Cell cell) const;
  void move_cursor(Cell by);
  void drag(Finger& finger, Point to);
  void zoom(float factor);
  void try_level();

  LevelDraft draft_;
  FieldView view_;
  int32_t brush_ = 0;
  bool panning_ = false;        // A drag moves the view instead of painting.
  std::optional<Cell> cursor_;  // Keys and gamepads paint here.
  std::vector<Finger> fingers_;
  Scene scene_;
};

}  // namespace cellcade
