// What is shown before the first press: one line on the goal, the controls that matter, and a few
// buttons. It stands beside the field or under it, and never over it.
#pragma once

#include "app/screens/key_hints.h"

namespace cellcade {

class PlayScreen;

class StartPrompt {
 public:
  // A prompt is made anew in each pass. A `brief` one leaves out the controls.
  StartPrompt(Context& app, PlayScreen& screen, bool brief);

  // Whether the run starts by a button. Some modes wait for a direction instead.
  static bool has_start_button(const Context& app, const Plan& plan);

  float height(const Ui& ui, float width) const;
  void draw(Ui& ui, Box box);

 private:
  struct Line {
    Message text;
    TextStyle style;
  };

  enum class Action : uint8_t { Start, Continue, Race, Options, Edit };

  void choose_lines();
  void choose_actions();
  // The part of this width that the buttons take beside the words, or 0 if they go below them.
  float side_width(float width) const;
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
