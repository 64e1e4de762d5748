// Where the start prompt and a callout go in a play layout.
#pragma once

#include <functional>

#include "app/screens/play/play_layout.h"
#include "app/screens/play/start_prompt.h"

namespace cellcade {

constexpr float kNarrowestPrompt = 190;

// A place that moves nothing else: at the right of the game, or under its field. For a narrow one,
// the prompt's hints may be put on more lines.
std::optional<Box> free_place(const Ui& ui, StartPrompt& prompt, const PlayLayout& layout);
// A free place beside the field, under it or in the spare part of a column, for something that has
// this height at each width.
std::optional<Box> free_place_in_play(const PlayLayout& layout,
                                      const std::function<float(float)>& height);
// A strip at the bottom of the stage, for which the rest has to make room.
Box strip_at(const Ui& ui, const StartPrompt& prompt, Box stage);

}  // namespace cellcade
