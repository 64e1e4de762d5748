// Tag as figures, as state JSON and as a checksum.
#include "games/tag/tag.h"

namespace cellcade::tag {

Status Tag::status(const State& state, Tick now) {
  const int32_t theirs = state.runners[kComputer].score;
  Status status{state.runners[kPlayer].score};
  status.figures.push_back({"You", status.score});
  status.figures.push_back({"Computer", theirs});
  status.figures.push_back({"Time", now, Notation::Clock});
  if (state.outcome == Outcome::Lost) {
    status.verdict = "The computer is ahead";
  } else {
    status.verdict = status.score > theirs ? "You outran the computer" : "A tie goes to you";
  }
  return status;
}

void Tag::report(const State& state, JsonWriter& json) {
  const auto& [player, computer] = state.runners;
  const Cell size = state.field.size * kPixelsPerCell;
  json.field("width", size.x).field("height", size.y);
  json.list("runners", std::array{player.at, computer.at}).field("it", state.it);
  json.list("scores", std::array{player.score, computer.score});
}

void Tag::digest(const State& state, Digest& digest) {
  for (const Runner& runner : state.runners) {
    digest.add(runner.at);
    digest.add(runner.score);
  }
  digest.add(state.it);
  digest.add(state.running);
}

}  // namespace cellcade::tag
