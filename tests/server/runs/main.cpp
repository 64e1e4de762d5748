// ranked-runs TABLE COUNT SECONDS: prints the replays of so many different ranked runs, one a line.
#include <iostream>

#include "server/runs/ranked_run.h"

int main(int argc, char** argv) {
  using namespace cellcade;
  try {
    if (argc != 4) throw std::runtime_error("use it as: ranked-runs TABLE COUNT SECONDS");
    for (int32_t seed = 1; seed <= std::stoi(argv[2]); ++seed) {
      const Plan plan = server::plan_at(argv[1], seed);
      std::cout << encode_replay(server::ranked_run(plan, std::stoi(argv[3]) * kSecond)) << "\n";
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "ranked-runs: " << error.what() << "\n";
    return 2;
  }
}
