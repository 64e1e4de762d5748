// A run as data: what it started from and what was pressed. It holds no game state, so it plays
// the same in every later release. docs/formats.md specifies the text form.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/envelope.h"
#include "run/world.h"

namespace cellcade {

constexpr int32_t kMostInputs = 2'000'000;
constexpr Envelope kReplayEnvelope{"cc1.", "replay"};

// The reasons why a run counts as practice and sets no record. Replays store these numbers.
enum Mark : uint8_t { kSlowed = 1, kScripted = 2, kUndone = 4, kHinted = 8, kTakenOver = 16 };

struct Replay {
  Plan plan;
  uint32_t marks = 0;
  // In order of time. The last ones may be in millisecond end + 1, which has not been ticked yet.
  std::vector<Input> inputs{};
  Tick end = 0;
  std::vector<uint16_t> checksums{};  // after each multiple of kChecksumEvery
  uint32_t final_checksum = 0;

  // Whether the run can be a best.
  bool ranked() const { return marks == 0 && plan.standard(); }

  friend bool operator==(const Replay&, const Replay&) = default;
};

std::string encode_replay(const Replay& replay);
// Takes a replay's text, or a link or a state that holds one. Every value is checked against its
// range, and an error has the subject "replay".
Result<Replay> decode_replay(Catalog catalog, std::string_view text);
// Whether the text is a whole replay, but of a game or a mode that the catalog lacks.
bool is_of_unknown_mode(Catalog catalog, std::string_view text);

}  // namespace cellcade
