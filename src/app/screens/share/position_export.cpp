#include "app/screens/share/position_export.h"

#include "run/timeline.h"

namespace cellcade {

PositionExport::PositionExport(const CustomLevel& level)
    : format_(level.game->info->position_format), position_({level.picture, level.queue}) {}

PositionExport::PositionExport(const Replay& replay, const World* moment)
    : format_(replay.plan.info().position_format) {
  if (format_ == nullptr) return;
  replay_ = replay;
  if (moment != nullptr) position_ = format_->position_in(moment->machine(), 0);
}

Position PositionExport::position() const {
  if (position_ || !replay_) return position_.value_or(Position());
  Timeline timeline(*replay_);
  timeline.seek(replay_->end);
  return format_->position_in(timeline.world().machine(), 0);
}

std::optional<std::string> PositionExport::draw(Ui& ui) {
  if (format_ == nullptr) return std::nullopt;
  bool wants_position = false;
  bool wants_run = false;
  {
    const Row row(ui, "formats");
    wants_position = ui.button({tr("Position as %1", format_->id)});
    wants_run = replay_ && ui.button({tr("Run as %1", format_->id)});
  }
  if (wants_position) written_ = format_->write(position());
  if (wants_run && replay_)
    written_ = format_->write_run(replay_->plan.setup, replay_->inputs, replay_->end);
  if (!written_) {
    ui.text(tr("It cannot be written: %1.", written_.error().text()), kNote.in(Ink::Yellow),
            Align::Left, Role::Alert);
    return std::nullopt;
  }
  if (!written_->empty()) ui.output(format_->title, *written_, 76);
  return wants_position || wants_run ? std::optional(*written_) : std::nullopt;
}

}  // namespace cellcade
