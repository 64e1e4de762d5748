#include "games/snake/leap.h"

#include "games/snake/events.h"

namespace cellcade::snake {
namespace {

// A step that a head at `from` could take, while the snake's other end leaves `tail`.
std::optional<Cell> way_on(const Field& field, const Body& body, Cell from, Cell heading,
                           Cell tail) {
  for (const Cell way : kDirections) {
    const Cell to = field.next(from, way);
    if (way != -heading && field.is_open(to) && (!body.covers(to) || to == tail)) return way;
  }
  return std::nullopt;
}

// Whether the free cells round a head at `from` are enough to last it until the body opens a way
// out of them. The body leaves its cells from the tail on, or from the head on if it is `reversed`.
bool has_room_to_wait(const Field& field, const Body& body, Cell from, bool reversed) {
  Cells seen;
  FixedVector<Spot, kMostCells> room;
  seen.add(from);
  room.push_back(Spot::of(from));
  for (int32_t i = 0; i < room.size() && room.size() <= body.length(); ++i) {
    for (const Cell way : kDirections) {
      const Cell to = field.next(room[i].cell(), way);
      if (!field.is_open(to) || seen.has(to)) continue;
      seen.add(to);
      if (!body.covers(to)) room.push_back(Spot::of(to));
    }
  }
  if (room.size() > body.length()) return true;
  for (int32_t left = 0; left < room.size(); ++left) {
    if (seen.has(body[reversed ? left : body.length() - 1 - left])) return true;
  }
  return false;
}

void note_leap(State& state, Tick now) {
  Player& player = state.seats[0];
  player.leapt_from = player.body.head();
  state.leapt_at = now;
  state.old_lantern = state.lantern;
}

}  // namespace

bool can_jump(const Field& field, const Body& body, Cell heading, Cell exit) {
  return way_on(field, body, exit, heading, body.tail()) &&
         has_room_to_wait(field, body, exit, false);
}

std::optional<Cell> heading_after_swap(const Field& field, const Body& body) {
  // A tail that is just coming out of a jump points nowhere, and takes any open way.
  const Cell neck = body[std::max(0, body.length() - 2)];
  const Cell heading = field.heading_between(neck, body.tail());
  const std::optional<Cell> way = way_on(field, body, body.tail(), heading, body.head());
  if (!way || !has_room_to_wait(field, body, body.tail(), true)) return std::nullopt;
  return heading == Cell{} ? way : heading;
}

void jump(State& state, Tick now, Events& events) {
  Player& player = state.seats[0];
  const Food food = state.food.remove(index_at(state.food, state.exit));
  note_leap(state, now);
  player.body.push_head(food.cell);
  player.old_tail = player.body.tail();
  player.ate_at = state.stepped_at = now;
  ++state.score;
  events.push_back({now, 0, kJumped, food.number, food.cell});
}

void swap_ends(State& state, Tick now, Events& events) {
  Player& player = state.seats[0];
  const std::optional<Cell> heading = heading_after_swap(state.field, player.body);
  if (!heading) return;
  note_leap(state, now);
  player.body.reverse();
  player.old_facing = player.heading = *heading;
  player.old_tail = player.body.tail();
  // They were meant for the other end.
  player.turns.clear();
  events.push_back({now, 0, kSwapped, 0, player.body.head()});
}

void back_out_if_boxed_in(State& state, Tick now, Events& events) {
  Player& player = state.seats[0];
  Body& body = player.body;
  if (way_on(state.field, body, body.head(), player.heading, body.tail())) return;
  if (body.length() > 1) body.drop_tail();
  player.old_tail = body.tail();
  swap_ends(state, now, events);
}

}  // namespace cellcade::snake
