// What the rooms allow. docs/server.md lists these limits.
#pragma once

#include <cstddef>

#include "core/units.h"

namespace cellcade::server {

// Milliseconds since the server started.
using Time = int64_t;

// So many at once, and from then on so many a minute.
struct Rate {
  int32_t burst = 0;
  int32_t per_minute = 0;
};

struct Limits {
  size_t message_bytes = 8192;
  Rate messages{400, 6000};  // Of one connection.
  Rate joins{120, 240};      // Of one address.
  Rate wrong_codes{20, 20};  // Of one address.
  // A long log takes time to write out, so a hello counts once more for each so many inputs that
  // its welcome carries.
  int32_t inputs_per_join = 25'000;
  int32_t rooms = 5000;
  int32_t rooms_per_address = 50;
  int32_t watchers = 16;
  int32_t inputs_per_game = 300'000;
  Tick room_life = 6 * kHour;

  // A connection is closed if it has not said hello by then.
  Tick hello_wait = 10 * kSecond;
  // A page pings twice a second, so one that is silent for this long is away.
  Tick silence = 3 * kSecond;
  // Somebody who is away keeps a seat for this long. It covers a cut of 30 seconds with room to
  // spare for the page to notice and to connect again.
  Tick seat_kept = 45 * kSecond;
  // They stay a member, with their wins, for this long.
  Tick member_kept = 15 * kMinute;
};

}  // namespace cellcade::server
