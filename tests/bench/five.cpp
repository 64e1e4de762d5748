// How the strengths of Five do against each other.
#include "bench.h"

namespace cellcade::bench {
namespace {

void measure(uint32_t seeds) {
  for (int32_t strength = 2; strength <= 5; ++strength) {
    print_row(concat("Five: strength ", strength, " beats ", strength - 1),
              share(wins_against_weaker("five", "match", strength, seeds), seeds), "70 of 100");
  }
}

const Section kFive("five", measure);

}  // namespace
}  // namespace cellcade::bench
