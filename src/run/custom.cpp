#include "run/custom.h"

#include <algorithm>

namespace cellcade {

CustomLevel CustomLevel::blank(const Entry& game, const Mode& mode) {
  CustomLevel level{&game, &mode, mode.editor->noun.english, {}};
  level.picture.resize(mode.editor->usual);
  return level;
}

CustomLevel CustomLevel::of(const Plan& plan, std::string_view name) {
  CustomLevel level{plan.game, plan.mode, std::string(name), plan.setup.board};
  if (!plan.mode->sandbox) return level;
  const EditorSpec& spec = *plan.mode->editor;
  const Rules& rules = plan.setup.rules;
  level.picture.trim_top();
  level.resize({rules[spec.width_rule], std::max(rules[spec.height_rule], level.picture.height())});
  level.queue = plan.setup.extras[0].letters;
  level.take_options(plan);
  return level;
}

CustomLevel CustomLevel::of(const Entry& game, const Position& position, std::string_view name) {
  Plan plan = Plan::of(game, *std::ranges::find(game.info->modes, true, &Mode::sandbox), 0);
  plan.setup.board = position.board;
  plan.setup.extras[0].letters = position.queue.empty() ? position.placed_pieces : position.queue;
  return of(plan, name);
}

bool is_stored_in_level(const Mode& mode, const Option& option) {
  return mode.sandbox && option.rule != mode.editor->width_rule &&
         option.rule != mode.editor->height_rule;
}

void CustomLevel::resize(Cell size) {
  mode->sandbox ? picture.resize_on_floor(size) : picture.resize(size);
}

void CustomLevel::take_options(const Plan& plan) {
  rules.clear();
  for (const Option* option : plan.changed_options()) {
    const int32_t value = plan.setup.rules[option->rule];
    if (is_stored_in_level(*mode, *option) && option->allows(value)) {
      rules.push_back({option->rule, value});
    }
  }
}

void CustomLevel::rename(std::string_view text) {
  std::string line(take_until(text, '\n'));
  for (char& c : line) c = static_cast<uint8_t>(c) < ' ' ? ' ' : c;
  name = trim(shortened(trim(line), kLongestName));
}

Plan CustomLevel::plan(uint32_t seed) const {
  Plan plan = Plan::of(*game, *mode, seed);
  plan.setup.board = picture;
  if (!mode->sandbox) return plan;
  const EditorSpec& spec = *mode->editor;
  plan.setup.board.trim_top();
  plan.setup.extras[0].letters = queue;
  for (const RuleValue& row : rules) plan.setup.rules[row.rule] = row.value;
  plan.setup.rules[spec.width_rule] = std::clamp(picture.width(), spec.smallest.x, spec.largest.x);
  plan.setup.rules[spec.height_rule] =
      std::clamp(picture.height(), spec.smallest.y, spec.largest.y);
  return plan;
}

bool CustomLevel::is_played_by(const Plan& other) const {
  if (mode != other.mode) return false;
  return mode->sandbox ? plan(other.setup.seed) == other : picture == other.setup.board;
}

MaybeError CustomLevel::problem(int32_t first_line) const {
  if (picture.empty()) return fail(tr("there is no picture"));
  Setup setup = plan(0).setup;
  // The whole picture is checked, so that a fault's row is counted from its top.
  setup.board = picture;
  const MaybeError error = game->check(setup);
  if (!error) return mode->editor->review(setup);
  // The game's subject is a scenario's field, such as "setup.board[3]", which a level does not
  // have.
  Error problem{"", error->cause, error->code, error->row};
  if (error->row >= 0) {
    problem.cause = first_line > 0 ? tr("line %1: %2", first_line + error->row, error->cause)
                                   : tr("row %1: %2", error->row + 1, error->cause);
  }
  return problem;
}

}  // namespace cellcade
