// Writes compact JSON. The caller balances its objects and arrays; commas are placed here.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/units.h"

namespace cellcade {

class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  JsonWriter& value(std::string_view text);
  JsonWriter& value(int64_t number);
  JsonWriter& value(Cell cell);
  // A template, so that pointers and numbers do not convert to it.
  template <std::same_as<bool> Bool>
  JsonWriter& value(Bool truth) {
    return raw(truth ? "true" : "false");
  }
  JsonWriter& null() { return raw("null"); }
  // `thousandths` / 1000, without trailing zeros.
  JsonWriter& decimal(int64_t thousandths);
  // A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  template <class T>
  JsonWriter& field(std::string_view name, const T& item) {
    return key(name).value(item);
  }
  template <class Items>
  JsonWriter& list(std::string_view name, const Items& items) {
    key(name).begin_array();
    for (const auto& item : items) value(item);
    return end_array();
  }

  const std::string& text() const { return text_; }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::string text_;
  bool after_value_ = false;
};

}  // namespace cellcade
