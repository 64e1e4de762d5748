// Loads the field, and hands each call to the rules that the setup names.
#include "games/tag/levels.h"
#include "games/tag/match.h"
#include "games/tag/sprinter.h"
#include "games/tag/stepped.h"
#include "games/tag/survival.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

// The smooth arenas have level ids of their own, because their cells are far larger.
constexpr int32_t kSmoothIdOffset = 100;

Result<Field> field_of(const Setup& setup) {
  const bool smooth = setup.rules[kSmooth] != 0;
  const Cell largest = smooth ? kLargestSmooth : kLargest;
  if (!setup.board.empty()) return Field::from(setup.board, largest);
  const int32_t id = setup.rules[kArena] + (smooth ? kSmoothIdOffset : 0);
  const Result<Level> level = find_level(kLevels, id, setup.rules[kArenaRevision]);
  return level ? Field::from(level->picture, largest) : level.error();
}

}  // namespace

MaybeError Tag::check(const Setup& setup) {
  const Result<Field> field = field_of(setup);
  return field ? std::nullopt : MaybeError(field.error());
}

State Tag::start(const Setup& setup) {
  State state;
  state.rules = setup.rules;
  state.field = *field_of(setup);
  if (state.has_chasers()) {
    survival::start(state, setup.seed);
  } else if (state.smooth()) {
    match::start(state, setup.seed);
  } else {
    stepped::start(state);
  }
  return state;
}

void Tag::input(State& state, Input input, Events& /*events*/) {
  if (state.smooth()) {
    take_input(state.sprinters[input.seat], input);
    state.survival.steady_until = 0;
  } else {
    stepped::input(state, input);
  }
}

void Tag::tick(State& state, Tick now, Events& events) {
  if (state.has_chasers()) {
    survival::tick(state, now, events);
  } else if (state.smooth()) {
    match::tick(state, now, events);
  } else {
    stepped::tick(state, now, events);
  }
}

}  // namespace cellcade::tag
