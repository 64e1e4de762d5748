#include "games/blocks/bot/bot.h"

#include <utility>

#include "games/blocks/stepped.h"

namespace cellcade::blocks {
namespace {

struct Skill {
  Effort effort;
  Tick piece_ms;  // it drops no sooner after a piece appears
  Tick key_ms;
};

// By strength; 0 is the best.
constexpr std::array<Skill, 1 + kStrengths> kSkills = {{
    {{28, 6, Style::Attack}, 0, 16},
    {{1, 1, Style::Tidy, 260}, 2600, 260},
    {{3, 2, Style::Tidy, 60}, 1400, 160},
    {{6, 3, Style::Attack, 40}, 1000, 110},
    {{12, 5, Style::Attack}, 640, 65},
    {{28, 6, Style::Attack}, 400, 35},
}};

const Skill& skill_of(const BotRole& role) {
  return kSkills[std::clamp(role.strength, 0, kStrengths)];
}

// How long until gravity brings the piece near the stack, where it can no longer go everywhere.
Tick time_to_spare(const State& state, const Player& player) {
  if (!state.modern() || state.rules[kGravity] == 0) return kMinute;
  const Bounds bounds = player.piece.bounds();
  const int64_t rows = player.well.stack_top() - bounds.corner.y - bounds.size.y - 2;
  return static_cast<Tick>(std::max<int64_t>(rows, 1) * gravity_ns(player.level) / 1'000'000);
}

std::optional<Route> route_to(const State& state, const Player& player, const Target& target) {
  constexpr std::array kModern = {Move::Left, Move::Right, Move::Cw,  Move::Ccw,
                                  Move::Flip, Move::Floor, Move::Down};
  const std::array classic = {Move::Left, Move::Right,
                              player.piece.turning == Turning::Pivot ? Move::Ccw : Move::Cw,
                              Move::Floor, Move::Down};
  const std::span<const Move> moves = state.modern() ? std::span<const Move>(kModern) : classic;
  // Stopping in mid-fall is rarely needed, and makes the search ten times as large.
  const std::optional<Route> plain =
      find_route(player.well, player.piece, target, moves.first(moves.size() - 1));
  return plain ? plain : find_route(player.well, player.piece, target, moves);
}

// For a modern piece, it sets its own soft drop to go one row or all the way.
void press(const State& state, const Player& player, Move move, Pad& pad) {
  constexpr std::array kControls = {kLeft, kRight, kCw, kCcw, kFlip};
  if (move < Move::FarLeft) {
    pad.tap(kControls[static_cast<size_t>(move)]);
    return;
  }
  if (state.modern())
    pad.set(kFirstHandling + kSoftDrop,
            move == Move::Floor ? 0 : std::max(1, player.handling[kSoftDrop]));
  pad.tap(kSoft);
}

}  // namespace

const Choice* Bot::choice(const State& state) const {
  const bool current = piece_number_ == state.players[role_.seat].tally.pieces;
  return current && activity_ == Activity::Typing && choice_.kind != Kind::None ? &choice_
                                                                                : nullptr;
}

void Bot::begin_search(const State& state) {
  const Player& player = state.players[role_.seat];
  Effort effort = skill_of(role_).effort;
  // A classic mode pays for no finery, and a level that leaves no time to think is no place for it.
  constexpr int32_t kLastRoomyLevel = 13;
  if (state.is_race() || !state.modern() || player.level > kLastRoomyLevel)
    effort.style = Style::Tidy;
  if (effort.style == Style::Tidy) effort.beam = std::min(effort.beam, 10);
  effort.beam = std::clamp(time_to_spare(state, player) / (2 * effort.depth), 1, effort.beam);
  effort.noise += 10 * role_.error_percent;
  search_.begin(state, player, effort, ruled_out_, rng_.next());
  activity_ = Activity::Searching;
}

void Bot::begin_piece(const State& state) {
  const Player& player = state.players[role_.seat];
  ruled_out_.clear();
  stuck_ = false;
  const bool is_exercise = state.is_drill() || Solver::suits(state, player);
  slips_ = is_exercise && rng_.below(100) < 2 * role_.error_percent;
  if (state.is_drill()) return;
  if (!is_exercise || slips_) return begin_search(state);
  solver_.begin(state, player);
  activity_ = Activity::Solving;
}

Tick Bot::solve(const State& state, Tick now) {
  constexpr int32_t kNodesPerMs = 6;
  for (int32_t node = 0; node < kNodesPerMs; ++node) {
    if (solver_.advance()) continue;
    if (const std::optional<Placement>& found = solver_.found())
      return settle_on(*found, state, now);
    stuck_ = true;
    begin_search(state);
    break;
  }
  return 1;
}

// It holds a direction until the piece is at the wall, and taps everything else.
Tick Bot::drill(const State& state, Pad& pad) {
  const Player& player = state.players[0];
  const Tick key_ms = skill_of(role_).key_ms;
  for (const Control side : {kLeft, kRight}) {
    if (!pad.holds(side)) continue;
    if (player.well.fits(player.piece.moved({side == kLeft ? -1 : 1, 0}))) return 10;
    pad.hold(side, false);
    return key_ms;
  }
  const Route& keys = state.drill.fewest_keys;
  if (player.flight.presses >= keys.size() || slips_) {
    pad.tap(kHard);
    return key_ms;
  }
  const Move move = keys[player.flight.presses];
  if (move < Move::FarLeft) {
    press(state, player, move, pad);
  } else {
    pad.hold(move == Move::FarLeft ? kLeft : kRight, true);
  }
  return key_ms;
}

Tick Bot::think(const State& state, Tick now, Pad& pad) {
  const Player& player = state.players[role_.seat];
  if (state.between_rounds()) {
    piece_number_ = -1;
    return state.next_round_at - now + 1;
  }
  if (!state.modern() && stepped::sliding_in(state)) {
    pad.tap(kSoft);
    return skill_of(role_).key_ms;
  }
  if (std::exchange(piece_number_, player.tally.pieces) != player.tally.pieces) {
    piece_seen_at_ = now;
    begin_piece(state);
    return 1 + role_.reaction_ms;
  }
  if (state.is_drill()) return drill(state, pad);
  if (activity_ == Activity::Typing) return type(state, now, pad);
  if (activity_ == Activity::Solving) return solve(state, now);
  return search_.advance() ? 1 : settle_on(search_.best(), state, now);
}

Tick Bot::settle_on(const Placement& placement, const State& state, Tick now) {
  const Player& player = state.players[role_.seat];
  activity_ = Activity::Typing;
  placement_ = placement;
  const Cells cells = placement.kind == Kind::None ? Cells{} : cells_of(placement, player.well);
  choice_ = {placement.kind, {cells, placement.spin}};
  // A slow rival seems to think first, and does not only hover before it drops.
  const Skill& skill = skill_of(role_);
  return std::min(skill.piece_ms - 6 * skill.key_ms - (now - piece_seen_at_),
                  time_to_spare(state, player) / 4);
}

// The choice is out of reach, so another is sought, and in the end the piece goes where it is.
Tick Bot::give_up(const State& state, Pad& pad) {
  if (ruled_out_.full() || choice_.kind == Kind::None) {
    pad.tap(state.modern() ? kHard : kSoft);
    return skill_of(role_).key_ms;
  }
  ruled_out_.push_back(placement_);
  begin_search(state);
  return 1;
}

Tick Bot::type(const State& state, Tick now, Pad& pad) {
  const Player& player = state.players[role_.seat];
  const Skill& skill = skill_of(role_);
  const bool hurried = time_to_spare(state, player) < 20 * skill.key_ms || player.level > 9;
  if (choice_.kind != player.piece.kind) {
    if (choice_.kind == Kind::None || player.hold_used) return give_up(state, pad);
    pad.tap(kHold);
    return hurried ? 1 : skill.key_ms;
  }
  const std::optional<Route> route = route_to(state, player, choice_.target);
  if (!route) return give_up(state, pad);
  if (route->empty()) {
    const Tick early = piece_seen_at_ + skill.piece_ms - now;
    if (early > 0 && !player.flight.resting) return std::min(early, skill.key_ms);
    pad.tap(state.modern() ? kHard : kSoft);
    return state.modern() ? 1 : skill.key_ms;
  }
  // The last turn of a spin and the drop go together, as the state does not show a spin in waiting.
  const bool finishes = (hurried && state.modern() && route->size() <= 16) ||
                        (route->size() == 1 && choice_.target.spin != Spin::None);
  for (const Move move : *route) {
    press(state, player, move, pad);
    if (!finishes) return skill.key_ms;
  }
  pad.tap(kHard);
  return std::max(1, std::min(piece_seen_at_ + skill.piece_ms - now, time_to_spare(state, player)));
}

}  // namespace cellcade::blocks
