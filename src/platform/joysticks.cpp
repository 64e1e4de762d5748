#include "platform/joysticks.h"

#include <emscripten/html5.h>

namespace cellcade {

void Joysticks::reopen() {
  // SDL never hears of the focus, and would ignore the pads of a window without it.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (started_) SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
  started_ = SDL_InitSubSystem(SDL_INIT_JOYSTICK) == 0;
  // The pads' state is read directly, so their events would only fill the queue.
  SDL_JoystickEventState(SDL_IGNORE);
  open_.clear();
  slots_.clear();
  readings_.clear();
  EmscriptenGamepadEvent found;
  for (int slot = 0; started_ && slot < emscripten_get_num_gamepads(); ++slot) {
    if (emscripten_get_gamepad_status(slot, &found) != EMSCRIPTEN_RESULT_SUCCESS) continue;
    open_.push_back(SDL_JoystickOpen(size_of(open_)));
    slots_.push_back(slot);
    // SDL reads an axis as 0 until it moves, wherever it rests.
    PadReading& reading = readings_.emplace_back();
    for (int axis = 0; axis < std::min(found.numAxes, kPadAxes); ++axis) {
      reading.axes[axis] = static_cast<float>(found.axis[axis]);
    }
  }
}

const std::vector<PadReading>& Joysticks::read() {
  if (!open_.empty()) SDL_JoystickUpdate();
  for (size_t pad = 0; pad < open_.size(); ++pad) {
    SDL_Joystick* joystick = open_[pad];
    PadReading& reading = readings_[pad];
    // SDL knows only whether a button is down, and browsers call a trigger down at a mere touch.
    EmscriptenGamepadEvent analog{};
    emscripten_get_gamepad_status(slots_[pad], &analog);
    for (int button = 0; button < std::min(SDL_JoystickNumButtons(joystick), kPadButtons);
         ++button) {
      const auto depth = static_cast<float>(analog.analogButton[button]);
      reading.buttons[button] =
          depth > 0 ? depth : static_cast<float>(SDL_JoystickGetButton(joystick, button));
    }
    for (int axis = 0; axis < std::min(SDL_JoystickNumAxes(joystick), kPadAxes); ++axis) {
      if (SDL_JoystickGetAxisInitialState(joystick, axis, nullptr) == SDL_FALSE) continue;
      reading.axes[axis] =
          static_cast<float>(SDL_JoystickGetAxis(joystick, axis)) / SDL_JOYSTICK_AXIS_MAX;
    }
  }
  return readings_;
}

}  // namespace cellcade
