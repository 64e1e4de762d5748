#include "fixture.h"

#include "games/catalog.h"
#include "run/json.h"
#include "run/timeline.h"

namespace cellcade::server {
namespace {

std::string text_of(const Json& json) {
  if (!json.present()) return "";
  return json.is_text() ? std::string(json.text()) : concat(static_cast<int64_t>(json.number()));
}

}  // namespace

Replay garden_run(int32_t score, uint32_t seed) {
  Timeline timeline(ranked_run(plan_at("snake/garden", seed), 5 * score * kSecond));
  while (timeline.world().status().score < score) {
    if (timeline.settled()) throw std::runtime_error("the bot has scored too little");
    timeline.seek(timeline.world().time() + 50);
  }
  return timeline.branch().replay();
}

std::string secret_of(std::string_view player) { return concat("the long secret of ", player); }

std::string Said::header(std::string_view name) const {
  return Request{.headers = headers}.header(name);
}

std::string Said::operator[](std::string_view key) const {
  std::string_view rest = *body;
  return text_of(JsonDocument(rest).root()[key]);
}

std::string Said::outcome() const {
  if (status < 400) return concat(status);
  EXPECT_TRUE((*this)["error"].ends_with('.')) << text();
  return concat(status, " ", (*this)["code"]);
}

std::string Said::rows(std::string_view key) const {
  if (status != 200) return outcome();
  std::string_view rest = *body;
  JsonDocument document(rest);
  std::string all;
  for (const Json& entry : document.root()[key].items(kMostEntries)) {
    all += concat(all.empty() ? "" : ", ", text_of(entry["rank"]), " ", entry["name"].text(),
                  entry["you"].truth() ? "* " : " ", text_of(entry["score"]));
  }
  return all;
}

void Leaderboards::start() {
  options.data = data;
  service_ = std::make_unique<LeaderboardService>(catalog(), options, [&] { return now.load(); });
  routes_ = {};
  service_->add_to(routes_);
}

std::future<Said> Leaderboards::begin(std::string_view method, std::string_view path,
                                      std::string_view body, std::string_view player) {
  if (!service_) start();
  Request request{std::string(method), concat("/api/v1/", path), {}, std::string(body), address};
  if (!player.empty()) request.headers.emplace_back("cellcade-player", secret_of(player));
  const auto answer = std::make_shared<std::promise<Said>>();
  routes_.answer(request, [answer](Response it) { answer->set_value({std::move(it)}); });
  return answer->get_future();
}

std::future<Said> Leaderboards::begin_to_send(std::string_view player, std::string_view replay,
                                              std::string fields) {
  std::ranges::replace(fields, '\'', '"');
  JsonWriter json;
  json.begin_object().field("player", secret_of(player)).field("replay", replay);
  if (fields.find("\"name\"") == std::string::npos) json.field("name", player);
  return begin("POST", "scores", concat(json.text(), fields, "}"));
}

Said Leaderboards::send(std::string_view player, const Replay& replay, std::string fields) {
  return begin_to_send(player, encode_replay(replay), std::move(fields)).get();
}

Said Leaderboards::rename(std::string_view player, std::string_view name) {
  JsonWriter json;
  json.begin_object().field("player", secret_of(player)).field("name", name).end_object();
  return begin("PUT", "player", json.text()).get();
}

Said Leaderboards::get(std::string_view path, std::string_view player) {
  return begin("GET", path, "", player).get();
}

Said Leaderboards::garden(std::string_view parameters, std::string_view player) {
  return get(concat("boards?table=snake%2Fgarden&", parameters), player);
}

int64_t Leaderboards::metric(std::string_view name) { return metric_in(service_->metrics(), name); }

int64_t Leaderboards::count(std::string_view table) const {
  return open_database(settings())->integer(concat("SELECT count(*) FROM ", table)).value_or(-1);
}

ON_BOTH_DATABASES(Leaderboards);

}  // namespace cellcade::server
