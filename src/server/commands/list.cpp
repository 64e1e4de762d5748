// The command that shows runs and players, with the ids that the other commands take.
#include <algorithm>

#include "server/commands/command.h"
#include "server/leaderboards/requests.h"
#include "server/leaderboards/unicode.h"
#include "server/log.h"

namespace cellcade::server {
namespace {

using Cells = std::vector<std::string>;

// All but the last column are padded to the same width.
std::string table_text(const std::vector<Cells>& lines) {
  std::vector<int32_t> widths(lines.front().size());
  for (const Cells& cells : lines) {
    for (size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], width_of(cells[i]));
  }
  std::string text;
  for (const Cells& cells : lines) {
    for (size_t i = 0; i + 1 < cells.size(); ++i) {
      text += cells[i] + std::string(widths[i] + 2 - width_of(cells[i]), ' ');
    }
    text += cells.back() + "\n";
  }
  return text;
}

// The players whose name holds the filter's text, in any letter case, as a list for SQL's IN. Only
// their numbers go into it. Neither database folds case as the other does, so that is done here.
std::string players_named(Database& database, std::string_view part) {
  if (!is_utf8(part)) throw UsageError("--name: must be text in UTF-8");
  const std::string wanted = fold_case(part);
  std::string numbers = "0";
  for (const Row& row : database.run("SELECT number, name FROM players")) {
    if (fold_case(row.text(1)).find(wanted) != std::string::npos) {
      numbers += concat(",", row.integer(0));
    }
  }
  return numbers;
}

Rows find_runs(Database& database, const Invocation& invocation) {
  const ListFilter& filter = invocation.filter;
  const std::string table = filter.table ? read_table(invocation.catalog, *filter.table) : "";
  const std::string group = read_group(filter.group.value_or(""));
  return database.run(
      concat(
          "SELECT id, player, sent_at, table_name, score, duration, group_name, name "
          "FROM runs JOIN players ON players.number = runs.player WHERE banned = 0 "
          "AND ($1 = '' OR table_name = $1) AND ($2 = 0 OR group_name = $3)",
          filter.name ? concat(" AND player IN (", players_named(database, *filter.name), ")") : "",
          filter.table ? " ORDER BY standing" : " ORDER BY runs.number DESC", " LIMIT $4"),
      {table, filter.group ? 1 : 0, group, filter.limit});
}

std::string list_runs(Database& database, const Invocation& invocation) {
  std::vector<Cells> lines{{"RUN", "PLAYER", "SENT", "TABLE", "SCORE", "MS", "GROUP", "NAME"}};
  for (const Row& row : find_runs(database, invocation)) {
    lines.push_back({row.text(0), player_label(row.integer(1)), utc_text(row.integer(2)),
                     row.text(3), row.text(4), row.text(5), row.text(6).empty() ? "-" : row.text(6),
                     row.text(7)});
    for (std::string& cell : lines.back()) cell = printable(cell);
  }
  return lines.size() > 1 ? table_text(lines) : "There are no such runs.\n";
}

std::string list_banned(Database& database, const ListFilter& filter) {
  if (filter.table || filter.group || filter.name) {
    throw UsageError("--banned does not go with --table, --group or --name");
  }
  const Rows rows = database.run(
      "SELECT number, (SELECT count(*) FROM runs WHERE player = players.number), name "
      "FROM players WHERE banned = 1 ORDER BY number DESC LIMIT $1",
      {filter.limit});
  std::vector<Cells> lines{{"PLAYER", "RUNS", "NAME"}};
  for (const Row& row : rows) {
    lines.push_back({player_label(row.integer(0)), row.text(1), printable(row.text(2))});
  }
  return rows.empty() ? "Nobody is banned.\n" : table_text(lines);
}

}  // namespace

std::string list_command(const Invocation& invocation) {
  std::string text;
  with_database(invocation.data, Access::Read, [&](Database& database) {
    text = invocation.filter.banned ? list_banned(database, invocation.filter)
                                    : list_runs(database, invocation);
  });
  return text;
}

}  // namespace cellcade::server
