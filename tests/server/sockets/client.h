// A blocking client on the loopback address. It writes HTTP and WebSocket frames by hand, so that a
// test can also send what no library would. Whatever it waits for in vain throws after a while.
#pragma once

#include <map>

#include "net/protocol.h"

namespace cellcade::server {

// Nothing should take nearly this long, even on a busy machine under a sanitizer.
constexpr int32_t kPatienceMs = 30'000;

struct Answer {
  int32_t status = 0;
  std::map<std::string, std::string> headers{};  // Their names are in lower case.
  std::string body{};
};

enum Opcode : uint8_t { kText = 1, kBinary = 2, kClose = 8, kPing = 9, kPong = 10 };

struct Frame {
  uint8_t opcode = 0;
  std::string payload{};
};

// A whole, masked frame as a client sends it.
std::string frame(Opcode opcode, std::string_view payload);
// `headers` are whole lines, each with its CRLF.
std::string request(std::string_view method, std::string_view target,
                    std::string_view headers = "");

class Client {
 public:
  explicit Client(uint16_t port);
  Client(Client&& other) noexcept;
  Client& operator=(Client&&) = delete;
  ~Client() { hang_up(); }

  // Returns false if the server has closed the connection.
  bool write(std::string_view bytes) const;
  void hang_up();
  // Reads until the server closes the connection, and returns all that was still to come.
  std::string read_to_end();

  Answer read_answer(bool has_body = true);
  Answer get(std::string_view target, std::string_view headers = "");
  Answer upgrade(std::string_view code, std::string_view headers = "");

  bool say(const net::ToServer& message) const;
  Frame read_frame();
  // Reads up to the server's close frame, and returns that one's status code.
  int32_t read_close_code();
  // Reads up to the next message of this kind.
  template <class Kind>
  Kind next() {
    for (;;) {
      const net::FromServer message = read_message();
      if (const auto* kind = std::get_if<Kind>(&message)) return *kind;
    }
  }

 private:
  bool fill();
  std::string read(size_t size);
  std::string read_line();
  net::FromServer read_message();

  int socket_;
  std::string unread_;
};

}  // namespace cellcade::server
