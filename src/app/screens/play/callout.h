// A few words beside the field while a run goes on: a prize that it has earned, or a lesson of the
// game's first run. They never lie over the field. Where no room is free, they borrow the figures'
// for a moment.
#pragma once

#include "app/play/local_session.h"
#include "app/screens/key_hints.h"
#include "app/screens/play/play_layout.h"
#include "app/screens/progress/badges.h"

namespace cellcade {

class Callout {
 public:
  // Moves on to the next prize when one has had its time, and reads a new lesson out.
  void follow(Context& app, const LocalSession& session);

  // Whether it will need a frame when its time is up.
  bool timing() const { return prize_ || (lesson_ != nullptr && is_fresh_ && borrows_); }
  // The controls whose on-screen buttons are to stand out.
  Controls controls() const { return !prize_ && lesson_ != nullptr ? lesson_->controls : 0; }
  // Where it goes. There is no place while it has nothing to say.
  std::optional<Box> place(const Ui& ui, const PlayLayout& layout);
  void draw(Ui& ui, Box box) const;

 private:
  // What is shown of it in some room. The mark is the prize's badge or the lesson's keys.
  struct Form {
    Message words;
    bool marked = false;
    bool stacked = false;  // The mark stands over the words, and not beside them.
    float height = 0;
  };

  float mark_width(const Ui& ui) const;
  // The fullest form that fits. There is none if the room is too small for any.
  std::optional<Form> form_for(const Ui& ui, Point room) const;

  int32_t prizes_shown_ = 0;
  std::optional<Badge> prize_;
  double since_ms_ = 0;
  bool is_fresh_ = false;  // The lesson has only just begun.
  bool borrows_ = false;   // It has no room but that of the figures.
  const Lesson* lesson_ = nullptr;
  bool by_touch_ = false;
  KeyHint words_;  // A prize has no keys.
};

}  // namespace cellcade
