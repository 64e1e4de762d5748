#include "app/embedding.h"

namespace cellcade {

std::string query_of(const Plan& plan) {
  std::string query = concat("game=", plan.info().id, "&mode=", plan.mode->id);
  for (const Option* option : plan.changed_options()) {
    query += concat("&", option->id, "=", plan.setup.rules[option->rule]);
  }
  return query;
}

std::string Embedding::snippet(std::string_view address) const {
  const std::string query =
      concat(query_of(plan), on[kMenu] ? "" : "&menu=off", on[kDemo] ? "&demo=on" : "");
  std::string written;
  for (std::string_view rest = query; !rest.empty();) {
    std::string_view value = take_until(rest, '&');
    const std::string_view key = take_until(value, '=');
    written += on[kElement] ? concat(" ", key, "=\"", value, "\"")
                            : concat(written.empty() ? "?" : "&amp;", key, "=", value);
  }
  if (on[kElement]) {
    return concat("<script src=\"", address.substr(0, address.rfind('/') + 1),
                  "embed.js\" defer></script>\n<cellcade-game", written, "></cellcade-game>");
  }
  return concat("<iframe src=\"", address, written, "\" title=\"", plan.info().title.english,
                "\" width=\"390\" height=\"640\" style=\"border:0;max-width:100%\" "
                "allow=\"fullscreen; gamepad\" loading=\"lazy\"></iframe>");
}

}  // namespace cellcade
