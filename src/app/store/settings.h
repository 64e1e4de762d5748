// What the player has chosen, as text under keys. Each key is stored as a row of its own, so two
// tabs that change different settings do not overwrite each other.
#pragma once

#include <string>
#include <vector>

#include "app/outbox.h"
#include "run/plan.h"

namespace cellcade {

// Those that the URL and the page API can set.
constexpr std::array<std::string_view, 3> kSettingKeys = {"speed", "sound", "controls"};
constexpr std::array<std::string_view, 3> kControlsChoices = {"auto", "on", "off"};

class Settings {
 public:
  // Why this is not a value of `speed`, `sound` or `controls`.
  static MaybeError check(std::string_view key, std::string_view value);

  int32_t speed() const { return number("speed", kSlowest, kFastest, kFullSpeed); }
  bool sound() const { return !same_id(text("sound"), "off"); }
  // One of kControlsChoices.
  std::string_view controls() const;
  // The mode last played, else the game's default.
  const Mode& mode(const Info& info) const;
  // The mode with the options last chosen for it, and seed 0.
  Plan plan(const Entry& game, const Mode& mode) const;
  int32_t handling(const Info& info, const HandlingInfo& handling) const;
  // The highest value of the option that the menus offer.
  int32_t highest(const Plan& plan, const Option& option) const;

  int32_t number(std::string_view key, int32_t min, int32_t max, int32_t usual) const;

  // For this visit only.
  void set(std::string_view key, std::string_view value);
  void keep(std::string_view key, std::string_view value, Outbox& outbox);
  void keep_mode(const Plan& plan, Outbox& outbox);
  void keep_option(const Plan& plan, const Option& option, Outbox& outbox);
  void keep_handling(const Info& info, const HandlingInfo& handling, int32_t value, Outbox& outbox);
  void keep_reached(const Plan& plan, int32_t level, Outbox& outbox);
  // A stored row never replaces what was set during this visit.
  void load(std::string_view key, std::string_view value);

 private:
  struct Row {
    std::string id;
    std::string value;
  };

  std::string_view text(std::string_view key) const;

  std::vector<Row> rows_;
};

}  // namespace cellcade
