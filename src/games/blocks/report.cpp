// Blocks as figures, as state JSON and as a checksum.
#include "games/blocks/blocks.h"

namespace cellcade::blocks {
namespace {

std::string letter(Kind kind) { return {letter_of(kind)}; }

int32_t hundredths(int64_t amount, int64_t per) {
  return per > 0 ? static_cast<int32_t>(amount * 100 / per) : 0;
}

// The goal decides which figures lead.
void add_leading_figures(const State& state, Tick now, Status& status) {
  const Rules& rules = state.rules;
  const Player& player = state.players[0];
  const Figure lines{"Lines", player.lines, Notation::Count, rules[kGoalLines]};
  if (state.is_race()) {
    status.figures.push_back(rules[kGoalGarbage] > 0 ? Figure{"To dig", player.garbage_left}
                                                     : lines);
    status.figures.push_back({"Time", now, Notation::Stopwatch});
    return;
  }
  if (state.seats() == 2) {
    status.figures.push_back({"Sent", player.tally.attack});
    status.figures.push_back({"Incoming", player.incoming_rows()});
    status.figures.push_back({"Time", now, Notation::Clock});
    return;
  }
  status.figures.push_back({"Score", player.score});
  if (rules[kGoalMs] > 0)
    status.figures.push_back({"Time left", rules[kGoalMs] - now + kSecond - 1, Notation::Clock});
  status.figures.push_back(lines);
  if (rules[kLinesPerLevel] > 0) {
    status.figures.push_back({"Level", player.level});
    status.figures.push_back({"Time", now, Notation::Clock});
  }
}

void add_training(const Player& player, Tick now, Status& status) {
  const Tally& tally = player.tally;
  status.figures.push_back(
      {"Pieces/s", hundredths(int64_t{tally.pieces} * kSecond, now), Notation::Hundredths});
  status.figures.push_back(
      {"Keys/piece", hundredths(tally.keys, tally.pieces), Notation::Hundredths});
  status.figures.push_back({"Faults", tally.faults});
  status.lesser_figures = 3;
  status.splits = tally.splits;
  status.split_every = kLinesPerSplit;
  status.pace_label = "Pieces a second";
  // A last stretch that is less than half played would only show noise.
  for (int32_t i = 0; i < kPacePoints && i * tally.stretch + tally.stretch / 2 <= now; ++i) {
    status.pace.push_back(hundredths(int64_t{tally.pace[i]} * kSecond,
                                     std::min(tally.stretch, now - i * tally.stretch)));
  }
  status.move_began = player.last_lock_at;
}

void add_verdict(const State& state, Status& status) {
  status.verdict = "The well is full";
  if (state.reached_goal) {
    const bool timed = state.rules[kGoalMs] > 0;
    status.headline = timed ? "Time is up" : "Finished";
    status.verdict = timed ? "You lasted the whole time" : "Every line is cleared";
  } else if (state.players[0].topped_out && state.players[1].topped_out) {
    status.drawn = true;
    status.verdict = "Both wells filled at once";
  } else if (state.seats() == 2) {
    status.verdict = state.outcome == Outcome::Won ? "The second well filled first"
                                                   : "The first well filled first";
  }
}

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

Status Blocks::status(const State& state, Tick now) {
  const Player& player = state.players[0];
  Status status{player.score};
  add_verdict(state, status);
  if (state.modern()) {
    add_leading_figures(state, now, status);
    add_training(player, now, status);
    return status;
  }
  if (state.rules[kScoring] == kPointsByRows) {
    status.figures.push_back({"Score", player.score});
    status.figures.push_back({"Level", player.level});
  }
  status.figures.push_back({"Lines", player.lines});
  status.figures.push_back({"Time", now, Notation::Clock});
  return status;
}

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
