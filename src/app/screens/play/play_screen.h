// The screen of a run: its field, the overlay and the on-screen buttons, from the first press to
// the result. play_screen.cpp has its life on the stack, play_input.cpp its keys and pointers, and
// play_drawing.cpp its picture.
#pragma once

#include "app/screens/context.h"
#include "app/screens/play/callout.h"
#include "app/screens/play/celebration.h"
#include "app/screens/play/chooser.h"
#include "app/screens/play/play_controls.h"
#include "app/screens/play/stage.h"

namespace cellcade {

class PlayScreen final : public Screen {
 public:
  // launch.h has the usual ways to open one.
  PlayScreen(Context& app, Run run, RunOptions options, const Record* continued);

  Message name() const override { return tr("Game"); }
  void draw(Ui& ui, Box area) override;
  bool has_dialog() const override;
  void draw_dialog(Ui& ui) override;
  bool animating() const override {
    return session_.animating() || controls_.timing_a_press() || callout_.timing() ||
           celebration_.running(app_.clock, app_.host);
  }

  std::optional<double> alarm_in_ms() const override;

  bool on_key(const KeyPress& key) override;
  bool outranks_widget(const KeyPress& key) const override;
  bool on_release(std::string_view source) override { return controller().release(source); }
  bool on_pointer(const Pointer& pointer) override;
  bool on_wheel(Point at, Point by) override { return controls_.on_wheel(at, by); }
  void on_interruption(bool pause) override;
  msg::Capture capture() const override;

  void advance(double stamp_ms) override;
  void end_turn() override;
  void on_covered() override;
  void on_closed() override;

  Session* session() override { return &session_; }
  bool in_play() const override { return session_.running() && !session_.is_demo(); }
  std::optional<std::string> query() const override;
  std::optional<RunNote> run_note() const override;
  bool may_show_link() const override;

  // The rest is for the start prompt and the dialogs.

  LocalSession& local_session() { return session_; }
  const LocalSession& local_session() const { return session_; }
  Controller& controller() { return controls_.controller(); }
  Celebration& celebration() { return celebration_; }
  void note_result_box(Box box) { result_box_ = box; }

  // The level of somebody's own making that this run is played on.
  void set_level(StoredLevel level) { level_ = std::move(level); }
  std::string level_name() const { return level_ ? level_->level.name : ""; }
  bool can_edit_level() const { return is_own_level(session_.plan()) && !app_.url.one_game; }
  void edit_level();

  // Puts a run of this plan in this one's place, waiting for its first press.
  PlayScreen& replace_with(const Plan& plan);
  // Starts over, on a fresh seed unless this one was chosen. A mode that waits for a move does so.
  void play_again(const Plan& plan);
  // The plan of the next try. After a match of turns, the other seat moves first.
  Plan next_plan() const;
  void leave() { close(); }
  void go_home() { app_.stack.close_all_but_first(); }

 private:
  PlayScreen& restart(Plan plan);
  std::optional<Plan> todays_plan() const;
  void end_demo();

  bool takes_keys(const KeyPress& key) const;
  bool retries(const KeyPress& key) const;
  bool on_shortcut(Shortcut shortcut);
  bool on_fixed_key(const KeyPress& key);
  void toggle_pause();
  void follow_choices();

  PlayParts parts(const Ui& ui) const;
  void draw_with_hint(Ui& ui, Box area, const PlayLayout& whole);
  void draw_ready(Ui& ui, Box area, const PlayLayout& whole);
  void draw_all(Ui& ui, const PlayLayout& layout);
  void draw_standing(Ui& ui, PlayLayout layout, const Status& status);
  void draw_field(Ui& ui, const PlayLayout& layout);
  void draw_buttons(Ui& ui, const PlayLayout& layout);
  void draw_tools(Ui& ui, const PlayLayout& layout);
  void draw_speed(Ui& ui, Box box);

  LocalSession session_;
  PlayControls controls_{app_, session_};
  Chooser chooser_{controller(), app_.clock};
  Celebration celebration_;
  Callout callout_;
  Box result_box_;
  std::optional<StoredLevel> level_;
  bool notices_cleared_ = false;
  std::vector<Cell> hinted_cells_;  // Those of the hint that was read out last.
  Message hinted_words_;

  Stage stage_;
};

}  // namespace cellcade
