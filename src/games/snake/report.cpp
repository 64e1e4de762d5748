// Snake as figures, as state JSON and as a checksum.
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

const char* crash_verdict(Crash crash) {
  return crash == Crash::Wall ? "You hit the wall" : "You bit yourself";
}

Status console_status(const State& state, Tick now) {
  Status status{state.score};
  status.figures.push_back({"Length", status.score, Notation::Count, state.goal_length});
  status.figures.push_back({"Time", now, Notation::Clock});
  status.verdict =
      state.outcome == Outcome::Won ? "Fully grown" : crash_verdict(state.seats[0].crash);
  return status;
}

Status garden_status(const State& state, Tick now) {
  Status status{state.score};
  status.figures.push_back({"Score", state.score});
  status.figures.push_back({"Length", state.seats[0].body.length()});
  status.figures.push_back({"Time", now, Notation::Clock});
  status.verdict =
      state.outcome == Outcome::Won ? "You filled the field" : crash_verdict(state.seats[0].crash);
  return status;
}

Status maze_status(const State& state) {
  Status status{state.score};
  const Player& player = state.seats[0];
  status.figures.push_back({"Length", player.body.length(), Notation::Count, state.goal_length});
  status.figures.push_back({"Lives", state.lives});
  status.figures.push_back({"Score", state.score});
  status.figures.push_back({"Level", state.level});
  status.verdict = state.outcome == Outcome::Won ? "Out of the maze" : crash_verdict(player.crash);
  status.reached = state.level;
  return status;
}

Status duel_status(const State& state, Tick now) {
  Status status{state.wins[0]};
  for (int32_t seat = 0; seat < kMaxSeats; ++seat) {
    status.figures.push_back(
        {name_of(state, seat), state.wins[seat], Notation::Count, state.rules[kRoundsToWin]});
  }
  status.figures.push_back({"Time", now, Notation::Clock});
  if (state.wins[0] == state.wins[1]) {
    status.drawn = true;
    status.verdict = "Neither outlasted the other";
  } else if (state.rules[kPlayers] == 2) {
    status.verdict = "The last snake moving";
  } else {
    status.verdict =
        state.outcome == Outcome::Won ? "You outlasted the computer" : "The computer outlasted you";
  }
  return status;
}

void write_body(JsonWriter& json, std::string_view name, const Body& body) {
  json.key(name).begin_array();
  for (int32_t i = 0; i < body.length(); ++i) json.value(body[i]);
  json.end_array();
}

}  // namespace

Status Snake::status(const State& state, Tick now) {
  if (state.is_duel()) return duel_status(state, now);
  if (state.level > 0) return maze_status(state);
  return state.rules[kLook] == kConsole ? console_status(state, now) : garden_status(state, now);
}

void Snake::report(const State& state, JsonWriter& json) {
  json.field("width", state.field.width).field("height", state.field.height);
  write_body(json, "body", state.seats[0].body);
  json.list("food", state.food).field("stepMs", state.step_ms).key("bonus");
  state.bonus.empty() ? json.null() : json.value(state.bonus[0].cell);
  json.field("level", state.level).field("lives", state.level > 0 ? state.lives : 0);
  write_body(json, "rival", state.seats[1].body);
  json.field("round", state.round);
  json.list("wins", std::span(state.wins).first(state.is_duel() ? kMaxSeats : 0));
}

void Snake::digest(const State& state, Digest& digest) {
  for (const Player& player : state.players()) {
    digest.add(player.body.length());
    for (int32_t i = 0; i < player.body.length(); ++i) digest.add(player.body[i]);
    digest.add(player.heading);
  }
  for (const Cell cell : state.food) digest.add(cell);
  if (state.rules[kLook] == kConsole) return;
  for (const int32_t value :
       {state.score, static_cast<int32_t>(state.phase), state.next_step, state.level, state.lives,
        state.round, state.wins[0], state.wins[1]}) {
    digest.add(value);
  }
  for (const Bonus& bonus : state.bonus) {
    digest.add(bonus.cell);
    digest.add(bonus.until);
  }
}

}  // namespace cellcade::snake
