#include "run/json.h"

#include <cJSON.h>

#include <algorithm>

#include "core/units.h"

namespace cellcade {
namespace {

// How many brackets are open at the end of the text.
int32_t open_brackets(std::string_view text) {
  int32_t depth = 0;
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') quoted = !quoted;
    if (!quoted && (c == '[' || c == '{')) ++depth;
    if (!quoted && (c == ']' || c == '}')) --depth;
  }
  return depth;
}

bool is(const cJSON* node, int types) { return node != nullptr && (node->type & types) != 0; }

const cJSON* field_of(const cJSON* object, std::string_view key) {
  const cJSON* child = is(object, cJSON_Object) ? object->child : nullptr;
  while (child != nullptr && !same_id(child->string, key)) child = child->next;
  return child;
}

std::string step_to(std::string_view key) {
  const std::string quoted = quote(key);
  return concat(".", quoted.substr(1, quoted.size() - 2));
}

// The steps from one node down to another, such as ".inputs[3]". Only an error needs a path, so it
// is searched for then and costs nothing while a document is read.
std::optional<std::string> path_between(const cJSON* from, const cJSON* to) {
  if (from == to) return "";
  int32_t index = 0;
  for (const cJSON* child = from->child; child != nullptr; child = child->next, ++index) {
    const std::optional<std::string> rest = path_between(child, to);
    if (rest)
      return (is(from, cJSON_Object) ? step_to(child->string) : concat("[", index, "]")) + *rest;
  }
  return std::nullopt;
}

}  // namespace

JsonDocument::JsonDocument(std::string_view& text) {
  static_assert(CJSON_NESTING_LIMIT == kDeepestJson);
  const char* end = text.data();
  root_ = cJSON_ParseWithLengthOpts(text.data(), text.size(), &end, 0);
  const std::string_view whole = text;
  text.remove_prefix(end - text.data());
  if (root_ != nullptr) return;
  if (open_brackets(whole.substr(0, whole.size() - text.size())) >= kDeepestJson) {
    error_ = fail("the JSON is nested more than ", kDeepestJson, " levels deep");
  } else if (trim(text).size() <= 1 && open_brackets(whole) > 0) {
    error_ = fail("the JSON ends too early");
  } else {
    error_ = fail("not valid JSON at ", quote(text.substr(0, text.find('\n'))));
  }
}

JsonDocument::~JsonDocument() { cJSON_Delete(root_); }

bool Json::present() const { return is(node_, ~cJSON_NULL); }

bool Json::is_text() const { return is(node_, cJSON_String); }

bool Json::is_boolean() const { return is(node_, cJSON_True | cJSON_False); }

std::string_view Json::key() const { return node_->string; }

Json Json::operator[](std::string_view key) const {
  Json field(field_of(node_, key), *document_);
  if (field.node_ == nullptr) {
    field.ancestor_ = node_ != nullptr ? node_ : ancestor_;
    field.missing_keys_ = missing_keys_ + step_to(key);
  }
  return field;
}

std::vector<Json> Json::fields() const {
  std::vector<Json> found;
  if (is(node_, cJSON_Object)) {
    for (const cJSON* child = node_->child; child != nullptr; child = child->next) {
      found.emplace_back(child, *document_);
    }
  } else if (present()) {
    reject_as_not("an object");
  }
  return found;
}

std::vector<Json> Json::items(int32_t most) const {
  std::vector<Json> found;
  if (!is(node_, cJSON_Array)) {
    if (present()) reject_as_not("a list");
  } else if (cJSON_GetArraySize(node_) > most) {
    reject(concat("has more than ", most, " items"));
  } else {
    for (const cJSON* child = node_->child; child != nullptr; child = child->next) {
      found.emplace_back(child, *document_);
    }
  }
  return found;
}

void Json::allow_only(std::string_view keys, std::string_view unlisted_keys) const {
  for (const Json& field : fields()) {
    if (error()) return;
    if (!lists_id(keys, field.key()) && !lists_id(unlisted_keys, field.key())) {
      std::string known;
      for (const char c : trim(keys)) known += c == ' ' ? ", " : std::string(1, c);
      field.reject(concat("unknown here; ", known.empty() ? "there are none" : "use ", known));
    }
  }
  allow_no_repeats();
}

void Json::allow_no_repeats() const {
  // The search below is slow for an object far larger than any real one.
  constexpr int32_t kMostFields = 64;
  if (is(node_, cJSON_Object) && cJSON_GetArraySize(node_) > kMostFields) {
    reject(concat("has more than ", kMostFields, " fields"));
  }
  if (error()) return;
  for (const Json& field : fields()) {
    if (field_of(node_, field.key()) != field.node_) field.reject("is given twice");
  }
}

std::string_view Json::text() const {
  if (is_text()) return node_->valuestring;
  reject_as_not("text in quotes");
  return "";
}

int64_t Json::integer(int64_t min, int64_t max) const {
  std::optional<int64_t> value = is_text() ? parse_integer(text()) : std::nullopt;
  if (is(node_, cJSON_Number)) {
    const auto whole = static_cast<int64_t>(std::clamp(number(), -1e15, 1e15));
    if (static_cast<double>(whole) == number()) value = whole;
  }
  if (value && *value >= min && *value <= max) return *value;
  reject_as_not(concat("a whole number from ", min, " to ", max));
  return min;
}

double Json::number() const { return is(node_, cJSON_Number) ? node_->valuedouble : 0; }

bool Json::truth() const { return is(node_, cJSON_True); }

void Json::reject(const Message& cause, ErrorCode code) const {
  if (error()) return;
  const cJSON* nearest = node_ != nullptr ? node_ : ancestor_;
  std::string path = path_between(document_->root_, nearest).value_or("") + missing_keys_;
  if (path.starts_with('.')) path.erase(0, 1);
  document_->error_ = path.empty() ? fail("the JSON ", cause) : Error{path, cause};
  document_->error_->code = code;
}

const MaybeError& Json::error() const { return document_->error(); }

void Json::reject_as_not(std::string_view expected) const {
  reject(concat(present() ? "must be " : "is missing; it must be ", expected));
}

}  // namespace cellcade
