// Reads what clients send. Each function throws Refused for what it cannot accept. A secret goes no
// further than this: the rest of the server knows a player by its hash.
#pragma once

#include "game/game.h"
#include "server/http/message.h"
#include "server/leaderboards/period.h"

namespace cellcade::server {

constexpr size_t kLongestGroup = 64;  // In bytes.
constexpr int32_t kMostEntries = 100;

struct Profile {
  std::string secret_hash{};
  std::string name{};
  bool keeps_name = false;  // A name that the player has already is not replaced.
};

struct Submission {
  Profile player{};
  std::string replay{};
  std::string group{};  // It is empty for the public leaderboards.
  int64_t age = 0;      // Seconds since the run was played.
};

// Names one leaderboard.
struct Scope {
  std::string table{};
  std::string group{};
  Days days{};
};

struct LeaderboardQuery {
  Scope scope{};
  int64_t offset = 0;
  int64_t limit = 10;
  std::string secret_hash{};  // It is empty unless a player is asking.
};

// These two take the text of a request's body.
Submission read_submission(std::string_view text);
Profile read_profile(std::string_view text);
LeaderboardQuery read_leaderboard_query(Catalog catalog, const Request& request, int64_t today);
// The hash of the secret in the request's header.
std::string read_player_header(const Request& request);

// These two give the one spelling that is stored.
std::string read_group(std::string_view text);
std::string read_table(Catalog catalog, std::string_view text);

}  // namespace cellcade::server
