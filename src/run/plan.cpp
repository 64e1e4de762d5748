#include "run/plan.h"

namespace cellcade {

namespace {

// Whether the plan has these rules and the usual field. It may be from before a correction.
bool follows(const Plan& plan, const Rules& expected) {
  for (int32_t rule = 0; rule < size_of(plan.info().rules); ++rule) {
    if (plan.setup.rules[rule] != expected[rule] && !plan.predates(rule)) return false;
  }
  return !plan.setup.custom();
}

Rules rules_with(const Plan& plan, const Twist& twist) {
  Rules rules = plan.info().rules_of(*plan.mode);
  for (const RuleValue& row : twist.rules) rules[row.rule] = row.value;
  return rules;
}

}  // namespace

Plan Plan::of(const Entry& game, const Mode& mode, uint32_t seed) {
  Plan plan{&game, &mode, {}};
  plan.setup.seed = seed;
  plan.setup.rules = game.info->rules_of(mode);
  return plan;
}

Plan Plan::with(const Twist& twist) const {
  Plan plan = of(*game, *mode, setup.seed);
  plan.setup.rules = rules_with(*this, twist);
  return plan;
}

Plan Plan::with_players(int32_t people) const {
  Plan plan = *this;
  if (const Option* players = mode->option(OptionRole::Players)) {
    plan.setup.rules[players->rule] = people;
  }
  return plan;
}

Plan Plan::for_online() const {
  Plan plan = with_players(2);
  for (const RuleValue& row : mode->online_rules) plan.setup.rules[row.rule] = row.value;
  return plan;
}

Plan Plan::for_rematch() const {
  Plan plan = *this;
  if (const Option* starter = mode->option(OptionRole::Starter)) {
    plan.setup.rules[starter->rule] = option(OptionRole::Starter) == 1 ? 2 : 1;
  }
  return plan;
}

const Twist* Plan::twist() const {
  for (const Twist& candidate : mode->twists) {
    if (follows(*this, rules_with(*this, candidate))) return &candidate;
  }
  return nullptr;
}

int32_t Plan::option(std::string_view id) const {
  const int32_t index = find_id(mode->options, id);
  return index < 0 ? 0 : setup.rules[mode->options[index].rule];
}

int32_t Plan::option(OptionRole role) const {
  const Option* found = mode->option(role);
  return found == nullptr ? 0 : setup.rules[found->rule];
}

MaybeError Plan::choose(const Option& option, std::string_view value) {
  std::optional<int64_t> number = parse_integer(value);
  for (int32_t place = 0; place < size_of(option.names); ++place) {
    if (same_id(option.names[place].english, value)) number = option.value_at(place);
  }
  if (option.is_switch() && lists_id("on off", value)) number = same_id(value, "on") ? 1 : 0;
  if (number && option.allows(*number)) {
    setup.rules[option.rule] = static_cast<int32_t>(*number);
    return std::nullopt;
  }
  if (option.values.empty()) {
    return fail(tr("%1 is not a whole number from %2 to %3", quote(value), option.min, option.max));
  }
  const std::vector<Message> allowed(option.values.begin(), option.values.end());
  return fail(tr("%1 is not one of %2", quote(value), Message::join(", ", allowed)));
}

std::vector<const Option*> Plan::changed_options() const {
  if (twist() != nullptr) return {};
  const Rules usual = info().rules_of(*mode);
  std::vector<const Option*> changed;
  for (const Option& option : mode->options) {
    if (setup.rules[option.rule] != usual[option.rule]) changed.push_back(&option);
  }
  return changed;
}

bool Plan::predates(int32_t rule) const {
  return info().rules[rule].correction && setup.rules[rule] == info().rules[rule].usual;
}

bool Plan::standard() const {
  if (mode->sandbox) return false;
  Rules expected = info().rules_of(*mode);
  for (const Option& option : mode->options) {
    const int32_t value = setup.rules[option.rule];
    if (!option.unranked && option.allows(value)) expected[option.rule] = value;
  }
  for (const RuleValue& row : mode->online_rules) {
    const bool may_be_online = two_players() || mode->seats == 1;
    if (may_be_online && setup.rules[row.rule] == row.value) expected[row.rule] = row.value;
  }
  return follows(*this, expected) || twist() != nullptr;
}

std::optional<ControlKind> Plan::kind_of(uint8_t control) const {
  if (control >= size_of(info().controls)) return std::nullopt;
  return info().controls[control].kind;
}

bool Plan::accepts(Input input, Controls held) const {
  if (!allows(input) || input.seat >= seats()) return false;
  if (input.control >= kFirstHandling) return true;
  if (!has_control(mode->used_controls(), input.control)) return false;
  return !is_button(input.control) || has_control(held, input.control) != (input.value != 0);
}

bool Plan::allows(Input input) const {
  if (input.seat >= kMaxSeats) return false;
  if (input.control == kSpeedControl) return input.value >= kSlowest && input.value <= kFastest;
  if (input.control == kHeldBeforeControl) {
    return !info().handling.empty() && input.value >= 0 && input.value <= kLongestHeldBefore;
  }
  if (input.control >= kFirstHandling) {
    const int32_t index = input.control - kFirstHandling;
    return index < size_of(info().handling) && info().handling[index].allows(input.value);
  }
  const std::optional<ControlKind> kind = kind_of(input.control);
  return kind && input.value >= 0 && input.value <= highest_value(*kind);
}

}  // namespace cellcade
