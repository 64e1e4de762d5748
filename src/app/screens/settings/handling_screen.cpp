#include "app/screens/settings/handling_screen.h"

#include "app/screens/game/option_section.h"
#include "app/screens/pictures.h"

namespace cellcade {
namespace {

// Cuts two columns of buttons off the left of `room`, and one off its right. The bindings fill the
// columns in order, so they must begin with the three arrows. The other buttons make a row above
// the arrows, or are left out if there is no height for it.
PadLayout cut_buttons(Box& room, std::span<const Binding> bindings) {
  constexpr float kSpace = 4;
  constexpr float kTallest = 72;
  const std::array columns = {cut_left(room, kSmallestPadButton, kSpace),
                              cut_left(room, kSmallestPadButton, kSpace),
                              cut_right(room, kSmallestPadButton, kSpace)};
  const bool has_two_rows = room.h >= 2 * kTouchTarget + kSpace;
  const float height = std::min(has_two_rows ? (room.h - kSpace) / 2 : room.h, kTallest);
  PadLayout pad;
  for (int32_t index = 0; index < size_of(bindings); ++index) {
    const bool is_arrow = bindings[index].is_arrow();
    if (bindings[index].offer != Offer::Button || !(is_arrow || has_two_rows)) continue;
    const Box box = centred(columns[pad.keys.size() % columns.size()], kSmallestPadButton, height);
    const float shift = has_two_rows ? (height + kSpace) / 2 : 0;
    pad.keys.push_back({index, box.moved({0, is_arrow ? shift : -shift})});
  }
  return pad;
}

}  // namespace

const Entry* game_with_handling(const Context& app) {
  const auto has_handling = [](const Entry& game) { return game.info->trial != nullptr; };
  if (has_handling(*app.recent_game)) return app.recent_game;
  const auto found = std::ranges::find_if(app.site.games(), has_handling);
  return found != app.site.games().end() && !app.url.one_game ? &found->get() : nullptr;
}

HandlingScreen::HandlingScreen(Context& app, const Entry& game)
    : DialogScreen(app),
      trial_(app.clock, app.data, Run(Plan::of(game, *game.info->trial, app.data.random_seed())),
             {RunKind::Trial}),
      controller_(trial_, app.held, app.data.settings, app.clock) {
  trial_.apply_handling();
}

void HandlingScreen::advance(double stamp_ms) { trial_.advance(stamp_ms, kFullSpeed); }

// A gamepad's buttons and direction pad are needed for the widgets, so only its stick plays here.
bool HandlingScreen::on_key(const KeyPress& key) {
  const Binding* binding = key.code.starts_with("Pad") ? nullptr : controller_.binding_for(key);
  if (binding != nullptr) controller_.press_key(key, *binding);
  return binding != nullptr;
}

void HandlingScreen::set(const HandlingInfo& handling, int32_t value) {
  app_.data.settings.keep_handling(trial_.plan().info(), handling,
                                   std::clamp(value, handling.min, handling.max));
  trial_.apply_handling();
  if (Session* session = app_.stack.session()) session->apply_handling();
}

void HandlingScreen::draw_dialog(Ui& ui) {
  const Info& info = trial_.plan().info();
  Dialog dialog(ui, {name(), 480});
  if (dialog.title(name())) close();
  dialog.begin_body();
  std::vector<Message> defaults;
  for (const HandlingInfo& handling : info.handling) {
    if (handling.usual == 0) continue;
    draw_value(ui, handling);
    defaults.push_back(tr("%1 ms", handling.usual));
  }
  ui.text(tr("0 is instant. The defaults are %1. Try it here, with your keys or these buttons.",
             Message::join(", ", std::move(defaults))));
  // Those that are off by default are for experts, so each says what it does.
  for (const HandlingInfo& handling : info.handling) {
    if (handling.usual != 0) continue;
    draw_value(ui, handling);
    draw_note(ui, handling.note, handling.max == 1);
  }
  if (ui.button({.label = tr("Reset to the defaults"),
                 .enabled = app_.data.settings.has_own_handling(info)})) {
    for (const HandlingInfo& handling : info.handling) set(handling, handling.usual);
  }
  dialog.begin_footer();
  draw_trial(ui, ui.reserve(std::clamp(ui.viewport().safe.h - 400, 64.0F, 170.0F)));
}

void HandlingScreen::draw_value(Ui& ui, const HandlingInfo& handling) {
  const Info& info = trial_.plan().info();
  const int32_t value = app_.data.settings.handling(info, handling);
  if (handling.max == 1) {
    if (bool on = value != 0; ui.checkbox(handling.label, on)) set(handling, on ? 1 : 0);
    return;
  }
  const Message reading = value == 0 && handling.usual == 0 ? tr("Off") : tr("%1 ms", value);
  const Row row(ui, handling.id, 4);
  if (const auto slid = ui.slider({handling.label, reading, value, handling.min,
                                   std::max(value, handling.slider_max), 1, accent_of(info)})) {
    set(handling, *slid);
  }
  if (ui.button({tr("%1: less", handling.label), Ink::None, Icon::Minus})) set(handling, value - 1);
  if (ui.button({tr("%1: more", handling.label), Ink::None, Icon::Plus})) set(handling, value + 1);
}

void HandlingScreen::draw_trial(Ui& ui, Box row) {
  const Box whole = row;
  buttons_.draw(ui, cut_buttons(row, trial_.plan().bindings()));
  scene_.clear();
  trial_.world().draw(scene_);
  const PaneSlot slot = fit_pane(scene_.panes()[0], row, ui.viewport().scale);
  draw_flat(ui, scene_, slot);
  ui.twins().add("trial", {Role::Image, slot.cells, tr("Trial field")});
  // The buttons have moved the cursor, and the dialog measures its height from that.
  ui.at(whole).reserve(whole.h);
}

}  // namespace cellcade
