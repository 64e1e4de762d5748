// How a site's owner wants the arcade to look. The URL and the page API set it, for one visit.
#pragma once

#include "app/host/messages.h"
#include "core/result.h"
#include "present/theme.h"

namespace cellcade {

struct Branding {
  static constexpr auto kNames = std::to_array<std::string_view>({"accent", "background", "hud"});

  SiteColours colours;
  bool minimal_hud = false;

  // Sets the one of kNames from its text. The error has no subject.
  MaybeError set(std::string_view name, std::string_view text);
  // The URL parameters that say the same. Those that are at their defaults are left out.
  msg::TextPairs parameters() const;
};

// Reads six hex digits, in either case, with or without a # before them.
Result<Rgb> parse_colour(std::string_view text);
// Six hex digits in lower case.
std::string colour_text(Rgb colour);

}  // namespace cellcade
