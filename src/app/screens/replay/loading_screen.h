// Fetches and checks a replay, and then hands it on. It shows nothing unless the replay is long, so
// the screen under it stays in use, and going anywhere else from there cancels the loading.
#pragma once

#include <functional>

#include "app/play/replay_loader.h"
#include "app/screens/context.h"

namespace cellcade {

class LoadingScreen final : public DialogScreen {
 public:
  using Done = std::function<void(ReplayLoader&)>;

  // The page API hears of any failure. The player does only with `tell_player`.
  LoadingScreen(Context& app, Done done, bool tell_player);

  // Call one of these two. `ghost` stands in for the one that is stored with the run.
  void check(SavedRun run);
  void fetch(std::string record_id, std::optional<Replay> ghost);

  Message name() const override { return tr("Opening"); }
  bool has_dialog() const override;
  void draw_dialog(Ui& ui) override;
  void on_fetched(const msg::FetchedReplay& fetched) override;
  void on_work() override;
  void on_covered() override { close(); }
  void on_closed() override;
  bool in_history() const override { return false; }
  bool may_show_link() const override { return true; }
  bool gives_way() const override { return true; }

 private:
  void finish(const MaybeError& error);

  Done done_;
  bool tell_player_;
  std::string record_id_;
  std::optional<Replay> ghost_;
  std::optional<ReplayLoader> loader_;
  MaybeError error_;
};

}  // namespace cellcade
