#include "client.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace cellcade::server {
namespace {

size_t big_endian(std::string_view bytes) {
  size_t value = 0;
  for (const char byte : bytes) value = value << 8U | static_cast<uint8_t>(byte);
  return value;
}

}  // namespace

std::string frame(Opcode opcode, std::string_view payload) {
  const size_t size = payload.size();
  std::string bytes{static_cast<char>(0x80U | opcode),
                    static_cast<char>(0x80U | std::min<size_t>(size, 126))};
  if (size >= 126) bytes += {static_cast<char>(size >> 8U), static_cast<char>(size)};
  // A mask of zeros leaves the payload as it is.
  return concat(bytes, std::string(4, '\0'), payload);
}

std::string request(std::string_view method, std::string_view target, std::string_view headers) {
  return concat(method, " ", target, " HTTP/1.1\r\nHost: arcade.test\r\n", headers, "\r\n");
}

Client::Client(uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  std::signal(SIGPIPE, SIG_IGN);
  fcntl(socket_, F_SETFD, FD_CLOEXEC);
  const timeval patience{kPatienceMs / 1000, 0};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    hang_up();
    throw std::runtime_error("the server does not listen");
  }
}

Client::Client(Client&& other) noexcept
    : socket_(std::exchange(other.socket_, -1)), unread_(std::move(other.unread_)) {}

void Client::hang_up() {
  if (socket_ >= 0) close(std::exchange(socket_, -1));
}

bool Client::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket_, bytes.data(), bytes.size(), 0);
    if (sent < 0 && errno == EAGAIN) throw std::runtime_error("the server does not read");
    if (sent < 0) return false;
    bytes.remove_prefix(sent);
  }
  return true;
}

bool Client::fill() {
  std::array<char, 65536> bytes;
  const ssize_t size = recv(socket_, bytes.data(), bytes.size(), 0);
  if (size < 0 && errno == EAGAIN) throw std::runtime_error("the server is silent");
  if (size > 0) unread_.append(bytes.data(), size);
  return size > 0;
}

std::string Client::read_to_end() {
  while (fill()) {
  }
  return std::exchange(unread_, {});
}

std::string Client::read(size_t size) {
  while (unread_.size() < size) {
    if (!fill()) throw std::runtime_error("the server has closed the connection");
  }
  std::string bytes = unread_.substr(0, size);
  unread_.erase(0, size);
  return bytes;
}

std::string Client::read_line() {
  std::string line;
  while (!line.ends_with("\r\n")) line += read(1);
  return std::string(trim(line));
}

Answer Client::read_answer(bool has_body) {
  Answer answer{std::stoi(std::string(nth_part(read_line(), ' ', 1)))};
  for (std::string line = read_line(); !line.empty(); line = read_line()) {
    std::string_view value = line;
    std::string name(take_until(value, ':'));
    std::ranges::transform(name, name.begin(), to_lower);
    answer.headers[name] = trim(value);
  }
  if (has_body && answer.headers.contains("content-length")) {
    answer.body = read(std::stoul(answer.headers["content-length"]));
  }
  return answer;
}

Answer Client::get(std::string_view target, std::string_view headers) {
  write(request("GET", target, headers));
  return read_answer();
}

Answer Client::upgrade(std::string_view code, std::string_view headers) {
  return get(concat("/", net::kRoomsPath, code),
             concat("Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n",
                    headers));
}

bool Client::say(const net::ToServer& message) const {
  return write(frame(kText, net::encode_to_server(message)));
}

Frame Client::read_frame() {
  const auto opcode = static_cast<uint8_t>(big_endian(read(1)) & 0x0FU);
  size_t size = big_endian(read(1));
  if (size >= 126) size = big_endian(read(size == 126 ? 2 : 8));
  return {opcode, read(size)};
}

int32_t Client::read_close_code() {
  Frame last = read_frame();
  while (last.opcode != kClose) last = read_frame();
  return static_cast<int32_t>(big_endian(last.payload.substr(0, 2)));
}

net::FromServer Client::read_message() {
  Frame last = read_frame();
  for (; last.opcode == kPing; last = read_frame()) write(frame(kPong, last.payload));
  const Result<net::FromServer> message = net::decode_from_server(last.payload);
  if (!message) throw std::runtime_error("not a message: " + last.payload);
  return *message;
}

}  // namespace cellcade::server
