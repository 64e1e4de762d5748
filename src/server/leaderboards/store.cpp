#include "server/leaderboards/store.h"

#include <algorithm>

#include "server/http/api.h"
#include "server/leaderboards/crypto.h"

namespace cellcade::server {
namespace {

constexpr int64_t kNeighbours = 2;

void refuse_if_banned(const std::optional<Player>& player) {
  if (player && player->banned) {
    throw Refused(Code::Banned, "This player is banned from the leaderboards.");
  }
}

}  // namespace

bool Store::has(const Claim& claim) {
  const std::optional<Player> player = find_player(claim.player.secret_hash);
  refuse_if_banned(player);
  const Rows copies = database_.run("SELECT player, group_name FROM runs WHERE fingerprint = $1",
                                    {claim.fingerprint});
  if (!copies.empty() && (!player || copies[0].integer(0) != player->number)) {
    throw Refused(Code::Taken, "Another player has sent this run already.");
  }
  return std::ranges::any_of(copies, [&](const Row& copy) { return copy.text(1) == claim.group; });
}

Receipt Store::add(const Claim& claim, const std::optional<VerifiedRun>& run) {
  database_.lock(claim.player.secret_hash);
  database_.lock(claim.table);
  const bool is_new = !has(claim);
  const Player player = enrol(claim.player);
  if (is_new) {
    if (!run) throw Refused(Code::Busy, "The run has just been removed. Send it again.");
    insert(player.number, claim, *run);
  }
  const Rows rows = database_.run(
      "SELECT id, score, duration FROM runs WHERE fingerprint = $1 AND group_name = $2",
      {claim.fingerprint, claim.group});
  const Row& row = rows.at(0);
  const Days days = days_of(claim.daily ? Period::Day : Period::All, claim.day);
  const std::optional<int64_t> rank =
      Standings(database_, {claim.table, claim.group, days}).rank_of(player.number);
  return {
      is_new,
      claim.table,
      {rank.value_or(0), row.text(0), player.number, player.name, row.integer(1), row.integer(2)}};
}

LeaderboardPage Store::page(const LeaderboardQuery& query) {
  Standings standings(database_, query.scope);
  LeaderboardPage page{.entries = standings.page(query.offset, query.limit),
                       .players = standings.size()};
  const std::optional<Player> asker = find_player(query.secret_hash);
  if (!asker) return page;
  page.asker = asker->number;
  if (const std::optional<int64_t> rank = standings.rank_of(asker->number)) {
    const int64_t offset = std::max<int64_t>(0, *rank - 1 - kNeighbours);
    page.around = standings.page(offset, *rank + kNeighbours - offset);
  }
  return page;
}

std::optional<std::string> Store::replay(std::string_view run_id) {
  const Rows rows = database_.run(
      "SELECT replay FROM runs JOIN players ON players.number = runs.player "
      "WHERE id = $1 AND banned = 0",
      {run_id});
  return rows.empty() ? std::nullopt : std::optional(rows[0].text(0));
}

std::optional<Player> Store::find_player(std::string_view secret_hash) {
  const Rows rows = database_.run("SELECT number, name, banned FROM players WHERE secret_hash = $1",
                                  {secret_hash});
  if (rows.empty()) return std::nullopt;
  return Player{rows[0].integer(0), rows[0].text(1), rows[0].integer(2) != 0};
}

void Store::rename(const Profile& profile) {
  const std::optional<Player> player = lock_player(profile.secret_hash);
  refuse_if_banned(player);
  if (player) enrol(profile);
}

int64_t Store::remove_player(std::string_view secret_hash) {
  const std::optional<Player> player = lock_player(secret_hash);
  if (!player) return 0;
  const Values number{player->number};
  int64_t removed = 0;
  change_runs_of(player->number, [&] {
    removed = size_of(database_.run("DELETE FROM runs WHERE player = $1 RETURNING id", number));
  });
  database_.run(player->banned ? "UPDATE players SET name = '' WHERE number = $1"
                               : "DELETE FROM players WHERE number = $1",
                number);
  return removed;
}

void Store::remove_run(std::string_view secret_hash, std::string_view run_id) {
  const std::optional<Player> player = lock_player(secret_hash);
  if (!player) return;
  change_runs_of(player->number, [&] {
    database_.run("DELETE FROM runs WHERE id = $1 AND player = $2", {run_id, player->number});
  });
}

void Store::set_banned(std::string_view secret_hash, bool banned) {
  const std::optional<Player> player = lock_player(secret_hash);
  if (!player) return;
  change_runs_of(player->number, [&] {
    database_.run("UPDATE players SET banned = $1 WHERE number = $2",
                  {banned ? 1 : 0, player->number});
  });
}

std::optional<Player> Store::lock_player(std::string_view secret_hash) {
  database_.lock(secret_hash);
  return find_player(secret_hash);
}

Player Store::enrol(const Profile& profile) {
  // Somebody who has left while they were banned has no name to keep.
  const std::optional<Player> known = find_player(profile.secret_hash);
  if (known && (known->name == profile.name || (profile.keeps_name && !known->name.empty()))) {
    return *known;
  }
  const Rows rows = database_.run(
      known ? "UPDATE players SET name = $1 WHERE secret_hash = $2 RETURNING number"
            : "INSERT INTO players (name, secret_hash) VALUES ($1, $2) RETURNING number",
      {profile.name, profile.secret_hash});
  return {rows.at(0).integer(0), profile.name};
}

void Store::insert(int64_t player, const Claim& claim, const VerifiedRun& run) {
  const Verdict& verdict = run.verdict;
  database_.run(
      "INSERT INTO runs (id, player, fingerprint, table_name, group_name, day, cost, score, "
      "duration, sent_at, replay) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
      {new_run_id(), player, claim.fingerprint, claim.table, claim.group, claim.day, verdict.cost,
       verdict.score, verdict.time, claim.sent_at, run.replay});
  update_standings(database_, player, claim.table, claim.group, claim.day);
}

void Store::change_runs_of(int64_t player, const std::function<void()>& change) {
  const Rows places = database_.run(
      "SELECT DISTINCT table_name, group_name, day FROM runs WHERE player = $1 ORDER BY table_name",
      {player});
  for (const Row& place : places) database_.lock(place.text(0));
  change();
  for (const Row& place : places) {
    update_standings(database_, player, place.text(0), place.text(1), place.integer(2));
  }
}

}  // namespace cellcade::server
