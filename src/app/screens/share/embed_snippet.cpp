#include "app/screens/share/embed_snippet.h"

#include "app/data/leaderboards.h"
#include "app/host/url.h"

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

msg::TextPairs EmbedSnippet::game_parameters() const {
  msg::TextPairs parameters = parameters_of(plan);
  if (!with_menu) parameters.emplace_back("menu", "off");
  if (with_demo) parameters.emplace_back("demo", "on");
  return parameters;
}

std::string EmbedSnippet::markup(std::string_view address) const {
  msg::TextPairs parameters = game_parameters();
  for (const auto& pair : branding.parameters()) parameters.push_back(pair);
  if (const std::string_view name = trim(shortened(trim(group), kLongestGroup)); !name.empty()) {
    parameters.emplace_back("group", escaped(name, !as_element));
  }
  if (as_element) {
    std::string attributes;
    for (const auto& [name, value] : parameters)
      attributes += concat(" ", name, "=\"", value, "\"");
    return concat("<script src=\"", address.substr(0, address.rfind('/') + 1),
                  "embed.js\" defer></script>\n<cellcade-game", attributes, "></cellcade-game>");
  }
  // A browser paints a frame opaque if its colour scheme is not that of the page within it.
  const char* scheme = branding.colours.transparent ? ";color-scheme:light" : "";
  return concat("<iframe src=\"", address, "?", query_of(parameters, "&amp;"), "\" title=\"",
                plan.info().title.english, "\" width=\"", kFrameSize.x, "\" height=\"",
                kFrameSize.y, "\" style=\"border:0;max-width:100%", scheme,
                "\" allow=\"fullscreen; gamepad\" loading=\"lazy\"></iframe>");
}

}  // namespace cellcade
