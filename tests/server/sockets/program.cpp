#include "program.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <thread>

// NOLINTNEXTLINE(readability-redundant-declaration): macOS has it in no header.
extern char** environ;

namespace cellcade::server {

bool eventually(const std::function<bool()>& condition) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + std::chrono::milliseconds(kPatienceMs);
  while (!condition()) {
    if (Clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

int64_t metric_in(const std::string& metrics, std::string_view name) {
  const std::string start = concat("\ncellcade_", name, " ");
  const size_t at = metrics.find(start);
  if (at == std::string::npos) throw std::runtime_error(concat("no metric ", name));
  return std::stoll(metrics.substr(at + start.size()));
}

Scratch::Scratch() {
  std::string name = (std::filesystem::temp_directory_path() / "cellcade-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::read(std::string_view name) const {
  std::ifstream in(path(name));
  return {std::istreambuf_iterator<char>(in), {}};
}

void Scratch::write(std::string_view name, std::string_view text) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(path(name)) << text;
}

Program::Program(const std::vector<std::string>& flags, std::string_view setup) {
  const std::string script = concat(
      "exec >\"$0output\" 2>\"$0log\"\ncd \"$0\"\nunset CELLCADE_DATA\n", setup, "\nexec \"$@\"");
  std::vector<std::string> words{"sh",           "-c",     script, files_.path(""),
                                 SERVER_PROGRAM, "--port", "0"};
  words.insert(words.end(), flags.begin(), flags.end());
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  if (posix_spawn(&process_, "/bin/sh", nullptr, nullptr, arguments.data(), environ) != 0) {
    throw std::runtime_error("cannot start the server");
  }
}

Program::~Program() {
  if (process_ == 0) return;
  signal(SIGTERM);
  EXPECT_EQ(exit_status(), 0) << log();
}

uint16_t Program::port() const {
  constexpr std::string_view kStart = "http://127.0.0.1:";
  if (!eventually([&] { return output().ends_with("/\n"); }) || !output().starts_with(kStart)) {
    throw std::runtime_error("the server has not started: " + log());
  }
  return static_cast<uint16_t>(std::stoi(output().substr(kStart.size())));
}

int Program::exit_status() {
  int status = 0;
  if (!eventually([&] { return waitpid(process_, &status, WNOHANG) == process_; })) {
    signal(SIGKILL);
    waitpid(process_, &status, 0);
  }
  process_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Answer Program::get(std::string_view target, std::string_view headers) const {
  return connect().get(target, headers);
}

int64_t Program::drops(std::string_view cause) const {
  return metric(concat("drops_total{cause=\"", cause, "\"}"));
}

Client Program::arrive(const std::string& name, bool opens, std::string_view code,
                       std::string_view headers) const {
  Client client = connect();
  EXPECT_EQ(client.upgrade(code, headers).status, 101);
  net::Hello hello{net::kProtocolVersion, "the long secret of " + name, name};
  if (opens) hello.open = {std::string(1000, 'p'), net::kMatchSeats};
  client.say(hello);
  return client;
}

void start_game(Client& first, Client& second) {
  for (Client* client : {&first, &second}) client->say(net::Ready{1, true});
  for (Client* client : {&first, &second}) {
    while (!client->next<net::RoomState>().game) {
    }
  }
}

}  // namespace cellcade::server
