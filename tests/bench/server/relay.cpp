#include "relay.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include "core/text.h"

namespace cellcade::bench {
namespace {

std::string read_file(const std::filesystem::path& path) {
  std::ifstream in(path);
  return {std::istreambuf_iterator<char>(in), {}};
}

// It is 0 if the text does not have the words.
int64_t number_after(const std::string& text, std::string_view words) {
  const size_t at = text.find(words);
  return at == std::string::npos ? 0 : std::strtoll(&text[at + words.size()], nullptr, 10);
}

}  // namespace

double cpu_seconds(pid_t process) {
  const std::string stat = read_file(concat("/proc/", process, "/stat"));
  // The times in user code and in the kernel are the 12th and 13th fields after the name.
  const std::string fields = stat.substr(stat.rfind(')') + 1);
  const int64_t ticks = parse_integer(nth_part(fields, ' ', 12)).value_or(0) +
                        parse_integer(nth_part(fields, ' ', 13)).value_or(0);
  return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

Relay::Relay(Dialect dialect, const std::string& program)
    : dialect_(dialect),
      folder_(std::filesystem::temp_directory_path() / concat("cellcade-bench-", getpid())) {
  std::filesystem::create_directory(folder_);
  start(program);
  const char* before_port = dialect == Dialect::Nats ? "ws://127.0.0.1:" : "http://127.0.0.1:";
  for (int32_t tries = 0; process_ != 0 && port_ == 0 && tries < 200; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    port_ = static_cast<uint16_t>(number_after(read_file(folder_ / "log"), before_port));
  }
  if (port_ != 0) return;
  const std::string log = read_file(folder_ / "log");
  stop();
  throw std::runtime_error(concat(program, " has not started. ", log));
}

std::vector<std::string> Relay::flags() const {
  if (dialect_ == Dialect::Cellcade) {
    // All the pages have one address here. The other limits stay as they are.
    return {"--port=0", "--rooms-per-address=5000", "--connections-per-address=10000",
            "--join-rate=10000,10000", "--data=" + (folder_ / "cellcade.db").string()};
  }
  std::ofstream(folder_ / "nats.conf") << R"(
    host: "127.0.0.1"
    port: -1
    websocket { host: "127.0.0.1", port: -1, no_tls: true }
  )";
  return {"-c", (folder_ / "nats.conf").string()};
}

void Relay::start(const std::string& program) {
  std::vector<std::string> words = flags();
  words.insert(words.begin(), program);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (folder_ / "log").c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  if (posix_spawn(&process_, program.c_str(), &actions, nullptr, arguments.data(), environ) != 0) {
    process_ = 0;
  }
  posix_spawn_file_actions_destroy(&actions);
}

void Relay::stop() {
  if (process_ != 0 && kill(process_, SIGTERM) == 0) waitpid(process_, nullptr, 0);
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

double Relay::peak_megabytes() const {
  const std::string status = read_file(concat("/proc/", process_, "/status"));
  return static_cast<double>(number_after(status, "VmHWM:")) * 1024 / 1e6;
}

}  // namespace cellcade::bench
