// What keys, gamepads, the mouse and fingers do on the play screen.
#include "app/screens/play/play_screen.h"
#include "app/screens/play/start_prompt.h"

namespace cellcade {

msg::Capture PlayScreen::capture() const {
  const bool awaits_result = session_.phase() == Phase::Over && !session_.result_due();
  const bool playing =
      !session_.is_demo() && !chooser_.is_open() && (session_.running() || awaits_result);
  return {.keys = playing, .swipes = playing};
}

// Whether the game's own controls are listened to now.
bool PlayScreen::takes_keys(const KeyPress& key) const {
  if (session_.is_demo() || chooser_.is_open()) return false;
  switch (session_.phase()) {
    case Phase::Over: return session_.guards_result();
    case Phase::Paused: return false;
    case Phase::Ready:
      // A gamepad is needed for the prompt's buttons, except where its first move starts the run.
      return !key.on_pad() || ((direction_of(key.code) != Cell{} || key.on_main_widget) &&
                               !StartPrompt::has_start_button(app_, session_.plan()));
    default: return true;
  }
}

// Once the result is up, the game's keys belong to its buttons, unless the focus is still on Again.
bool PlayScreen::retries(const KeyPress& key) const {
  return !session_.is_demo() && session_.may_retry_at_once() && controls_.knows(key) &&
         (!session_.result_due() || key.on_main_widget);
}

// Before the start, Space and Enter must still press the prompt's other buttons. On Start itself, a
// game's key both starts the run and acts.
bool PlayScreen::outranks_widget(const KeyPress& key) const {
  if (retries(key) || chooser_.guards_against(key)) return true;
  if (!takes_keys(key) || !controls_.knows(key)) return false;
  return session_.phase() != Phase::Ready || key.on_main_widget || key.code.starts_with("Arrow");
}

bool PlayScreen::on_key(const KeyPress& key) {
  if (session_.is_demo()) {
    const bool scrolls_the_host = key.is("PageUp PageDown Home End");
    if (!can_bind(key.code) || scrolls_the_host) return false;
    end_demo();
    return true;
  }
  if (retries(key)) {
    play_again(session_.plan());
    return true;
  }
  if (chooser_.swallow(key) || (takes_keys(key) && controls_.on_key(key))) return true;
  const Keymap keymap = keymap_of(session_.plan(), app_.data.settings);
  // In play, a gamepad's spare buttons must not move the focus or leave the run.
  const bool swallowed = key.on_pad() && session_.running() && !chooser_.is_open();
  const bool used = on_fixed_key(key) || on_shortcut(shortcut_for(keymap, key.code));
  return used || (swallowed && shortcut_for(keymap, key.code) != Shortcut::Mute);
}

// The keys that cannot be rebound.
bool PlayScreen::on_fixed_key(const KeyPress& key) {
  const Phase phase = session_.phase();
  const bool own_pause_key = key.is(session_.plan().mode->pause_key);
  if (phase == Phase::Ready && (own_pause_key || key.is("Enter NumpadEnter Space PadStart"))) {
    session_.begin();
    return true;
  }
  // Before and after a run, Esc closes the screen as it does any other. With nowhere to go back
  // to, it opens the pause menu, which has the settings.
  const bool escapes =
      key.is("Escape") || (key.is("PadB") && (phase == Phase::Paused || chooser_.is_open()));
  const bool leaves = phase == Phase::Over || (phase == Phase::Ready && !app_.url.one_game);
  if (phase == Phase::Over || (!own_pause_key && (!escapes || leaves))) return false;
  toggle_pause();
  return true;
}

void PlayScreen::toggle_pause() {
  session_.phase() == Phase::Paused ? session_.count_down() : session_.pause();
}

bool PlayScreen::on_shortcut(Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::Pause:
      if (session_.phase() == Phase::Over) return false;
      toggle_pause();
      return true;
    case Shortcut::Restart:
      // A turn-based game's clock should not run before the first move.
      if (session_.plan().mode->turn_based) {
        play_again(next_plan());
      } else {
        restart(session_.plan()).session_.begin();
      }
      return true;
    case Shortcut::Rewind:
      session_.plan().mode->undo&& session_.phase() == Phase::Playing ? session_.undo()
                                                                      : session_.rewind();
      return true;
    case Shortcut::Undo: session_.undo(); return true;
    case Shortcut::Hint: session_.toggle_hint(); return true;
    default: return false;
  }
}

void PlayScreen::on_interruption(bool pause) {
  controls_.on_interruption();
  if (pause && session_.running() && !session_.driven()) session_.pause();
}

bool PlayScreen::on_pointer(const Pointer& pointer) {
  if (chooser_.is_open() && !pointer.ends()) return chooser_.swallow(pointer);
  const bool down = pointer.step == PointerStep::Down;
  const bool on_result = has_dialog() && contains(result_box_, pointer.at);
  const bool on_other_button = pointer.on_widget && !controls_.buttons().covers(pointer.at);
  // In a frame, a finger beside the result is scrolling the page around it.
  const bool scrolls = has_dialog() && app_.host.framed && pointer.is_finger();
  if (down && !session_.is_demo() && session_.may_retry_at_once() && !on_result &&
      !on_other_button && !scrolls) {
    play_again(session_.plan());
    return true;
  }
  if (down && has_dialog()) return false;
  const bool may_scroll = app_.host.framed && !capture().swipes;
  // The start prompt lies close to the game buttons, which must not take the presses meant for it.
  if (down && session_.phase() == Phase::Ready && pointer.on_widget &&
      !controls_.buttons().covers(pointer.at)) {
    return false;
  }
  if (controls_.buttons().follow(pointer, may_scroll)) return true;
  if (down && pointer.on_widget) return false;
  if (session_.is_demo()) {
    if (pointer.step == PointerStep::Up) end_demo();
    return pointer.step != PointerStep::Move;
  }
  if (down && pointer.is_finger()) session_.note_press();
  // A tap is safe in a frame too, since the browser cancels it if it becomes a swipe.
  const bool only_taps = is_played_by_taps(*session_.plan().mode);
  const bool may_start =
      session_.phase() == Phase::Ready && (only_taps || !may_scroll || !pointer.is_finger());
  return (session_.running() || may_start || pointer.ends()) && controls_.on_field(pointer);
}

}  // namespace cellcade
