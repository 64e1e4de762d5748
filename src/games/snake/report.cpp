// Snake as figures, as state JSON and as a checksum.
#include "game/seats.h"
#include "games/snake/look.h"
#include "games/snake/snake.h"

namespace cellcade::snake {
namespace {

Phrase crash_verdict(const State& state) {
  const Player& player = state.seats[0];
  if (index_at(state.stones, state.field.next(player.body.head(), player.heading)) >= 0) {
    return tr("You hit a stone");
  }
  return player.crash == Crash::Wall ? tr("You hit the wall") : tr("You bit yourself");
}

Status console_status(const State& state, Tick now) {
  Status status{state.score};
  status.figures.push_back(
      {"length", tr("Length"), status.score, Notation::Count, state.goal_length});
  status.figures.push_back(time_figure(now));
  status.verdict = state.outcome == Outcome::Won ? tr("Fully grown") : crash_verdict(state);
  return status;
}

Status garden_status(const State& state, Tick now) {
  Status status{state.score};
  status.figures.push_back(Figure{"score", tr("Score"), state.score}.marked(Ink::Red));
  status.figures.push_back({"length", tr("Length"), state.seats[0].body.length()});
  status.figures.push_back(time_figure(now));
  status.verdict =
      state.outcome == Outcome::Won ? tr("You filled the field") : crash_verdict(state);
  if (state.is_asleep()) {
    status.headline = tr("Good night");
    status.verdict = tr("The snake fell asleep");
  }
  return status;
}

Status maze_status(const State& state) {
  Status status{state.score};
  const int32_t length = state.seats[0].body.length();
  status.vital_figures = 3;
  status.figures.push_back({"score", tr("Score"), state.score});
  status.figures.push_back({"length", tr("Length"), length, Notation::Count, state.goal_length});
  status.figures.push_back(Figure{"lives", tr("Lives"), state.lives}.marked(ink_of(0), true));
  status.figures.push_back(Figure{"level", tr("Level"), state.level}.only_for(FigureUse::Result));
  status.verdict = state.outcome == Outcome::Won ? tr("Out of the maze") : crash_verdict(state);
  status.reached = state.level;
  return status;
}

Phrase duel_verdict(const State& state, View view) {
  if (state.outcome == Outcome::Drawn) return tr("Neither outlasted the other");
  if (view.is_shared(state.two_people())) return tr("The last snake moving");
  const bool won = outcome_for(view.seat, state.outcome) == Outcome::Won;
  if (view.seat == 0 && !state.two_people()) {
    return won ? tr("You outlasted the computer") : tr("The computer outlasted you");
  }
  return won ? tr("You outlasted your rival") : tr("Your rival outlasted you");
}

Status duel_status(const State& state, View view) {
  Status status{.score = state.wins[view.seat], .verdict = duel_verdict(state, view)};
  for (const uint8_t seat : {view.seat, other_seat(view.seat)}) {
    status.figures.push_back(named_figure(seat == view.seat ? "wins" : "rivalWins", seat,
                                          seat_name(seat, view, state.two_people()),
                                          state.wins[seat], state.rules[kRoundsToWin])
                                 .marked(ink_of(seat)));
  }
  status.figures.push_back(time_figure(view.now));
  return status;
}

void write_body(JsonWriter& json, std::string_view name, const Body& body) {
  json.key(name).begin_array();
  for (int32_t i = 0; i < body.length(); ++i) json.value(body[i]);
  json.end_array();
}

template <class Things>
void write_cells(JsonWriter& json, std::string_view name, const Things& things) {
  json.key(name).begin_array();
  for (const auto& thing : things) json.value(thing.cell);
  json.end_array();
}

void write_twists(JsonWriter& json, const State& state) {
  json.key("pairs").begin_array();
  for (int32_t i = 1; i < state.food.size(); ++i) {
    if (state.food[i - 1].number != state.food[i].number) continue;
    json.begin_array().value(state.food[i - 1].cell).value(state.food[i].cell).end_array();
  }
  json.end_array();
  write_cells(json, "stones", state.stones);
  write_cells(json, "toadstools", state.poison);
  json.field("fever", state.fever).key("lantern").decimal(int64_t{100} * state.lantern);
  json.field("standing", state.standing);
}

// The music grows with the snake, and is at its fullest in a tight spot.
int32_t intensity_of(const State& state) {
  const int32_t length = state.seats[0].body.length();
  const bool last_life = state.level > 0 && state.lives == 1 && state.rules[kMostLives] > 1;
  if (state.sudden_death || last_life || state.fever > 0 || 4 * length > state.field.area()) {
    return kHighestIntensity;
  }
  return length >= 14 ? 2 : length >= 6 ? 1 : 0;
}

Status status_of_mode(const State& state, View view) {
  if (state.is_duel()) return duel_status(state, view);
  if (state.level > 0) return maze_status(state);
  return state.rules[kLook] == kConsole ? console_status(state, view.now)
                                        : garden_status(state, view.now);
}

}  // namespace

Status Snake::status(const State& state, View view) {
  Status status = status_of_mode(state, view);
  status.intensity = intensity_of(state);
  return status;
}

void Snake::report(const State& state, JsonWriter& json) {
  json.field("width", state.field.width).field("height", state.field.height);
  write_body(json, "body", state.seats[0].body);
  write_cells(json, "food", state.food);
  json.field("stepMs", state.step_ms).key("bonus");
  state.bonus.empty() ? json.null() : json.value(state.bonus[0].cell);
  json.field("level", state.level).field("lives", state.level > 0 ? state.lives : 0);
  write_body(json, "rival", state.seats[1].body);
  json.field("round", state.round);
  json.list("wins", std::span(state.wins).first(state.is_duel() ? kMaxSeats : 0));
  write_twists(json, state);
}

void Snake::digest(const State& state, Digest& digest) {
  for (const Player& player : state.players()) {
    digest.add(player.body.length());
    for (int32_t i = 0; i < player.body.length(); ++i) digest.add(player.body[i]);
    digest.add(player.heading);
  }
  for (const Food& food : state.food) digest.add(food.cell);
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
  if (count_twists(state.rules) == 0) return;
  for (const Obstacle& stone : state.stones) digest.add(stone.cell);
  for (const Obstacle& toadstool : state.poison) digest.add(toadstool.cell);
  for (const int32_t value : {state.fever, state.lantern, state.leapt_at}) digest.add(value);
}

}  // namespace cellcade::snake
