#include "app/screens/game/option_section.h"

#include "app/play/titles.h"

namespace cellcade {
namespace {

int32_t default_of(const Plan& plan, const Option& option) {
  return plan.info().rules_of(*plan.mode)[option.rule];
}

Options changed_among(const Plan& plan, Options options) {
  std::erase_if(options,
                [&](const Option* it) { return plan.option(it->id) == default_of(plan, *it); });
  return options;
}

class SectionScreen final : public DialogScreen {
 public:
  SectionScreen(Context& app, Plan plan, Options options, OnOption on_choice)
      : DialogScreen(app),
        plan_(std::move(plan)),
        options_(std::move(options)),
        on_choice_(std::move(on_choice)) {}

  Message name() const override { return options_[0]->section; }

  void draw_dialog(Ui& ui) override {
    Dialog dialog(ui, {.name = name(), .width = 460, .accent = accent_of(plan_.info())});
    if (dialog.title(name(), false)) close();
    dialog.begin_body();
    for (const Option* option : options_) {
      if (const std::optional<int32_t> value = draw_option(ui, plan_, *option))
        choose(*option, *value);
      const Phrase warning = option->unranked ? tr("A practice run sets no record.") : Phrase();
      draw_note(ui, join(" ", option->note, warning), option->is_switch());
    }
    dialog.begin_footer();
    const Row row(ui, "actions");
    if (ui.button({.label = tr("OK"), .accent = accent_of(plan_.info()), .first = true})) close();
    const Options changed = changed_among(plan_, options_);
    if (!ui.button({.label = tr("Reset"), .enabled = !changed.empty()})) return;
    for (const Option* option : changed) choose(*option, default_of(plan_, *option));
  }

 private:
  void choose(const Option& option, int32_t value) {
    plan_.setup.rules[option.rule] = value;
    on_choice_(option, value);
  }

  Plan plan_;
  Options options_;
  OnOption on_choice_;
};

}  // namespace

std::vector<Message> value_names(const Option& option) {
  std::vector<Message> names;
  names.reserve(option.count());
  for (int32_t place = 0; place < option.count(); ++place) {
    names.push_back(value_name(option, option.value_at(place)));
  }
  return names;
}

std::optional<int32_t> draw_option(Ui& ui, const Plan& plan, const Option& option) {
  const int32_t value = plan.setup.rules[option.rule];
  const Ink accent = accent_of(plan.info());
  if (option.is_switch()) {
    bool on = value != 0;
    return ui.checkbox(option.label, on) ? std::optional(on ? 1 : 0) : std::nullopt;
  }
  if (option.reading != nullptr) {
    return ui.slider(
        {option.label, option.reading(value), value, option.min, option.max, option.step, accent});
  }
  const auto place = ui.choices(option.label, value_names(option), option.place_of(value), accent);
  return place ? std::optional(option.value_at(*place)) : std::nullopt;
}

void draw_note(Ui& ui, const Message& note, bool under_checkbox) {
  if (note.empty()) return;
  // With no gap above it and two below, it cannot be taken for the next option's.
  Box place = ui.peek(0).moved({0, -kGap});
  if (under_checkbox) cut_left(place, kTouchTarget, 12);
  place.h = ui.height_of(note, kCaption, place.w);
  ui.at(place).text(note, kCaption);
  ui.reserve(0);
}

void section_button(Ui& ui, Context& app, const Plan& plan, const Options& options,
                    OnOption on_choice) {
  if (options.empty()) return;
  constexpr int32_t kMostNamed = 2;
  const Options changed = changed_among(plan, options);
  std::vector<Message> names;
  for (const Option* option : changed) {
    if (size_of(names) < kMostNamed)
      names.push_back(setting_name(*option, plan.option(option->id)));
  }
  const int32_t unnamed = size_of(changed) - size_of(names);
  const Message chosen =
      join(" +", Message::join(", ", std::move(names)), unnamed > 0 ? Message(unnamed) : Message());
  if (ui.button({.label = join(": ", options[0]->section, chosen),
                 .key = "section",
                 .opens_list = true})) {
    app.open<SectionScreen>(plan, options, std::move(on_choice));
  }
}

}  // namespace cellcade
