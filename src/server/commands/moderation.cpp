// The commands that remove runs, and that ban players.
#include "server/commands/command.h"
#include "server/leaderboards/crypto.h"
#include "server/leaderboards/store.h"
#include "server/leaderboards/unicode.h"

namespace cellcade::server {
namespace {

// What an id names: a player, or a run and its player.
struct Target {
  std::string run_id;
  std::string secret_hash;
  std::string who;  // The player, as a message names them.
  bool banned = false;
};

Target find_target(Database& database, const std::string& id) {
  const bool is_run = is_run_id(id);
  const std::optional<int64_t> number =
      id.starts_with('p') ? parse_integer(id.substr(1)) : std::nullopt;
  if (!is_run && !number) {
    throw UsageError(concat(quote(id), " is neither a run's id nor a player's; list shows them"));
  }
  const Rows rows =
      database.run(concat("SELECT number, secret_hash, name, banned FROM players WHERE number = ",
                          is_run ? "(SELECT player FROM runs WHERE id = $1)" : "$1"),
                   {is_run ? Value(id) : Value(number.value_or(0))});
  if (rows.empty())
    throw std::runtime_error(concat("there is no ", is_run ? "run " : "player ", id));
  const Row& row = rows[0];
  return {is_run ? id : "", row.text(1),
          concat(player_label(row.integer(0)), " \"", printable(row.text(2)), "\""),
          row.integer(3) != 0};
}

// All the ids are looked up first, so that one which is mistyped stops the whole command.
std::string for_each_target(const Invocation& invocation,
                            const std::function<std::string(Store&, const Target&)>& act) {
  std::string said;
  with_database(invocation.data, Access::Exclusive, [&](Database& database) {
    std::vector<Target> targets;
    for (const std::string& id : invocation.operands) targets.push_back(find_target(database, id));
    Store store(database);
    for (const Target& target : targets) said += act(store, target) + "\n";
  });
  return said;
}

}  // namespace

std::string remove_command(const Invocation& invocation) {
  return for_each_target(invocation, [](Store& store, const Target& target) {
    if (target.run_id.empty()) {
      const int64_t runs = store.remove_player(target.secret_hash);
      return concat("Removed ", target.who, " with ", count_of(runs, "run"),
                    target.banned ? ". The ban stays." : ".");
    }
    store.remove_run(target.secret_hash, target.run_id);
    return concat("Removed the run ", target.run_id, " of ", target.who, ".");
  });
}

std::string ban_command(const Invocation& invocation) {
  return for_each_target(invocation, [](Store& store, const Target& target) {
    store.set_banned(target.secret_hash, true);
    return concat(target.who, target.banned ? " was banned already." : " is banned.");
  });
}

std::string unban_command(const Invocation& invocation) {
  return for_each_target(invocation, [](Store& store, const Target& target) {
    store.set_banned(target.secret_hash, false);
    return concat(target.who, target.banned ? " is no longer banned." : " was not banned.");
  });
}

}  // namespace cellcade::server
