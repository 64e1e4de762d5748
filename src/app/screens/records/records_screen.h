// The records: an overview of all games, a table's best and latest runs, its progress, and the way
// to export and import.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class RecordsScreen final : public DialogScreen {
 public:
  using DialogScreen::DialogScreen;

  Message name() const override { return tr("Records"); }
  void draw_dialog(Ui& ui) override;

 private:
  enum Tab : uint8_t { kOverview, kBest, kLatest, kProgress, kFiles };

  // Draws the choice of a table, and returns the one to show. It is null if nothing has been
  // played.
  const Table* choose_table(Ui& ui);
  void draw_runs(Ui& ui, const Table& table);
  void draw_run(Ui& ui, const Plan& plan, const Record& record, int32_t rank);
  void draw_progress(Ui& ui, const Table& table);
  void draw_files(Ui& ui);

  int32_t tab_ = kOverview;
  std::string table_;  // Until the player chooses one, the table that was played last is shown.
};

}  // namespace cellcade
