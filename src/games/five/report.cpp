// Five as figures, as words for a screen reader, as state JSON and as a checksum.
#include "game/seats.h"
#include "games/five/five.h"

namespace cellcade::five {
namespace {

Phrase name_of(Stone stone) {
  constexpr std::array kNames = {tr("Empty"), tr("Black"), tr("White"), tr("Rock")};
  return kNames[static_cast<size_t>(stone)];
}

void fill_in_puzzle(const State& state, Tick now, Status& status) {
  const bool won = state.outcome == Outcome::Won;
  const Figure time = time_figure(now, won ? Notation::Stopwatch : Notation::Clock);
  const Figure stones{"stones", tr("Stones"), state.placed[0], Notation::Count,
                      state.stones_allowed};
  // A clock in view would only hurry the player, so it comes first only in the result of a win.
  status.figures.push_back(won ? time : stones);
  status.figures.push_back((won ? stones : time).only_for(FigureUse::Result));
  status.figures.push_back({"level", tr("Level"), state.rules[kLevel]});
  if (state.line_from == state.line_to) status.verdict = tr("You have no stones left");
  if (state.outcome == Outcome::Lost) status.headline = tr("Not this way");
  if (!won) return;
  status.headline = tr("Solved");
  if (state.rules[kLevel] < kPuzzles) status.next_level = state.rules[kLevel] + 1;
}

void fill_in_match(const State& state, View view, Status& status) {
  const auto marker = [](uint8_t seat) { return seat == 0 ? Ink::Slate : Ink::Text; };
  if (state.two_people()) {
    for (const uint8_t seat : {view.seat, other_seat(view.seat)}) {
      status.figures.push_back(named_figure(seat == view.seat ? "stones" : "rivalStones", seat,
                                            seat_name(seat, view, true), state.placed[seat])
                                   .marked(marker(seat)));
    }
  } else {
    status.figures.push_back(
        Figure{"stones", tr("Stones"), state.placed[view.seat]}.marked(marker(view.seat)));
  }
  status.figures.push_back(time_figure(view.now).only_for(FigureUse::Result));
  if (state.outcome == Outcome::Drawn) status.verdict = tr("The board is full");
}

}  // namespace

Status Five::status(const State& state, View view) {
  const int32_t stones = state.placed[0] + state.placed[1];
  Status status{
      .score = outcome_for(view.seat, state.outcome) == Outcome::Won ? 1 : 0,
      .intensity = state.is_puzzle() ? std::min(2, state.placed[0]) : std::min(3, stones / 10),
      .verdict = state.outcome == Outcome::Won ? tr("Black has five in a row")
                                               : tr("White has five in a row"),
      .headway = state.placed[0],
      .grid = {kSide, kSide},
      .still_from = state.last_placed_at() + kSettleMs};
  if (!state.is_puzzle()) status.turn = state.turn;
  // Against the computer, Undo takes back its answer too.
  const Tick undone_at = state.two_people() ? state.last_placed_at() : state.placed_at[0];
  if (undone_at != kLongAgo) status.undo_to = undone_at - 1;
  state.is_puzzle() ? fill_in_puzzle(state, view.now, status) : fill_in_match(state, view, status);
  return status;
}

Message Five::describe(const State& state, Cell cell) {
  return name_of(state.board[spot_at(cell)]);
}

// It names the threats that a sighted player would see at a glance.
Message Five::narrate(const State& state, const Event& event, View view) {
  constexpr std::array kThreats = {Phrase(), tr("open three"), tr("four"), tr("open four"),
                                   Phrase()};
  if (event.kind == kRefused && event.seat == view.seat) return tr("That cell is taken");
  if (event.kind != kPlaced) return {};
  return tr("%1: %2", name_of(state.board[spot_at(event.place)]),
            join(", ", place_of(event.place),
                 event.detail == kTwoFours ? tr("two fours") : kThreats[event.value]));
}

void Five::report(const State& state, JsonWriter& json) {
  json.key("board").begin_array();
  for (int32_t y = 0; y < kSide; ++y) {
    std::string row;
    for (const Stone stone : std::span(state.board).subspan(y * kSide, kSide)) {
      row += ".XO#"[static_cast<size_t>(stone)];
    }
    json.value(row);
  }
  json.end_array().field("turn", state.turn + 1).key("last");
  state.last ? json.value(cell_of(*state.last)) : json.null();
  if (state.is_puzzle())
    json.field("level", state.rules[kLevel]).field("stonesLeft", state.stones_left());
}

void Five::digest(const State& state, Digest& digest) {
  for (const Stone stone : state.board) digest.add_byte(static_cast<uint8_t>(stone));
  digest.add(state.turn);
}

}  // namespace cellcade::five
