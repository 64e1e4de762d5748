// cellcade-server: serves rooms, leaderboards and the site. docs/server.md says how to run it.
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "games/catalog.h"
#include "server/commands/commands.h"
#include "server/leaderboards/service.h"
#include "server/log.h"
#include "server/server.h"

namespace cellcade::server {
namespace {

// Each connection is an open file, and the usual soft limit is only 1,024 of those.
void allow_files_for(int32_t connections) {
  constexpr rlim_t kOtherFiles = 256;
  const rlim_t wanted = connections + kOtherFiles;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= wanted) return;
  const rlimit raised{std::min(wanted, files.rlim_max), files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  if (files.rlim_cur >= wanted) return;
  log_line(concat("few-files limit=", static_cast<int64_t>(files.rlim_cur),
                  " connections=", connections));
}

int run(const std::vector<std::string_view>& arguments) {
  const char* data = std::getenv(kDataVariable);
  const Result<Options> options = read_options(arguments, data != nullptr ? data : "");
  if (!options) {
    std::cerr << "cellcade-server: " << options.error().message() << "\n";
    return 2;
  }
  if (options->help) {
    std::cout << usage() << commands_usage();
    return 0;
  }
  if (!options->words.empty()) return run_command(catalog(), *options, std::cout, std::cerr);
  // The server goes on when whatever reads its log has gone.
  std::signal(SIGPIPE, SIG_IGN);
  Server server(*options);
  // Its threads answer through the server, so it is made later and destroyed first.
  LeaderboardService leaderboards(catalog(), *options);
  leaderboards.add_to(server.routes());
  server.add_metrics([&] { return leaderboards.metrics(); });
  allow_files_for(options->sockets.connections);
  std::cout << server.url() << "\n" << std::flush;
  server.run();
  return 0;
}

}  // namespace
}  // namespace cellcade::server

int main(int argc, char** argv) {
  try {
    return cellcade::server::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "cellcade-server: " << error.what() << "\n";
    return 1;
  }
}
