// Sets a game's handling to the millisecond, beside a small field to try it in.
#pragma once

#include "app/play/local_session.h"
#include "app/screens/play/game_buttons.h"

namespace cellcade {

// The game whose handling the settings offer, or null: the most recent one if it has any.
const Entry* game_with_handling(const Context& app);

class HandlingScreen final : public DialogScreen {
 public:
  HandlingScreen(Context& app, const Entry& game);

  Message name() const override { return tr("%1 handling", trial_.plan().info().title); }
  void draw_dialog(Ui& ui) override;
  bool animating() const override { return trial_.animating(); }
  bool on_key(const KeyPress& key) override;
  bool on_release(std::string_view source) override { return controller_.release(source); }
  bool on_pointer(const Pointer& pointer) override { return buttons_.follow(pointer, false); }
  void on_interruption(bool /*pause*/) override { trial_.let_go_of_all(); }
  msg::Capture capture() const override { return {.swipes = true}; }
  void advance(double stamp_ms) override;

 private:
  void draw_value(Ui& ui, const HandlingInfo& handling);
  void draw_trial(Ui& ui, Box row);
  void set(const HandlingInfo& handling, int32_t value);

  LocalSession trial_;
  Controller controller_;
  GameButtons buttons_{app_, controller_};
  Scene scene_;
};

}  // namespace cellcade
