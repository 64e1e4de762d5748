// A replay: the field and its figures as in play, over the controls that move about in it.
#pragma once

#include "app/play/replay_session.h"
#include "app/screens/context.h"
#include "app/screens/play/stage.h"

namespace cellcade {

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& app, Timeline timeline);

  Message name() const override { return tr("Replay"); }
  void draw(Ui& ui, Box area) override;
  bool animating() const override { return session_.animating(); }
  bool on_key(const KeyPress& key) override;
  void advance(double /*stamp_ms*/) override { session_.advance(); }
  void on_covered() override { session_.pause(); }
  Session* session() override { return &session_; }
  bool may_show_link() const override { return true; }

 private:
  void draw_transport(Ui& ui, Box strip);
  void draw_position(Ui& ui, Box box);
  void draw_speed(Ui& ui, Box box);
  void toggle() { session_.playing() ? session_.pause() : session_.play(); }
  void skip(Tick by) { session_.seek(session_.world().time() + by); }
  void step(Tick by);

  ReplaySession session_;
  std::optional<int32_t> best_;
  Stage stage_;
};

}  // namespace cellcade
