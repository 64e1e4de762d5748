#include "core/json_writer.h"

#include "core/text.h"

namespace cellcade {

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (after_value_) text_ += ',';
  text_ += json;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  text_ += ':';
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  raw("\"");
  for (const char c : text) {
    if (static_cast<uint8_t>(c) < ' ') {
      text_ += c < 16 ? "\\u000" : "\\u001";
      text_ += "0123456789abcdef"[c % 16];
      continue;
    }
    if (c == '"' || c == '\\') text_ += '\\';
    text_ += c;
  }
  text_ += '"';
  return *this;
}

JsonWriter& JsonWriter::value(int64_t number) {
  raw("");
  append(text_, number);
  return *this;
}

JsonWriter& JsonWriter::value(Cell cell) {
  return begin_array().value(cell.x).value(cell.y).end_array();
}

JsonWriter& JsonWriter::decimal(int64_t thousandths) {
  const int64_t size = thousandths < 0 ? -thousandths : thousandths;
  raw(thousandths < 0 ? "-" : "");
  append(text_, size / 1000);
  if (size % 1000 != 0) text_ += '.';
  for (int64_t rest = size % 1000; rest != 0; rest = rest * 10 % 1000) append(text_, rest / 100);
  return *this;
}

}  // namespace cellcade
