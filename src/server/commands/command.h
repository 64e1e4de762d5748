// The single commands. Each returns what it has to say, or throws and changes nothing.
#pragma once

#include "game/game.h"
#include "server/database/session.h"
#include "server/options.h"

namespace cellcade::server {

// What was typed makes no sense, whatever the database holds.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Invocation {
  Catalog catalog{};
  DataAddress data{};
  std::span<const std::string> operands{};
  ListFilter filter{};
};

// Does the work in one transaction, and names the database in any error. Only a command that
// `creates` makes a database that is missing.
void with_database(const DataAddress& address, Access access,
                   const std::function<void(Database&)>& work, bool creates = false);

// What the commands call a player, as in "p12".
inline std::string player_label(int64_t number) { return concat("p", number); }
// As in "1 run" and "2 runs".
inline std::string count_of(int64_t count, std::string_view thing) {
  return concat(group_digits(count), " ", thing, count == 1 ? "" : "s");
}

std::string list_command(const Invocation& invocation);
std::string remove_command(const Invocation& invocation);
std::string ban_command(const Invocation& invocation);
std::string unban_command(const Invocation& invocation);
std::string backup_command(const Invocation& invocation);
std::string restore_command(const Invocation& invocation);
std::string move_command(const Invocation& invocation);

}  // namespace cellcade::server
