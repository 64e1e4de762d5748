// A result that somebody has sent to be beaten. It usually comes with its replay, which proves it.
// A run that is too long for a link goes as a claim: only its mode, its seed and its result.
#pragma once

#include <optional>
#include <string>

#include "core/envelope.h"
#include "run/plan.h"

namespace cellcade {

constexpr Envelope kClaimEnvelope{"cs1.", "claim"};
// A replay's link that has this field too opens as a race, and not in the viewer.
constexpr std::string_view kChallengeField = "challenge";

struct Challenge {
  std::optional<int32_t> result{};  // A score or a winning time, by the mode's measure.
  bool practice = false;
  bool claimed = false;  // No replay came with it.

  friend bool operator==(const Challenge&, const Challenge&) = default;
};

struct Claim {
  Plan plan;  // It must be standard, because only the name of its table is written.
  Challenge challenge;

  friend bool operator==(const Claim&, const Claim&) = default;
};

std::string encode_claim(const Claim& claim);
// Takes a claim's text or its link. An error has the subject "challenge".
Result<Claim> decode_claim(Catalog catalog, std::string_view text);

}  // namespace cellcade
