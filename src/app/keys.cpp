#include "app/keys.h"

#include "app/perform.h"

namespace cellcade {
namespace {

const Binding* binding_for(Bindings bindings, std::string_view code) {
  for (const Binding& binding : bindings) {
    if (lists_id(binding.keys, code)) return &binding;
  }
  return nullptr;
}

// What the keys that every game shares do in this phase.
Verb shared_verb(const Session& session, std::string_view code) {
  const Phase phase = session.phase();
  if (code == "KeyR") return Verb::Restart;
  const bool undoes = session.plan().mode->coached && phase == Phase::Playing;
  if (undoes && lists_id("KeyU Backspace", code)) return Verb::Undo;
  if (code == "Backspace") return Verb::Rewind;
  if (phase == Phase::Over) return code == "Escape" ? Verb::Leave : Verb::None;
  if (session.plan().mode->coached && code == "KeyH") return Verb::Hint;
  const bool own_pause_key = lists_id(session.plan().mode->pause_key, code);
  if (phase == Phase::Ready && (own_pause_key || lists_id("Enter NumpadEnter Space", code))) {
    return Verb::Begin;
  }
  if (own_pause_key || lists_id("Escape KeyP", code)) {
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
    {Sheet::Viewer, "Space KeyP", {Verb::PlayOrPause}},
    {Sheet::Viewer, "ArrowLeft", {Verb::Skip, -5 * kSecond}},
    {Sheet::Viewer, "ArrowRight", {Verb::Skip, 5 * kSecond}},
    {Sheet::Viewer, "Comma", {Verb::Step, -10}},
    {Sheet::Viewer, "Period", {Verb::Step, 10}},
    {Sheet::Editor, "ArrowLeft KeyA", {Verb::MoveCursor, -1, 0}},
    {Sheet::Editor, "ArrowRight KeyD", {Verb::MoveCursor, 1, 0}},
    {Sheet::Editor, "ArrowUp KeyW", {Verb::MoveCursor, 0, -1}},
    {Sheet::Editor, "ArrowDown KeyS", {Verb::MoveCursor, 0, 1}},
    {Sheet::Editor, "Space KeyX", {Verb::PaintAtCursor}},
    {Sheet::Editor, "KeyZ KeyU Backspace", {Verb::UndoEdit}},
    {Sheet::Editor, "KeyT", {Verb::TryLevel}},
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

}  // namespace

void press(Arcade& arcade, std::string_view source, const Binding& binding) {
  Session& session = *arcade.played();
  if (session.phase() == Phase::Ready && binding.face != Face::Menu)
    session.begin(arcade.clock.now);
  session.hold(source, binding, arcade.clock.now);
}

bool key_down(Arcade& arcade, std::string_view code) {
  if (arcade.opening) return used(arcade, Action(Verb::CancelOpening).only_if(code == "Escape"));
  const Session* session = arcade.played();
  const Sheet sheet = arcade.sheet();
  const bool in_play = session != nullptr && (sheet == Sheet::None || sheet == Sheet::Handling) &&
                       session->phase() != Phase::Paused && !session->result_due(arcade.clock.now);
  if (const Binding* binding = in_play ? binding_for(session->plan().bindings(), code) : nullptr) {
    press(arcade, code, *binding);
    return true;
  }
  if (sheet != Sheet::None) return used(arcade, sheet_action(sheet, code));
  return session != nullptr && used(arcade, shared_verb(*session, code));
}

bool key_up(Arcade& arcade, std::string_view code) {
  return arcade.played() != nullptr && arcade.played()->let_go(code, arcade.clock.now);
}

}  // namespace cellcade
