// The main loop and the bridge to the page.
#include <emscripten.h>

#include <string>

#include "app/app.h"
#include "games/catalog.h"
#include "platform/display.h"
#include "platform/joysticks.h"

// clang-format off
EM_JS_DEPS(bridge, "$UTF8ToString,$stringToUTF8,$lengthBytesUTF8");
// Names are quoted so that Closure leaves them alone.
EM_JS(void, install_bridge, (), {
  Module["send"] = (text) => {
    const size = lengthBytesUTF8(text);
    stringToUTF8(text, _cellcade_inbox(size), size + 1);
    return UTF8ToString(_cellcade_receive());
  };
  Module["sendLanguage"] = (bytes) => {
    const inbox = _cellcade_inbox(bytes.length);
    HEAPU8.set(bytes, inbox);
    _cellcade_language();
  };
});
EM_JS(void, deliver, (const char* json), { Module["deliver"](UTF8ToString(json)); });
EM_JS(double, date_now, (), { return Date.now(); });
EM_JS(int32_t, minutes_ahead_of_utc, (double date), { return -new Date(date).getTimezoneOffset(); });
// clang-format on

namespace cellcade {
namespace {

struct Engine {
  App app{catalog(), minutes_ahead_of_utc};
  Display display;
  Joysticks joysticks;
  bool looping = true;
  std::string inbox;
  std::string reply;
};

// The browser calls in through plain functions, so there is one of these for the page's life.
Engine* engine = nullptr;

Clock read_clock() { return {emscripten_get_now(), date_now()}; }

// Runs the loop only while there is something to draw, then hands the page its messages. The page
// may call back in from there, so nothing may follow.
void end_turn() {
  const bool wanted = engine->app.wants_frame() && engine->display.usable();
  if (std::exchange(engine->looping, wanted) != wanted) {
    (wanted ? emscripten_resume_main_loop : emscripten_pause_main_loop)();
  }
  if (engine->app.has_messages()) deliver(engine->app.take_messages().c_str());
}

void frame() {
  if (engine->app.frame(read_clock())) engine->display.draw(engine->app);
  end_turn();
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* cellcade_inbox(size_t size) {
  engine->inbox.assign(size, ' ');
  return engine->inbox.data();
}

EMSCRIPTEN_KEEPALIVE const char* cellcade_receive() {
  std::string reply = engine->app.receive(engine->inbox, read_clock());
  end_turn();
  engine->reply = std::move(reply);
  return engine->reply.c_str();
}

EMSCRIPTEN_KEEPALIVE void cellcade_language() {
  engine->app.take_language(std::exchange(engine->inbox, {}), read_clock());
  end_turn();
}

EMSCRIPTEN_KEEPALIVE void cellcade_gamepads(bool plugged) {
  if (plugged) engine->joysticks.reopen();
  engine->app.read_pads(engine->joysticks.read(), plugged, read_clock());
  end_turn();
}

EMSCRIPTEN_KEEPALIVE bool cellcade_can_draw() { return engine->display.usable(); }

EMSCRIPTEN_KEEPALIVE void cellcade_context(bool present) {
  if (present) {
    engine->display.restore_context();
    engine->app.redraw();
  } else {
    engine->display.lose_context();
    engine->app.lose_picture(read_clock());
  }
  end_turn();
}
}

}  // namespace cellcade

int main() {
  cellcade::engine = new cellcade::Engine;
  if (!cellcade::engine->display.open()) return 1;
  install_bridge();
  // A rate of 0 means requestAnimationFrame.
  emscripten_set_main_loop(cellcade::frame, 0, false);
  return 0;
}
