// The pictures of medals, stars and awards, and the row in which one stands beside its words.
#pragma once

#include "app/data/progress.h"
#include "app/ui/ui.h"

namespace cellcade {

struct Badge {
  enum class Kind : uint8_t { Medal, Star, Award, Skin };

  Kind kind = Kind::Medal;
  Medal medal = Medal::None;
  bool earned = true;  // One that is still to be earned is drawn faintly.

  static Badge of(Medal medal, bool earned = true) { return {Kind::Medal, medal, earned}; }
  static Badge of(const Prize& prize);
};

// The colour that stands for the medal in text and bars.
Ink ink_of(Medal medal);
// It fills the largest square in the middle of the box. A medal of None is an empty ring.
void draw_badge(Ui& ui, Box box, Badge badge);
// A large badge on a ribbon, which drops in.
void draw_rosette(Ui& ui, Box box, Badge badge);
// A level's three stars, at the right of the box.
void draw_stars(Ui& ui, Box box, StarSet earned);
// A thin bar that is filled to this share, from 0 to 1.
void draw_bar(Ui& ui, Box box, float share, Ink ink);

struct BadgeRow {
  Badge badge;
  Message title;
  Message detail{};
  std::optional<float> share{};  // A bar under the words shows how near it is.
  Phrase state{};  // What the badge shows to the eye, such as "Earned", for a screen reader.
  float least_height = 0;
};

float height_of(const Ui& ui, const BadgeRow& row, float width);
void draw_badge_row(Ui& ui, const BadgeRow& row);
// A small badge and one line of words, for a list of goals.
void draw_goal_line(Ui& ui, Badge badge, const Message& words);

}  // namespace cellcade
