// A replay: the field and its figures as in play, over the controls that move about in it.
#pragma once

#include "app/play/moments.h"
#include "app/play/replay_session.h"
#include "app/screens/context.h"
#include "app/screens/play/stage.h"

namespace cellcade {

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& app, Timeline timeline);

  Message name() const override { return tr("Replay"); }
  void draw(Ui& ui, Box area) override;
  bool animating() const override { return session_.animating() || !moments_.complete(); }
  bool on_key(const KeyPress& key) override;
  void advance(double stamp_ms) override;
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
  // Goes to the next or the last move, or in a game without moves, a little way.
  void step_by_move(int32_t direction);
  bool has_moves() const { return session_.plan().info().moment_of != nullptr; }
  void add_new_marks();

  ReplaySession session_;
  Moments moments_{session_.timeline().replay()};
  std::vector<SliderMark> marks_;
  std::optional<int32_t> best_;
  Stage stage_;
};

}  // namespace cellcade
