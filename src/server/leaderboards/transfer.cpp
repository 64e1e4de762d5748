#include "server/leaderboards/transfer.h"

#include <functional>

#include "server/leaderboards/standings.h"

namespace cellcade::server {
namespace {

// Calls `visit` for each row of a table, a few at a time. The query's first column is the rows'
// number, and it gives those after number $1 in order. Returns how many there were.
int64_t for_each_row(Database& source, const std::string& query,
                     const std::function<void(const Row&)>& visit) {
  const std::string some = query + " LIMIT 100";
  int64_t count = 0;
  for (Rows rows = source.run(some, {0}); !rows.empty();
       rows = source.run(some, {rows.back().integer(0)})) {
    for (const Row& row : rows) visit(row);
    count += size_of(rows);
  }
  return count;
}

int64_t copy_players(Database& source, Database& target) {
  return for_each_row(
      source, "SELECT number, secret_hash, name, banned FROM players WHERE number > $1 ORDER BY 1",
      [&](const Row& row) {
        target.run(
            "INSERT INTO players (secret_hash, name, banned) VALUES ($1, $2, $3) "
            "ON CONFLICT (secret_hash) DO UPDATE SET banned = players.banned | excluded.banned, "
            "name = coalesce(nullif(players.name, ''), excluded.name)",
            {row.text(1), row.text(2), row.integer(3)});
      });
}

// The runs keep their order, which decides ties.
void copy_runs(Database& source, Database& target, Transfer& transfer) {
  transfer.runs = for_each_row(
      source,
      "SELECT runs.number, secret_hash, fingerprint, id, table_name, group_name, day, cost, score, "
      "duration, sent_at, replay FROM runs JOIN players ON players.number = runs.player "
      "WHERE runs.number > $1 ORDER BY 1",
      [&](const Row& row) {
        const Rows added = target.run(
            "INSERT INTO runs (player, fingerprint, id, table_name, group_name, day, cost, score, "
            "duration, sent_at, replay) SELECT number, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 "
            "FROM players WHERE secret_hash = $1 AND NOT EXISTS "
            "(SELECT 1 FROM runs WHERE fingerprint = $2 AND player <> players.number) "
            "ON CONFLICT DO NOTHING RETURNING id",
            {row.text(1), row.text(2), row.text(3), row.text(4), row.text(5), row.integer(6),
             row.integer(7), row.integer(8), row.integer(9), row.integer(10), row.text(11)});
        transfer.added_runs += size_of(added);
      });
}

}  // namespace

Transfer copy_data(Database& source, Database& target) {
  Transfer transfer{.players = copy_players(source, target)};
  copy_runs(source, target, transfer);
  rebuild_standings(target);
  return transfer;
}

}  // namespace cellcade::server
