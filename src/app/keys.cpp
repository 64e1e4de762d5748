#include "app/keys.h"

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
  if (phase == Phase::Over) return code == "Escape" ? Verb::Leave : Verb::None;
  if (session.plan().mode->coached && lists_id("KeyU Backspace", code)) return Verb::Undo;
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

}  // namespace

void press(Arcade& arcade, std::string_view source, const Binding& binding) {
  Session& session = *arcade.played();
  if (session.phase() == Phase::Ready && binding.face != Face::Menu)
    session.begin(arcade.clock.now);
  session.hold(source, binding, arcade.clock.now);
}

bool key_down(Arcade& arcade, std::string_view code) {
  if (arcade.sheet != Sheet::None) {
    const Session* trial = arcade.trial();
    const Binding* binding =
        trial != nullptr ? binding_for(trial->plan().bindings(), code) : nullptr;
    if (binding != nullptr) press(arcade, code, *binding);
    if (code == "Escape") arcade.perform({Verb::CloseSheet});
    return code == "Escape" || binding != nullptr;
  }
  const Session* session = arcade.session();
  if (session == nullptr) return false;
  const bool menu_is_up =
      session->phase() == Phase::Paused || session->result_due(arcade.clock.now);
  if (const Binding* binding = binding_for(session->plan().bindings(), code);
      binding != nullptr && !menu_is_up) {
    press(arcade, code, *binding);
    return true;
  }
  const Verb verb = shared_verb(*session, code);
  if (verb != Verb::None) arcade.perform({verb});
  return verb != Verb::None;
}

bool key_up(Arcade& arcade, std::string_view code) {
  return arcade.played() != nullptr && arcade.played()->let_go(code, arcade.clock.now);
}

}  // namespace cellcade
