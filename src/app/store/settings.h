// What the player has chosen, as text under keys. Each key is stored as a row of its own, so two
// tabs that change different settings do not overwrite each other.
#pragma once

#include <string>
#include <vector>

#include "app/outbox.h"
#include "app/store/preferences.h"
#include "run/plan.h"

namespace cellcade {

class Settings {
 public:
  Settings();

  // A percentage, or the place of a value in its list.
  int32_t get(Pref pref) const { return preferences_[static_cast<size_t>(pref)]; }
  bool is(Pref pref, std::string_view value) const {
    return nth_part(info_of(pref).values, ' ', get(pref)) == value;
  }
  int32_t speed() const { return get(Pref::Speed); }
  bool sound() const { return is(Pref::Sound, "on"); }
  // The mode last played, else the game's default.
  const Mode& mode(const Info& info) const;
  // The mode with the options last chosen for it, and seed 0.
  Plan plan(const Entry& game, const Mode& mode) const;
  int32_t handling(const Info& info, const HandlingInfo& handling) const;
  // Whether any of the game's handling differs from the usual.
  bool has_own_handling(const Info& info) const;
  // The highest value of the option that the menus offer.
  int32_t highest(const Plan& plan, const Option& option) const;

  std::string_view text(std::string_view key) const;
  int32_t number(std::string_view key, int32_t min, int32_t max, int32_t usual) const;

  // For this visit only.
  void set(std::string_view key, std::string_view value);
  void keep(std::string_view key, std::string_view value, Outbox& outbox);
  void keep(Pref pref, int32_t value, Outbox& outbox);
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

  std::vector<Row> rows_;
  std::array<int32_t, kPreferences.size()> preferences_{};
};

}  // namespace cellcade
