// The daily challenges: a calendar, and the chosen day's twist, medals and best result.
#pragma once

#include "app/screens/context.h"

namespace cellcade {

class DailyScreen final : public DialogScreen {
 public:
  DailyScreen(Context& app, uint32_t day);

  Message name() const override { return tr("Daily challenge"); }
  void draw_dialog(Ui& ui) override;

 private:
  void draw_chosen(Ui& ui, const Plan& plan) const;
  void draw_calendar(Ui& ui);

  uint32_t day_;
  uint32_t month_;  // The first day of the month on show.
};

}  // namespace cellcade
