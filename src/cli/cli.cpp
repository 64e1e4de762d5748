#include "cli/cli.h"

#include <iconv.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <ostream>

#include "cli/verify.h"
#include "run/custom.h"
#include "run/report.h"
#include "run/scenario.h"
#include "run/timeline.h"

namespace cellcade {
namespace {

using Arguments = std::span<const std::string_view>;

constexpr std::string_view kUsage = R"(Usage:
  cellcade games                  The catalog as JSON
  cellcade run [FILE] [--replay]  The final state of each scenario in FILE or on standard input;
                                  --replay adds each run's replay
  cellcade bot GAME [MODE] [--seed N] [--until MS] [--OPTION VALUE]
                                  The final state and replay of a run played by the game's bot
  cellcade verify REPLAY          The final state recomputed from a replay's text, link or file
  cellcade level LEVEL            A level's file or link, checked, as a scenario
  cellcade fumen REPLAY           A run of Blocks as fumen, with a page for each piece
)";

// The npm package adds a command of its own, in npm/site.js.
#ifdef __EMSCRIPTEN__
constexpr std::string_view kMoreUsage =
    "  cellcade site FOLDER            Copies the site into FOLDER, for you to host\n";
#else
constexpr std::string_view kMoreUsage;
#endif

Result<std::string> read_stream(std::istream& stream, std::string_view name) {
  std::string bytes;
  std::string chunk(size_t{64} * 1024, 0);
  while (stream && bytes.size() <= kLargestText) {
    stream.read(chunk.data(), std::ssize(chunk));
    bytes.append(chunk, 0, stream.gcount());
  }
  if (stream.bad()) return fail(name, ": cannot be read");
  if (bytes.size() > kLargestText) return fail(name, ": is larger than the limit of 8 MB");
  return decode_text_file(bytes);
}

// "-" is standard input.
Result<std::string> read_source(std::string_view path, const Streams& streams) {
  if (path == "-") return read_stream(streams.in, "standard input");
  std::ifstream file(std::string(path), std::ios::binary);
  if (!file) return fail(path, ": no such file, or it cannot be opened");
  // Some standard libraries would read a folder as an empty file.
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return fail(path, ": cannot be read");
  return read_stream(file, path);
}

void print_run(const Run& run, bool with_replay, std::ostream& out) {
  JsonWriter json;
  RunState::of(run.log(), run.world()).write_fields(json.begin_object());
  if (with_replay) json.field("replay", encode_replay(run.replay()));
  out << json.end_object().text() << '\n';
}

MaybeError run_scenarios(Catalog catalog, std::string_view text, bool with_replay,
                         std::ostream& out) {
  std::string_view rest = trim(text);
  if (rest.empty()) return fail("there is no scenario in the input");
  const auto at_line = [&](std::string_view place, const Error& error) {
    return fail("line ", line_of(text, place), ": ", error.text());
  };
  while (!rest.empty()) {
    const std::string_view start = rest;
    JsonDocument document(rest);
    if (const MaybeError& error = document.error()) return at_line(rest, *error);
    const Result<Scenario> scenario = parse_scenario(catalog, document.root(), 0);
    if (!scenario) return at_line(start, scenario.error());
    print_run(play(*scenario), with_replay, out);
    rest = trim(rest);
  }
  return std::nullopt;
}

MaybeError run_command(Catalog catalog, Arguments arguments, const Streams& streams) {
  std::optional<std::string_view> path;
  bool with_replay = false;
  for (const std::string_view argument : arguments) {
    if (argument == "--replay") {
      with_replay = true;
    } else if (argument.starts_with("--") || path) {
      return fail("run: unexpected ", quote(argument), "; it takes one FILE and --replay");
    } else {
      path = argument;
    }
  }
  const Result<std::string> text = read_source(path.value_or("-"), streams);
  if (!text) return text.error();
  return run_scenarios(catalog, *text, with_replay, streams.out);
}

// The arguments as a scenario, so that one parser checks both.
Result<std::string> bot_scenario(Arguments arguments) {
  JsonWriter json;
  JsonWriter options;
  json.begin_object();
  options.begin_object();
  std::string_view words = "game mode";
  for (size_t i = 0; i < arguments.size(); ++i) {
    std::string_view value = arguments[i];
    if (!value.starts_with("--")) {
      if (words.empty()) return fail("bot: unexpected ", quote(value), " after GAME and MODE");
      json.field(take_until(words, ' '), value);
      continue;
    }
    const bool joined = value.find('=') != std::string_view::npos;
    const std::string_view name = take_until(value, '=').substr(2);
    if (!joined && ++i == arguments.size()) return fail(name, ": needs a value");
    (lists_id("seed until", name) ? json : options).field(name, joined ? value : arguments[i]);
  }
  return json.key("options").raw(options.end_object().text()).end_object().text();
}

MaybeError bot_command(Catalog catalog, Arguments arguments, const Streams& streams) {
  const Result<std::string> text = bot_scenario(arguments);
  if (!text) return text.error();
  std::string_view rest = *text;
  JsonDocument document(rest);
  const Result<Scenario> scenario = parse_scenario(catalog, document.root(), 0);
  if (!scenario) return scenario.error();
  const Plan& plan = scenario->plan;
  if (plan.game->make_bot == nullptr) return fail("game: ", plan.info().id, " has no bot");
  Run run(plan);
  run.mark(kScripted);
  for (const uint8_t seat : {0, 1})
    run.seat_bot({seat, seat == 0 ? 0 : plan.option(OptionRole::Strength), plan.setup.seed});
  run.advance_to(scenario->until.value_or(plan.mode->endless ? kHour : kLongestRun));
  print_run(run, true, streams.out);
  return std::nullopt;
}

// An argument that is a link or its text stands for itself, and any other names a file.
Result<std::string> read_argument(std::string_view source, const Envelope& envelope,
                                  const Streams& streams) {
  std::error_code ignored;
  const bool is_text = !std::filesystem::exists(source, ignored) &&
                       (trim(source).starts_with(envelope.prefix.substr(0, 2)) ||
                        source.find('#') != std::string::npos || envelope.is_linked_in(source));
  return is_text ? std::string(source) : read_source(source, streams);
}

bool is_utf8(std::string text) {
  iconv_t converter = iconv_open("UTF-32", "UTF-8");
  std::string converted(4 * text.size() + 4, 0);
  char* from = text.data();
  char* to = converted.data();
  size_t unread = text.size();
  size_t room = converted.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  return unread == 0;
}

MaybeError level_command(Catalog catalog, Arguments arguments, const Streams& streams) {
  if (arguments.size() != 1) return fail("level: give one LEVEL: a file or a link");
  const Result<std::string> text = read_argument(arguments[0], kLevelEnvelope, streams);
  if (!text) return text.error().about("level");
  const Result<CustomLevel> level = read_level(catalog, *text);
  if (!level) return level.error();
  if (!is_utf8(level->name)) return fail("level: it is not UTF-8 text; save it as UTF-8");
  JsonWriter json;
  json.begin_object().field("game", level->game->info->id).field("mode", level->mode->id);
  json.field("name", level->name);
  const Plan plan = level->plan(0);
  if (level->mode->sandbox) {
    json.key("options").begin_object();
    for (const Option* option : plan.changed_options())
      json.field(option->id, plan.option(option->id));
    json.end_object();
  }
  json.key("setup").begin_object().list("board", plan.setup.board.rows());
  if (!level->queue.empty()) json.field(plan.info().extras[0].id, level->queue);
  json.end_object().field("comment", kLevelEnvelope.fragment(level->encode()));
  streams.out << json.end_object().text() << '\n';
  return std::nullopt;
}

Result<Replay> read_replay(Catalog catalog, std::string_view command, Arguments arguments,
                           const Streams& streams) {
  if (arguments.size() != 1) return fail(command, ": give one REPLAY: its text, a link or a file");
  const Result<std::string> text = read_argument(arguments[0], kReplayEnvelope, streams);
  if (!text) return text.error().about("replay");
  return decode_replay(catalog, *text);
}

MaybeError verify_command(Catalog catalog, Arguments arguments, const Streams& streams) {
  const Result<Replay> replay = read_replay(catalog, "verify", arguments, streams);
  if (!replay) return replay.error();
  const Result<std::string> state = verified_state(*replay);
  if (!state) return state.error();
  streams.out << *state << '\n';
  return std::nullopt;
}

MaybeError export_command(Catalog catalog, const Info& info, Arguments arguments,
                          const Streams& streams) {
  const PositionFormat& format = *info.position_format;
  const Result<Replay> replay = read_replay(catalog, format.id, arguments, streams);
  if (!replay) return replay.error();
  if (&replay->plan.info() != &info) {
    return fail(format.id, ": it is only for ", info.id, ", and this is a run of ",
                replay->plan.info().id);
  }
  if (MaybeError error = Timeline(*replay).verify()) return error;
  const Result<std::string> text =
      format.write_run(replay->plan.setup, replay->inputs, replay->end);
  if (!text) return text.error().about(format.id);
  streams.out << *text << '\n';
  return std::nullopt;
}

MaybeError dispatch(Catalog catalog, Arguments arguments, const Streams& streams) {
  if (arguments.empty())
    return fail("command: is missing; use games, run, bot, verify, level or fumen, or --help");
  const std::string_view command = arguments[0];
  const auto asks_for_help = [](std::string_view word) { return lists_id("--help -h", word); };
  if (same_id(command, "help") || std::ranges::any_of(arguments, asks_for_help)) {
    streams.out << kUsage << kMoreUsage;
    return std::nullopt;
  }
  arguments = arguments.subspan(1);
  if (same_id(command, "run")) return run_command(catalog, arguments, streams);
  if (same_id(command, "bot")) return bot_command(catalog, arguments, streams);
  if (same_id(command, "verify")) return verify_command(catalog, arguments, streams);
  if (same_id(command, "level")) return level_command(catalog, arguments, streams);
  for (const Entry& game : catalog) {
    const PositionFormat* format = game.info->position_format;
    if (format == nullptr || !same_id(command, format->id)) continue;
    return export_command(catalog, *game.info, arguments, streams);
  }
  if (!same_id(command, "games")) {
    return fail("command: ", quote(command),
                " is not one of games, run, bot, verify, level, fumen");
  }
  if (!arguments.empty()) return fail("games: unexpected ", quote(arguments[0]));
  streams.out << catalog_json(catalog) << '\n';
  return std::nullopt;
}

}  // namespace

int run_cli(Catalog catalog, Arguments arguments, const Streams& streams) {
  const MaybeError error = dispatch(catalog, arguments, streams);
  if (!error) return 0;
  std::string line = error->message();
  std::ranges::replace(line, '\n', ' ');
  streams.errors << "cellcade: " << line << '\n';
  return error->code == ErrorCode::ChecksumMismatch ? 1 : 2;
}

}  // namespace cellcade
