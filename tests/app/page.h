// The page's side of the bridge, for driving the whole engine without a browser.
#pragma once

#include <algorithm>

#include "app/app.h"
#include "support/every_mode.h"

namespace cellcade::testing {

class Page {
 public:
  explicit Page(Cell size = {1280, 720}, std::string_view parameters = "{}",
                Catalog games = catalog_with_catch())
      : app(games) {
    send(concat("{'type':'boot','entropy':1,'parameters':", parameters, "}"));
    resize(size);
  }

  // Takes JSON with ' for ".
  std::string send(std::string message) {
    std::ranges::replace(message, '\'', '"');
    std::string reply = app.receive(message, clock_);
    collect();
    return reply;
  }

  std::string command(std::string json) {
    std::ranges::replace(json, '\'', '"');
    const std::string reply = app.receive(JsonWriter()
                                              .begin_object()
                                              .field("type", "command")
                                              .field("json", json)
                                              .end_object()
                                              .text(),
                                          clock_);
    collect();
    std::string_view rest = reply;
    JsonDocument document(rest);
    if (!document.root()["ok"].truth()) return std::string(document.root()["error"].text());
    return reply.substr(20, reply.size() - 21);
  }
  std::string state() { return command("{'command':'state'}"); }

  void resize(Cell size, std::string_view notches = "") {
    send(concat("{'type':'viewport','width':", size.x, ",'height':", size.y,
                ",'pixelWidth':", size.x, ",'pixelHeight':", size.y, notches, "}"));
    frame(0);
  }

  void frame(double ms) {
    clock_.now += ms;
    app.frame(clock_);
    collect();
  }
  void wait(int32_t ms) {
    for (; ms > 0; ms -= 100) frame(std::min(ms, 100));
  }
  // Time passes with no frame.
  void idle(double ms) { clock_.now += ms; }

  bool key(std::string_view code, bool down) {
    return send(concat("{'type':'key','code':'", code, "','down':", down ? "true}" : "false}")) ==
           "true";
  }
  void tap(std::string_view code) {
    key(code, true);
    key(code, false);
    frame(0);
  }

  const std::vector<Twin>& twins() const { return app.twins().shown(); }
  const Twin* find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(twins(), [&](const Twin& twin) { return twin.name == name; });
    return found == twins().end() ? nullptr : &*found;
  }
  bool shows(std::string_view start) const {
    return std::ranges::any_of(twins(),
                               [&](const Twin& twin) { return twin.name.starts_with(start); });
  }
  void click(std::string_view name, int32_t value = 0) {
    const auto found = std::ranges::find_if(
        twins(), [&](const Twin& twin) { return twin.name == name && twin.role >= Role::Button; });
    ASSERT_NE(found, twins().end()) << name << " is not on screen";
    send(concat("{'type':'activate','id':", found->id, ",'value':", value, "}"));
    frame(0);
  }

  App app;
  std::string events;  // the names of the API events so far
  std::string stored;  // the ids of the stored rows so far, each after its store

 private:
  void collect() {
    const std::string text = app.outbox().take();
    std::string_view rest = text;
    JsonDocument document(rest);
    for (const Json& message : document.root().items(1000)) {
      if (message["event"].present()) events += concat(message["event"].text(), " ");
      if (message["store"].present())
        stored += concat(message["store"].text(), ":", message["id"].text(), " ");
    }
    EXPECT_FALSE(document.error());
  }

  Clock clock_{1000, 1798156800000};  // 25 December 2026
};

}  // namespace cellcade::testing
