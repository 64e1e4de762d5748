// Failure as a value: the wasm build has no exceptions.
#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>

#include "core/text.h"

namespace cellcade {

struct Error {
  std::string message;             // one line, for a person: the field, then the cause
  bool checksum_mismatch = false;  // well formed, but not what was recorded
};

using MaybeError = std::optional<Error>;

template <class... Parts>
Error fail(const Parts&... parts) {
  return Error{concat(parts...)};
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
