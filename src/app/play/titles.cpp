#include "app/play/titles.h"

namespace cellcade {

Message title_of(const Plan& plan) { return join(" · ", plan.info().title, plan.mode->title); }

Message value_name(const Option& option, int32_t value) {
  if (option.is_switch()) return value != 0 ? tr("On") : tr("Off");
  if (option.reading != nullptr) return option.reading(value);
  return option.names.empty() ? Message(value) : Message(option.name_of(value));
}

Message setting_name(const Option& option, int32_t value) {
  if (option.is_switch() && value != 0) return option.label;
  const Message name = value_name(option, value);
  return option.names.empty() ? join(" ", option.label, name) : name;
}

Message options_of(const Plan& plan) {
  if (const Twist* twist = plan.twist()) return twist->title;
  std::vector<Message> parts;
  for (const Option* option : plan.changed_options()) {
    parts.push_back(setting_name(*option, plan.setup.rules[option->rule]));
  }
  return Message::join(" · ", std::move(parts));
}

Message full_title_of(const Plan& plan) {
  // A sandbox has too many options for a title.
  return join(" · ", title_of(plan), plan.mode->sandbox ? Message() : options_of(plan));
}

Figure main_figure(const Status& status) {
  return status.figures.empty() ? Figure{"score", tr("Score"), status.score} : status.figures[0];
}

Phrase headline_of(const Plan& plan, const World& world, Viewer viewer) {
  const bool won = world.outcome(viewer) == Outcome::Won;
  if (world.outcome() == Outcome::Drawn) return tr("A draw");
  if (const Phrase own = world.status(viewer).headline; !own.empty()) return own;
  if (plan.two_players() && world.over()) {
    if (viewer.online) return won ? tr("You win") : tr("You lose");
    return won ? tr("Player 1 wins") : tr("Player 2 wins");
  }
  return won ? tr("You win") : tr("Game over");
}

Message label_of(const Figure& figure) {
  if (figure.seat < 0 || figure.named) return figure.label;
  return join(" · ", tr("P%1", figure.seat + 1), figure.label);
}

}  // namespace cellcade
