// Snake as figures, as state JSON and as a checksum.
#include "games/snake/snake.h"

namespace cellcade::snake {

Status Snake::status(const State& state, Tick now) {
  Status status{state.body.length()};
  status.figures.push_back({"Length", status.score, Notation::Count, state.rules[kGoalLength]});
  status.figures.push_back({"Time", now, Notation::Clock});
  if (state.outcome == Outcome::Won) {
    status.verdict = "Fully grown";
  } else {
    const bool open = state.is_open(state.body.head() + state.heading);
    status.verdict = open ? "You bit yourself" : "You hit the wall";
  }
  return status;
}

void Snake::report(const State& state, JsonWriter& json) {
  json.field("width", state.width).field("height", state.height).key("body").begin_array();
  for (int32_t i = 0; i < state.body.length(); ++i) json.value(state.body[i]);
  json.end_array().list("food", state.food).field("stepMs", state.step_ms);
}

void Snake::digest(const State& state, Digest& digest) {
  digest.add(state.body.length());
  for (int32_t i = 0; i < state.body.length(); ++i) digest.add(state.body[i]);
  digest.add(state.heading);
  for (const Cell cell : state.food) digest.add(cell);
}

}  // namespace cellcade::snake
