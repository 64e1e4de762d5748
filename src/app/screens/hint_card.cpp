// The card that names the mode and its controls, and waits for the first press.
#include "app/input/gestures.h"
#include "app/screens/screens.h"
#include "app/ui/dialog.h"
#include "app/ui/format.h"

namespace cellcade {
namespace {

// The nth of the keys, or with a gamepad in use, of its buttons. Lesser ones are left out.
std::string_view nth_key(std::string_view keys, int32_t n, Device device) {
  while (!keys.empty()) {
    const std::string_view code = take_until(keys, ' ');
    const bool lesser = code.starts_with("Numpad") || code.starts_with("Stick");
    if (is_pad_code(code) == (device == Device::Gamepad) && !lesser && n-- == 0) return code;
  }
  return "";
}

// One line: what the entries do, then their keys, or with touch buttons their faces.
void draw_line(Dialog& dialog, const Screen& screen, std::string_view hint,
               std::span<const Bindable> entries) {
  const Arcade& arcade = screen.arcade;
  std::vector<Cap> caps;
  size_t first_choices = 0;
  for (const int32_t n : {0, 1}) {
    for (const Bindable& entry : entries) {
      const std::string_view code = nth_key(entry.keys, n, arcade.page.device);
      if (arcade.by_touch() && n == 0) caps.push_back({entry.label, face_of(*entry.binding)});
      if (!arcade.by_touch() && !code.empty()) caps.push_back(cap_of(code, arcade.settings));
    }
    if (n == 0) first_choices = caps.size();
  }
  if (caps.empty()) return;
  Box row = dialog.row(dialog.cramped() ? 20 : 24);
  if (!dialog.drawing()) return;
  std::string spoken = concat(hint, ":");
  for (const Cap& cap : caps) spoken += concat(" ", cap.label);
  screen.ui.twins().add(hint, {Role::Text, row, arcade.by_touch() ? std::string(hint) : spoken});
  for (size_t i = caps.size(); i-- > 0;) {
    draw_cap(screen.ui, row, caps[i]);
    if (i == first_choices || i == 0) cut_right(row, kGap);
  }
  screen.ui.lettering(row, hint, {kNote.size});
}

void draw_lines(Dialog& dialog, const Screen& screen, const Plan& plan) {
  const bool touch = screen.arcade.by_touch();
  const Keymap keymap = keymap_of(&plan, screen.arcade.settings);
  std::span<const Bindable> rest = keymap;
  while (rest[0].binding != nullptr) {
    const Binding& first = *rest[0].binding;
    size_t count = 1;
    while (rest[count].binding != nullptr &&
           same_id(rest[count].binding->hint.english, first.hint.english))
      ++count;
    const bool on_screen = face_of(first) != Face::Menu && first.seat == 0;
    if (!first.hint.empty() && (!touch || on_screen))
      draw_line(dialog, screen, first.hint.english, rest.first(count));
    rest = rest.subspan(count);
  }
  if (touch || dialog.cramped()) return;
  // What is left is pause, restart, rewind and mute, and then perhaps undo and hint.
  if (plan.mode->undo) draw_line(dialog, screen, "Undo, hint", rest.last(2));
  const std::string_view own = plan.mode->pause_key;
  Bindable pause = rest[0];
  pause.keys = concat(own, own.empty() ? "" : " ", pause.keys, " Escape");
  draw_line(dialog, screen, "Pause", {&pause, 1});
  const bool on_pad = screen.arcade.page.device == Device::Gamepad;
  draw_line(dialog, screen, on_pad ? "Restart" : "Restart, rewind",
            rest.subspan(1, on_pad ? 1 : 2));
  draw_line(dialog, screen, "Mute", rest.subspan(3, 1));
}

void draw_options(Dialog& dialog, const Screen& screen, const Plan& plan) {
  for (int32_t index = 0; index < size_of(plan.mode->options); ++index) {
    const Option& option = plan.mode->options[index];
    if (option.id == "strength" && plan.two_players()) continue;
    if (!plan.setup.board.empty() && !lists_id("strength players", option.id)) continue;
    const Box row = dialog.row(kTouchTarget);
    if (!dialog.drawing()) continue;
    draw_option(screen.ui, row, plan, index, screen.arcade.settings.highest(plan, option),
                Verb::SetOption);
  }
}

// Whatever else may be done before the first press.
void draw_buttons(Dialog& dialog, const Arcade& arcade, bool modal) {
  const Session& session = *arcade.session();
  const Plan& plan = session.plan();
  const auto open = [&](std::string_view label, const Record* record, Purpose purpose) {
    if (record == nullptr || !record->has_replay || session.ghost || session.filing.id.empty())
      return Button{};
    return Button{label, {Verb::OpenRecord, record->handle, purpose}};
  };
  const RecordList best = arcade.records.best(plan, 1);
  const Button resume =
      open("Continue", arcade.records.saved(plan, session.filing.pinned), Purpose::Continue);
  // The best run has a seed of its own.
  const bool may_race = !best.empty() && !session.filing.pinned;
  const Button other = is_own_level(plan) && !arcade.page.one_game
                           ? Button{"Edit", Verb::EditField}
                           : open("Race best", may_race ? best[0] : nullptr, Purpose::Race);
  const bool on_pad = arcade.page.device == Device::Gamepad;
  const Button start{.label = "Start",
                     .action = Verb::Begin,
                     .accent = plan.info().accent,
                     .first = on_pad,
                     .key = on_pad ? "with focus" : ""};
  dialog.buttons({start,
                  resume,
                  other,
                  {modal && !arcade.page.one_game ? "Games" : "", Verb::Leave, Ink::None,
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
  const bool touch = screen.arcade.by_touch();
  const bool gestures = touch && !screen.arcade.shows_pad();
  const Scheme scheme = scheme_of(plan);
  const std::string occasion = occasion_of(session);
  const bool has_options = !plan.mode->options.empty() && occasion.empty();
  bool modal = false;
  const auto body = [&](Dialog& dialog) {
    dialog.title(title_of(plan));
    if (!occasion.empty()) dialog.note(occasion, plan.info().accent);
    // Touch buttons explain themselves better than keys do.
    if (!is_own_level(plan) && (!dialog.cramped() || (touch && !has_options && !gestures)))
      dialog.note(plan.mode->summary.english);
    if (has_options) draw_options(dialog, screen, plan);
    const bool low = screen.area.h < 380 && (has_options || !occasion.empty());
    const bool roomy = !dialog.cramped();
    if (gestures ? roomy || !low : touch && roomy && scheme <= Scheme::Swipes) {
      dialog.note(plan.mode->touch_help.english, Ink::Text);
    } else if (!gestures && (roomy || (!touch && !low))) {
      draw_lines(dialog, screen, plan);
    }
    const bool by_keys = !touch && screen.arcade.page.device != Device::Gamepad;
    if (by_keys && roomy && scheme == Scheme::Aim) dialog.note(plan.mode->mouse_help.english);
    draw_buttons(dialog, screen.arcade, modal);
  };
  // A card that is too tall for the stage takes the whole screen.
  modal = stage.w < 260 || !Dialog::fits(screen.ui, stage, kHintWidth, body);
  Dialog::show(screen.ui, modal ? screen.area.inset(6) : stage, kHintWidth, modal ? "Ready" : "",
               body);
}

}  // namespace cellcade
