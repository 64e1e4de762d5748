// How fast the native build plays a replay of each mode.
#include <chrono>

#include "bench.h"
#include "games/catalog.h"
#include "run/timeline.h"

namespace cellcade::bench {
namespace {

double times_real_time(const Replay& replay) {
  std::vector<double> speeds;
  for (int32_t round = 0; round < 9; ++round) {
    const auto start = std::chrono::steady_clock::now();
    const MaybeError mismatch = Timeline(replay).verify();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    speeds.push_back(mismatch ? 0 : replay.end / taken.count());
  }
  return median(speeds);
}

void measure(uint32_t /*seeds*/) {
  for (const Entry& entry : catalog()) {
    for (const Mode& mode : entry.info->modes) {
      Run run = run_with(Plan::of(entry, mode, 1), {{}});
      run.seat_opponent();
      run.advance_to(3 * kMinute);
      print_row(concat("Native replay of ", entry.info->id, "/", mode.id),
                fixed(times_real_time(run.replay()) / 1000, 0) + ",000× real time");
    }
  }
}

const Section kSection("replays", measure);

}  // namespace
}  // namespace cellcade::bench
