// Writes the markup that puts a game on another page.
#include "app/screens/screens.h"
#include "app/ui/dialog.h"

namespace cellcade {
namespace {

struct SwitchRow {
  const char* label;
  std::string_view names;
};

// In the order of Embedding::Switch.
constexpr auto kSwitchRows = std::to_array<SwitchRow>(
    {{"Other games", "Off|On"}, {"Demo", "Off|On"}, {"Markup", "Iframe|Element"}});

void draw_row(const Screen& screen, Box box, int32_t index) {
  Ui& ui = screen.ui;
  const Catalog catalog = screen.arcade.catalog;
  const Embedding& embedding = screen.arcade.embedding;
  const Plan& plan = embedding.plan;
  const auto game = static_cast<int32_t>(plan.game - catalog.data());
  const auto mode = static_cast<int32_t>(plan.mode - plan.info().modes.data());
  const int32_t options = size_of(plan.mode->options);
  const auto turn = [&](int32_t by) {
    const int32_t games = size_of(catalog);
    const int32_t modes = size_of(plan.info().modes);
    return index == 0 ? Action(Verb::EmbedMode, (game + by + games) % games, 0)
                      : Action(Verb::EmbedMode, game, (mode + by + modes) % modes);
  };
  if (index < 2) {
    const char* label = index == 0 ? "Game" : "Mode";
    draw_row_label(ui, box, label);
    ui.stepper(box, label, index == 0 ? plan.info().title.english : plan.mode->title.english,
               turn(-1), turn(1), plan.info().accent);
  } else if (index < 2 + options) {
    draw_option(ui, box, plan, index - 2, plan.mode->options[index - 2].max, Verb::EmbedOption);
  } else {
    const int32_t which = index - 2 - options;
    draw_row_label(ui, box, kSwitchRows[which].label);
    draw_radios(ui, box, kSwitchRows[which].label, kSwitchRows[which].names,
                {Verb::EmbedSwitch, which}, embedding.on[which] ? 1 : 0);
  }
}

}  // namespace

void draw_embed(const Screen& screen) {
  const Arcade& arcade = screen.arcade;
  const int32_t count = 2 + size_of(arcade.embedding.plan.mode->options) + Embedding::kSwitches;
  const bool wide = screen.area.w >= 640;
  Dialog::show(screen.ui, screen.area, wide ? 720 : 420, "Embed", [&](Dialog& dialog) {
    dialog.title("Embed", Ink::Text, true);
    const float height = (wide ? 4.0F : 8) * kListPitch - 6;
    const bool low = screen.area.h < 440;
    const Box body = dialog.rest(std::min(height, 244.0F), height, low ? 2 : 3);
    for (const auto& [index, box] : lay_out_list(screen, body, dialog.drawing() ? count : 0)) {
      draw_row(screen, box, index);
    }
    const Box snippet = dialog.row(low ? kTouchTarget : 2 * kTouchTarget);
    Box row = dialog.row(kTouchTarget);
    if (!dialog.drawing()) return;
    screen.ui.field(snippet, "Snippet", arcade.embedding.snippet(arcade.page.address), {});
    screen.ui.button(cut_right(row, 120, kGap), {"Copy", Verb::CopySnippet, Ink::Cyan});
    screen.ui.label(row, arcade.parcel.outcome, {kNote.size, Ink::Green}, Align::Left, Role::Alert);
  });
}

}  // namespace cellcade
