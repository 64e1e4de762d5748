// What is shown before the first press: one line on the goal, the controls that matter, and a few
// buttons. It stands beside the field or under it, and never over it.
#pragma once

#include "app/screens/key_hints.h"

namespace cellcade {

class PlayScreen;

class StartPrompt {
 public:
  // A prompt is made anew in each pass. A `brief` one leaves out the controls.
  // `with_scheme` gives it the button that chooses between on-screen buttons and swipes.
  StartPrompt(Context& app, PlayScreen& screen, bool brief, bool with_scheme);

  // Whether to offer that choice. A player on a touch screen gets it before their first run.
  static bool offers_scheme(const Context& app, const PlayScreen& screen);
  static void draw_scheme_button(Ui& ui, Context& app);

  // Whether the run starts by a button. Some modes wait for a direction instead.
  static bool has_start_button(const Context& app, const Plan& plan);

  // Puts a hint that is too wide for a prompt of this width on two lines. Returns whether all fit.
  bool fit_hints(const Ui& ui, float width);
  float height(const Ui& ui, float width) const;
  void draw(Ui& ui, Box box);

 private:
  struct Line {
    Message text;
    TextStyle style;
  };

  enum class Action : uint8_t { Start, Continue, Race, Watch, Scheme, Options, Edit };

  void choose_lines();
  void add_line(const Message& text, TextStyle style);
  void add_occasion();
  void add_goals();
  void choose_actions(bool with_scheme);
  // The part of this width that the buttons take beside the words, or 0 if they go below them.
  float side_width(float width) const;
  float width_of(Action action) const;
  Point padding() const;
  float words_height(const Ui& ui, float width) const;
  // Where each hint goes, counted from the top left of the first.
  std::vector<Box> place_hints(const Ui& ui, float width) const;
  void draw_words(Ui& ui, Box box) const;
  void draw_actions(Ui& ui, Box box, bool stacked);
  Button button_for(Action action) const;
  void act(Action action);

  Context& app_;
  PlayScreen& screen_;
  bool brief_;
  std::string level_name_;
  std::vector<Line> lines_;
  std::vector<KeyHint> hints_;
  std::vector<Action> actions_;
  const Record* saved_ = nullptr;
  const Record* best_ = nullptr;
};

}  // namespace cellcade
