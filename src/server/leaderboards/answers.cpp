#include "server/leaderboards/answers.h"

#include "server/http/api.h"

namespace cellcade::server {
namespace {

// Leaves the object open.
void write_placing(JsonWriter& json, const Placing& placing) {
  json.begin_object().field("id", placing.run_id).field("rank", placing.rank);
  json.field("name", placing.name).field("score", placing.score).field("time", placing.time);
}

void write_entries(JsonWriter& json, const std::vector<Placing>& entries, int64_t asker) {
  json.begin_array();
  for (const Placing& entry : entries) {
    write_placing(json, entry);
    if (entry.player == asker) json.field("you", true);
    json.end_object();
  }
  json.end_array();
}

}  // namespace

Response response_for(const Receipt& receipt) {
  JsonWriter json;
  write_placing(json, receipt.run);
  json.field("table", receipt.table).end_object();
  return json_response(receipt.is_new ? 201 : 200, json.text());
}

Response response_for(const LeaderboardPage& page) {
  JsonWriter json;
  write_entries(json.begin_object().key("entries"), page.entries, page.asker);
  json.field("players", page.players);
  if (!page.around.empty()) write_entries(json.key("around"), page.around, page.asker);
  return json_response(200, json.end_object().text());
}

}  // namespace cellcade::server
