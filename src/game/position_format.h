// A text format in which other programs pass a game's positions round, such as fumen for Blocks.
// The game reads and writes it. Scenarios, links, the command line and the Share dialog use it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "game/input.h"
#include "game/setup.h"

namespace cellcade {

class Machine;

// One page of such a text.
struct Position {
  Picture board;        // As `setup.board` takes it.
  std::string queue{};  // The letters of the game's first extra field.

  // Only a position that has been read has the rest.
  std::string comment{};     // In UTF-8.
  std::vector<Cell> move{};  // The cells of the board that this page's move fills.
  char move_mark = '.';
  std::string placed_pieces{};  // Those that this page and the next ones place, as a queue.
  int32_t pages = 1;            // In the whole text.
  std::string bare_text{};      // The whole text without what carried it, fit to stand in a link.
};

// No error here has a subject.
struct PositionFormat {
  // Its field in a scenario's `setup`, its key in a link, and its command on the command line.
  std::string_view id;
  Phrase title{};
  // Whether the text is meant to hold this format, in any version.
  bool (*is_in)(std::string_view text) = nullptr;
  // Checks the whole text, and returns one of its pages, counted from 0.
  Result<Position> (*read)(std::string_view text, int32_t page) = nullptr;
  Result<std::string> (*write)(const Position& position) = nullptr;
  // What the player at this seat can see.
  Position (*position_in)(const Machine& machine, uint8_t seat) = nullptr;
  // The first seat's run up to `end`, with a page for each move.
  Result<std::string> (*write_run)(const Setup& setup, std::span<const Input> inputs,
                                   Tick end) = nullptr;
};

}  // namespace cellcade
