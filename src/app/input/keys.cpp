#include "app/input/keys.h"

#include "app/input/keymap.h"
#include "app/perform.h"

namespace cellcade {
namespace {

std::string source_of(const Key& key) { return concat(key.code, " ", key.pad); }

const Binding* binding_for(const Keymap& keymap, const Key& key, const Plan& plan) {
  for (const Bindable& entry : keymap) {
    if (key.pad >= 0 && plan.two_players() && entry.seat() != key.pad % kMaxSeats) continue;
    if (entry.binding != nullptr && lists_id(entry.keys, key.code)) return entry.binding;
  }
  return nullptr;
}

Verb command_for(const Keymap& keymap, std::string_view code) {
  for (const Bindable& entry : keymap) {
    if (entry.binding == nullptr && lists_id(entry.keys, code)) return entry.verb;
  }
  return Verb::None;
}

// What a command, or a key that cannot be rebound, comes to in this phase.
Verb verb_in_run(const Session& session, Verb command, std::string_view code) {
  const Phase phase = session.phase();
  const Mode& mode = *session.plan().mode;
  if (command == Verb::Rewind && mode.coached && phase == Phase::Playing) return Verb::Undo;
  if (command != Verb::None && command != Verb::Pause) return command;
  if (phase == Phase::Over) return code == "Escape" ? Verb::Leave : Verb::None;
  const bool own_pause_key = lists_id(mode.pause_key, code);
  if (phase == Phase::Ready &&
      (own_pause_key || lists_id("Enter NumpadEnter Space PadStart", code))) {
    return Verb::Begin;
  }
  if (command == Verb::Pause || own_pause_key || code == "Escape") {
    return phase == Phase::Paused ? Verb::Resume : Verb::Pause;
  }
  return Verb::None;
}

struct Shortcut {
  Sheet sheet;
  std::string_view keys;
  Action action;
};

constexpr auto kShortcuts = std::to_array<Shortcut>({
    {Sheet::Viewer, "Space KeyP PadStart", {Verb::PlayOrPause}},
    {Sheet::Viewer, "ArrowLeft PadLT", {Verb::Skip, -5 * kSecond}},
    {Sheet::Viewer, "ArrowRight PadRT", {Verb::Skip, 5 * kSecond}},
    {Sheet::Viewer, "Comma", {Verb::Step, -10}},
    {Sheet::Viewer, "Period", {Verb::Step, 10}},
    {Sheet::Editor, "ArrowLeft KeyA PadLeft", {Verb::MoveCursor, -1, 0}},
    {Sheet::Editor, "ArrowRight KeyD PadRight", {Verb::MoveCursor, 1, 0}},
    {Sheet::Editor, "ArrowUp KeyW PadUp", {Verb::MoveCursor, 0, -1}},
    {Sheet::Editor, "ArrowDown KeyS PadDown", {Verb::MoveCursor, 0, 1}},
    {Sheet::Editor, "Space KeyX PadX", {Verb::PaintAtCursor}},
    {Sheet::Editor, "KeyZ KeyU Backspace PadY", {Verb::UndoEdit}},
    {Sheet::Editor, "KeyT PadStart", {Verb::TryLevel}},
});

Action sheet_action(Sheet sheet, std::string_view code) {
  for (const Shortcut& shortcut : kShortcuts) {
    if (shortcut.sheet == sheet && lists_id(shortcut.keys, code)) return shortcut.action;
  }
  return Action(Verb::CloseSheet).only_if(code == "Escape");
}

bool used(Arcade& arcade, Action action) {
  perform(arcade, action);
  return action.verb != Verb::None;
}

bool take_for_binding(Arcade& arcade, const Key& key) {
  const bool bound = can_bind(key.code);
  if (!bound && key.code != "Escape") return false;
  arcade.rebinding.listening = false;
  if (!bound) return true;
  const Keymap keymap =
      keymap_of(&key_sets(arcade.catalog)[arcade.rebinding.set].plan, arcade.settings);
  keymap[arcade.rebinding.control].add(key.code, arcade.settings, arcade.outbox);
  learn_cap(key.code, key.label, arcade.settings, &arcade.outbox);
  return true;
}

// The page moves the focus for a gamepad, as it does for the keyboard by itself.
bool navigate(Arcade& arcade, std::string_view code) {
  arcade.outbox.begin("navigate").field("code", code).end_object();
  return true;
}

}  // namespace

void press(Arcade& arcade, std::string_view source, const Binding& binding) {
  Session& session = *arcade.played();
  if (session.phase() == Phase::Ready && binding.face != Face::Menu)
    session.begin(arcade.clock.now);
  session.hold(source, binding, arcade.clock.now);
}

bool let_go(Arcade& arcade, std::string_view source) {
  return arcade.played() != nullptr && arcade.played()->let_go(source, arcade.clock.now);
}

bool key_down(Arcade& arcade, const Key& key) {
  const bool on_pad = key.pad >= 0;
  arcade.page.device = on_pad ? Device::Gamepad : Device::Keyboard;
  learn_cap(key.code, key.label, arcade.settings, nullptr);
  if (arcade.rebinding.listening) return take_for_binding(arcade, key);
  if (can_bind(key.code) && arcade.end_demo()) return true;
  const Session* session = arcade.played();
  const Sheet sheet = arcade.sheet();
  // Before the start, a gamepad is needed for the options.
  const bool in_play = session != nullptr && !arcade.opening && !session->demo &&
                       (sheet == Sheet::None || sheet == Sheet::Handling) &&
                       session->phase() != Phase::Paused &&
                       !session->result_due(arcade.clock.now) &&
                       !(on_pad && session->phase() == Phase::Ready && sheet == Sheet::None);
  const Keymap keymap = keymap_of(session != nullptr ? &session->plan() : nullptr, arcade.settings);
  if (const Binding* binding = in_play ? binding_for(keymap, key, session->plan()) : nullptr) {
    press(arcade, source_of(key), *binding);
    return true;
  }
  const bool steers_menus = on_pad && (!in_play || sheet != Sheet::None);
  const std::string_view code = steers_menus && key.code == "PadB" ? "Escape" : key.code;
  const Verb command = command_for(keymap, code);
  Action action;
  if (arcade.opening) {
    action = Action(Verb::CancelOpening).only_if(code == "Escape");
  } else if (sheet != Sheet::None) {
    action = sheet_action(sheet, code);
  } else if (session != nullptr) {
    action = verb_in_run(*session, command, code);
  }
  if (action.verb == Verb::None && command == Verb::Mute) action = command;
  return used(arcade, action) || (steers_menus && navigate(arcade, code));
}

bool key_up(Arcade& arcade, const Key& key) { return let_go(arcade, source_of(key)); }

}  // namespace cellcade
