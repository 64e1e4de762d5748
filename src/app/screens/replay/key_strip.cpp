#include "app/screens/replay/key_strip.h"

#include <algorithm>
#include <cmath>

namespace cellcade {
namespace {

constexpr float kKeyGap = 3;
constexpr TextStyle kKeyLabel{kCaption.size, Ink::Text, true};

struct Press {
  const Binding* binding = nullptr;
  bool down = true;
};

// The first seat's presses after one time, up to and including another.
std::vector<Press> presses_between(const Replay& replay, Tick after, Tick through) {
  const Bindings bindings = replay.plan.mode->bindings;
  std::vector<Press> presses;
  auto input = std::ranges::upper_bound(replay.inputs, after, {}, &Input::at);
  for (; input != replay.inputs.end() && input->at <= through; ++input) {
    if (input->seat != 0 || !replay.plan.is_button(input->control)) continue;
    const auto binding =
        std::ranges::find(bindings, controls_of(input->control), &Binding::controls);
    if (binding == bindings.end()) continue;
    if (input->value != 0) {
      presses.push_back({&*binding});
    } else if (const auto last =
                   std::ranges::find(presses.rbegin(), presses.rend(), &*binding, &Press::binding);
               last != presses.rend()) {
      last->down = false;
    }
  }
  return presses;
}

float width_of(const Ui& ui, const Press& press) {
  if (icon_of(*press.binding) != Icon::None) return kKeyStripHeight;
  return std::ceil(ui.width_of(press.binding->label, kKeyLabel)) + 14;
}

void draw_press(Ui& ui, Box box, const Press& press, Ink accent) {
  press.down ? ui.draw_ground(box, 7, accent) : ui.draw_glass(box, 7);
  const Ink ink = press.down ? ui.palette().label_on(accent) : Ink::Text;
  if (const Icon icon = icon_of(*press.binding); icon != Icon::None) {
    ui.draw_icon(icon, box.centre(), 15, ink);
  } else {
    ui.draw_text(box, press.binding->label, kKeyLabel.in(ink), Align::Centre);
  }
}

}  // namespace

void draw_key_strip(Ui& ui, Box strip, const Replay& replay, const Moments& moments, Tick now) {
  const int32_t made = now > 0 ? moments.moves_through(now - 1) : 0;
  const Tick began = made > 0 ? moments.move_before(now) : -1;
  const bool is_fault = moments.has_fault_at(now);
  const Message title = join(" · ", tr("Piece %1", made + 1), is_fault ? tr("Fault") : Phrase());
  const Box whole = strip;
  const Box label =
      cut_left(strip, std::max(76.0F, std::ceil(ui.width_of(title, kKeyLabel)) + 16), 2 * kKeyGap);
  ui.draw_glass(label, 7);
  ui.draw_text(label, title, kKeyLabel.in(is_fault ? Ink::Red : Ink::Dim), Align::Centre);

  // Where there is no room for all, the latest are shown.
  const std::vector<Press> presses = presses_between(replay, began, now);
  auto first = presses.end();
  for (float room = strip.w; first != presses.begin(); --first) {
    room -= width_of(ui, *(first - 1)) + kKeyGap;
    if (room < 0) break;
  }
  std::vector<Message> spoken = {title};
  for (const Press& press : std::span(first, presses.end())) {
    draw_press(ui, cut_left(strip, width_of(ui, press), kKeyGap), press,
               accent_of(replay.plan.info()));
    spoken.emplace_back(press.binding->label);
  }
  ui.twins().add("keys", {Role::Image, whole, Message::join(", ", std::move(spoken))});
}

}  // namespace cellcade
