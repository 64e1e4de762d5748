// The buttons that copy a position or a run in a format of other programs, such as fumen.
#pragma once

#include "app/screens/context.h"
#include "run/custom.h"

namespace cellcade {

// It shows nothing for a game that has no such format.
class PositionExport {
 public:
  explicit PositionExport(const CustomLevel& level);
  // Without a `moment`, the position is the run's last.
  PositionExport(const Replay& replay, const World* moment);

  // Returns the text that the player has just asked for.
  std::optional<std::string> draw(Ui& ui);

 private:
  Position position() const;

  const PositionFormat* format_ = nullptr;
  std::optional<Position> position_;
  std::optional<Replay> replay_;
  Result<std::string> written_ = std::string();
};

}  // namespace cellcade
