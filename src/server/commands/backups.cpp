// The commands that copy the data. A backup is a SQLite file, whichever database it comes from.
#include <filesystem>

#include "server/commands/command.h"
#include "server/leaderboards/crypto.h"
#include "server/leaderboards/transfer.h"

namespace cellcade::server {
namespace {

namespace fs = std::filesystem;

// An error in the middle of a copy may come from either side, so it names both.
Transfer copy(const DataAddress& from, const DataAddress& to) {
  Transfer transfer;
  with_database(from, Access::Read, [&](Database& source) {
    const auto copy_into = [&](Database& target) {
      try {
        transfer = copy_data(source, target);
      } catch (const DatabaseError& error) {
        throw std::runtime_error(
            concat("cannot copy ", from.name(), " to ", to.name(), ": ", error.what()));
      }
    };
    with_database(to, Access::Exclusive, copy_into, true);
  });
  return transfer;
}

std::string add_from_file(const Invocation& invocation) {
  const DataAddress file{invocation.operands.front()};
  std::error_code missing;
  if (fs::equivalent(file.text, invocation.data.text, missing)) {
    throw UsageError(concat(file.text, " is the data itself; name another with --data"));
  }
  const Transfer transfer = copy(file, invocation.data);
  const int64_t left = transfer.runs - transfer.added_runs;
  return concat("Added ", count_of(transfer.added_runs, "run"), " to ", invocation.data.name(),
                left > 0 ? concat(", which had the other ", group_digits(left), " already") : "",
                ".\n");
}

}  // namespace

std::string backup_command(const Invocation& invocation) {
  const std::string& file = invocation.operands.front();
  if (fs::exists(fs::symlink_status(file))) {
    throw std::runtime_error(concat(file, " exists already, and a backup replaces nothing"));
  }
  // The file gets its name only once it is whole.
  const std::string draft = concat(file, ".unfinished-", new_run_id());
  try {
    const Transfer transfer = copy(invocation.data, {draft});
    fs::rename(draft, file);
    return concat("Saved ", count_of(transfer.runs, "run"), " of ",
                  count_of(transfer.players, "player"), " in ", file, ".\n");
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

std::string restore_command(const Invocation& invocation) { return add_from_file(invocation); }

std::string move_command(const Invocation& invocation) {
  if (!invocation.data.is_postgres()) {
    throw UsageError("move needs a postgresql:// address in --data or CELLCADE_DATA");
  }
  return concat(add_from_file(invocation), "The file ", invocation.operands.front(),
                " is kept, and can be deleted once no server uses it.\n");
}

}  // namespace cellcade::server
