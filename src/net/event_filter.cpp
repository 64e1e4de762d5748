#include "net/event_filter.h"

namespace cellcade::net {
namespace {

// An event that was shown, and is not confirmed this long after its tick, never happened.
constexpr Tick kLongestSlip = 250;

}  // namespace

EventFilter::Count& EventFilter::count_of(const Event& event) {
  for (Count& count : counts_) {
    if (count.seat == event.seat && count.kind == event.kind) return count;
  }
  return counts_.emplace_back(Count{event.seat, event.kind});
}

void EventFilter::pass(std::span<const Event> confirmed, Tick confirmed_time,
                       std::span<const Event> predicted, Events& shown) {
  const auto show_if_new = [&](const Event& event, Count& count) {
    if (++count.expected <= count.shown) return;
    count.shown = count.expected;
    count.last_shown_at = event.at;
    // A page that catches up after a reload stays quiet about the past.
    if (event.at > confirmed_time - kSecond) shown.push_back(event);
  };
  for (Count& count : counts_) count.expected = count.confirmed;
  for (const Event& event : confirmed) {
    Count& count = count_of(event);
    ++count.confirmed;
    show_if_new(event, count);
  }
  for (const Event& event : predicted) show_if_new(event, count_of(event));
  for (Count& count : counts_) {
    if (confirmed_time > count.last_shown_at + kLongestSlip) count.shown = count.expected;
  }
}

}  // namespace cellcade::net
