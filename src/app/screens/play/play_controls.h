// All the ways in which a person plays the run on screen: keys and gamepads, the mouse, gestures,
// the cursor of a game of cells, and the on-screen buttons. The screen decides when they are
// listened to.
#pragma once

#include "app/input/cell_picker.h"
#include "app/input/gestures.h"
#include "app/screens/play/game_buttons.h"
#include "app/screens/play/play_layout.h"

namespace cellcade {

class PlayControls {
 public:
  PlayControls(Context& app, LiveSession& session)
      : app_(app),
        session_(session),
        controller_(session, app.held, app.data.settings, app.clock) {}

  Controller& controller() { return controller_; }
  GameButtons& buttons() { return buttons_; }
  // The on-screen buttons and the tools that the layout must find room for on such a screen.
  PlayParts parts(Box screen) const;

  // Whether the key is one of the game's own.
  bool knows(const KeyPress& key) const;
  // These two return whether they have used the input. The pointer is one that is on no button.
  bool on_key(const KeyPress& key);
  bool on_field(const Pointer& pointer);
  bool on_wheel(Point at, Point by) { return cells_.scroll(at, by); }
  void on_interruption();
  void advance();
  // Reads a new hint out, and takes the cursor to its first cell.
  void present_hint(const Hint& hint);
  bool timing_a_press() const { return cells_.timing_a_press(); }

  // Notes where the field has been drawn, and gives it its twin. That takes the keyboard's focus if
  // it is `first`.
  void place_field(Ui& ui, const PaneSlot& slot, const Pane& pane, bool first);
  // The cell that the player is pointing at, for a game that shows it.
  std::optional<Cell> aim() const;
  // Where the whole field would lie on screen, if it is zoomed.
  std::optional<Box> zoomed_field() const;
  void draw_cursor(Ui& ui) const;
  // Draws the switch for the second action and the zoom, in the first of these places. Returns the
  // places that are left.
  std::span<const Box> draw_tools(Ui& ui, std::span<const Box> places);

 private:
  // Two people on one touch screen have only their buttons, since a gesture could be either's.
  bool shares_touch_screen() const {
    return app_.by_touch() && session_.controls_plan().has_two_sets_of_controls();
  }
  const Mode& mode() const { return *session_.plan().mode; }
  const Binding* second_action() const;
  bool offers_zoom(Box screen) const;
  Cell cursor_step(const KeyPress& key) const;
  bool on_tap_anywhere(const Pointer& pointer);
  void announce_cursor();

  Context& app_;
  LiveSession& session_;
  Controller controller_;
  Gestures gestures_{controller_};
  CellPicker cells_{controller_};
  GameButtons buttons_{app_, controller_};
  PaneSlot field_;
};

}  // namespace cellcade
