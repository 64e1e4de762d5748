#include "server/log.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <utility>

#include "core/text.h"

namespace cellcade::server {

std::string utc_text(int64_t unix_seconds) {
  const std::time_t time = unix_seconds;
  std::tm parts{};
  std::array<char, 32> text{};
  if (gmtime_r(&time, &parts) != nullptr) std::strftime(text.data(), text.size(), "%FT%TZ", &parts);
  return text.data();
}

void log_line(std::string_view text) {
  pollfd output{STDERR_FILENO, POLLOUT, 0};
  if (poll(&output, 1, 0) != 1) return;
  std::fputs(concat(utc_text(std::time(nullptr)), " ", text, "\n").c_str(), stderr);
}

void LimitedLog::write(std::string_view text, Time now) {
  constexpr Rate kLines{100, 120};
  if (!lines_.take(kLines, now)) {
    ++skipped_;
    return;
  }
  if (skipped_ > 0) log_line(concat("skipped lines=", std::exchange(skipped_, 0)));
  log_line(text);
}

}  // namespace cellcade::server
