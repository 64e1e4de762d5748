// Flap as figures, as state JSON and as a checksum.
#include "games/flap/flap.h"

namespace cellcade::flap {
namespace {

void add_course_figures(const State& state, Status& status) {
  status.figures.push_back({"score", tr("Score"), status.score});
  status.figures.push_back({"gates", tr("Gates"), state.gates, Notation::Count, state.gates_laid});
  status.figures.push_back(
      Figure{"berries", tr("Berries"), state.berries, Notation::Count, state.berries_laid}.marked(
          Ink::Purple));
  status.figures.push_back(
      Figure{"level", tr("Level"), state.rules[kLevel]}.only_for(FigureUse::Result));
}

// The JSON has lengths in cells, to a thousandth.
JsonWriter& cells(JsonWriter& json, std::string_view name, int64_t length) {
  return json.key(name).decimal(length / 1000);
}

}  // namespace

Status Flap::status(const State& state, View view) {
  Status status{.score = state.score(), .vital_figures = state.is_course ? 2 : 1};
  if (state.is_course) {
    add_course_figures(state, status);
    status.intensity = 1 + 3 * state.gates / (state.gates_laid + 1);
  } else {
    status.figures.push_back({"score", tr("Gates"), state.gates});
    status.figures.push_back(time_figure(view.now).only_for(FigureUse::Result));
    status.intensity = state.gates >= 40 ? 3 : state.gates >= 15 ? 2 : state.gates >= 5 ? 1 : 0;
  }
  status.figures.push_back(
      Figure{"grazes", tr("Grazes"), state.grazes}.only_for(FigureUse::Result));
  status.verdict = state.is_on_ground() ? tr("You hit the ground") : tr("You hit the wall");
  if (state.outcome != Outcome::Won) return status;
  status.verdict = tr("You reached the finish");
  const int32_t level = state.name.empty() ? 0 : state.rules[kLevel];
  if (level > 0 && level < kCourses) status.reached = status.next_level = level + 1;
  return status;
}

void Flap::report(const State& state, JsonWriter& json) {
  const Bird& bird = state.bird;
  const int64_t left_edge = bird.x - int64_t{kBirdColumn} * kMicro;
  json.key("bird").begin_object().field("x", kBirdColumn);
  cells(json, "y", bird.y).key("vy").decimal(bird.fall).end_object();
  json.key("gates").begin_array();
  for (int32_t index = state.next_column; index < state.sky.length; ++index) {
    const int64_t x = int64_t{index} * kColumnWidth - left_edge;
    if (!state.sky[index].is_wall() || x >= int64_t{kFieldSize.x} * kMicro) continue;
    const int32_t top = state.sky.top_of_gap(index, bird.x);
    cells(json.begin_object(), "x", x);
    cells(json, "width", kColumnWidth);
    cells(json, "top", top);
    cells(json, "bottom", top + state.sky[index].gap * kMicro).end_object();
  }
  json.end_array().field("passed", state.gates).field("berries", state.berries);
  json.field("level", state.rules[kLevel]);
}

void Flap::digest(const State& state, Digest& digest) {
  for (const int32_t value :
       {state.next_column, static_cast<int32_t>(state.bird.x % kColumnWidth), state.bird.y,
        state.bird.fall, state.gates, state.berries, state.grazes, state.last_top}) {
    digest.add(value);
  }
}

}  // namespace cellcade::flap
