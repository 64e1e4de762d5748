#include "run/run.h"

#include <algorithm>

namespace cellcade {

Run::Run(Replay log, World world, std::vector<World> keyframes)
    : record_(std::move(log)), world_(std::move(world)), keyframes_(std::move(keyframes)) {
  recall_held();
}

void Run::recall_held() {
  seats_ = {};
  for (const Input& input : record_.inputs) {
    if (plan().is_button(input.control)) seats_[input.seat].held ^= controls_of(input.control);
  }
}

bool Run::accepts(Input input) const {
  return input.seat < kMaxSeats && plan().accepts(input, seats_[input.seat].held);
}

Tick Run::earliest_input() const {
  const Tick last = record_.inputs.empty() ? 0 : record_.inputs.back().at;
  return std::max(last, time() == 0 ? 0 : time() + 1);
}

void Run::submit(Input input) {
  input.at = std::max(input.at, earliest_input());
  advance_to(input.at - 1);
  if (input.seat < kMaxSeats && input.control < kMaxControls && seats_[input.seat].bot) {
    seats_[input.seat] = {seats_[input.seat].held, nullptr, kNever};
    release(input.seat, input.at);
  }
  record_and_apply(input);
}

void Run::record_and_apply(Input input) {
  if (over() || !accepts(input)) return;
  if (plan().is_button(input.control)) seats_[input.seat].held ^= controls_of(input.control);
  record_.inputs.push_back(input);
  world_.apply(input, events_);
  // An input that ends the game also ends its millisecond, which may be due a checksum.
  add_checksum();
}

void Run::advance_to(Tick to) {
  while (time() < to && !over()) {
    let_bots_think();
    const Tick next_thought = std::min(seats_[0].next_thought, seats_[1].next_thought);
    if (!over()) world_.advance(std::min(to, next_thought - 1), events_);
    add_checksum();
  }
}

// Every bot decides before any acts, so that neither seat sees the other's move first.
void Run::let_bots_think() {
  const Tick now = time() + 1;
  FixedVector<Input, 128> inputs;
  for (uint8_t index = 0; index < kMaxSeats; ++index) {
    Seat& seat = seats_[index];
    if (seat.next_thought > now) continue;
    Pad pad(index, seat.held, now);
    seat.next_thought = now + std::clamp(seat.bot->think(world_.machine(), now, pad), 1, kHour);
    for (const Input& input : pad.inputs()) inputs.push_back(input);
  }
  for (const Input& input : inputs) record_and_apply(input);
}

void Run::seat_bot(const BotRole& role) {
  if (plan().game->make_bot == nullptr || role.seat >= plan().seats()) return;
  release(role.seat, earliest_input());
  seats_[role.seat] = {0, plan().game->make_bot(role), time() + 1};
}

void Run::seat_opponent() {
  if (!plan().two_players()) seat_bot({1, plan().option(OptionRole::Strength), plan().setup.seed});
}

bool Run::resting() const {
  if (!world_.resting()) return false;
  const std::optional<uint8_t> turn = world_.status().turn;
  return turn ? !seats_[*turn].bot : !seats_[0].bot && !seats_[1].bot;
}

void Run::add_checksum() {
  if (time() / kChecksumEvery > size_of(record_.checksums)) {
    record_.checksums.push_back(static_cast<uint16_t>(world_.checksum()));
    // Rewinding past the oldest is only slower: it plays from the start.
    constexpr size_t kKeyframesKept = 30;
    if (keyframes_.size() >= kKeyframesKept) keyframes_.erase(keyframes_.begin());
    keyframes_.push_back(world_);
  }
}

void Run::rewind(Tick to) {
  std::vector<Input>& inputs = record_.inputs;
  std::erase_if(keyframes_, [to](const World& world) { return world.time() >= to; });
  world_ = keyframes_.empty() ? World(plan()) : keyframes_.back();
  record_.checksums.resize(time() / kChecksumEvery);
  const auto first_after = [&](Tick at) {
    return std::ranges::upper_bound(inputs, at, {}, &Input::at);
  };
  const auto kept = first_after(time() == 0 ? -1 : time());
  const std::vector<Input> again(kept, first_after(to));
  inputs.erase(kept, inputs.end());
  recall_held();
  ++rewinds_;
  for (const Input& input : again) submit(input);
  advance_to(to);
  events_.clear();
  mark(kUndone);
}

bool Run::can_undo() const {
  const Status status = world_.status();
  return status.undo_to || status.move_began > 0;
}

bool Run::undo() {
  if (!can_undo()) return false;
  if (const std::optional<Tick> before_move = world_.status().undo_to) {
    rewind(*before_move);
    return true;
  }
  rewind(world_.status().move_began - 1);
  rewind(world_.status().move_began);
  return true;
}

void Run::release(uint8_t seat, Tick at) {
  for (uint8_t control = 0; control < kMaxControls; ++control) {
    if (has_control(seats_[seat].held, control)) record_and_apply({at, seat, control, 0});
  }
}

void Run::release_all() {
  for (uint8_t seat = 0; seat < kMaxSeats; ++seat) {
    if (!seats_[seat].bot) release(seat, earliest_input());
  }
}

Replay Run::replay() const {
  Replay replay = record_;
  replay.end = time();
  replay.final_checksum = world_.checksum();
  return replay;
}

}  // namespace cellcade
