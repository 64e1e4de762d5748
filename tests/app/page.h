// The page's side of the bridge, for driving the whole engine without a browser.
#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "app/app.h"
#include "support/every_mode.h"

namespace cellcade::testing {

// Stands for the browser's storage: each row's JSON under "store/id". Several pages may share one.
using Disk = std::map<std::string, std::string>;

// A language, as the build has packed it.
std::string read_pack(std::string_view tag);
// The rows of an export file.
Disk disk_from(std::string_view exported);
int32_t rows_in(const Disk& disk, std::string_view store);

struct Visit {
  Cell size{1280, 720};
  std::string parameters = "{}";
  std::string fragment{};
  Disk* disk = nullptr;
  double date = 1798156800000;  // 25 December 2026
  Catalog games = catalog_with_examples();
  std::string boot{};  // more fields of the boot message, each after a comma
  std::string address = "https://example.org/arcade/";
  bool touch = false;     // It is a phone or a tablet.
  bool newcomer = false;  // Without this, the player has had every game's lessons already.
};

// A twin as a test sees it: in English, and with its place on screen in CSS pixels.
struct Widget {
  Role role = Role::Text;
  std::string name;
  Box box;
  int32_t value = 0;
  bool first = false;
  bool disabled = false;
  bool scrolls = false;
  std::string text;
  uint32_t id = 0;
  uint32_t parent = 0;

  bool takes_input() const { return role >= Role::Button; }
};

class Page {
 public:
  explicit Page(const Visit& visit);
  explicit Page(Cell size = {1280, 720}, std::string_view parameters = "{}",
                Catalog games = catalog_with_examples())
      : Page({.size = size, .parameters = std::string(parameters), .games = games}) {}

  // Takes JSON with ' for ".
  std::string send(std::string message) {
    std::ranges::replace(message, '\'', '"');
    return post(message);
  }
  std::string send_text(std::string_view type, std::string_view text) {
    JsonWriter json;
    std::string reply =
        post(json.begin_object().field("type", type).field("text", text).end_object().text());
    frame(0);
    return reply;
  }

  // Returns the whole reply.
  std::string send_command(std::string_view json, bool guest);
  // Takes JSON with ' for ", and returns the result or the error.
  std::string command(std::string json, bool guest = false);
  std::string state() { return command("{'command':'state'}"); }

  void resize(Cell size, std::string_view notches = "") {
    send(viewport_message(size, notches));
    frame(0);
  }

  void frame(double ms) {
    idle(ms);
    app.frame(clock_);
    collect();
  }
  void wait(int32_t ms) {
    for (; ms > 0; ms -= 100) frame(std::min(ms, 100));
  }
  int64_t now() const { return static_cast<int64_t>(clock_.now); }
  // Time passes with no frame.
  void idle(double ms) {
    clock_.now += ms;
    clock_.date += ms;
  }

  bool key(std::string_view code, bool down) {
    return send(concat("{'type':'key','code':'", code, "','down':", down ? "true}" : "false}")) ==
           "true";
  }
  void tap(std::string_view code) {
    key(code, true);
    key(code, false);
    frame(0);
  }

  const std::vector<Widget>& twins() const { return widgets_; }
  const Widget* find(std::string_view name) const {
    const auto found = std::ranges::find(widgets_, name, &Widget::name);
    return found == widgets_.end() ? nullptr : &*found;
  }
  const Widget* find(Role role) const {
    const auto found = std::ranges::find(widgets_, role, &Widget::role);
    return found == widgets_.end() ? nullptr : &*found;
  }
  bool shows(std::string_view start) const {
    return std::ranges::any_of(widgets_,
                               [&](const Widget& it) { return it.name.starts_with(start); });
  }
  size_t shapes() const { return app.ui().all_shapes().size(); }
  // Presses widgets in turn, as a key or a screen reader does.
  void tour(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) click(name);
  }
  // `kind` is "mouse", "rightButton" or "finger". Returns whether the browser must not scroll.
  bool pointer(std::string_view step, Point at, std::string_view kind = "finger", int32_t id = 1) {
    return send(concat("{'type':'pointer','id':", id, ",'kind':'", kind, "','step':'", step,
                       "','x':", static_cast<int32_t>(at.x), ",'y':", static_cast<int32_t>(at.y),
                       "}")) == "true";
  }
  void press(Point at, std::string_view kind = "finger") {
    for (const char* step : {"down", "up"}) pointer(step, at, kind);
    frame(0);
  }
  // The middle of a cell of the field, which has that size.
  Point middle_of(Cell cell, Cell size) const;
  // The first widget whose name starts with this, unless one has just this name.
  void click(std::string_view name, int32_t value = 0);
  // Drags a finger over the field, from one cell to another of a field that size.
  void drag(Cell from, Cell to, Cell size);
  // Starts the run on screen and plays it with keys, as the expert stand-in would, until `done`
  // holds. At half speed, the `slowness` is 2.
  void play_as_expert(const std::function<bool(const World&)>& done, int32_t slowness = 1);
  std::string link() const;
  // Types into the field with this name.
  void type(std::string_view name, std::string_view text);
  // `event` is "opened", "message", "closed" or "pulse".
  void socket_news(std::string_view event, std::string_view text = "");
  void pads(std::vector<PadReading> readings, bool plugged = false);
  // The messages of this type since the last call, joined.
  std::string heard(std::string_view type);
  // Does what the page would for a replay that is being opened: at most this many slices.
  void work(int32_t most = INT32_MAX);

  App app;
  std::string events;             // the names of the API events so far
  std::string stored;             // the ids of the stored rows so far, each after its store
  std::string handed;             // the last link or file for the clipboard or a download
  std::vector<std::string> told;  // every other message
  // It hears what the engine asks of its socket: "open", "send" or "close", and the text.
  std::function<void(std::string_view action, std::string_view text)> on_socket;
  bool online = true;  // whether languages can be fetched
  bool works = true;   // false leaves that to `work`

 private:
  static std::string viewport_message(Cell size, std::string_view notches = "") {
    return concat("{'type':'viewport','width':", size.x, ",'height':", size.y,
                  ",'pixelWidth':", size.x, ",'pixelHeight':", size.y, notches, "}");
  }
  std::string post(std::string_view message);
  void collect();
  void obey(const Json& message, std::string_view text);
  void load();
  void look_at_twins();

  Disk own_disk_;
  Disk& disk_;
  Clock clock_;
  std::vector<std::string> answers_;
  std::vector<Widget> widgets_;
};

}  // namespace cellcade::testing
