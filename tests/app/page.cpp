#include "app/page.h"

#include <fstream>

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
  load();
  send(concat("{'type':'boot','entropy':", visit.disk != nullptr ? ++visits : 1,
              ",'parameters':", visit.parameters, ",'fragment':'", visit.fragment,
              "','address':'https://example.org/arcade/'}"));
  resize(visit.size);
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
  return reply;
}

void Page::work(int32_t most) {
  for (; most > 0 && !answers_.empty(); --most) {
    app.receive(answers_.front(), clock_);
    answers_.erase(answers_.begin());
    collect();
  }
}

std::string Page::command(std::string json, bool guest) {
  std::ranges::replace(json, '\'', '"');
  JsonWriter message;
  const std::string reply = post(message.begin_object()
                                     .field("type", "command")
                                     .field("json", json)
                                     .field("guest", guest)
                                     .end_object()
                                     .text());
  frame(0);
  std::string_view rest = reply;
  JsonDocument document(rest);
  if (!document.root()["ok"].truth()) return std::string(document.root()["error"].text());
  return reply.substr(20, reply.size() - 21);
}

void Page::click(std::string_view name, int32_t value) {
  const Twin* found = nullptr;
  for (const Twin& twin : twins()) {
    if (twin.role < Role::Button || !twin.name.starts_with(name)) continue;
    if (found == nullptr || (twin.name == name && found->name != name)) found = &twin;
  }
  ASSERT_NE(found, nullptr) << name << " is not on screen";
  send(concat("{'type':'activate','id':", found->id, ",'value':", value, "}"));
  frame(0);
}

void Page::drag(Cell from, Cell to, Cell size) {
  const Box field = std::ranges::find(twins(), Role::Image, &Twin::role)->box;
  for (const auto& [step, cell] : {std::pair{"down", from}, {"move", to}, {"up", to}}) {
    const Point at = box_of(cell).centre();
    send(concat("{'type':'pointer','source':'1','finger':true,'step':'", step,
                "','x':", static_cast<int32_t>(field.x + field.w * at.x / point_of(size).x),
                ",'y':", static_cast<int32_t>(field.y + field.h * at.y / point_of(size).y), "}"));
  }
  frame(0);
}

std::string Page::link() const {
  const Twin* twin = find("Link");
  return twin != nullptr ? twin->text : "";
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
  const std::string all = app.outbox().take();
  for (std::string_view rest = all; rest.size() > 2;) {
    rest.remove_prefix(1);
    const std::string_view start = rest;
    JsonDocument document(rest);
    ASSERT_FALSE(document.error());
    obey(document.root(), start.substr(0, start.size() - rest.size()));
  }
}

void Page::obey(const Json& message, std::string_view text) {
  const std::string_view type = message["type"].text();
  const std::string id(message["id"].text());
  const std::string key = concat(message["store"].text(), "/", id);
  if (!lists_id("twins store event", type)) told.emplace_back(text);
  if (type == "language") app.take_language(online ? read_pack(message["tag"].text()) : "", clock_);
  if (type == "event") events += concat(message["event"].text(), " ");
  if (type == "hand") handed = message["text"].text();
  if (type == "busy") answers_.emplace_back(R"({"type":"work"})");
  if (type == "store") {
    stored += concat(message["store"].text(), ":", id, " ");
    disk_[key] = text;
  }
  if (type == "remove" && disk_.contains(key) &&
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
