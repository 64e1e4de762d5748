#include "app/host/bridge.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "app/host/reports.h"
#include "core/json_writer.h"
#include "run/json.h"

namespace cellcade {
namespace {

template <class T>
concept Struct = requires(T& value) { T::each_field(value, [](const char*, auto&) {}); };

template <class T>
concept Enum = std::is_enum_v<T>;

// The largest whole number that JavaScript holds exactly.
constexpr int64_t kLargestInt = (int64_t{1} << 53) - 1;

// Each overload of `read` fills one kind of field, and each overload of `write` writes one.
class Reader {
 public:
  static void read(const Json& json, std::string& out) { out = json.text(); }
  static void read(const Json& json, bool& out) { out = json.truth(); }
  static void read(const Json& json, double& out) { out = json.number(); }
  static void read(const Json& json, int64_t& out) {
    out = json.integer(-kLargestInt, kLargestInt);
  }
  static void read(const Json& json, msg::TextPairs& out) {
    for (const Json& field : json.fields()) out.emplace_back(field.key(), field.text());
  }
  template <Enum T>
  static void read(const Json& json, T& out) {
    const auto names = names_of(T{});
    const auto found = std::ranges::find(names, json.text());
    if (found == names.end()) return json.reject("is not a value that the engine knows");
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
  template <Struct T>
  static void read(const Json& json, T& out) {
    T::each_field(out, [&](const char* name, auto& field) {
      if (const Json value = json[name]; value.present()) read(value, field);
    });
  }
};

class Writer {
 public:
  JsonWriter json;

  void write(const std::string& text) { json.value(text); }
  void write(bool truth) { json.value(truth); }
  void write(double number) { json.decimal(std::llrint(number * 1000)); }
  void write(int64_t number) { json.value(number); }
  void write(const msg::RawJson& raw) { json.raw(raw.text); }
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
  template <Struct T>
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

// Reads the message as whichever of the kinds has that type. Returns false if none has.
template <class... Kinds>
bool read_by_type(const Json& json, std::string_view type, std::variant<Kinds...>& out) {
  return ((type == Kinds::kType && (Reader::read(json, out.template emplace<Kinds>()), true)) ||
          ...);
}

template <class T>
std::string envelope(const char* name, const T& value) {
  Writer writer;
  writer.json.begin_object();
  writer.write_field(name, value);
  return writer.json.end_object().text();
}

}  // namespace

Result<msg::ToEngine> decode_message(std::string_view json) {
  JsonDocument document(json);
  const std::string_view type = document.root()["type"].text();
  msg::ToEngine message;
  const bool known = read_by_type(document.root(), type, message);
  if (const MaybeError& error = document.error()) return *error;
  if (!known) return fail(quote(type), " is not a message").about("type");
  return message;
}

std::string encode_messages(const std::vector<msg::FromEngine>& messages) {
  Writer writer;
  writer.write(messages);
  return writer.json.text();
}

std::string encode_reply(const Reply& reply) { return envelope("reply", reply); }

std::string encode_refusal(const Error& error) { return envelope("fault", fault_of(error)); }

}  // namespace cellcade
