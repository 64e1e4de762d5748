// How Lights looks, sounds and reads.
#include "lights.h"

namespace cellcade {

// The time is left for the result, because the page draws no frames while the game rests.
Status Lights::status(const State& state, View view) {
  Status status{.score = kCells - lights_on(state),
                .verdict = tr("Every light is off"),
                .grid = {kSide, kSide}};
  status.figures.push_back({"moves", tr("Moves"), state.moves});
  status.figures.push_back({"lit", tr("Lights on"), lights_on(state)});
  status.figures.push_back(time_figure(view.now).only_for(FigureUse::Result));
  return status;
}

void Lights::draw(const State& state, View /*view*/, Scene& scene) {
  scene.begin({Place::Field, kSide, kSide});
  for (int32_t i = 0; i < kCells; ++i) {
    const Cell cell = numbered_cell(i, kSide);
    const bool lit = state.lit.has(cell);
    scene.tile(box_of(cell), lit ? Ink::Yellow : Ink::Panel);
    if (lit) scene.disc(box_of(cell).centre(), 0.12F, Ink::OnAccent);
    if (state.marked.has(cell))
      scene.ring(box_of(cell).centre(), 0.3F, 0.06F, lit ? Ink::OnAccent : Ink::Text);
  }
}

void Lights::react(const State& /*state*/, const Event& event, View /*view*/,
                   Reactions& reactions) {
  const Box cell = box_of(event.place);
  if (event.kind == kPressed) {
    reactions.push_back({Effect::Ring, cell, Ink::Text, {&voices::kPluck, 660, 40}});
  } else {
    reactions.push_back(heard({&voices::kBlip, 330, 20}, cell));
  }
}

Message Lights::describe(const State& state, Cell cell) {
  if (state.marked.has(cell)) return state.lit.has(cell) ? tr("Lit, marked") : tr("Unlit, marked");
  return state.lit.has(cell) ? tr("Lit") : tr("Unlit");
}

void Lights::cover(Scene& scene) {
  State state;
  for (const Cell cell : {Cell{2, 1}, Cell{1, 2}, Cell{2, 2}, Cell{3, 2}, Cell{2, 3}})
    state.lit.add(cell);
  draw(state, {}, scene);
}

}  // namespace cellcade
