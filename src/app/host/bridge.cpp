#include "app/host/bridge.h"

#include "app/host/reports.h"
#include "run/json_fields.h"

namespace cellcade {
namespace {

template <class T>
std::string envelope(const char* name, const T& value) {
  FieldWriter writer;
  writer.json.begin_object();
  writer.write_field(name, value);
  return writer.json.end_object().text();
}

}  // namespace

Result<msg::ToEngine> decode_message(std::string_view json) {
  msg::ToEngine message;
  if (MaybeError error = read_message(json, message)) return *error;
  return message;
}

std::string encode_messages(const std::vector<msg::FromEngine>& messages) {
  return json_of(messages);
}

std::string encode_reply(const Reply& reply) { return envelope("reply", reply); }

std::string encode_refusal(const Error& error) { return envelope("fault", fault_of(error)); }

}  // namespace cellcade
