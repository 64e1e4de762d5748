// Whether the bot of Flap, which flaps at most five times a second, flies all that a seed can lay.
#include "games/flap/flap.h"
#include "bench.h"

namespace cellcade::bench {
namespace {

constexpr int32_t kGates = 1000;

double flights_flown(const Plan& plan, uint32_t seeds) {
  return sum(for_seeds(seeds, [&](uint32_t seed) {
    Plan seeded = plan;
    seeded.setup.seed = seed;
    Run run = run_with(seeded, {{}});
    while (!run.over() && run.world().status().score < kGates) run.advance_to(run.time() + kSecond);
    return run.world().status().score >= kGates ? 1.0 : 0.0;
  }));
}

void measure(uint32_t seeds) {
  const Plan flight = plan_for("flap", "flight", 0);
  print_row("Flap: the bot flies 1,000 gates", share(flights_flown(flight, seeds), seeds),
            "100 of 100");
  for (const Twist& twist : flight.mode->twists) {
    print_row(concat("Flap: the same, ", twist.title.english),
              share(flights_flown(flight.with(twist), seeds), seeds));
  }
  const std::vector<double> finished = for_seeds(flap::kCourses, [](uint32_t index) {
    Run run =
        run_with(plan_for("flap", "course", 0, {{"level", static_cast<int32_t>(index) + 1}}), {{}});
    run.advance_to(kHour);
    return run.world().outcome() == Outcome::Won ? 1.0 : 0.0;
  });
  print_row("Flap: the bot finishes a course", share(sum(finished), flap::kCourses), "12 of 12");
}

const Section kFlap("flap", measure);

}  // namespace
}  // namespace cellcade::bench
