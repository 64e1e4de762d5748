// The command line, apart from the process: tests call it with streams of their own.
#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

#include "game/game.h"

namespace cellcade {

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& errors;
};

// Returns the exit status: 0, 1 for checksums that do not match, 2 for bad input.
int run_cli(Catalog catalog, std::span<const std::string_view> arguments, const Streams& streams);

}  // namespace cellcade
