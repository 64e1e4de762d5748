// Blocks as state JSON and as a checksum.
#include "games/blocks/blocks.h"

namespace cellcade::blocks {
namespace {

std::string letter(Kind kind) { return {letter_of(kind)}; }

void report_player(const State& state, const Player& player, JsonWriter& json) {
  constexpr std::array kSpins = {"none", "mini", "full"};
  const Well& well = player.well;
  json.field("level", player.level).field("lines", player.lines).key("board").begin_array();
  for (int32_t y = well.stack_top(); y < well.height(); ++y) {
    std::string row;
    for (int32_t x = 0; x < well.width(); ++x) row += letter_of(well.at({x, y}));
    json.value(row);
  }
  json.end_array().key("piece").begin_object().field("kind", letter(player.piece.kind));
  json.list("cells", player.piece.cells()).end_object().key("hold");
  if (player.hold == Kind::None) {
    json.null();
  } else {
    json.value(letter(player.hold));
  }
  std::string next;
  for (int32_t i = 0; i < state.rules[kPreviews]; ++i) next += letter_of(player.dealer.peek(i));
  json.field("next", next).field("spin", kSpins[static_cast<size_t>(player.last_lock.spin)]);
  json.field("pieces", player.tally.pieces).field("keys", player.tally.keys);
  json.field("faults", player.tally.faults).field("attack", player.tally.attack);
  json.field("combo", player.last_lock.combo)
      .field("backToBack", std::max(0, player.chain.difficult - 1));
  json.field("incoming", player.incoming_rows()).field("toDig", player.garbage_left);
  json.list("splits", player.tally.splits);
}

}  // namespace

void Blocks::report(const State& state, JsonWriter& json) {
  report_player(state, state.players[0], json);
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
    digest.add(bounds_of(player.piece.cells()).corner);
    digest.add(static_cast<int32_t>(player.dealer.peek(0)));
    if (!state.modern()) continue;
    digest.add(static_cast<int32_t>(player.hold));
    digest.add(player.incoming_rows());
  }
}

}  // namespace cellcade::blocks
