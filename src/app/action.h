// What a widget does when it is pressed. Screens only describe actions; the arcade carries them
// out.
#pragma once

#include <cstdint>

namespace cellcade {

enum class Verb : uint8_t {
  None,
  Play,       // game `a`: its unfinished run, or its chosen mode
  PlayMode,   // game `a`, mode `b`
  ShowModes,  // of game `a`
  ShowSettings,
  ShowHandling,  // of game `a`
  CloseSheet,
  DismissNotice,
  SetOption,  // number `a` of the mode to `b`, before the first press
  Begin,
  Pause,
  Resume,
  Restart,
  RestartWith,  // option number `a` at `b`
  Undo,
  Hint,
  Leave,
  Binding,  // number `a` of the mode: held on a touch button, tapped from the pause menu
  SetSpeed,
  SetHandling,   // number `a` of the trial's game
  StepHandling,  // likewise, by `b`
  SetSound,      // to `a`
  SetControls,   // to kControlsChoices[a]
};

struct Action {
  Verb verb = Verb::None;
  int32_t a = 0;
  int32_t b = 0;

  friend bool operator==(const Action&, const Action&) = default;
};

}  // namespace cellcade
