#include "app/page.h"

#include <fstream>

#include "support/stand_ins.h"

namespace cellcade::testing {
namespace {

std::string field_of(std::string_view row, std::string_view key) {
  JsonDocument document(row);
  const Json value = document.root()[key];
  return value.is_text() ? std::string(value.text()) : concat(static_cast<int64_t>(value.number()));
}

}  // namespace

std::string read_pack(std::string_view tag) {
  std::ifstream file(concat(GENERATED_FOLDER, "/languages/", tag, ".bin"), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Disk disk_from(std::string_view exported) {
  Disk disk;
  while (!exported.empty()) {
    std::string_view row = take_until(exported, '\n');
    const std::string_view store = take_until(row, ' ');
    if (row.starts_with('{')) disk[concat(store, "/", field_of(row, "id"))] = row;
  }
  return disk;
}

int32_t rows_in(const Disk& disk, std::string_view store) {
  return static_cast<int32_t>(
      std::ranges::count_if(disk, [&](const auto& row) { return row.first.starts_with(store); }));
}

Page::Page(const Visit& visit)
    : app(visit.games),
      disk_(visit.disk != nullptr ? *visit.disk : own_disk_),
      clock_{1000, visit.date} {
  // Pages that share a disk must not draw the same ids.
  static int32_t visits = 0;
  for (const Entry& game : visit.newcomer ? Catalog() : visit.games) {
    JsonWriter json;
    json.begin_object()
        .field("type", "stored")
        .field("store", "settings")
        .key("rows")
        .begin_array();
    json.value(
        concat(R"({"id":"earned.taught.)", game.info->id, R"(","version":1,"value":"yes"})"));
    post(json.end_array().end_object().text());
  }
  load();
  if (visit.touch) send("{'type':'touched'}");
  send(viewport_message(visit.size));
  send(concat("{'type':'boot','entropy':", visit.disk != nullptr ? ++visits : 1,
              ",'parameters':", visit.parameters, ",'fragment':'", visit.fragment, "','address':'",
              visit.address, "'", visit.boot, "}"));
  frame(0);
}

void Page::load() {
  for (const char* store : {"settings", "records", "replays", "levels"}) {
    JsonWriter json;
    json.begin_object().field("type", "stored").field("store", store).key("rows").begin_array();
    for (const auto& [key, row] : disk_) {
      if (key.starts_with(store)) json.value(row);
    }
    post(json.end_array().end_object().text());
  }
  send("{'type':'loaded'}");
}

std::string Page::post(std::string_view message) {
  std::string reply = app.receive(message, clock_);
  collect();
  if (works) work();
  constexpr std::string_view kHead = R"({"reply":)";
  return reply.starts_with(kHead) ? reply.substr(kHead.size(), reply.size() - kHead.size() - 1)
                                  : reply;
}

void Page::work(int32_t most) {
  for (; most > 0 && !answers_.empty(); --most) {
    app.receive(answers_.front(), clock_);
    answers_.erase(answers_.begin());
    collect();
  }
}

std::string Page::send_command(std::string_view json, bool guest) {
  JsonWriter message;
  message.begin_object().field("type", "command").field("json", json).field("guest", guest);
  return post(message.end_object().text());
}

std::string Page::command(std::string json, bool guest) {
  std::ranges::replace(json, '\'', '"');
  const std::string reply = send_command(json, guest);
  frame(0);
  std::string_view rest = reply;
  JsonDocument document(rest);
  const Json fault = document.root()["fault"];
  if (fault.present()) return std::string(fault["message"].text());
  constexpr std::string_view kHead = R"({"result":)";
  return reply.substr(kHead.size(), reply.size() - kHead.size() - 1);
}

void Page::click(std::string_view name, int32_t value) {
  const Widget* found = nullptr;
  for (const Widget& twin : twins()) {
    if (!twin.takes_input() || !twin.name.starts_with(name)) continue;
    if (found == nullptr || (twin.name == name && found->name != name)) found = &twin;
  }
  ASSERT_NE(found, nullptr) << name << " is not on screen";
  send(concat("{'type':'activate','id':", found->id, ",'value':", value, "}"));
  frame(0);
}

Point Page::middle_of(Cell cell, Cell size) const {
  const Box field = find(Role::Playfield)->box;
  const Point at = box_of(cell).centre();
  return {field.x + field.w * at.x / point_of(size).x, field.y + field.h * at.y / point_of(size).y};
}

void Page::drag(Cell from, Cell to, Cell size) {
  for (const auto& [step, cell] : {std::pair{"down", from}, {"move", to}, {"up", to}}) {
    pointer(step, middle_of(cell, size));
  }
  frame(0);
}

void Page::play_as_expert(const std::function<bool(const World&)>& done, int32_t slowness) {
  const Plan plan = app.session()->plan();
  cellcade::Run rehearsal = run_by(plan, kExpert);
  ASSERT_TRUE(play_until(rehearsal, [&] { return done(rehearsal.world()); }));
  command("{'command':'resume'}");
  const auto wait_until = [&](Tick time) {
    // A message moves the run on as a frame does, and is much quicker.
    while (app.session()->world().time() < time && !app.session()->world().over()) {
      idle(std::min(100, time - app.session()->world().time()) * slowness);
      send("{'type':'day'}");
    }
  };
  for (const Input& input : rehearsal.log().inputs) {
    wait_until(input.at - 1);
    const auto binding =
        std::ranges::find(plan.bindings(), controls_of(input.control), &Binding::controls);
    if (input.seat == 0 && binding != plan.bindings().end())
      key(nth_part(binding->keys, ' ', 0), input.value != 0);
  }
  wait_until(rehearsal.time());
  frame(0);
}

void Page::look_at_twins() {
  const Twins& all = app.ui().twins();
  const float zoom = app.ui().viewport().zoom;
  widgets_.clear();
  for (const Twin& twin : all.all()) {
    const Box box = all.screen_box(twin);
    widgets_.push_back({twin.role,
                        twin.name.english(),
                        {box.x * zoom, box.y * zoom, box.w * zoom, box.h * zoom},
                        twin.value,
                        twin.first,
                        twin.disabled,
                        twin.scrolls,
                        twin.text.english(),
                        twin.id,
                        twin.parent});
  }
}

std::string Page::link() const {
  const Widget* twin = find("Link");
  return twin != nullptr ? twin->text : "";
}

void Page::type(std::string_view name, std::string_view text) {
  const auto found = std::ranges::find_if(widgets_, [&](const Widget& it) {
    return (it.role == Role::Field || it.role == Role::ColourWell) && it.name == name;
  });
  ASSERT_NE(found, widgets_.end()) << name << " is not on screen";
  JsonWriter json;
  json.begin_object().field("type", "activate").field("id", found->id).field("text", text);
  post(json.end_object().text());
  frame(0);
}

void Page::socket_news(std::string_view event, std::string_view text) {
  JsonWriter json;
  json.begin_object().field("type", "socketNews").field("event", event).field("text", text);
  post(json.end_object().text());
}

void Page::pads(std::vector<PadReading> readings, bool plugged) {
  app.read_pads(readings, plugged, clock_);
  frame(0);
}

std::string Page::heard(std::string_view type) {
  std::string all;
  std::erase_if(told, [&](const std::string& message) {
    const bool wanted = field_of(message, "type") == type;
    if (wanted) all += message;
    return wanted;
  });
  std::ranges::replace(all, '"', '\'');
  return all;
}

void Page::collect() {
  const std::string all = app.take_messages();
  for (std::string_view rest = all; rest.size() > 2;) {
    rest.remove_prefix(1);
    const std::string_view start = rest;
    JsonDocument document(rest);
    ASSERT_FALSE(document.error());
    obey(document.root(), start.substr(0, start.size() - rest.size()));
  }
  // A running clock reaches the page only now and then, but the tests want to see it as it is.
  look_at_twins();
}

void Page::obey(const Json& message, std::string_view text) {
  const std::string_view type = message["type"].text();
  if (type == "socket" && on_socket) {
    return on_socket(message["action"].text(), message["text"].text());
  }
  const std::string id(message["id"].text());
  const std::string key = concat(message["store"].text(), "/", id);
  if (!lists_id("twins change event", type)) told.emplace_back(text);
  if (type == "language") app.take_language(online ? read_pack(message["tag"].text()) : "", clock_);
  if (type == "event") events += concat(message["event"].text(), " ");
  if (type == "share") handed = message["text"].text();
  if (type == "opening" && message["more"].truth()) answers_.emplace_back(R"({"type":"work"})");
  if (type == "change" && message["row"].present()) {
    stored += concat(message["store"].text(), ":", id, " ");
    const size_t row = text.find(R"("row":)") + 6;
    disk_[key] = text.substr(row, text.size() - row - 1);
    return;
  }
  if (type == "change" && disk_.contains(key) &&
      (!message["date"].present() || field_of(disk_[key], "date") == field_of(text, "date"))) {
    disk_.erase(key);
    disk_.erase("replays/" + id);
  }
  if (type != "fetch") return;
  JsonWriter json;
  json.begin_object().field("type", "fetched").field("id", id);
  if (disk_.contains("replays/" + id)) {
    json.field("record", disk_["records/" + id])
        .field("replay", field_of(disk_["replays/" + id], "replay"));
  }
  answers_.push_back(json.end_object().text());
}

}  // namespace cellcade::testing
