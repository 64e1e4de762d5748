#include "app/screens/key_hints.h"

#include <bit>
#include <cmath>

namespace cellcade {
namespace {

constexpr TextStyle kCapStyle{kCaption.size, Ink::Text, true};
constexpr float kCapGap = 3;

// The nth of the entry's keys, or of its buttons if a gamepad is in use. Lesser ones do not count.
std::string_view nth_key(const Bindable& entry, int32_t n, Device device) {
  for (const std::string_view code : entry.codes()) {
    const bool lesser = code.starts_with("Numpad") || code.starts_with("Stick");
    if (is_pad_code(code) == (device == Device::Gamepad) && !lesser && n-- == 0) return code;
  }
  return "";
}

// Lists each entry's first key, and then, if there are to be two `choices`, each one's second.
KeyHint hint_for(const Context& app, Phrase action, std::span<const Bindable> entries,
                 int32_t choices) {
  KeyHint hint{action, {}};
  for (int32_t n = 0; n < choices; ++n) {
    for (const Bindable& entry : entries) {
      const std::string_view code = nth_key(entry, n, app.host.device);
      if (!code.empty()) hint.caps.push_back(Cap::of(code, app.data.settings));
    }
  }
  return hint;
}

// Neighbours with the same hint text share a line.
std::vector<std::span<const Bindable>> groups_of(const Keymap& keymap) {
  std::vector<std::span<const Bindable>> groups;
  for (std::span<const Bindable> rest = keymap; !rest.empty() && rest[0].binding != nullptr;) {
    const std::string_view text = rest[0].binding->hint.english;
    const auto end = std::ranges::find_if(rest, [&](const Bindable& it) {
      return it.binding == nullptr || it.binding->hint.english != text;
    });
    if (!text.empty()) groups.emplace_back(rest.begin(), end);
    rest = {end, rest.end()};
  }
  return groups;
}

// A game of cells has no arrows of its own. They move the cursor that the app gives it.
void add_cursor_hint(const Context& app, const Plan& plan, std::vector<KeyHint>& hints) {
  if (plan.mode->touch != TouchScheme::Cells) return;
  KeyHint& hint = hints.emplace_back(KeyHint{tr("Move"), {}});
  for (const char* code : {"ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"}) {
    hint.caps.push_back(Cap::of(code, app.data.settings));
  }
}

float cap_width(const Ui& ui, const Cap& cap) {
  if (cap.icon != Icon::None || cap.key.foreign) return kHintHeight;
  return std::max(kHintHeight, std::ceil(ui.width_of(cap.key.label, kCapStyle)) + 12);
}

}  // namespace

Cap Cap::of(std::string_view code, const Settings& settings) {
  const KeyCap key = cap_of(code, settings);
  return {key, key.arrow != Cell{} ? arrow_icon(key.arrow) : Icon::None};
}

std::vector<KeyHint> essential_hints(const Context& app, const Plan& plan, bool brief) {
  std::vector<KeyHint> hints;
  add_cursor_hint(app, plan, hints);
  const Keymap keymap = keymap_of(plan, app.data.settings);
  for (const std::span<const Bindable> group : groups_of(keymap)) {
    const auto essential = [](const Bindable& it) { return it.binding->essential; };
    if (std::ranges::none_of(group, essential)) continue;
    // A mode with nothing but its arrows has room to show both sets of them.
    const bool alone = !brief && group.size() == plan.bindings().size();
    const KeyHint hint = hint_for(app, group[0].binding->hint, group, alone ? 2 : 1);
    if (!hint.caps.empty()) hints.push_back(hint);
  }
  return hints;
}

std::vector<KeyHint> all_hints(const Context& app, const Plan& plan) {
  std::vector<KeyHint> hints;
  add_cursor_hint(app, plan, hints);
  Keymap keymap = keymap_of(plan, app.data.settings);
  for (const std::span<const Bindable> group : groups_of(keymap)) {
    hints.push_back(hint_for(app, group[0].binding->hint, group, 2));
  }
  if (plan.mode->turn_based && plan.mode->touch != TouchScheme::Cells &&
      app.host.device != Device::Gamepad) {
    hints.push_back(
        {tr("With an arrow, read the cells"), {Cap::of("ShiftLeft", app.data.settings)}});
  }
  for (Bindable& entry : keymap) {
    if (entry.shortcut == Shortcut::Pause) {
      entry.keys = concat(plan.mode->pause_key, " ", entry.keys, " Escape");
    }
    const bool works = app.room == nullptr || entry.shortcut == Shortcut::Pause ||
                       entry.shortcut == Shortcut::Mute;
    if (entry.binding == nullptr && works) {
      hints.push_back(hint_for(app, entry.label, {&entry, 1}, 2));
    }
  }
  std::erase_if(hints, [](const KeyHint& hint) { return hint.caps.empty(); });
  return hints;
}

KeyHint lesson_hint(const Context& app, const Plan& plan, const Lesson& lesson) {
  const bool by_finger = app.by_touch() || app.host.device == Device::Touchscreen;
  Keymap taught = keymap_of(plan, app.data.settings);
  std::erase_if(taught, [&](const Bindable& it) {
    // A diagonal is only two of the other arrows at once.
    return it.binding == nullptr || (it.binding->controls & lesson.controls) == 0 ||
           !std::has_single_bit(it.binding->controls) ||
           (by_finger && it.binding->offer != Offer::Button);
  });
  if (!by_finger) return hint_for(app, lesson.action, taught, 1);
  // A stick and a zone to drag in are worked like gestures, though they are on screen.
  const bool has_no_buttons =
      plan.mode->touch == TouchScheme::Stick || plan.mode->touch == TouchScheme::Aim;
  const auto is_arrow = [](const Bindable& it) { return it.binding->is_arrow(); };
  if (!app.shows_game_buttons() || taught.empty() ||
      (has_no_buttons && std::ranges::all_of(taught, is_arrow))) {
    return {lesson.gesture, {}};
  }
  KeyHint hint{lesson.action, {}};
  for (const Bindable& entry : taught)
    hint.caps.push_back({{entry.binding->label}, icon_of(*entry.binding)});
  return hint;
}

Message spoken(const KeyHint& hint) {
  std::vector<Message> keys;
  keys.reserve(hint.caps.size());
  for (const Cap& cap : hint.caps) keys.push_back(cap.key.label);
  return keys.empty() ? hint.action
                      : tr("%1: %2", hint.action, Message::join(" ", std::move(keys)));
}

float caps_width(const Ui& ui, const KeyHint& hint) {
  float width = 0;
  for (const Cap& cap : hint.caps) width += cap_width(ui, cap) + kCapGap;
  return width;
}

float hint_width(const Ui& ui, const KeyHint& hint) {
  return std::ceil(ui.width_of(hint.action, kNote)) + kGap + caps_width(ui, hint);
}

void draw_hint(Ui& ui, Box box, const KeyHint& hint) {
  ui.twins().add(hint.action.english(), {Role::Text, box, spoken(hint)});
  for (size_t i = hint.caps.size(); i-- > 0;) draw_cap(ui, box, hint.caps[i]);
  ui.draw_text(box, hint.action, kNote.in(Ink::Text));
}

void draw_cap(Ui& ui, Box& row, const Cap& cap, Ink outline) {
  Box box = cut_right(row, cap_width(ui, cap), kCapGap);
  box = centred(box, box.w, kHintHeight);
  ui.draw_panel(box, 6, Ink::Line, outline);
  if (cap.icon != Icon::None) {
    ui.draw_icon(cap.icon, box.centre(), 12);
  } else if (cap.key.foreign) {
    ui.twins().add("cap", {.role = Role::UserText,
                           .box = box,
                           .name = cap.key.label,
                           .text = cap.key.label,
                           .lettering = ui.palette().text(Ink::Text)});
  } else {
    ui.draw_text(box, cap.key.label, kCapStyle, Align::Centre);
  }
}

}  // namespace cellcade
