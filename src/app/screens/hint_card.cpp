// The card that names the mode and its controls, and waits for the first press.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"
#include "app/ui/format.h"
#include "app/ui/icons.h"

namespace cellcade {
namespace {

constexpr float kCap = 24;

// Draws a key at the right of the row and takes its room.
void draw_cap(Ui& ui, Box& row, Face face, std::string_view label) {
  const Type type{kCaption.size, Ink::Text, true};
  const Box cap =
      cut_right(row, face == Face::Label ? std::max(kCap, ui.width_of(label, type) + 12) : kCap, 3);
  Ui::panel(cap, 6, Ink::Line);
  if (face == Face::Label) {
    ui.lettering(cap, label, type, Align::Centre);
  } else {
    draw_icon(face, cap.centre(), 12, colour_of(Ink::Text));
  }
}

// Returns the key's name in words.
std::string_view draw_key(Ui& ui, Box& row, std::string_view code) {
  constexpr std::array<std::string_view, 4> kArrows = {"ArrowLeft", "ArrowRight", "ArrowUp",
                                                       "ArrowDown"};
  for (int32_t i = 0; i < size_of(kArrows); ++i) {
    if (code != kArrows[i]) continue;
    draw_cap(ui, row, static_cast<Face>(static_cast<int32_t>(Face::Left) + i), "");
    return code.substr(5);
  }
  if (code.starts_with("Key")) code.remove_prefix(3);
  if (code.starts_with("Shift")) code = "Shift";
  if (code == "Escape") code = "Esc";
  draw_cap(ui, row, Face::Label, code);
  return code;
}

std::string_view nth_key(std::string_view keys, int32_t n) {
  for (; n > 0; --n) take_until(keys, ' ');
  const std::string_view code = take_until(keys, ' ');
  return code.starts_with("Numpad") ? "" : code;
}

// One line: what the bindings do, then their keys, or with touch buttons their faces.
void draw_line(Dialog& dialog, const Screen& screen, std::span<const Binding> bindings) {
  Box row = dialog.row(dialog.cramped() ? kCap - 4 : kCap);
  if (!dialog.drawing()) return;
  Ui& ui = screen.ui;
  const Box whole = row;
  std::string spoken;
  for (const int32_t n : {1, 0}) {
    const float before = row.w;
    for (size_t i = bindings.size(); i-- > 0;) {
      const Binding& binding = bindings[i];
      if (screen.arcade.shows_pad()) {
        if (n == 0)
          draw_cap(ui, row, has_button(binding.face) ? binding.face : Face::Label, binding.label);
      } else if (const std::string_view code = nth_key(binding.keys, n); !code.empty()) {
        spoken = concat(" ", draw_key(ui, row, code), spoken);
      }
    }
    if (row.w < before) cut_right(row, kGap);
  }
  ui.lettering(row, bindings[0].hint, {kNote.size});
  ui.twins().add(bindings[0].hint,
                 {Role::Text, whole, concat(bindings[0].hint, spoken.empty() ? "" : ":", spoken)});
}

void draw_lines(Dialog& dialog, const Screen& screen, const Plan& plan) {
  const bool touch = screen.arcade.shows_pad();
  for (Bindings rest = plan.bindings(); !rest.empty();) {
    size_t count = 1;
    while (count < rest.size() && rest[count].hint == rest[0].hint) ++count;
    const bool on_screen = rest[0].face != Face::Menu && rest[0].seat == 0;
    if (!rest[0].hint.empty() && (!touch || on_screen))
      draw_line(dialog, screen, rest.first(count));
    rest = rest.subspan(count);
  }
  if (touch || dialog.cramped()) return;
  if (plan.mode->coached) {
    constexpr auto kTools = std::to_array<Binding>(
        {{0, "", Face::Label, "KeyU", "Undo, hint"}, {0, "", Face::Label, "KeyH"}});
    draw_line(dialog, screen, kTools);
  }
  const std::string_view own = plan.mode->pause_key;
  const std::string keys = concat(own.empty() ? "KeyP" : own, " Escape");
  draw_line(dialog, screen, std::array{Binding{0, "", Face::Label, keys, "Pause"}});
  draw_line(dialog, screen,
            std::to_array<Binding>({{0, "", Face::Label, "KeyR", "Restart, rewind"},
                                    {0, "", Face::Label, "Backspace"}}));
}

void draw_options(Dialog& dialog, const Arcade& arcade, const Plan& plan) {
  for (int32_t index = 0; index < size_of(plan.mode->options); ++index) {
    const Option& option = plan.mode->options[index];
    if (option.id == "strength" && plan.two_players()) continue;
    if (!plan.setup.board.empty() && !lists_id("strength players", option.id)) continue;
    const int32_t value = plan.setup.rules[option.rule];
    const int32_t highest = arcade.settings.highest(plan, option);
    const std::string_view name = option.name_of(value);
    dialog.stepper(option.label, name.empty() ? concat(value) : std::string(name),
                   {value > option.min ? Verb::SetOption : Verb::None, index, value - 1},
                   {value < highest ? Verb::SetOption : Verb::None, index, value + 1});
  }
}

// Whatever else may be done before the first press.
void draw_buttons(Dialog& dialog, const Arcade& arcade, bool modal) {
  const Session& session = *arcade.session();
  const Plan& plan = session.plan();
  const auto open = [&](std::string_view label, const Record* record, Purpose purpose) {
    if (record == nullptr || !record->has_replay || session.ghost || session.filing.id.empty())
      return Button{};
    return Button{label, {Verb::OpenRecord, arcade.records.index_of(*record), purpose}};
  };
  const Records::List best = arcade.records.best(plan, 1);
  const Button resume =
      open("Continue", arcade.records.saved(plan, session.filing.pinned), Purpose::Continue);
  // The best run has a seed of its own.
  const bool may_race = !best.empty() && !session.filing.pinned;
  const Button other = is_own_level(plan)
                           ? Button{"Edit", Verb::EditField}
                           : open("Race best", may_race ? best[0] : nullptr, Purpose::Race);
  dialog.buttons({{"Start", Verb::Begin, plan.info().accent},
                  resume,
                  other,
                  {modal ? "Games" : "", Verb::Leave, Ink::None,
                   resume.label.empty() && other.label.empty() ? Face::Label : Face::Close}});
}

// What makes this run special, if anything does.
std::string occasion_of(const Session& session) {
  if (session.ghost) {
    const std::optional<int32_t> result = session.ghost->result;
    return concat("Race the ghost",
                  result ? concat(" and beat ", format_result(*session.plan().mode, *result)) : "",
                  ".");
  }
  return session.filing.daily ? "Today's challenge: the same for everybody." : "";
}

}  // namespace

void draw_hint(const Screen& screen, Box stage) {
  const Session& session = *screen.arcade.session();
  const Plan& plan = session.plan();
  const bool touch = screen.arcade.shows_pad();
  const std::string occasion = occasion_of(session);
  const bool has_options = !plan.mode->options.empty() && occasion.empty();
  bool modal = false;
  const auto body = [&](Dialog& dialog) {
    dialog.title(title_of(plan));
    if (!occasion.empty()) dialog.note(occasion, plan.info().accent);
    // Touch buttons explain themselves better than keys do.
    if (!is_own_level(plan) && (!dialog.cramped() || (touch && !has_options)))
      dialog.note(plan.mode->summary);
    if (has_options) draw_options(dialog, screen.arcade, plan);
    const bool low = screen.area.h < 380 && (has_options || !occasion.empty());
    if (!dialog.cramped() || (!touch && !low)) draw_lines(dialog, screen, plan);
    draw_buttons(dialog, screen.arcade, modal);
  };
  // A card that is too tall for the stage takes the whole screen.
  modal = stage.w < 260 || !Dialog::fits(screen.ui, stage, kHintWidth, body);
  Dialog::show(screen.ui, modal ? screen.area.inset(6) : stage, kHintWidth, modal ? "Ready" : "",
               body);
}

}  // namespace cellcade
