#include "app/screens/share/embed_screen.h"

#include "app/host/share_item.h"
#include "app/screens/game/plan_pickers.h"
#include "app/screens/launch.h"

namespace cellcade {
namespace {

// Writes each character that has a meaning in markup or in an address as its number: "%26" in an
// address, and "&#x26;" in an element's attribute.
std::string escaped(std::string_view text, bool for_address) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  const std::string_view special = for_address ? "\"&<>#%+ " : "\"&<>";
  std::string out;
  for (const char c : text) {
    if (special.find(c) == std::string_view::npos) {
      out += c;
      continue;
    }
    const std::string number{kHex[c / 16], kHex[c % 16]};
    out += for_address ? concat("%", number) : concat("&#x", number, ";");
  }
  return out;
}

}  // namespace

EmbedScreen::EmbedScreen(Context& app)
    : DialogScreen(app), plan_(plan_at_hand(app)), group_(app.data.leaderboards.group()) {}

void EmbedScreen::on_shared(msg::ShareOutcome outcome) { outcome_ = describe(outcome); }

std::string EmbedScreen::snippet() const {
  msg::TextPairs parameters = parameters_of(plan_);
  if (!with_menu_) parameters.emplace_back("menu", "off");
  if (with_demo_) parameters.emplace_back("demo", "on");
  if (const std::string_view group = trim(shortened(trim(group_), kLongestGroup)); !group.empty()) {
    parameters.emplace_back("group", escaped(group, !as_element_));
  }
  std::string written;
  for (const auto& [name, value] : parameters) {
    written += as_element_ ? concat(" ", name, "=\"", value, "\"")
                           : concat(written.empty() ? "?" : "&amp;", name, "=", value);
  }
  const std::string_view address = app_.host.address;
  if (as_element_) {
    return concat("<script src=\"", address.substr(0, address.rfind('/') + 1),
                  "embed.js\" defer></script>\n<cellcade-game", written, "></cellcade-game>");
  }
  return concat("<iframe src=\"", address, written, "\" title=\"", plan_.info().title.english,
                "\" width=\"390\" height=\"640\" style=\"border:0;max-width:100%\" "
                "allow=\"fullscreen; gamepad\" loading=\"lazy\"></iframe>");
}

void EmbedScreen::draw_dialog(Ui& ui) {
  Dialog dialog(ui, {name(), 600});
  if (dialog.title(name())) close();
  dialog.begin_body();
  if (app_.host.address.starts_with("file:")) {
    ui.text(tr("This copy is a file on your device, which other people's browsers cannot load. Put "
               "it on a website, and open Embed there."),
            kBody);
    return;
  }
  draw_choices(ui);
  const std::string text = snippet();
  ui.output(tr("Snippet"), text, 400);

  dialog.begin_footer();
  if (text == copied_) ui.text(outcome_, kStrong.in(Ink::Green), Align::Left, Role::Alert);
  if (ui.button({tr("Copy"), Ink::Cyan})) {
    copied_ = text;
    outcome_ = {};
    app_.outbox.send(msg::Share{msg::ShareWay::Copy, text});
  }
}

void EmbedScreen::draw_choices(Ui& ui) {
  draw_plan_pickers(ui, app_, plan_, false, [this](const Plan& chosen) { plan_ = chosen; });

  const std::array<Message, 2> kinds = {tr("Iframe"), tr("Element")};
  if (const auto kind = ui.choices(tr("Markup"), kinds, as_element_ ? 1 : 0)) {
    as_element_ = *kind == 1;
  }
  if (app_.data.leaderboards.exist()) {
    group_ = ui.field(tr("Group"), group_).value_or(group_);
    ui.text(tr("With a group's name, the players on your page have leaderboards of their own."));
  }
  const Row row(ui, "switches", 20);
  ui.checkbox(tr("Other games"), with_menu_);
  ui.checkbox(tr("Demo"), with_demo_);
}

}  // namespace cellcade
