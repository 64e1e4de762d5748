// fill-leaderboard FILE TABLE PLAYERS: makes a SQLite file in which so many players have one run
// each, all from today. The scores are made up, and many of them tie. Every run has the text of the
// same real one-minute replay, so that the file is as large as a real one.
#include <ctime>
#include <iostream>

#include "core/rng.h"
#include "server/database/session.h"
#include "server/leaderboards/crypto.h"
#include "server/leaderboards/standings.h"
#include "server/runs/ranked_run.h"

namespace cellcade::server {
namespace {

constexpr int32_t kHighestScore = 5000;

void fill(Database& database, const std::string& table, int32_t players) {
  const std::string replay = encode_replay(ranked_run(plan_at(table, 1), kMinute));
  const int64_t now = std::time(nullptr);
  Rng rng(1, Stream::Seeds);
  for (int64_t player = 1; player <= players; ++player) {
    // This is the secret that tests/server/api.js gives the player.
    const std::string hash = sha256(concat("the-secret-of-player-", player));
    database.run("INSERT INTO players (secret_hash, name) VALUES ($1, $2)",
                 {hash, concat("Name ", player)});
    const int64_t score = 1 + rng.below(kHighestScore);
    database.run(
        "INSERT INTO runs (id, player, fingerprint, table_name, group_name, day, cost, score, "
        "duration, sent_at, replay) VALUES ($1, $2, $3, $4, '', $5, $6, $7, $8, $9, $10)",
        {new_run_id(), player, hash, table, day_at(now), -score, score, kMinute, now, replay});
  }
  rebuild_standings(database);
}

}  // namespace
}  // namespace cellcade::server

int main(int argc, char** argv) {
  using namespace cellcade::server;
  try {
    if (argc != 4) throw std::runtime_error("use it as: fill-leaderboard FILE TABLE PLAYERS");
    Session({.address = {argv[1]}}).transact(Access::Exclusive, [&](Database& database) {
      fill(database, argv[2], std::stoi(argv[3]));
    });
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "fill-leaderboard: " << error.what() << "\n";
    return 2;
  }
}
