// A relay under test, as a child process that listens on 127.0.0.1. Its figures come from Linux's
// /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace cellcade::bench {

enum class Dialect : uint8_t { Cellcade, Nats };

// The processor time that a process has used so far.
double cpu_seconds(pid_t process);

class Relay {
 public:
  // Returns once it listens, and throws if it does not.
  Relay(Dialect dialect, const std::string& program);
  Relay(const Relay&) = delete;
  ~Relay() { stop(); }

  Dialect dialect() const { return dialect_; }
  uint16_t port() const { return port_; }
  pid_t process() const { return process_; }
  double peak_megabytes() const;

 private:
  std::vector<std::string> flags() const;
  void start(const std::string& program);
  void stop();

  Dialect dialect_;
  std::filesystem::path folder_;
  pid_t process_ = 0;
  uint16_t port_ = 0;
};

}  // namespace cellcade::bench
