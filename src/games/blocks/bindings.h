// The keys, buttons and gestures of Blocks, and the lessons that teach them.
#pragma once

#include <algorithm>

#include "game/controls.h"
#include "games/blocks/state.h"

namespace cellcade::blocks {

constexpr Phrase kModernHelp = tr("Drag to move. Tap to turn. Flick down to drop, and up to hold.");
constexpr Phrase kDrillHelp =
    tr("Hold an arrow button to slide to the wall. A drag counts one key for each column.");
constexpr Phrase kClassicHelp = tr("Drag to move. Tap to turn.");

constexpr auto kModernKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Move, soft drop"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Move, soft drop"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kSoft), tr("Soft drop"), "ArrowDown", tr("Move, soft drop"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn left"), "KeyZ PadB", tr("Turn")}
        .with(ControlIcon::Anticlockwise)
        .with(Gesture::TapLeft)
        .as_essential(),
    Binding{controls_of(kCw), tr("Turn right"), "KeyX ArrowUp PadA", tr("Turn")}
        .with(ControlIcon::Clockwise)
        .with(Gesture::TapRight)
        .as_essential(),
    Binding{controls_of(kFlip), tr("Flip"), "KeyA PadY", tr("Half turn")}.with(Offer::Extra),
    Binding{controls_of(kHold), tr("Hold"), "KeyC ShiftLeft ShiftRight PadLB PadRB", tr("Hold")}
        .with(Gesture::FlickUp),
    Binding{controls_of(kHard), tr("Drop"), "Space PadUp PadX", tr("Hard drop")}
        .with(Gesture::FlickDown)
        .as_essential(),
});

// These are for the drill, and for trying the handling.
constexpr auto kKeysWithoutHold = [] {
  std::array<Binding, kModernKeys.size() - 1> keys{};
  std::ranges::remove_copy(kModernKeys, keys.begin(), controls_of(kHold), &Binding::controls);
  return keys;
}();

constexpr auto kDuoKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "KeyA", tr("1: move, soft"), kArrowLeft}.as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD", tr("1: move, soft"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kSoft), tr("Soft drop"), "KeyS", tr("1: move, soft"), kArrowDown}
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn left"), "KeyC PadB", tr("1: turn, flip")}
        .with(ControlIcon::Anticlockwise)
        .with(Gesture::TapLeft)
        .as_essential(),
    Binding{controls_of(kCw), tr("Turn right"), "KeyV PadA", tr("1: turn, flip")}
        .with(ControlIcon::Clockwise)
        .with(Gesture::TapRight)
        .as_essential(),
    Binding{controls_of(kFlip), tr("Flip"), "KeyB PadY", tr("1: turn, flip")}
        .with(Offer::Extra)
        .as_essential(),
    Binding{controls_of(kHold), tr("Hold"), "KeyQ PadLB PadRB", tr("1: hold, drop")}
        .with(Gesture::FlickUp)
        .as_essential(),
    Binding{controls_of(kHard), tr("Drop"), "KeyW PadUp PadX", tr("1: hold, drop")}
        .with(Gesture::FlickDown)
        .as_essential(),
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("2: move, soft"), kArrowLeft}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("2: move, soft"), kArrowRight}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kSoft), tr("Soft drop"), "ArrowDown", tr("2: move, soft"), kArrowDown}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn left"), "KeyJ PadB", tr("2: turn, flip")}
        .with(ControlIcon::Anticlockwise)
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kCw), tr("Turn right"), "KeyK PadA", tr("2: turn, flip")}
        .with(ControlIcon::Clockwise)
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kFlip), tr("Flip"), "KeyL PadY", tr("2: turn, flip")}
        .with(Offer::Extra)
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kHold), tr("Hold"), "KeyI PadLB PadRB", tr("2: hold, drop")}
        .for_seat(1)
        .as_essential(),
    Binding{controls_of(kHard), tr("Drop"), "ArrowUp PadUp PadX", tr("2: hold, drop")}
        .for_seat(1)
        .as_essential(),
});

constexpr auto kDosKeys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "KeyA ArrowLeft", tr("Move"), kArrowLeft}
        .as_essential(),
    Binding{controls_of(kRight), tr("Right"), "KeyD ArrowRight", tr("Move"), kArrowRight}
        .as_essential(),
    Binding{controls_of(kCcw), tr("Turn"), "KeyW ArrowUp", tr("Turn")}
        .with(ControlIcon::Anticlockwise)
        .with(Gesture::Tap)
        .as_essential(),
    Binding{controls_of(kSoft), tr("Fall fast"), "KeyS ArrowDown", tr("Fall fast"), kArrowDown}
        .as_essential(),
});

constexpr auto kWin32Keys = std::to_array<Binding>({
    Binding{controls_of(kLeft), tr("Left"), "ArrowLeft", tr("Move"), kArrowLeft}.as_essential(),
    Binding{controls_of(kRight), tr("Right"), "ArrowRight", tr("Move"), kArrowRight}.as_essential(),
    Binding{controls_of(kCw), tr("Turn"), "ArrowUp", tr("Turn")}
        .with(ControlIcon::Clockwise)
        .with(Gesture::Tap)
        .as_essential(),
    Binding{controls_of(kSoft), tr("Fall fast"), "ArrowDown", tr("Fall fast"), kArrowDown}
        .as_essential(),
});

// The classic modes have only the first three, and the drill the first four.
constexpr auto kLessons = std::to_array<Lesson>({
    {controls_of(kLeft, kRight), tr("Move the piece"), tr("Drag sideways to move"), 2},
    {controls_of(kCcw, kCw), tr("Turn it"), tr("Tap to turn")},
    {controls_of(kSoft), tr("Lower it"), tr("Drag down to lower")},
    {controls_of(kHard), tr("Drop it"), tr("Flick down to drop")},
    {controls_of(kHold), tr("Keep it for later"), tr("Flick up to keep it for later"), 1, kNoHold},
});

}  // namespace cellcade::blocks
