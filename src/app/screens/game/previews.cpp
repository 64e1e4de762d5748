#include "app/screens/game/previews.h"

#include "app/play/local_session.h"
#include "app/screens/pictures.h"

namespace cellcade {

void Previews::draw_in_play(Ui& ui, const Plan& plan, Box box) {
  constexpr Tick kPlayed = 9 * kSecond;
  draw(ui, plan, box, plan.game->make_bot != nullptr ? kPlayed : 0);
}

void Previews::draw(Ui& ui, const Plan& plan, Box box, Tick played) {
  if (!ui.visible(box)) return;
  const std::string key = concat(table_of(plan), " ", played);
  if (!scenes_.contains(key) && budget_ > 0) {
    budget_ -= played > 0 ? kBudget : 1;
    Run run = played > 0 ? run_of_bots(plan) : Run(plan);
    run.advance_to(played);
    run.world().draw(scenes_[key]);
  }
  if (const auto found = scenes_.find(key); found != scenes_.end()) {
    draw_thumbnail(ui, found->second, box);
  } else {
    ui.draw_ground(box, 8, Ink::Field);
    waiting_ = true;
  }
}

}  // namespace cellcade
