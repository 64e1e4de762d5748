// A centred panel of rows. Its body runs more than once: first only to measure, ever more tightly
// until it fits, and then to draw.
#pragma once

#include <initializer_list>

#include "app/ui/widgets.h"

namespace cellcade {

class Dialog {
 public:
  // A dialog that holds shapes of its own is drawn among the shapes, with no screen behind it.
  enum class Backing : uint8_t { Screen, Alone };

  // A modal dialog has a name, dims the screen and takes every twin under it away.
  template <class Body>
  static void show(Ui& ui, Box area, float width, std::string_view modal_name, Body body,
                   Backing backing = Backing::Screen) {
    Dialog dialog(ui, area, width);
    do {
      body(dialog);
    } while (dialog.next_pass(modal_name, backing));
  }

  template <class Body>
  static bool fits(Ui& ui, Box area, float width, Body body) {
    Dialog dialog(ui, area, width);
    dialog.tightness_ = kTightest;
    body(dialog);
    return dialog.height() <= area.h;
  }

  // The next row's place.
  Box row(float height);
  // A row as tall as the area allows, up to `most`. Less than `wanted` tightens the dialog first.
  // It leaves room for `rows_after` rows of buttons.
  Box rest(float wanted, float most, int32_t rows_after = 0);
  // False while measuring, when a row that the body fills itself must draw nothing.
  bool drawing() const { return drawing_; }
  // Whether there is too little room for what a player could do without.
  bool cramped() const { return tightness_ == kTightest; }

  void title(std::string_view text, Ink ink = Ink::Text, bool closable = false);
  void note(std::string_view text, Ink ink = Ink::Dim, Role role = Role::Text);
  // Side by side. A button with no label is left out, and one with an icon is square.
  void buttons(std::initializer_list<Button> list);
  void slider(const Slider& slider);
  void field(std::string_view label, std::string_view text, Action action);
  void stepper(std::string_view label, std::string_view value, Action less, Action more);

 private:
  static constexpr int32_t kTightest = 2;

  Dialog(Ui& ui, Box area, float width);

  bool next_pass(std::string_view modal_name, Backing backing);
  float height() const { return used_ - gap() + 2 * padding(); }
  float padding() const { return tightness_ == 0 ? 24 : 12; }
  float button_height() const { return tightness_ == 0 ? 48 : kTouchTarget; }
  float gap() const { return tightness_ == 0 ? 12 : 6; }

  Ui& ui_;
  Box area_;
  Box panel_;
  float used_ = 0;
  int32_t tightness_ = 0;
  bool drawing_ = false;
};

}  // namespace cellcade
