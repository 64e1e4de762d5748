// A run or a level, packed for sharing.
#pragma once

#include <string>

#include "app/outbox.h"
#include "run/custom.h"
#include "run/replay.h"

namespace cellcade {

// How a parcel leaves the page.
enum class Way : uint8_t { Copy, Share, Save };

struct Parcel {
  const char* title = "";
  std::string link{};  // empty if it would be too long
  std::string file_name{};
  std::string file{};
  std::string outcome{};  // of the last try to hand it over

  // `address` is the page's own, without a query.
  static Parcel of(const Replay& replay, std::string_view address);
  static Parcel of(const CustomLevel& level, std::string_view address);

  // The page acts on this within the player's gesture, as browsers demand.
  void hand_over(Way way, Outbox& outbox) const;
};

}  // namespace cellcade
