#include "server/options.h"

#include <algorithm>
#include <filesystem>
#include <functional>

#include "server/http/clients.h"

namespace cellcade::server {
namespace {

constexpr int32_t kMany = 1'000'000'000;

struct Flag {
  std::string_view name;
  std::string_view takes;  // What the help calls its value. It is empty for a flag that has none.
  std::string_view help;
  std::string usual;
  std::function<MaybeError(std::string_view)> set;
};

template <class Number>
MaybeError read_number(std::string_view text, int64_t least, int64_t most, Number& out) {
  const std::optional<int64_t> value = parse_integer(text);
  if (!value || *value < least || *value > most) {
    return fail("must be a whole number from ", least, " to ", most, ", not ", quote(text));
  }
  out = static_cast<Number>(*value);
  return std::nullopt;
}

template <class Number>
Flag number_flag(std::string_view name, std::string_view help, Number& field, int64_t least = 1,
                 int64_t most = kMany) {
  return {name, "N", help, concat(static_cast<int64_t>(field)),
          [=, &field](std::string_view text) { return read_number(text, least, most, field); }};
}

Flag time_flag(std::string_view name, std::string_view help, Tick& field) {
  Flag flag = number_flag(name, help, field, 10, 7 * kDay);
  flag.takes = "MS";
  return flag;
}

Flag rate_flag(std::string_view name, std::string_view help, Rate& field) {
  const auto set = [&field](std::string_view text) -> MaybeError {
    std::string_view rest = text;
    if (read_number(take_until(rest, ','), 1, kMany, field.burst) ||
        read_number(rest, 1, kMany, field.per_minute)) {
      return fail("must be two numbers above 0, as in 120,240, not ", quote(text));
    }
    return std::nullopt;
  };
  return {name, "RATE", help, concat(field.burst, ",", field.per_minute), set};
}

Flag switch_flag(std::string_view name, std::string_view help, bool& field) {
  return {name, "", help, "", [&field](std::string_view) -> MaybeError {
            field = true;
            return std::nullopt;
          }};
}

Flag text_flag(std::string_view name, std::string_view takes, std::string_view help,
               std::optional<std::string>& field) {
  return {name, takes, help, "", [&field](std::string_view text) -> MaybeError {
            field = text;
            return std::nullopt;
          }};
}

MaybeError set_data(Options& options, std::string_view text) {
  const Result<DataAddress> address = read_data_address(text);
  if (!address) return address.error();
  options.data = *address;
  return std::nullopt;
}

std::vector<Flag> general_flags(Options& options) {
  const auto set_host = [&](std::string_view text) -> MaybeError {
    if (!address_group(text)) return fail("must be an IP address, not ", quote(text));
    options.host = text;
    return std::nullopt;
  };
  const auto set_site = [&](std::string_view text) -> MaybeError {
    std::error_code error;
    if (!std::filesystem::is_directory(text, error)) return fail(quote(text), " is not a folder");
    options.site = text;
    return std::nullopt;
  };
  const auto add_origin = [&](std::string_view text) -> MaybeError {
    const std::optional<std::string> origin = read_origin(text);
    if (!origin) return fail("must be like https://example.org, or null, not ", quote(text));
    options.allowed_origins.push_back(*origin);
    return std::nullopt;
  };
  return {
      {"--host", "ADDRESS", "The IP address to listen on", options.host, set_host},
      number_flag("--port", "The port; 0 picks a free one", options.port, 0, UINT16_MAX),
      {"--site", "DIR", "The built site to serve, if any", "", set_site},
      {"--data", "WHERE", "The leaderboards' SQLite file, or postgresql://...",
       std::string(kUsualDataFile), std::bind_front(set_data, std::ref(options))},
      {"--allow-origin", "ORIGIN", "A site whose pages may connect; repeatable", "any", add_origin},
      switch_flag("--trust-proxy", "Take addresses from X-Forwarded-For", options.trust_proxy),
      switch_flag("--help", "Print this", options.help),
  };
}

std::vector<Flag> limit_flags(Limits& rooms, SocketLimits& sockets) {
  return {
      number_flag("--rooms", "Rooms in all", rooms.rooms),
      number_flag("--rooms-per-address", "Rooms opened by one address", rooms.rooms_per_address),
      number_flag("--watchers", "Members of a room beyond its seats", rooms.watchers, 0, 1000),
      number_flag("--inputs-per-game", "Inputs of all seats together", rooms.inputs_per_game, 1,
                  Limits().inputs_per_game),
      rate_flag("--message-rate", "Messages of one connection", rooms.messages),
      rate_flag("--join-rate", "Hellos of one address", rooms.joins),
      rate_flag("--wrong-code-rate", "Wrong codes of one address", rooms.wrong_codes),
      time_flag("--hello-wait", "Time to say hello", rooms.hello_wait),
      time_flag("--silence", "Silence after which a member is away", rooms.silence),
      time_flag("--seat-kept", "Time that an absent member keeps a seat", rooms.seat_kept),
      time_flag("--member-kept", "Time that a lost member keeps its wins", rooms.member_kept),
      time_flag("--room-life", "A room's longest life", rooms.room_life),
      number_flag("--connections", "Connections in all", sockets.connections),
      number_flag("--connections-per-address", "Connections of one address",
                  sockets.connections_per_address),
      number_flag("--queue-bytes", "What may wait to go to one page", sockets.queue_bytes, 16384),
      number_flag("--all-queues-bytes", "What may wait to go to all pages",
                  sockets.all_queues_bytes, 16384, int64_t{1} << 40),
      number_flag("--all-uploads-bytes", "Large request bodies that may be arriving",
                  sockets.all_uploads_bytes, static_cast<int64_t>(sockets.upload_bytes),
                  int64_t{1} << 40),
      time_flag("--request-wait", "Time to send an HTTP request", sockets.request_wait),
      time_flag("--idle", "Time for a WebSocket to show life", sockets.idle),
  };
}

std::vector<Flag> leaderboard_flags(LeaderboardLimits& limits) {
  constexpr int32_t kMostThreads = 256;
  return {
      rate_flag("--read-rate", "Leaderboards and replays for one address", limits.reads),
      rate_flag("--write-rate", "Runs and other changes of one address", limits.writes),
      rate_flag("--player-rate", "Runs and new names of one player", limits.player_writes),
      rate_flag("--verify-rate", "Processor MS for one address's runs", limits.verifying),
      time_flag("--verify-time", "Processor time for one run", limits.verify_time),
      number_flag("--verifiers", "Threads that verify runs", limits.verifiers, 1, kMostThreads),
      number_flag("--database-threads", "Threads that read, and that write to PostgreSQL",
                  limits.database_threads, 1, kMostThreads),
      number_flag("--queue", "Requests that may wait for each kind of thread", limits.queue),
      time_flag("--queue-wait", "Time that a request may wait for a thread", limits.queue_wait),
      time_flag("--database-wait", "Time for the database to answer", limits.database_wait),
  };
}

std::vector<Flag> list_flags(ListFilter& filter) {
  return {
      text_flag("--table", "TABLE", "For list: only this table, best first", filter.table),
      text_flag("--group", "GROUP", "For list: only this group; '' is the public one",
                filter.group),
      text_flag("--name", "TEXT", "For list: only names that hold this", filter.name),
      switch_flag("--banned", "For list: the banned players instead", filter.banned),
      number_flag("--limit", "For list: the most rows", filter.limit),
  };
}

// Each flag sets its field of these options.
std::vector<Flag> flags_of(Options& options) {
  std::vector<Flag> flags = general_flags(options);
  std::ranges::move(limit_flags(options.rooms, options.sockets), std::back_inserter(flags));
  std::ranges::move(leaderboard_flags(options.leaderboards), std::back_inserter(flags));
  std::ranges::move(list_flags(options.filter), std::back_inserter(flags));
  return flags;
}

// Checks what no single argument shows, and fills in the data's address from the environment.
Result<Options> complete(Options options, std::string_view data_variable) {
  if (std::ranges::any_of(options.words, may_hold_password)) {
    return fail("a database's address belongs after --data, or in ", kDataVariable);
  }
  const bool lists = !options.words.empty() && same_id(options.words.front(), "list");
  if (!lists && options.filter != ListFilter()) {
    return fail("--table, --group, --name, --banned and --limit are only for the command list");
  }
  if (options.data || data_variable.empty()) return options;
  if (const MaybeError error = set_data(options, data_variable)) return error->about(kDataVariable);
  return options;
}

}  // namespace

Result<Options> read_options(std::span<const std::string_view> arguments,
                             std::string_view data_variable) {
  Options options;
  const std::vector<Flag> flags = flags_of(options);
  for (size_t next = 0; next < arguments.size();) {
    std::string_view value = arguments[next++];
    if (!value.starts_with('-') || may_hold_password(nth_part(value, '=', 0))) {
      options.words.emplace_back(value);
      continue;
    }
    const bool joined = value.find('=') != std::string_view::npos;
    const std::string_view name = take_until(value, '=');
    const auto flag = std::ranges::find(flags, name, &Flag::name);
    if (flag == flags.end()) return fail(quote(name), " is not a flag; --help lists them");
    if (flag->takes.empty() && joined) return fail("takes no value").about(name);
    if (!flag->takes.empty() && !joined) {
      if (next == arguments.size()) return fail("needs a value").about(name);
      value = arguments[next++];
    }
    if (const MaybeError error = flag->set(value)) return error->about(name);
  }
  return complete(std::move(options), data_variable);
}

std::string help_line(std::string_view typed, std::string_view help) {
  std::string line = concat("  ", typed);
  line.resize(32, ' ');
  return concat(line, help, "\n");
}

std::string usage() {
  std::string text =
      "Usage: cellcade-server [COMMAND] [FLAG...]\n"
      "Serves Cellcade's rooms, leaderboards and site, until SIGINT or SIGTERM.\n\n";
  Options usual;
  for (const Flag& flag : flags_of(usual)) {
    text += help_line(concat(flag.name, " ", flag.takes),
                      concat(flag.help, flag.usual.empty() ? "" : concat(" (", flag.usual, ")")));
  }
  return concat(
      text, "\nMS is milliseconds. A RATE of 120,240 allows 120 at once, then 240 a minute.\n",
      "The variable ", kDataVariable, " stands in for --data, to keep a password unseen.\n");
}

}  // namespace cellcade::server
