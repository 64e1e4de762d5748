#include "cli/verify.h"

#include "run/report.h"
#include "run/timeline.h"

namespace cellcade {
namespace {

// These are the page API's names. A replay can fail in no other way.
const char* code_id(ErrorCode code) {
  if (code == ErrorCode::TooNew) return "tooNew";
  return code == ErrorCode::ChecksumMismatch ? "checksumMismatch" : "invalid";
}

}  // namespace

Result<std::string> verified_state(const Replay& replay) {
  Timeline timeline(replay);
  if (MaybeError error = timeline.verify()) return *error;
  return state_json(replay, timeline.world());
}

std::string verdict_json(Catalog catalog, std::string_view bytes) {
  const Result<Replay> replay = decode_replay(catalog, decode_text_file(bytes));
  const Result<std::string> state = replay ? verified_state(*replay) : replay.error();
  JsonWriter json;
  json.begin_object();
  if (state) {
    json.key("state").raw(*state);
  } else {
    json.field("error", state.error().message()).field("code", code_id(state.error().code));
  }
  return json.end_object().text();
}

}  // namespace cellcade
