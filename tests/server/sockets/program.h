// The real cellcade-server, as a child process.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <csignal>
#include <filesystem>
#include <functional>

#include "client.h"

namespace cellcade::server {

// Tries again and again, and returns false if the condition has not come true after a long time.
bool eventually(const std::function<bool()>& condition);

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// The value of the line of the metrics that starts with "cellcade_" and this.
int64_t metric_in(const std::string& metrics, std::string_view name);

// A folder that is removed with this.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name) const { return (folder_ / name).string(); }
  std::string read(std::string_view name) const;
  void write(std::string_view name, std::string_view text) const;

 private:
  std::filesystem::path folder_;
};

class Program {
 public:
  // It runs in a folder of its own, and on a free port unless the flags name another. `setup` is
  // shell code that runs before it.
  explicit Program(const std::vector<std::string>& flags = {}, std::string_view setup = "");
  // Stops it, and fails the test unless that is clean. A sanitizer's finding shows up here.
  ~Program();

  std::string output() const { return files_.read("output"); }
  std::string log() const { return files_.read("log"); }
  // Waits until it listens.
  uint16_t port() const;
  void signal(int number) const { kill(process_, number); }
  // Waits for its end. It returns -1 if a signal has ended it, or if it had to be killed.
  int exit_status();

  Client connect() const { return Client(port()); }
  Answer get(std::string_view target, std::string_view headers = "") const;
  int64_t metric(std::string_view name) const { return metric_in(get("/metrics").body, name); }
  int64_t drops(std::string_view cause) const;

  // A WebSocket that has said hello. The same name always has the same secret.
  Client arrive(const std::string& name, bool opens, std::string_view code = "ABCDEFGH",
                std::string_view headers = "") const;

 private:
  Scratch files_;
  pid_t process_ = 0;
};

// Has both get ready, and returns once their game has begun.
void start_game(Client& first, Client& second);

}  // namespace cellcade::server
