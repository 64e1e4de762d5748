// Reads JSON that came from outside. A Json is a view of one value in its document; a read
// that fails notes "path: cause" in the document and returns a harmless value, so a parser reads
// straight through and asks for the first error at the end. Keys match without regard to case.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

struct cJSON;

namespace cellcade {

constexpr int32_t kDeepestJson = 16;

class JsonDocument;

class Json {
 public:
  Json(const cJSON* node, JsonDocument& document) : node_(node), document_(&document) {}

  // False for a missing field and for null.
  bool present() const;
  bool is_text() const;
  bool is_boolean() const;
  std::string_view key() const;

  Json operator[](std::string_view key) const;
  // An object's fields or an array's items. Both are empty for a value that is not present.
  std::vector<Json> fields() const;
  std::vector<Json> items(int32_t most) const;
  // Rejects any field that is not among these space-separated keys, or that comes twice.
  void allow_only(std::string_view keys, std::string_view unlisted_keys = "") const;

  std::string_view text() const;
  // A whole number, also when it is written in quotes.
  int64_t integer(int64_t min, int64_t max) const;
  int32_t int32(int32_t min, int32_t max) const { return static_cast<int32_t>(integer(min, max)); }
  // These two never fail: a value of another type reads as 0 or false.
  double number() const;
  bool truth() const;

  // Rejects a field that comes twice, in any letter case.
  void allow_no_repeats() const;

  // Notes an error whose subject is this value's path, unless the document has one already.
  void reject(const Message& cause, ErrorCode code = ErrorCode::Invalid) const;
  void reject(std::string_view cause) const { reject(Message::verbatim(cause)); }
  const MaybeError& error() const;

 private:
  void reject_as_not(std::string_view expected) const;

  const cJSON* node_;
  JsonDocument* document_;
  // A missing value has no node. For its error message, it keeps its nearest ancestor that exists
  // and the keys that lead from there.
  const cJSON* ancestor_ = nullptr;
  std::string missing_keys_;
};

class JsonDocument {
 public:
  // Parses one value from the front of `text`, which then starts after it, or at the fault.
  explicit JsonDocument(std::string_view& text);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument();

  Json root() { return {root_, *this}; }
  const MaybeError& error() const { return error_; }

 private:
  friend class Json;

  cJSON* root_ = nullptr;
  MaybeError error_;
};

}  // namespace cellcade
