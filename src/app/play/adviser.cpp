#include "app/play/adviser.h"

#include <utility>

namespace cellcade {

void Adviser::toggle(const Run& run) {
  on_ = !on_;
  start_again(run);
}

void Adviser::start_again(const Run& run) {
  bot_ = on_ && !run.plan().mode->turn_based ? run.plan().game->make_bot({}) : nullptr;
  next_thought_ = run.time();
  hint_ = {};
  hinted_state_.reset();
  follow(run);
}

void Adviser::follow(const Run& run) {
  const Machine& machine = run.world().machine();
  if (on_ && run.plan().mode->turn_based) {
    Digest state;
    machine.digest(state);
    if (std::exchange(hinted_state_, state.value()) != state.value()) {
      hint_ = run.over() ? Hint() : machine.hint();
    }
  }
  while (bot_ && next_thought_ < run.time()) {
    Pad unused(0, 0, next_thought_);
    next_thought_ += std::max(1, bot_->think(machine, next_thought_, unused));
  }
}

void Adviser::draw(const World& world, Scene& scene) const {
  if (bot_) bot_->advise(world.machine(), scene);
}

}  // namespace cellcade
