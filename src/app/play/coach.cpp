#include "app/play/coach.h"

namespace cellcade {
namespace {

// A lesson stays long enough to be read, and not long enough to nag.
constexpr Tick kShortestLesson = 1500;
constexpr Tick kLongestLesson = 8 * kSecond;

}  // namespace

Coach::Coach(const Plan& plan) : lessons_(plan.mode->lessons) {
  for (const Lesson& it : lessons_) {
    const bool left_out = it.unless_rule >= 0 && plan.setup.rules[it.unless_rule] != 0;
    presses_.push_back(left_out ? it.presses : 0);
  }
}

void Coach::follow(const Run& run) {
  if (lesson() == nullptr) return;
  const std::vector<Input>& inputs = run.log().inputs;
  // A resting game draws nothing, so there a lesson changes only with a move.
  if (run.plan().mode->turn_based && inputs_read_ == size_of(inputs)) return;
  // A rewind makes the log shorter and the run younger.
  inputs_read_ = std::min(inputs_read_, size_of(inputs));
  since_ = std::min(since_, run.time());
  for (; inputs_read_ < size_of(inputs); ++inputs_read_) {
    const Input& input = inputs[inputs_read_];
    if (input.seat != 0 || input.value == 0 || !run.plan().kind_of(input.control)) continue;
    for (int32_t i = 0; i < size_of(lessons_); ++i) {
      if (has_control(lessons_[i].controls, input.control)) ++presses_[i];
    }
  }
  if (run.time() - since_ < (is_learnt(at_) ? kShortestLesson : kLongestLesson)) return;
  since_ = run.time();
  // What the player has found out alone is not taught.
  ++at_;
  while (lesson() != nullptr && is_learnt(at_)) ++at_;
}

}  // namespace cellcade
