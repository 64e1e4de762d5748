// Reads and writes messages as JSON. A message is a struct that lists its fields in `each_field`,
// and has its name in `kType`. An enum has its names in a function `names_of`.
#pragma once

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <variant>

#include "core/json_writer.h"
#include "run/json.h"

namespace cellcade {

template <class T>
concept ListsFields = requires(T& value) { T::each_field(value, [](const char*, auto&) {}); };

// Its `text` is JSON already, and is written as it is.
template <class T>
concept HoldsJson = T::kHoldsJson;

template <class T>
concept Enum = std::is_enum_v<T>;

// The largest whole number that JavaScript holds exactly.
constexpr int64_t kLargestInt = (int64_t{1} << 53) - 1;

// Each overload of `read` fills one kind of field, and each overload of `write` writes one.
class FieldReader {
 public:
  static void read(const Json& json, std::string& out) { out = json.text(); }
  static void read(const Json& json, bool& out) { out = json.truth(); }
  static void read(const Json& json, double& out) { out = json.number(); }
  static void read(const Json& json, int32_t& out) { out = json.int32(INT32_MIN, INT32_MAX); }
  static void read(const Json& json, int64_t& out) {
    out = json.integer(-kLargestInt, kLargestInt);
  }
  static void read(const Json& json, std::vector<std::pair<std::string, std::string>>& out) {
    for (const Json& field : json.fields()) out.emplace_back(field.key(), field.text());
  }
  template <Enum T>
  static void read(const Json& json, T& out) {
    const auto names = names_of(T{});
    const auto found = std::ranges::find(names, json.text());
    if (found == names.end()) return json.reject("is not a known value");
    out = static_cast<T>(found - names.begin());
  }
  template <class T>
  static void read(const Json& json, std::optional<T>& out) {
    read(json, out.emplace());
  }
  template <class T>
  static void read(const Json& json, std::vector<T>& out) {
    for (const Json& item : json.items(INT32_MAX)) read(item, out.emplace_back());
  }
  template <ListsFields T>
  static void read(const Json& json, T& out) {
    T::each_field(out, [&](const char* name, auto& field) {
      if (const Json value = json[name]; value.present()) read(value, field);
    });
  }
};

class FieldWriter {
 public:
  JsonWriter json;

  void write(const std::string& text) { json.value(text); }
  void write(bool truth) { json.value(truth); }
  void write(double number) { json.decimal(std::llrint(number * 1000)); }
  void write(int64_t number) { json.value(number); }
  void write(int32_t number) { json.value(number); }
  template <HoldsJson T>
  void write(const T& raw) {
    json.raw(raw.text);
  }
  void write(std::monostate /*nothing*/) { json.null(); }
  template <Enum T>
  void write(T value) {
    json.value(names_of(value)[static_cast<size_t>(value)]);
  }
  template <class T>
  void write(const std::optional<T>& value) {
    value ? write(*value) : write(std::monostate());
  }
  template <class T>
  void write(const std::vector<T>& items) {
    json.begin_array();
    for (const T& item : items) write(item);
    json.end_array();
  }
  template <class... Kinds>
  void write(const std::variant<Kinds...>& value) {
    std::visit([&](const auto& kind) { write(kind); }, value);
  }
  template <ListsFields T>
  void write(const T& value) {
    json.begin_object();
    if constexpr (requires { T::kType; }) json.field("type", T::kType);
    T::each_field(value, [&](const char* name, const auto& field) { write_field(name, field); });
    json.end_object();
  }

  template <class T>
  void write_field(const char* name, const T& value) {
    json.key(name);
    write(value);
  }
  template <class T>
  void write_field(const char* name, const std::optional<T>& value) {
    if (value) write_field(name, *value);
  }
};

// Reads whichever of the kinds the text's "type" names. A field that is missing keeps its default,
// and one that is unknown is ignored. An unknown type or a field of the wrong kind fails.
template <class... Kinds>
MaybeError read_message(std::string_view text, std::variant<Kinds...>& out) {
  JsonDocument document(text);
  const Json root = document.root();
  const std::string_view type = root["type"].text();
  const bool known =
      ((type == Kinds::kType && (FieldReader::read(root, out.template emplace<Kinds>()), true)) ||
       ...);
  if (document.error() || known) return document.error();
  return fail(quote(type), " is not a message").about("type");
}

template <class T>
std::string json_of(const T& value) {
  FieldWriter writer;
  writer.write(value);
  return writer.json.text();
}

}  // namespace cellcade
