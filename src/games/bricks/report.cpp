// Bricks as figures, as state JSON and as a checksum.
#include "games/bricks/bricks.h"

namespace cellcade::bricks {

Status Bricks::status(const State& state, Tick now) {
  Status status{state.score};
  status.figures.push_back(
      {"Bricks", state.score, Notation::Count, state.score + state.bricks_left});
  status.figures.push_back({"Time", now, Notation::Clock});
  status.verdict = state.outcome == Outcome::Won ? "Wall cleared" : "The ball got past";
  return status;
}

void Bricks::report(const State& state, JsonWriter& json) {
  json.field("width", state.width).field("height", state.height);
  json.list("balls", std::array{state.ball}).key("paddle").begin_object();
  json.field("x", state.paddle).field("width", 2 * state.paddle_reach + 1).end_object();
  json.field("bricks", state.bricks_left).field("lives", state.outcome == Outcome::Lost ? 0 : 1);
  json.field("level", 0);
}

void Bricks::digest(const State& state, Digest& digest) {
  digest.add(state.score);
  digest.add(state.paddle);
  digest.add(state.ball);
  digest.add(state.velocity);
  for (int32_t i = 0; i < state.width * state.height; ++i) {
    if (state.bricks.has({i % state.width, i / state.width})) digest.add(i);
  }
}

}  // namespace cellcade::bricks
