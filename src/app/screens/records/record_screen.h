// One recorded run: its figures, and what can be done with its replay.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

// When the run was last played, by the player's clock.
Message date_of(const Context& app, const Record& record);
// Such as "3:12 · Unfinished · Practice".
Message remarks_on(const Record& record);

class RecordScreen final : public DialogScreen {
 public:
  RecordScreen(Context& app, Plan plan, std::string id);

  Message name() const override { return tr("Record"); }
  void draw_dialog(Ui& ui) override;
  void on_fetched(const msg::FetchedReplay& fetched) override;

 private:
  void draw_actions(Ui& ui, const Record& record);
  void share_replay();

  Plan plan_;
  std::string id_;
  // Sharing must happen within the press of its button, so the replay is fetched in advance.
  std::optional<Result<Replay>> replay_;
  bool shares_when_fetched_ = false;
};

}  // namespace cellcade
