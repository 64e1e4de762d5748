// Counts the open connections, in all and for each address, and keeps them within their limits.
#pragma once

#include <optional>
#include <unordered_map>

#include "server/options.h"

namespace cellcade::server {

class Gate {
 public:
  // One connection's place in the counts, which it has until this is destroyed.
  class Pass {
   public:
    Pass(Pass&& other) noexcept;
    Pass& operator=(Pass&&) = delete;
    ~Pass();

    // Counts the connection for this address from now on. Returns false, and counts it for none, if
    // the address has all that it may have.
    bool count_for(const std::string& address);
    void count_for_none();

   private:
    friend class Gate;
    explicit Pass(Gate& gate) : gate_(&gate) { ++gate.open_; }

    Gate* gate_;
    std::string address_;
  };

  explicit Gate(const SocketLimits& limits) : limits_(limits) {}

  // There is no pass if the server has all the connections that it may have.
  std::optional<Pass> enter();
  int32_t open() const { return open_; }

 private:
  SocketLimits limits_;
  int32_t open_ = 0;
  std::unordered_map<std::string, int32_t> by_address_;
};

}  // namespace cellcade::server
