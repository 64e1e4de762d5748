// One step of a press of the mouse or of a finger, or a move of the mouse with no button down.
#pragma once

#include "app/host/messages.h"
#include "game/scene.h"

namespace cellcade {

using PointerStep = msg::PointerStep;
using PointerKind = msg::PointerKind;

struct Pointer {
  PointerStep step = PointerStep::Move;
  int64_t id = 0;
  PointerKind kind = PointerKind::Mouse;
  Point at;  // In logical pixels; see viewport.h.
  double stamp_ms = 0;
  bool on_widget = false;  // A button, a slider or a field lies under it.

  bool is_finger() const { return kind == PointerKind::Finger; }
  bool ends() const { return step == PointerStep::Up || step == PointerStep::Cancel; }
};

}  // namespace cellcade
