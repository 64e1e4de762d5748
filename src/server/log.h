// The server's log, with one line for each event. Callers pass only fixed words, numbers,
// addresses and the database's errors, so that no line holds a secret, a room's code, a name or a
// path that was asked for.
#pragma once

#include <string>
#include <string_view>

#include "server/rooms/allowance.h"

namespace cellcade::server {

// As in 2026-12-29T19:04:12Z.
std::string utc_text(int64_t unix_seconds);
// Writes the time and the text to standard error. If that would block, the line is lost instead.
void log_line(std::string_view text);

// For events that a client can cause at will, which must not fill a disk.
class LimitedLog {
 public:
  void write(std::string_view text, Time now);

 private:
  Allowance lines_;
  int64_t skipped_ = 0;
};

}  // namespace cellcade::server
