#include "server/commands/commands.h"

#include <algorithm>

#include "server/commands/command.h"
#include "server/http/api.h"
#include "server/leaderboards/unicode.h"

namespace cellcade::server {
namespace {

struct Command {
  std::string_view id;
  std::string_view takes;  // It ends with dots if it may be repeated.
  std::string_view help;
  std::string (*run)(const Invocation&);

  bool accepts(size_t operands) const {
    return takes.empty() ? operands == 0 : operands == 1 || (operands > 1 && takes.ends_with('.'));
  }
};

constexpr auto kCommands = std::to_array<Command>({
    {"list", "", "Shows the latest runs, or a table's best", list_command},
    {"remove", "ID...", "Deletes a run, or a player with all their runs", remove_command},
    {"ban", "ID...", "Hides a player's runs, and refuses new ones", ban_command},
    {"unban", "ID...", "Lifts a ban, and shows the runs again", unban_command},
    {"backup", "FILE", "Copies the data into a new SQLite file", backup_command},
    {"restore", "FILE", "Adds whatever a backup has and the data lacks", restore_command},
    {"move", "FILE", "Copies a SQLite file's data into PostgreSQL", move_command},
});

std::string dispatch(Catalog catalog, const Options& options) {
  const int32_t index = find_id(kCommands, options.words.front());
  if (index < 0) {
    throw UsageError(concat(quote(options.words.front()), " is not a command; the commands are ",
                            list_ids(kCommands)));
  }
  const Command& command = kCommands[index];
  const auto operands = std::span(options.words).subspan(1);
  if (!command.accepts(operands.size())) {
    throw UsageError(concat("use it as: cellcade-server ", command.id, " ",
                            command.takes.empty() ? "[FLAG...]" : command.takes));
  }
  return command.run({catalog, options.data_address(), operands, options.filter});
}

}  // namespace

void with_database(const DataAddress& address, Access access,
                   const std::function<void(Database&)>& work, bool creates) {
  try {
    Session({.address = address, .creates = creates, .write_ahead = false, .patience = kHour})
        .transact(access, work);
  } catch (const DatabaseError& error) {
    throw std::runtime_error(concat("cannot use ", address.name(), ": ", error.what()));
  }
}

int run_command(Catalog catalog, const Options& options, std::ostream& out, std::ostream& errors) {
  const auto complain = [&](const std::exception& error, int status) {
    errors << "cellcade-server: " << printable(error.what()) << "\n";
    return status;
  };
  try {
    out << dispatch(catalog, options);
    return 0;
  } catch (const UsageError& error) {
    return complain(error, 2);
  } catch (const Refused& error) {
    return complain(error, 2);
  } catch (const std::runtime_error& error) {
    return complain(error, 1);
  }
}

std::string commands_usage() {
  std::string text = "\nCommands, which work on --data and then end:\n";
  for (const Command& command : kCommands) {
    text += help_line(concat(command.id, " ", command.takes), command.help);
  }
  return text + "\nAn ID is a run's or a player's, as list shows them.\n";
}

}  // namespace cellcade::server
