#include "app/screens/leaderboard/entry_screen.h"

#include "app/play/titles.h"
#include "app/screens/leaderboard/download_screen.h"
#include "app/screens/leaderboard/entries.h"
#include "present/format.h"

namespace cellcade {
namespace {

class EntryScreen final : public DialogScreen {
 public:
  EntryScreen(Context& app, Plan plan, msg::LeaderboardEntry entry)
      : DialogScreen(app), plan_(std::move(plan)), entry_(std::move(entry)) {}

  Message name() const override { return tr("Leaderboard entry"); }

  void draw_dialog(Ui& ui) override {
    const Ink accent = accent_of(plan_.info());
    Dialog dialog(ui, {.name = name(), .width = 380, .accent = accent});
    if (dialog.title(tr("Place %1", rank_words(entry_.rank)), false)) close();
    dialog.begin_body();
    ui.user_text(entry_.name);
    ui.text(result_words(*plan_.mode, entry_), {40, accent, true});
    const bool timed = plan_.mode->measure == Measure::FastestWin;
    ui.text(join(" · ", full_title_of(plan_),
                 timed ? Message() : format_clock(static_cast<Tick>(entry_.time))));
    dialog.begin_footer();
    const Row row(ui, "actions");
    if (ui.button({.label = tr("Race"), .accent = accent, .first = true})) {
      download_run(app_, entry_.id, Purpose::Race);
    }
    if (ui.button({tr("Watch")})) download_run(app_, entry_.id, Purpose::Watch);
  }

 private:
  Plan plan_;
  msg::LeaderboardEntry entry_;
};

}  // namespace

void open_entry_screen(Context& app, const Plan& plan, const msg::LeaderboardEntry& entry) {
  app.open<EntryScreen>(plan, entry);
}

}  // namespace cellcade
