#include "app/ui/dialog.h"

namespace cellcade {

Dialog::Dialog(Ui& ui, Box area, float width)
    : ui_(ui), area_(area), panel_(centred(area, std::min(width, area.w), 0)) {
  if (panel_.w < width) tightness_ = 1;
}

bool Dialog::next_pass(std::string_view modal_name, Backing backing) {
  if (drawing_) return false;
  const float height = this->height();
  used_ = 0;
  if (height > area_.h && !cramped()) {
    ++tightness_;
    return true;
  }
  drawing_ = true;
  panel_ = centred(area_, panel_.w, height);
  // One that is still too tall keeps its buttons, which are at the bottom, in reach.
  panel_.y = std::max(0.0F, std::rint(std::min(panel_.y, area_.bottom() - height)));
  if (!modal_name.empty()) ui_.twins().begin_dialog(modal_name);
  if (backing == Backing::Alone) {
    ui_.ground(panel_, 18, Ink::Panel, Ink::Line);
    return true;
  }
  if (!modal_name.empty())
    ui_.panel(ui_.viewport().whole().inset(-2), 0, Ink::Page, Ink::None, 0.72F);
  ui_.twins().cover(panel_);
  ui_.panel(panel_, 18, Ink::Panel, Ink::Line);
  return true;
}

Box Dialog::row(float height) {
  const Box box{panel_.x + padding(), panel_.y + padding() + used_, panel_.w - 2 * padding(),
                height};
  used_ += height + gap();
  return box;
}

Box Dialog::rest(float wanted, float most, int32_t rows_after) {
  const float after = static_cast<float>(rows_after) * (button_height() + gap());
  const float room = std::floor(area_.h - used_ - after - 2 * padding());
  return row(std::clamp(room, cramped() ? 0 : wanted, most));
}

void Dialog::title(std::string_view text, Ink ink, bool closable) {
  Box box = row(closable ? kTouchTarget : 28);
  if (!drawing_) return;
  const Box close = cut_right(box, closable ? kTouchTarget : 0);
  ui_.label(box, text, {kTitle.size, ink, true}, Align::Left, Role::Heading);
  if (closable) ui_.button(close, {"Close", {Verb::CloseSheet}, Ink::None, Face::Close, "", true});
}

void Dialog::note(std::string_view text, Ink ink, Role role) {
  const Type type{kNote.size, ink};
  const Box box = row(ui_.height_of(text, type, panel_.w - 2 * padding()));
  if (drawing_) ui_.paragraph(box, text, type, role);
}

void Dialog::buttons(std::initializer_list<Button> list) {
  Box box = row(button_height());
  if (!drawing_) return;
  float spare = box.w + gap();
  float labelled = 0;
  for (const Button& button : list) {
    if (button.label.empty()) continue;
    spare -= gap() + (button.face == Face::Label ? 0 : box.h);
    labelled += button.face == Face::Label ? 1 : 0;
  }
  for (const Button& button : list) {
    if (button.label.empty()) continue;
    ui_.button(cut_left(box, button.face == Face::Label ? spare / labelled : box.h, gap()), button);
  }
}

void Dialog::field(std::string_view label, std::string_view text, Action action) {
  Box box = row(kTouchTarget);
  if (!drawing_) return;
  ui_.lettering(cut_left(box, box.w * 0.26F, 4), label, kNote);
  ui_.field(box, label, text, action);
}

void Dialog::stepper(std::string_view label, std::string_view value, Action less, Action more) {
  Box box = row(kTouchTarget);
  if (!drawing_) return;
  ui_.lettering(cut_left(box, box.w * 0.26F, 4), label, kNote);
  ui_.stepper(box, label, value, less, more);
}

void Dialog::slider(const Slider& slider) {
  const Box box = row(kTouchTarget);
  if (drawing_) ui_.slider(box, slider);
}

}  // namespace cellcade
