// A screen owns its state, draws its widgets and handles its own input. Screens lie on a stack:
// the topmost gets the input, and Back or Esc closes it.
//
// To add one, derive from Screen or DialogScreen, and open it from another screen with
// `app_.open<MyScreen>(arguments)`. Only `name` and one of the two `draw` functions are needed.
#pragma once

#include "app/host/url.h"
#include "app/input/held.h"
#include "app/play/session.h"
#include "app/ui/containers.h"

namespace cellcade {

struct Context;

class Screen {
 public:
  explicit Screen(Context& app) : app_(app) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  // Drawing. The topmost screen that fills the canvas is drawn, and then the top one's dialog.

  virtual Message name() const = 0;
  virtual bool fills_canvas() const { return true; }
  virtual void draw(Ui& /*ui*/, Box /*area*/) {}
  virtual bool has_dialog() const { return false; }
  virtual void draw_dialog(Ui& /*ui*/) {}
  // While this is false, no frame is drawn unless something happens.
  virtual bool animating() const { return false; }
  // While no frames are drawn, the screen may ask to be advanced after so long. A frame follows
  // only if it has then stopped waiting.
  virtual std::optional<double> alarm_in_ms() const { return std::nullopt; }

  // Input. Each returns whether it has used the input. What it leaves goes to the widgets.

  virtual bool on_key(const KeyPress& /*key*/) { return false; }
  // Whether `on_key` should hear of this key even though the focused widget would use it.
  virtual bool outranks_widget(const KeyPress& /*key*/) const { return false; }
  // A key or a finger has come up.
  virtual bool on_release(std::string_view /*source*/) { return false; }
  virtual bool on_pointer(const Pointer& /*pointer*/) { return false; }
  virtual bool on_wheel(Point /*at*/, Point /*by*/) { return false; }
  // The player's attention has gone elsewhere. With `pause`, a person's run should wait for it.
  virtual void on_interruption(bool /*pause*/) {}
  // Which of the arrow keys and swipes it keeps for itself.
  virtual msg::Capture capture() const { return {}; }

  // Its life on the stack

  // Time has come to this moment. Only the top screen is told.
  virtual void advance(double /*stamp_ms*/) {}
  // This is the place to store what has changed. Every open screen is told.
  virtual void end_turn() {}
  // A frame has been drawn in which nothing is still sliding into place. Only the top screen is
  // told.
  virtual void on_shown() {}
  virtual void on_covered() {}
  virtual void on_closed() {}
  // The page's answers to what the top screen has asked of it.
  virtual void on_fetched(const msg::FetchedReplay& /*fetched*/) {}
  virtual void on_work() {}
  virtual void on_shared(msg::ShareOutcome /*outcome*/) {}
  virtual void on_downloaded(const msg::RunDownloaded& /*download*/) {}
  // Returns whether it was waiting for the answer.
  virtual bool on_membership_changed(const msg::MembershipChanged& /*change*/) { return false; }
  // What the server could not give a moment ago is worth asking for again.
  virtual void on_ask_again() {}

  // What the page is told of it

  // The run or the replay that it shows, for the page API.
  virtual Session* session() { return nullptr; }
  // Whether a person's or a program's run is going on, which nothing may disturb.
  virtual bool in_play() const { return false; }
  // Whether it only waits for something, and closes as soon as the player presses any button.
  virtual bool gives_way() const { return false; }
  // Whether it has an entry of its own in the browser's history.
  virtual bool in_history() const { return true; }
  // The query and the fragment that the address should have, and what the address cannot say of the
  // run.
  virtual std::optional<std::string> query() const { return std::nullopt; }
  virtual std::string fragment() const { return {}; }
  virtual std::optional<RunNote> run_note() const { return std::nullopt; }
  // Whether it may be showing the shared link that is in the address.
  virtual bool may_show_link() const { return false; }

  uint32_t serial = 0;  // The stack numbers each screen that it opens.

 protected:
  // Closes this screen and any over it. It stays alive until the end of the turn.
  void close();

  Context& app_;
};

// A screen that is only a dialog, over whatever lies below it.
class DialogScreen : public Screen {
 public:
  using Screen::Screen;

  bool fills_canvas() const final { return false; }
  bool has_dialog() const override { return true; }
};

}  // namespace cellcade
