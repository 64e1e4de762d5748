// How the computer chooses one move. It works in slices of a few nodes each.
#pragma once

#include "core/rng.h"
#include "games/five/search.h"

namespace cellcade::five {

// What one strength can and cannot do.
struct Skill {
  // How often in a hundred it pays no heed to the other seat's lines, as a beginner would: when the
  // other has a four, and at any other time.
  int32_t ignores_four_percent = 0;
  int32_t ignores_rival_percent = 0;
  // Up to so much is added at random to each move's worth, so that games differ.
  int32_t noise = 0;
  int32_t depth = 0;    // It looks so many moves past its own.
  int32_t attack = 0;   // It looks for forced wins of so many stones.
  int32_t caution = 0;  // It avoids moves that allow the other a forced win of so many stones.
};

class Thinker {
 public:
  // The board must have a free cell.
  Thinker(const Board& board, uint8_t seat, const Skill& skill, Rng rng);

  // Returns whether it has decided.
  bool work(int32_t nodes);
  Spot choice() const { return moves_[0]; }

 private:
  enum class Stage : uint8_t { Attack, Caution, Weigh, Done };

  void list_moves(const Board& board, Rng& rng);
  void begin(Stage stage);
  Search next_search() const;
  // A search has no value if its nodes have run out.
  void conclude_attack(std::optional<int32_t> value, Spot first_move);
  void conclude_caution(std::optional<int32_t> value);
  void conclude_weighing(std::optional<int32_t> value);

  Position position_;
  uint8_t seat_;
  Skill skill_;
  Moves moves_;  // The one that it would play now is the first.
  std::array<int32_t, kCells> noise_{};
  Stage stage_ = Stage::Done;
  std::optional<Search> search_;
  int32_t nodes_left_ = 0;  // For the stage.
  int32_t depth_ = 0;
  int32_t index_ = 0;  // The move that is being looked at.
  int32_t best_value_ = 0;
  Moves safe_;
};

}  // namespace cellcade::five
