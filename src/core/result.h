// Errors are returned as values, because the WebAssembly build has no exceptions.
#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/message.h"
#include "core/text.h"

namespace cellcade {

enum class ErrorCode : uint8_t {
  Invalid,
  TooNew,            // it comes from a later release of Cellcade
  ChecksumMismatch,  // it is well formed, but is not what was recorded
  NoRun,             // a command of the page API needs a run, and there is none
  Unavailable,       // it is not stored, or storage cannot be read
  Cancelled,         // the player went on to something else before it was done
};

// What went wrong, and with what. For example, "seed: must be a whole number" has the subject
// "seed" and the cause "must be a whole number".
struct Error {
  // A field or a kind of thing, such as "setup.board[3]" or "replay". It is empty when the code
  // that found the fault does not know what the value was for; its caller then uses `about`.
  std::string subject{};
  Message cause{};
  ErrorCode code = ErrorCode::Invalid;
  int32_t row = -1;  // the row of a picture that is at fault, from 0, or -1

  // "subject: cause" in English, on one line.
  std::string message() const { return text().english(); }
  // The same as a Message, which can be shown in any language.
  Message text() const { return join(": ", subject, cause); }
  // This error as a fault of something larger: `outer` is the subject, and all of this the cause.
  Error about(std::string_view outer) const { return {std::string(outer), text(), code, row}; }
};

using MaybeError = std::optional<Error>;

// An error with no subject. Its cause is the parts (strings, numbers or Messages) run together.
template <class... Parts>
Error fail(const Parts&... parts) {
  return {.cause = join("", parts...)};
}

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)), ok_(true) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return ok_; }
  T& operator*() {
    assert(ok_);
    return value_;
  }
  const T& operator*() const {
    assert(ok_);
    return value_;
  }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return error_; }

 private:
  T value_{};
  Error error_;
  bool ok_ = false;
};

}  // namespace cellcade
