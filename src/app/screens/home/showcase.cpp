#include "app/screens/home/showcase.h"

namespace cellcade {

const Session& Showcase::advance(const Entry& game) {
  std::unique_ptr<LocalSession>& session = sessions_[&game];
  if (!session || session->has_had_its_turn()) {
    Run run = run_of_bots(for_show(Plan::of(game, game.info->modes[0], clock_.day() + ++dealt_)));
    run.advance_to(game.info->head_start);
    run.events().clear();
    session =
        std::make_unique<LocalSession>(clock_, data_, std::move(run), RunOptions{RunKind::Demo});
    session->play();
  }
  session->advance(clock_.now, kFullSpeed);
  session->react();
  return *session;
}

const Session* Showcase::find(const Entry& game) const {
  const auto found = sessions_.find(&game);
  return found != sessions_.end() ? found->second.get() : nullptr;
}

}  // namespace cellcade
