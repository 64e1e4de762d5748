#include "app/screens/share/embed_screen.h"

#include <cmath>

#include "app/host/share_item.h"
#include "app/screens/game/plan_pickers.h"
#include "app/screens/launch.h"

namespace cellcade {
namespace {

// From this width on, the preview stands beside the choices.
constexpr float kAbreastFrom = 740;
// Beside the choices, it is about as tall as they are.
constexpr float kTallestPreview = 408;

std::optional<Rgb> colour_in(std::string_view text) {
  const Result<Rgb> colour = parse_colour(text);
  return colour ? std::optional(*colour) : std::nullopt;
}

// A field for hex digits, and a well for picking the same by eye. Returns whether either has
// changed the text.
bool edit_colour(Ui& ui, const Message& label, std::string& text) {
  ui.label_next(label);
  Box line = ui.peek(kTouchTarget);
  const Box well = cut_right(line, kTouchTarget, 4);
  std::optional<std::string> edited = ui.at(line).field(label, text);
  const std::optional<Rgb> shown = colour_in(text);
  if (const auto picked = ui.at(well).colour_well(tr("%1: pick a colour", label), shown)) {
    edited = picked;
  }
  if (edited) text = *edited;
  if (!shown && !trim(text).empty()) {
    ui.text(tr("A colour is six hex digits, such as ff8800."), kNote.in(Ink::Yellow));
  }
  return edited.has_value();
}

}  // namespace

EmbedScreen::EmbedScreen(Context& app)
    : DialogScreen(app), snippet_{plan_at_hand(app), app.data.leaderboards.group()} {}

void EmbedScreen::on_shared(msg::ShareOutcome outcome) { outcome_ = describe(outcome); }

void EmbedScreen::draw_dialog(Ui& ui) {
  const bool on_disk = app_.host.address.starts_with("file:");
  const Box safe = ui.viewport().safe;
  const bool abreast = safe.w >= kAbreastFrom && !on_disk;
  Dialog dialog(ui, {name(), abreast ? 860.0F : 600});
  if (dialog.title(name())) close();
  dialog.begin_body();
  if (on_disk) {
    ui.text(tr("This copy is a file on your device, which other people's browsers cannot load. Put "
               "it on a website, and open Embed there."),
            kBody);
    return;
  }
  {
    Grid columns(ui, "columns", abreast ? 2 : 1, abreast ? 24 : kGap, abreast ? 0.64F : 0);
    columns.next();
    draw_plan_pickers(ui, app_, snippet_.plan, false,
                      [this](const Plan& chosen) { snippet_.plan = chosen; });
    // On a narrow screen it stands just above the colours, so that both can be seen at once.
    if (!abreast) draw_preview(ui, safe.h * 0.3F);
    draw_look(ui);
    draw_markup_choices(ui);
    if (abreast) {
      columns.next();
      draw_preview(ui, std::min(kTallestPreview, safe.h - 160));
    }
  }
  const std::string markup = snippet_.markup(app_.host.address);
  ui.output(tr("Snippet"), markup, 400);

  dialog.begin_footer();
  if (markup == copied_) ui.text(outcome_, kStrong.in(Ink::Green), Align::Left, Role::Alert);
  if (ui.button({tr("Copy"), Ink::Accent})) {
    copied_ = markup;
    outcome_ = {};
    app_.outbox.send(msg::Share{msg::ShareWay::Copy, markup});
  }
}

void EmbedScreen::draw_look(Ui& ui) {
  SiteColours& colours = snippet_.branding.colours;
  edit_colour(ui, tr("Accent"), accent_);
  if (edit_colour(ui, tr("Background"), background_)) colours.transparent = false;
  {
    Grid switches(ui, "switches", std::min(2, Grid::columns_for(ui, 210)));
    switches.next();
    if (ui.checkbox(tr("Transparent"), colours.transparent)) background_.clear();
    switches.next();
    ui.checkbox(tr("Minimal overlay"), snippet_.branding.minimal_hud);
    switches.next();
    ui.checkbox(tr("Other games"), snippet_.with_menu);
    switches.next();
    ui.checkbox(tr("Demo"), snippet_.with_demo);
  }
  colours.accent = colour_in(accent_);
  colours.background = colour_in(background_);
}

void EmbedScreen::draw_markup_choices(Ui& ui) {
  const std::array<Message, 2> kinds = {tr("Iframe"), tr("Element")};
  if (const auto kind = ui.choices(tr("Markup"), kinds, snippet_.as_element ? 1 : 0)) {
    snippet_.as_element = *kind == 1;
  }
  if (app_.data.leaderboards.exist()) {
    snippet_.group = ui.field(tr("Group"), snippet_.group).value_or(snippet_.group);
    ui.text(tr("With a group's name, the players on your page have leaderboards of their own."));
  }
}

void EmbedScreen::draw_preview(Ui& ui, float height) const {
  const Point size = point_of(EmbedSnippet::kFrameSize);
  const float scale = std::min((ui.width() - 2) / size.x, height / size.y);
  const Box room = ui.peek(std::ceil(size.y * scale) + 2);
  // A seed keeps the preview from opening the owner's own unfinished run.
  ui.at(centred(room, size.x * scale, size.y * scale))
      .preview(tr("Preview"), EmbedSnippet::kFrameSize,
               query_of(snippet_.game_parameters()) + "&seed=1",
               query_of(snippet_.branding.parameters()));
  ui.at(room).reserve(room.h);
}

}  // namespace cellcade
