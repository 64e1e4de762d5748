// Blocks as figures, as state JSON and as a checksum.
#include "games/blocks/blocks.h"

namespace cellcade::blocks {
namespace {

std::string letter(Kind kind) { return {letter_of(kind)}; }

}  // namespace

Status Blocks::status(const State& state, Tick now) {
  const Player& player = state.player;
  Status status{player.score};
  if (state.rules[kScoring] == kPointPerLine) {
    status.figures.push_back({"Lines", player.lines});
  } else {
    status.figures.push_back({"Score", player.score});
    status.figures.push_back({"Level", player.level});
    status.figures.push_back({"Lines", player.lines});
  }
  status.figures.push_back({"Time", now, Notation::Clock});
  status.verdict = "The well is full";
  return status;
}

void Blocks::report(const State& state, JsonWriter& json) {
  const Player& player = state.player;
  const Well& well = player.well;
  json.field("level", player.level).field("lines", player.lines).key("board").begin_array();
  for (int32_t y = well.stack_top(); y < well.height(); ++y) {
    std::string row;
    for (int32_t x = 0; x < well.width(); ++x) row += letter_of(well.at({x, y}));
    json.value(row);
  }
  json.end_array().key("piece").begin_object().field("kind", letter(player.piece.kind));
  json.list("cells", player.piece.cells()).end_object();
  std::string next;
  for (int32_t i = 0; i < state.rules[kPreviews]; ++i) next += letter_of(player.dealer.peek(i));
  json.key("hold").null().field("next", next).field("spin", "none");
}

void Blocks::digest(const State& state, Digest& digest) {
  const Player& player = state.player;
  const Well& well = player.well;
  for (const int32_t value : {player.score, player.lines, player.level}) digest.add(value);
  for (int32_t y = well.stack_top(); y < well.height(); ++y) {
    for (int32_t x = 0; x < well.width(); ++x) digest.add(static_cast<int32_t>(well.at({x, y})));
  }
  digest.add(static_cast<int32_t>(player.piece.kind));
  digest.add(player.piece.turns);
  digest.add(bounds_of(player.piece.cells()).corner);
  digest.add(static_cast<int32_t>(player.dealer.peek(0)));
}

}  // namespace cellcade::blocks
