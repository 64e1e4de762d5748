// Blocks as state JSON and as a checksum.
#include "games/blocks/blocks.h"

namespace cellcade::blocks {
namespace {

std::string letter(Kind kind) { return {letter_of(kind)}; }

void report_player(const State& state, const Player& player, JsonWriter& json) {
  constexpr std::array kSpins = {"none", "mini", "full"};
  json.field("level", state.is_puzzle() ? state.rules[kPuzzle] : player.level);
  json.field("lines", player.lines).list("board", player.well.stack_rows());
  json.key("piece").begin_object().field("kind", letter(player.piece.kind));
  json.list("cells", player.piece.cells()).end_object().key("hold");
  if (player.hold == Kind::None) {
    json.null();
  } else {
    json.value(letter(player.hold));
  }
  json.field("next", player.dealer.preview(state.rules[kPreviews]));
  json.field("spin", kSpins[static_cast<size_t>(player.last_lock.spin)]);
  json.field("pieces", player.tally.pieces).field("keys", player.tally.keys);
  json.field("faults", player.tally.faults).field("attack", player.tally.attack);
  json.field("combo", player.last_lock.combo)
      .field("backToBack", std::max(0, player.chain.difficult - 1));
  json.field("incoming", player.incoming_rows()).field("toDig", player.garbage_left);
  json.list("splits", player.tally.splits);
  if (state.has_rounds()) json.field("roundsWon", player.rounds_won);
  if (state.rules[kTask] != kNoTask) json.field("tasksDone", player.tasks_done);
}

void report_drill(const Drill& drill, JsonWriter& json) {
  constexpr std::array kKeys = {"left", "right", "cw", "ccw", "flip", "leftWall", "rightWall"};
  json.key("drill").begin_object().list("target", drill.target.cells());
  json.field("placed", drill.placed).field("streak", drill.streak).key("keys").begin_array();
  for (const Move move : drill.fewest_keys) {
    if (drill.missed) json.value(kKeys[static_cast<size_t>(move)]);
  }
  json.end_array().end_object();
}

}  // namespace

void Blocks::report(const State& state, JsonWriter& json) {
  report_player(state, state.players[0], json);
  if (state.is_drill()) report_drill(state.drill, json);
  json.key("rival");
  if (state.seats() == 1) {
    json.null();
    return;
  }
  report_player(state, state.players[1],
                json.begin_object().field("score", state.players[1].score));
  json.end_object();
}

void Blocks::digest(const State& state, Digest& digest) {
  for (int32_t seat = 0; seat < state.seats(); ++seat) {
    const Player& player = state.players[seat];
    const Well& well = player.well;
    for (const int32_t value : {player.score, player.lines, player.level}) digest.add(value);
    for (int32_t y = well.stack_top(); y < well.height(); ++y) {
      for (int32_t x = 0; x < well.width(); ++x) digest.add(static_cast<int32_t>(well.at({x, y})));
    }
    digest.add(static_cast<int32_t>(player.piece.kind));
    digest.add(player.piece.turns);
    digest.add(player.piece.bounds().corner);
    digest.add(static_cast<int32_t>(player.dealer.peek(0)));
    if (!state.modern()) continue;
    digest.add(static_cast<int32_t>(player.hold));
    digest.add(player.incoming_rows());
    if (state.has_rounds()) digest.add(player.rounds_won);
  }
  if (!state.is_drill()) return;
  digest.add(state.drill.placed);
  digest.add(state.drill.target.at);
}

}  // namespace cellcade::blocks
