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
  if (command == Verb::Rewind && mode.undo && phase == Phase::Playing) return Verb::Undo;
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

void hold(Arcade& arcade, std::string_view source, const Binding& binding) {
  Session& session = *arcade.played();
  if (session.phase() == Phase::Ready && face_of(binding) != Face::Menu)
    session.begin(arcade.clock.now);
  session.hold(source, binding, arcade.clock.now);
}

// Whether the run that is played takes its own keys now.
bool takes_keys(Arcade& arcade, bool on_pad) {
  const Session* session = arcade.played();
  const Sheet sheet = arcade.sheet();
  if (session == nullptr || arcade.opening || session->demo) return false;
  if (sheet != Sheet::None && sheet != Sheet::Handling) return false;
  if (session->phase() == Phase::Over) return session->guards_result(arcade.clock.now);
  // Before the start, a gamepad is needed for the options.
  if (session->phase() == Phase::Ready) return !on_pad || sheet == Sheet::Handling;
  return session->phase() != Phase::Paused;
}

// Whether a key that the run would take goes to the run even though the focused widget wants it.
// Before the start, Space and Enter must still press the card's buttons.
bool outranks_widget(const Arcade& arcade, std::string_view code) {
  return arcade.sheet() == Sheet::None &&
         (arcade.session()->phase() != Phase::Ready || code.starts_with("Arrow"));
}

}  // namespace

void press(Arcade& arcade, std::string_view source, const Binding& binding) {
  arcade.held.add(
      {.source = std::string(source), .since_ms = arcade.clock.now, .binding = &binding});
  hold(arcade, source, binding);
}

bool let_go(Arcade& arcade, std::string_view source) {
  arcade.held.remove(source);
  return arcade.played() != nullptr && arcade.played()->let_go(source, arcade.clock.now);
}

void let_go_of_all(Arcade& arcade, bool pause) {
  arcade.held.clear();
  Session* session = arcade.played();
  if (session == nullptr) return;
  session->let_go_of_all();
  if (pause && session->running() && !session->driven()) arcade.pause();
}

void carry_holds(Arcade& arcade) {
  Session* session = arcade.session();
  if (session == nullptr || !session->take_request_for_holds()) return;
  const Plan& plan = session->plan();
  const Keymap keymap = keymap_of(&plan, arcade.settings);
  for (const HeldInput& held : arcade.held.all()) {
    const Binding* wanted = held.binding != nullptr
                                ? held.binding
                                : binding_for(keymap, {held.code, "", held.pad}, plan);
    for (const Binding& binding : plan.bindings()) {
      if (&binding == wanted && is_arrow(face_of(binding)))
        session->keep_holding(held.source, binding, held.since_ms);
    }
  }
}

bool key_down(Arcade& arcade, const Key& key) {
  if (!arcade.page.seen) return false;
  arcade.held.add({source_of(key), arcade.clock.now, std::string(key.code), key.pad});
  const bool on_pad = key.pad >= 0;
  const Session* session = arcade.played();
  const Sheet sheet = arcade.sheet();
  const bool in_play = takes_keys(arcade, on_pad);
  const Keymap keymap = keymap_of(session != nullptr ? &session->plan() : nullptr, arcade.settings);
  const Binding* binding = in_play ? binding_for(keymap, key, session->plan()) : nullptr;
  if (key.for_widget && (binding == nullptr || !outranks_widget(arcade, key.code))) return false;

  arcade.page.device = on_pad ? Device::Gamepad : Device::Keyboard;
  learn_cap(key.code, key.label, arcade.settings, nullptr);
  if (arcade.rebinding.listening) return take_for_binding(arcade, key);
  const bool scrolls_the_host = lists_id("PageUp PageDown Home End", key.code);
  if (can_bind(key.code) && !scrolls_the_host && arcade.end_demo()) return true;
  if (binding != nullptr) {
    hold(arcade, source_of(key), *binding);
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
