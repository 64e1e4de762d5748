// Tag as figures, as state JSON and as a checksum.
#include "games/tag/match.h"
#include "games/tag/tag.h"

namespace cellcade::tag {
namespace {

Status cga_status(const State& state, Tick now) {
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

Status match_status(const State& state, Tick now) {
  const bool duo = state.rules[kPlayers] == 2;
  const int32_t theirs = match::score_of(state, kComputer);
  Status status{match::score_of(state, kPlayer)};
  status.figures.push_back({duo ? "Player 1" : "You", status.score});
  status.figures.push_back({duo ? "Player 2" : "Computer", theirs});
  if (state.outcome == Outcome::Playing) {
    status.figures.push_back(
        {"Time left", match::seconds_left(state, now) * kSecond, Notation::Clock});
  }
  status.figures.push_back({"Tags", state.sprinters[0].tags + state.sprinters[1].tags});
  if (status.score == theirs) {
    status.verdict = "A tie goes to whoever is free at the end";
  } else if (duo) {
    status.verdict = "Time is up";
  } else {
    status.verdict = status.score > theirs ? "You outran the computer" : "The computer outran you";
  }
  return status;
}

Status survival_status(const Survival& survival, Tick now) {
  Status status{survival.score};
  status.figures.push_back({"Score", survival.score});
  status.figures.push_back({"Time", now, Notation::Clock});
  status.figures.push_back({"Sparks", survival.collected});
  status.figures.push_back({"Chasers", survival.chasers.size()});
  status.verdict = "The chasers caught you";
  return status;
}

void report_cga(const State& state, JsonWriter& json) {
  const auto& [player, computer] = state.runners;
  const Cell size = state.field.size * kPixelsPerCell;
  json.field("width", size.x).field("height", size.y);
  json.list("runners", std::array{player.at, computer.at}).field("it", state.it);
  json.list("scores", std::array{player.score, computer.score});
}

void write_position(Cell at, JsonWriter& json) {
  json.begin_array().decimal(at.x / 1000).decimal(at.y / 1000).end_array();
}

void report_smooth(const State& state, JsonWriter& json) {
  const Survival& survival = state.survival;
  json.field("width", state.field.size.x).field("height", state.field.size.y);
  json.key("runners").begin_array();
  write_position(state.sprinters[kPlayer].body.at, json);
  if (!state.has_chasers()) write_position(state.sprinters[kComputer].body.at, json);
  for (const Chaser& chaser : survival.chasers) write_position(chaser.body.at, json);
  json.end_array().field("it", state.it);
  const int32_t first = state.has_chasers() ? survival.score : match::score_of(state, kPlayer);
  json.list("scores", std::array{first, match::score_of(state, kComputer)});
  json.list("dashReadyAt",
            std::array{state.sprinters[0].dash_ready_at, state.sprinters[1].dash_ready_at});
  json.field("lives", survival.lives).key("sparks").begin_array();
  for (const Spark& spark : survival.sparks) write_position(middle_of(spark.cell), json);
  json.end_array();
}

void digest_smooth(const State& state, Digest& digest) {
  for (const Sprinter& sprinter : state.sprinters) {
    digest.add(sprinter.body.at);
    digest.add(sprinter.dash_ready_at);
    digest.add(sprinter.free_ms);
  }
  digest.add(state.it);
  for (const Chaser& chaser : state.survival.chasers) digest.add(chaser.body.at);
  for (const Spark& spark : state.survival.sparks) digest.add(spark.cell);
  digest.add(state.survival.score);
  digest.add(state.survival.lives);
}

}  // namespace

Status Tag::status(const State& state, Tick now) {
  if (state.has_chasers()) return survival_status(state.survival, now);
  return state.smooth() ? match_status(state, now) : cga_status(state, now);
}

void Tag::report(const State& state, JsonWriter& json) {
  if (state.smooth()) {
    report_smooth(state, json);
  } else {
    report_cga(state, json);
  }
}

void Tag::digest(const State& state, Digest& digest) {
  if (state.smooth()) {
    digest_smooth(state, digest);
    return;
  }
  for (const Runner& runner : state.runners) {
    digest.add(runner.at);
    digest.add(runner.score);
  }
  digest.add(state.it);
  digest.add(state.running);
}

}  // namespace cellcade::tag
