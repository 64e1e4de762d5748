#include "run/plan.h"

namespace cellcade {

Plan Plan::of(const Entry& game, const Mode& mode, uint32_t seed) {
  Plan plan{&game, &mode, {}};
  plan.setup.seed = seed;
  plan.setup.rules = game.info->rules_of(mode);
  return plan;
}

bool Plan::standard() const {
  Rules expected = info().rules_of(*mode);
  for (const Option& option : mode->options) {
    const int32_t value = setup.rules[option.rule];
    if (value >= option.min && value <= option.max) expected[option.rule] = value;
  }
  return setup.rules == expected && !setup.custom();
}

bool Plan::is_button(uint8_t control) const {
  return control < size_of(info().controls) && !info().controls[control].axis;
}

bool Plan::allows(Input input) const {
  if (input.seat >= kMaxSeats) return false;
  if (input.control == kSpeedControl) return input.value >= kSlowest && input.value <= kFastest;
  if (input.control >= kFirstHandling) {
    const int32_t index = input.control - kFirstHandling;
    return index < size_of(info().handling) && info().handling[index].allows(input.value);
  }
  return input.control < size_of(info().controls) && input.value >= 0 &&
         input.value <= (is_button(input.control) ? 1 : kAxisRange);
}

}  // namespace cellcade
