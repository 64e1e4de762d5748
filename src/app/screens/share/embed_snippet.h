// The markup that puts a game on another page.
#pragma once

#include "app/host/branding.h"
#include "run/plan.h"

namespace cellcade {

struct EmbedSnippet {
  static constexpr Cell kFrameSize{390, 640};

  Plan plan;
  std::string group{};
  Branding branding{};
  bool with_menu = false;
  bool with_demo = false;
  bool as_element = false;

  // The parameters that choose what is on screen, which leave out the group and the branding.
  msg::TextPairs game_parameters() const;
  // `address` is that of the site's page.
  std::string markup(std::string_view address) const;
};

}  // namespace cellcade
