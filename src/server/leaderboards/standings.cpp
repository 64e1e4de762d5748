#include "server/leaderboards/standings.h"

namespace cellcade::server {
namespace {

// A segment is split when it has twice the usual size, and joins the one above when it is tiny.
constexpr int64_t kUsualSegment = 256;
constexpr int64_t kSmallestSegment = 32;
// Where the first segment of every leaderboard starts.
constexpr int64_t kTop = INT64_MIN;

}  // namespace

Standings::Standings(Database& database, Scope scope)
    : database_(database), scope_(std::move(scope)) {
  const std::optional<int64_t> found = database_.integer(
      "SELECT number FROM leaderboards "
      "WHERE table_name = $1 AND group_name = $2 AND first_day = $3 AND last_day = $4",
      {scope_.table, scope_.group, scope_.days.first, scope_.days.last});
  number_ = found.value_or(0);
}

int64_t Standings::size() {
  return database_.integer("SELECT sum(size) FROM segments WHERE leaderboard = $1", {number_})
      .value_or(0);
}

std::optional<int64_t> Standings::rank_of(int64_t player) {
  const std::optional<int64_t> standing = standing_of(player);
  if (!standing) return std::nullopt;
  int64_t above = 0;
  Segment own;
  for (const Segment& segment : segments()) {
    if (segment.start > *standing) break;
    above += std::exchange(own, segment).size;
  }
  return database_.integer(
      "SELECT $1 + count(*) FROM entries WHERE leaderboard = $2 AND standing BETWEEN $3 AND $4",
      {above, number_, own.start, *standing});
}

std::vector<Placing> Standings::page(int64_t offset, int64_t limit) {
  int64_t skipped = offset;
  for (const Segment& segment : segments()) {
    if (skipped >= segment.size) {
      skipped -= segment.size;
      continue;
    }
    const Rows rows = database_.run(
        "SELECT runs.id, runs.player, players.name, runs.score, runs.duration "
        "FROM (SELECT standing FROM entries WHERE leaderboard = $1 AND standing >= $2 "
        "      ORDER BY standing LIMIT $3 OFFSET $4) AS page "
        "JOIN runs ON runs.standing = page.standing JOIN players ON players.number = runs.player "
        "ORDER BY page.standing",
        {number_, segment.start, limit, skipped});
    std::vector<Placing> placings;
    for (const Row& row : rows) {
      placings.push_back(
          {++offset, row.text(0), row.integer(1), row.text(2), row.integer(3), row.integer(4)});
    }
    return placings;
  }
  return {};
}

void Standings::update(int64_t player) {
  const std::optional<int64_t> best = database_.integer(
      "SELECT min(standing) FROM runs JOIN players ON players.number = runs.player "
      "WHERE player = $1 AND banned = 0 AND table_name = $2 AND group_name = $3 "
      "AND day BETWEEN $4 AND $5",
      {player, scope_.table, scope_.group, scope_.days.first, scope_.days.last});
  const std::optional<int64_t> listed = standing_of(player);
  if (best == listed) return;
  if (listed) remove_entry(*listed);
  if (best) return add_entry(player, *best);
  if (size() > 0) return;
  // Not even the name of a group outlasts its last entry.
  database_.run("DELETE FROM segments WHERE leaderboard = $1", {number_});
  database_.run("DELETE FROM leaderboards WHERE number = $1", {std::exchange(number_, 0)});
}

std::vector<Standings::Segment> Standings::segments() {
  const Rows rows = database_.run(
      "SELECT start, size FROM segments WHERE leaderboard = $1 ORDER BY start", {number_});
  std::vector<Segment> found;
  for (const Row& row : rows) found.push_back({row.integer(0), row.integer(1)});
  return found;
}

std::optional<int64_t> Standings::standing_of(int64_t player) {
  return database_.integer("SELECT standing FROM entries WHERE player = $1 AND leaderboard = $2",
                           {player, number_});
}

void Standings::create() {
  const Rows made = database_.run(
      "INSERT INTO leaderboards (table_name, group_name, first_day, last_day) "
      "VALUES ($1, $2, $3, $4) RETURNING number",
      {scope_.table, scope_.group, scope_.days.first, scope_.days.last});
  number_ = made.at(0).integer(0);
  database_.run("INSERT INTO segments (leaderboard, start, size) VALUES ($1, $2, 0)",
                {number_, kTop});
}

void Standings::add_entry(int64_t player, int64_t standing) {
  if (number_ == 0) create();
  database_.run("INSERT INTO entries (leaderboard, standing, player) VALUES ($1, $2, $3)",
                {number_, standing, player});
  const Segment segment = resize_segment_at(standing, 1);
  if (segment.size >= 2 * kUsualSegment) split(segment);
}

void Standings::remove_entry(int64_t standing) {
  database_.run("DELETE FROM entries WHERE leaderboard = $1 AND standing = $2",
                {number_, standing});
  const Segment segment = resize_segment_at(standing, -1);
  if (segment.size >= kSmallestSegment || segment.start == kTop) return;
  database_.run("DELETE FROM segments WHERE leaderboard = $1 AND start = $2",
                {number_, segment.start});
  resize_segment_at(standing, segment.size);
}

Standings::Segment Standings::resize_segment_at(int64_t standing, int64_t by) {
  const Rows rows = database_.run(
      "UPDATE segments SET size = size + $1 WHERE leaderboard = $2 AND start = "
      "(SELECT max(start) FROM segments WHERE leaderboard = $2 AND start <= $3) "
      "RETURNING start, size",
      {by, number_, standing});
  return {rows.at(0).integer(0), rows.at(0).integer(1)};
}

void Standings::split(Segment segment) {
  const int64_t moved = segment.size / 2;
  resize_segment_at(segment.start, -moved);
  database_.run(
      "INSERT INTO segments (leaderboard, start, size) SELECT leaderboard, standing, $1 "
      "FROM entries WHERE leaderboard = $2 AND standing >= $3 ORDER BY standing LIMIT 1 OFFSET $4",
      {moved, number_, segment.start, segment.size - moved});
}

void update_standings(Database& database, int64_t player, const std::string& table,
                      const std::string& group, int64_t day) {
  for (const Period period : kPeriods) {
    Standings(database, {table, group, days_of(period, day)}).update(player);
  }
}

void rebuild_standings(Database& database) {
  for (const char* table : {"segments", "entries", "leaderboards"}) {
    database.run(concat("DELETE FROM ", table));
  }
  // These are the first and the last day of each period, as `days_of` has them.
  const std::string all_time = concat(Days().first, " AS first_day, ", Days().last, " AS last_day");
  for (const char* days :
       {all_time.c_str(), "day - (day + 3) % 7 AS first_day, day - (day + 3) % 7 + 6 AS last_day",
        "day AS first_day, day AS last_day"}) {
    const std::string counted =
        concat("(SELECT table_name, group_name, player, standing, ", days,
               " FROM runs JOIN players ON players.number = runs.player WHERE banned = 0) AS runs");
    database.run(
        concat("INSERT INTO leaderboards (table_name, group_name, first_day, last_day) "
               "SELECT DISTINCT table_name, group_name, first_day, last_day FROM ",
               counted));
    database.run(
        concat("INSERT INTO entries (leaderboard, standing, player) "
               "SELECT leaderboards.number, min(standing), player FROM ",
               counted,
               " JOIN leaderboards USING (table_name, group_name, first_day, last_day) "
               "GROUP BY leaderboards.number, player"));
  }
  database.run(
      "INSERT INTO segments (leaderboard, start, size) "
      "SELECT leaderboard, CASE WHEN part = 0 THEN $1 ELSE min(standing) END, count(*) "
      "FROM (SELECT leaderboard, standing, "
      "      (row_number() OVER (PARTITION BY leaderboard ORDER BY standing) - 1) / $2 AS part "
      "      FROM entries) AS parts "
      "GROUP BY leaderboard, part",
      {kTop, kUsualSegment});
}

}  // namespace cellcade::server
