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

// Why a run is practice. The numbers are stored.
enum Mark : uint8_t { kSlowed = 1, kScripted = 2, kUndone = 4, kHinted = 8, kTakenOver = 16 };

struct Replay {
  Plan plan;
  uint32_t marks = 0;
  // In order. The last may be in millisecond end + 1, in which the world has not moved yet.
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
// range.
Result<Replay> decode_replay(Catalog catalog, std::string_view text);

}  // namespace cellcade
