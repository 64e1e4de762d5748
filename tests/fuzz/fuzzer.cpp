// A libFuzzer target for each parser, chosen by CELLCADE_FUZZ. Whatever parses is played and drawn.
#include <cstdlib>

#include "app/page.h"
#include "core/bits.h"
#include "games/catalog.h"
#include "net/choice.h"
#include "run/challenge.h"
#include "run/lookup.h"
#include "run/report.h"
#include "run/timeline.h"

namespace cellcade::testing {
namespace {

// A day of play would take minutes under the sanitizers.
constexpr Tick kLongest = 20 * kSecond;

void require(bool truth) {
  if (!truth) std::abort();
}

void draw(const Plan& plan, const World& world) {
  Scene scene;
  world.draw(scene);
  Batch batch;
  for (const Shape& shape : scene.shapes()) batch.add(shape, {{}, 20, {0, 0, 1000, 1000}});
  require(!scene.panes().empty() && state_json({.plan = plan}, world).starts_with('{'));
  world.status();
}

// No mutation would get past the seal, so a text that starts with ! is given a true one.
std::string sealed(const Envelope& envelope, std::string_view text) {
  if (!text.starts_with('!')) return decode_text_file(text);
  std::string body;
  for (const char c : text) {
    if (sextet_of(c) >= 0) body += c;
  }
  return envelope.wrap(body);
}

void replay(std::string_view text) {
  const Result<Replay> read = decode_replay(catalog(), sealed(kReplayEnvelope, text));
  if (!read) return;
  const Result<Replay> again = decode_replay(catalog(), encode_replay(*read));
  require(again && *again == *read);
  Timeline timeline(*read);
  for (const Tick to : {kLongest, 0, kSecond}) {
    timeline.seek(to);
    draw(read->plan, timeline.world());
  }
  Run run = timeline.branch();
  run.seat_opponent();
  run.advance_to(2 * kSecond);
}

void level(std::string_view text) {
  const Result<CustomLevel> read = read_level(catalog(), sealed(kLevelEnvelope, text));
  if (!read) return;
  for (const std::string& written : {read->file(), read->encode()}) {
    const Result<CustomLevel> again = read_level(catalog(), written);
    require(again && *again == *read);
  }
  Run run(read->plan(1));
  run.seat_opponent();
  run.seat_bot({});
  run.advance_to(3 * kSecond);
  draw(run.plan(), run.world());
}

void claim(std::string_view text) {
  const Result<Claim> read = decode_claim(catalog(), sealed(kClaimEnvelope, text));
  if (!read) return;
  const Result<Claim> again = decode_claim(catalog(), encode_claim(*read));
  require(again && *again == *read);
  draw(read->plan, World(read->plan));
}

// The first and the last page of a fumen must become levels, and be written and read back whole.
void fumen(std::string_view text) {
  const Entry& game = **find_game(catalog(), "blocks");
  const PositionFormat& format = *game.info->position_format;
  const Result<Position> first = format.read(text, 0);
  if (!first) return;
  require(format.is_in(text));
  for (const Position& page : {*first, *format.read(text, first->pages - 1)}) {
    const CustomLevel level = CustomLevel::of(game, page, page.comment);
    if (level.problem()) continue;
    const Result<Position> again = format.read(*format.write(page), 0);
    require(again && again->board == page.board && again->queue == page.queue);
    draw(level.plan(0), World(level.plan(0)));
  }
}

void scenario(std::string_view text) {
  JsonDocument document(text);
  Result<Scenario> read = parse_scenario(catalog(), document.root(), 0);
  if (!read) return;
  read->until = std::min(read->until.value_or(3 * kSecond), kLongest);
  const Run run = play(*read);
  draw(run.plan(), run.world());
  Result<Replay> recorded = decode_replay(catalog(), encode_replay(run.replay()));
  require(recorded && !Timeline(std::move(*recorded)).verify());
}

// The text is an export, whose rows stand for what is in storage.
void stored(std::string_view text) {
  Disk disk = disk_from(text);
  // The bots on the home cards would take most of the time.
  disk["settings/motion"] = R"({"id":"motion","version":1,"value":"reduced"})";
  Page page({.size = {390, 844}, .disk = &disk, .games = catalog()});
  page.works = false;
  for (const char* name :
       {"Awards", "Back",     "Calendar", "Close", "Records", "Latest",   "Progress",   "Best",
        "1. ",    "Watch",    "Close",    "Close", "Close",   "Levels",   "Edit level", "Close",
        "Close",  "Settings", "Keys",     "Close", "Close",   "Continue", "Play"}) {
    const auto named = [&](const Widget& it) {
      return it.takes_input() && it.name.starts_with(name);
    };
    if (std::ranges::any_of(page.twins(), named)) page.click(name);
    page.work(2);
  }
  page.tap("Space");
}

// A command on each line.
void commands(std::string_view text) {
  // With no canvas, nothing is laid out, and the field is drawn directly below.
  Page page({.size = {0, 0}, .games = catalog()});
  page.works = false;
  for (bool guest = false; !text.empty(); guest = !guest) {
    const std::string_view command = take_until(text, '\n');
    std::string_view line = command;
    JsonDocument document(line);
    const Json until = document.root()["until"];
    const bool is_long = until.is_text() ? until.text().size() > 4 : until.number() > kLongest;
    if (is_long && until.number() <= kLongestRun) continue;
    const std::string before = page.state();
    const bool refused = page.send_command(command, guest).starts_with(R"({"fault")");
    require(!refused || page.state() == before);
    page.work(1);
    page.frame(200);
    if (const Session* session = page.app.session()) draw(session->plan(), session->world());
  }
}

// A message from a room's server on each line. The page must stay whole, whatever it is told.
void room(std::string_view text) {
  Page page({.size = {390, 400},
             .fragment = "#room=ABCD2345",
             .games = catalog(),
             .boot = ",'server':'ws://example.org/'"});
  page.on_socket = [](std::string_view action, std::string_view sent) {
    require(action != "send" || static_cast<bool>(net::decode_to_server(sent)));
  };
  page.socket_news("opened");
  for (int32_t line = 0; !text.empty() && line < 12; ++line) {
    std::string message(take_until(text, '\n'));
    // No mutation would get a plan past its seal, so "@game/mode" stands for a true one.
    if (const size_t at = message.find('@'); at != std::string::npos) {
      const std::string table = message.substr(at + 1, message.find('"', at) - at - 1);
      if (const std::optional<Plan> plan = plan_of_table(catalog(), table)) {
        message.replace(at, table.size() + 1, net::choice_of(*plan, kFullSpeed).plan);
      }
    }
    page.socket_news("message", message);
    page.key("ArrowLeft", line % 2 == 0);
    page.frame(240);
    require(page.state() == "null" || page.state().starts_with('{'));
  }
}

struct Target {
  std::string_view id;
  void (*run)(std::string_view);
};

constexpr auto kTargets = std::to_array<Target>({{"replay", replay},
                                                 {"level", level},
                                                 {"claim", claim},
                                                 {"fumen", fumen},
                                                 {"scenario", scenario},
                                                 {"stored", stored},
                                                 {"commands", commands},
                                                 {"room", room}});

}  // namespace
}  // namespace cellcade::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using cellcade::testing::kTargets;
  const char* name = std::getenv("CELLCADE_FUZZ");
  kTargets.at(cellcade::find_id(kTargets, name != nullptr ? name : "")).run({data, size});
  return 0;
}
