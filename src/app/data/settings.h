// What the player has chosen, as text under keys. Each key is stored as a row of its own, so two
// tabs that change different settings do not overwrite each other.
#pragma once

#include <string>
#include <vector>

#include "app/data/preferences.h"
#include "app/host/host_info.h"
#include "app/host/outbox.h"
#include "run/plan.h"

namespace cellcade {

class Settings {
 public:
  explicit Settings(Outbox& outbox);

  // A percentage, or the place of a value in its list.
  int32_t get(Pref pref) const { return preferences_[static_cast<size_t>(pref)]; }
  // For a setting that has named values.
  bool is(Pref pref, std::string_view value) const {
    return info_of(pref).choices[get(pref)].id == value;
  }
  // For a setting whose first value is "auto": whether it is at `value`, or else `automatic`.
  bool is(Pref pref, std::string_view value, bool automatic) const {
    return get(pref) == 0 ? automatic : is(pref, value);
  }
  int32_t speed() const { return get(Pref::Speed); }
  bool sound() const { return is(Pref::Sound, "on"); }
  // The mode last played, else the game's default.
  const Mode& mode(const Info& info) const;
  // The mode with the options last chosen for it, and seed 0.
  Plan plan(const Entry& game, const Mode& mode) const;
  // Whether the player has ever picked a value for this option of the plan's mode.
  bool has_chosen(const Plan& plan, const Option& option) const;
  int32_t handling(const Info& info, const HandlingInfo& handling) const;
  // Whether any of the game's handling differs from the usual.
  bool has_own_handling(const Info& info) const;
  // The highest value of the option that the player has played up to.
  int32_t highest(const Plan& plan, const Option& option) const;
  // The id of the look that was chosen for the game. It is empty if none was.
  std::string_view skin(const Info& info) const { return text(concat("skin.", info.id)); }

  std::string_view text(std::string_view key) const;
  int32_t number(std::string_view key, int32_t min, int32_t max, int32_t usual) const;

  // The URL's parameters that the player has overruled on this visit, by choosing for themselves.
  const std::vector<std::string>& chosen() const { return chosen_; }

  // `set` holds for this visit only, and each kind of `keep` also stores the value.
  void set(std::string_view key, std::string_view value);
  void keep(std::string_view key, std::string_view value);
  void keep(Pref pref, int32_t value);
  void keep_mode(const Plan& plan);
  void keep_option(const Plan& plan, const Option& option);
  void keep_handling(const Info& info, const HandlingInfo& handling, int32_t value);
  void keep_reached(const Plan& plan, int32_t level);
  void keep_skin(const Info& info, const Skin& skin) { keep(concat("skin.", info.id), skin.id); }
  // A stored row never replaces what was set during this visit.
  void load(std::string_view key, std::string_view value);

 private:
  struct Row {
    std::string id;
    std::string value;
  };

  Outbox& outbox_;
  std::vector<std::string> chosen_;
  std::vector<Row> rows_;
  std::array<int32_t, kPreferences.size()> preferences_{};
};

// How the arcade should look: the settings, with the system's wishes in place of "auto".
struct Look {
  Palette palette;
  bool reduced_motion = false;
  bool large_text = false;
  std::string_view language;

  static Look of(const Settings& settings, const HostInfo& host);
};

}  // namespace cellcade
