// A whole leaderboard: the best players of a period, and the player's own place among its
// neighbours.
#pragma once

#include "app/screens/leaderboard/entries.h"

namespace cellcade {

class LeaderboardScreen final : public DialogScreen {
 public:
  // `run_key` is that of the run whose result it was opened from. It may be empty.
  LeaderboardScreen(Context& app, Plan plan, std::string run_key);

  Message name() const override { return tr("Leaderboard"); }
  void draw_dialog(Ui& ui) override;

 private:
  void draw_subject(Ui& ui, const LeaderboardView& view) const;
  void draw_trouble(Ui& ui, const LeaderboardView& view);
  void draw_best(Ui& ui, const LeaderboardView& view);
  // It has this many neighbours on each side.
  void draw_own_place(Ui& ui, const LeaderboardView& view, int32_t neighbours);
  void draw_membership(Ui& ui);
  void draw_list(Ui& ui, const char* key, std::span<const msg::LeaderboardEntry> entries);

  Plan plan_;
  std::string run_key_;
  msg::Period period_;
  bool long_list_ = false;
};

}  // namespace cellcade
