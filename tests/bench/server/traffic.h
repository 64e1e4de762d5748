// What the pages of a match send, made from the play of the games' own bots.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "net/protocol.h"

namespace cellcade::bench {

// A step's text, in two parts. The time at which it is sent goes between them, as its field "at".
struct TimedStep {
  Tick due = 0;
  std::string head;
  std::string tail;
};

struct Match {
  std::string plan;
  std::array<std::vector<TimedStep>, net::kMatchSeats> steps;
};

// A few matches of each mode that has two seats. When a game ends early, another follows it.
std::vector<Match> record_matches(Tick length);

}  // namespace cellcade::bench
