#include "app/screens/play/hint_note.h"

namespace cellcade {
namespace {

constexpr TextStyle kStyle = kNote.in(Ink::Text);
constexpr float kLeastHeight = 68;

}  // namespace

float hint_note_height(const Ui& ui, const Message& words, float width) {
  return std::max(kLeastHeight, ui.height_of(words, kStyle, width - 2 * kGap) + 2 * kGap);
}

void draw_hint_note(Ui& ui, Box box, const Message& words) {
  ui.draw_ground(box, 12, Ink::Panel, Ink::Yellow);
  ui.at(centred(box, box.w - 2 * kGap, box.h - 4)).text(words, kStyle, Align::Centre);
}

}  // namespace cellcade
