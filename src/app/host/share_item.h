// A run or a level, packed as a link and as a file.
#pragma once

#include <string>

#include "app/host/messages.h"
#include "run/challenge.h"
#include "run/custom.h"
#include "run/replay.h"

namespace cellcade {

struct ShareItem {
  Phrase title;
  std::string link{};  // It is empty if it would be too long.
  std::string file_name{};
  std::string file{};
  std::string words{};    // They go before the link. Only a challenge has them.
  bool claimed = false;   // The link holds only a claim, and the file holds the run.
  bool is_short = false;  // The link only names the run, which the server keeps.

  // `address` is the page's own, without a query.
  static ShareItem of(const Replay& replay, std::string_view address);
  static ShareItem of(const CustomLevel& level, std::string_view address);
  // A link that opens as a race against the run, which came to this result.
  static ShareItem challenge(const Replay& replay, std::optional<int32_t> result, std::string words,
                             std::string_view address);

  // The same with a short link, to the run that the server knows by this id.
  ShareItem with_short_link(std::string_view id, std::string_view address) const;

  // The words and the link, as they are copied.
  std::string message() const { return words.empty() ? link : concat(words, "\n", link); }
  // The request to hand over the link, or the file where there is no link or it is to be saved.
  msg::Share request(msg::ShareWay way) const;
};

// What to tell the player when the page has tried to share something.
Phrase describe(msg::ShareOutcome outcome);

}  // namespace cellcade
