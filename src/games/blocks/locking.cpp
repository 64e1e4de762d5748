#include "games/blocks/locking.h"

#include "games/blocks/events.h"
#include "games/blocks/finesse.h"

namespace cellcade::blocks {
namespace {

void send_attack(State& state, uint8_t seat, int32_t rows, Tick now) {
  Player& player = state.players[seat];
  player.tally.attack += rows;
  while (rows > 0 && player.has_garbage_at(now)) {
    const int32_t cancelled = std::min<int32_t>(rows, player.incoming[0].rows);
    rows -= cancelled;
    player.incoming[0].rows = static_cast<int16_t>(player.incoming[0].rows - cancelled);
    if (player.incoming[0].rows == 0) player.incoming.remove(0);
  }
  if (rows == 0 || state.seats() == 1) return;
  Player& rival = state.players[1 - seat];
  const int32_t hole = rival.garbage_rng.below(rival.well.width());
  rival.incoming.push_back(
      {static_cast<int16_t>(rows), static_cast<int16_t>(hole), now + state.rules[kGarbageDelayMs]});
}

// False if the well overflowed.
bool take_garbage(Player& player, uint8_t seat, Tick now, Events& events) {
  bool had_room = true;
  int32_t risen = 0;
  while (player.has_garbage_at(now)) {
    const Garbage garbage = player.incoming.remove(0);
    for (int32_t row = 0; row < garbage.rows; ++row)
      had_room = player.well.raise(garbage.hole) && had_room;
    risen += garbage.rows;
  }
  if (risen > 0) events.push_back({now, seat, kGarbageRose, risen});
  return had_room;
}

void announce_lock(const Player& player, uint8_t seat, const Well::Rows& rows, Tick now,
                   Events& events) {
  const Clear& clear = player.last_lock;
  events.push_back(piece_event(now, seat, kLocked, rows.size(), player.piece));
  const EventKind kind = clear.difficult() || clear.emptied ? kRowClearedByFeat : kRowCleared;
  for (const int8_t y : rows) {
    events.push_back(
        {now, seat, kind, clear.combo, {0, y}, static_cast<int32_t>(player.piece.kind)});
  }
}

void count_clear(const State& state, Player& player, const Well::Rows& rows, Tick now) {
  const Rules& rules = state.rules;
  const int64_t points = int64_t{points_for(player.last_lock)} * player.level;
  player.score = static_cast<int32_t>(std::min<int64_t>(player.score + points, kMostPoints));
  player.lines += rows.size();
  player.tally.count_piece(now, player.lines);
  const int32_t first_garbage = player.well.height() - player.garbage_in_well;
  const auto dug = static_cast<int32_t>(
      std::ranges::count_if(rows, [&](int8_t y) { return y >= first_garbage; }));
  player.garbage_in_well -= dug;
  player.garbage_left -= dug;
  player.level = rules[kFirstLevel] +
                 (rules[kLinesPerLevel] > 0 ? player.lines / rules[kLinesPerLevel] : 0) +
                 (rules[kMsPerLevel] > 0 ? (now - state.round_began) / rules[kMsPerLevel] : 0);
}

// Whether the piece that has just locked has done the task.
bool does_task(int32_t task, const Player& player) {
  const Clear& clear = player.last_lock;
  if (task == kNoTask || clear.lines == 0) return false;
  if (task == kEmptyWell) return clear.emptied;
  if (task == kDigOut) return !player.well.has(Kind::Filler);
  return clear.spin == Spin::Full && clear.lines >= rows_to_spin(task);
}

bool at_goal(const Rules& rules, const Player& player) {
  return player.tasks_done >= rules[kTaskCount] ||
         (rules[kGoalLines] > 0 && player.lines >= rules[kGoalLines]) ||
         (rules[kGoalGarbage] > 0 && player.garbage_left == 0);
}

}  // namespace

bool raise_rows_to_dig(const State& state, Player& player) {
  bool had_room = true;
  const int32_t room = state.rules[kGarbageFits] != 0 ? player.well.height() - 2 : kMostRows;
  while (player.garbage_in_well <
         std::min({player.garbage_left, state.rules[kGarbageShown], room})) {
    // No hole lies under the one before, so every row has to be dug.
    const int32_t width = player.well.width();
    player.last_hole = (player.last_hole + 1 + player.garbage_rng.below(width - 1)) % width;
    had_room = player.well.raise(player.last_hole) && had_room;
    ++player.garbage_in_well;
  }
  return had_room;
}

void judge_full_wells(State& state) {
  if (state.has_rounds()) return;
  if (state.players[0].topped_out) {
    state.outcome = state.players[1].topped_out ? Outcome::Drawn : Outcome::Lost;
  } else if (state.players[1].topped_out) {
    state.outcome = Outcome::Won;
  }
}

void run_out_of_pieces(State& state) {
  const Rules& rules = state.rules;
  const bool has_goal = rules[kTask] != kNoTask || rules[kGoalLines] > 0 || rules[kGoalGarbage] > 0;
  state.out_of_pieces = true;
  state.outcome = has_goal ? Outcome::Lost : Outcome::Won;
}

void top_out(State& state, uint8_t seat, Tick now, Events& events) {
  Player& player = state.players[seat];
  if (state.rules[kFullWellEmpties] == 0) {
    player.topped_out = true;
    // Where draws are possible, the other well has the rest of this millisecond to fill too.
    if (state.rules[kDraws] == 0) judge_full_wells(state);
    return;
  }
  player.well.empty();
  player.chain = {};
  player.garbage_in_well = 0;
  events.push_back({now, seat, kWellEmptied});
}

void lock_piece(State& state, uint8_t seat, Tick now, Events& events) {
  Player& player = state.players[seat];
  Well& well = player.well;
  const Spin spin = spin_of(well, player.piece, player.flight.last_kick);
  const int32_t faults = finesse_faults(well, player.piece, spin, player.flight.presses);
  player.tally.faults += faults;
  if (faults > 0) events.push_back(piece_event(now, seat, kFaulted, 0, player.piece));
  const Bounds bounds = player.piece.bounds();
  bool had_room = bounds.corner.y + bounds.size.y > 0;

  well.place(player.piece);
  const Well::Rows rows = well.clear_full_rows();
  player.last_lock =
      player.chain.add(rows.size(), spin, !rows.empty() && well.stack_top() == well.height());
  player.last_lock_at = now;
  if (!rows.empty() || spin != Spin::None) {
    player.last_feat = player.last_lock;
    player.last_feat_at = now;
  }
  const int32_t level_before = player.level;
  count_clear(state, player, rows, now);
  announce_lock(player, seat, rows, now, events);
  if (player.level > level_before) events.push_back({now, seat, kLevelRose, player.level});
  send_attack(state, seat, attack_for(player.last_lock), now);
  if (does_task(state.rules[kTask], player)) {
    ++player.tasks_done;
    events.push_back({now, seat, kTaskDone});
  }

  if (at_goal(state.rules, player)) {
    state.reached_goal = true;
    state.outcome = seat == 0 ? Outcome::Won : Outcome::Lost;
    return;
  }
  // Nothing rises during a combo.
  if (rows.empty()) {
    had_room = take_garbage(player, seat, now, events) && had_room;
    had_room = raise_rows_to_dig(state, player) && had_room;
  }
  if (!had_room) top_out(state, seat, now, events);
}

}  // namespace cellcade::blocks
