// A page whose site has a server, with the test standing in for the script that talks to it.
#pragma once

#include "app/tidiness.h"

namespace cellcade::testing {

constexpr const char* kGarden = "{'game':'snake','seed':'1'}";

struct LeaderboardPage : Page {
  explicit LeaderboardPage(Visit visit = {.parameters = kGarden})
      : Page(with_server(std::move(visit))) {}

  static Visit with_server(Visit visit) {
    visit.boot += ",'server':'wss://example.org/'";
    return visit;
  }

  void tell(std::string message) {
    send(std::move(message));
    frame(0);
  }
  void be_member(std::string_view name = "Ada") {
    tell(concat("{'type':'membership','name':'", name, "','unsent':0}"));
  }
  void finish_with(int32_t points) {
    play_as_expert([points](const World& world) { return world.status().score >= points; });
    while (!find("Again")) wait(kSecond);
  }

  // The runs that the engine has asked to be sent since the last call.
  std::vector<msg::PostRun> posted() {
    std::vector<msg::PostRun> runs;
    for (const std::string& text : take("postRun")) {
      std::string_view rest = text;
      JsonDocument document(rest);
      const Json run = document.root();
      runs.push_back({.key = std::string(run["key"].text()),
                      .replay = std::string(run["replay"].present() ? run["replay"].text() : ""),
                      .group = std::string(run["group"].text()),
                      .date = static_cast<int64_t>(run["date"].number()),
                      .contest = std::string(run["contest"].text()),
                      .merit = static_cast<int64_t>(run["merit"].number())});
    }
    return runs;
  }
  void accept(const msg::PostRun& run) {
    tell(concat("{'type':'runPosted','key':'", run.key, "','id':'abc123def456','waits':false}"));
  }

  // Answers each open question for a leaderboard with these fields. Returns the queries.
  std::string answer(std::string_view fields) {
    std::string queries;
    for (const std::string& question : take("askLeaderboard")) {
      const size_t from = question.find('{', 1);
      const std::string query = question.substr(from, question.find('}') + 1 - from);
      tell(concat("{'type':'leaderboard','query':", query, ",", fields, "}"));
      queries += query;
    }
    std::ranges::replace(queries, '"', '\'');
    return queries;
  }

 private:
  std::vector<std::string> take(std::string_view type) {
    const std::string head = concat(R"({"type":")", type, R"(")");
    std::vector<std::string> taken;
    std::erase_if(told, [&](const std::string& message) {
      if (message.starts_with(head)) taken.push_back(message);
      return message.starts_with(head);
    });
    return taken;
  }
};

// The fields of an answer with this many players, of whom the one at `own` is the page's.
inline std::string standings(int32_t players, int32_t own = 0, int32_t limit = 10) {
  const auto entries = [&](int32_t first, int32_t last) {
    std::string list;
    for (int32_t rank = std::max(1, first); rank <= std::min(players, last); ++rank) {
      list += concat(list.empty() ? "" : ",", "{'id':'run", rank, "','rank':", rank,
                     ",'name':'<b>%1 ", rank, "','score':", 2'000'000 - rank,
                     ",'time':61000,'you':", rank == own ? "true}" : "false}");
    }
    return list;
  };
  return concat("'players':", players, ",'entries':[", entries(1, limit), "],'around':[",
                own > 0 ? entries(own - 2, own + 2) : "", "]");
}

inline std::string refusal_field(std::string_view code) {
  return concat("'refusal':{'code':'", code, "','detail':'In its own words.'}");
}

}  // namespace cellcade::testing
