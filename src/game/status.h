// How a run stands, as the overlay and the result screen show it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/fixed_vector.h"
#include "core/message.h"
#include "core/units.h"
#include "game/ink.h"

namespace cellcade {

// A State holds the outcome for the first seat.
enum class Outcome : uint8_t { Playing, Won, Lost, Drawn };

// The first seat's outcome as this seat sees it: one seat's win is the other's loss.
constexpr Outcome outcome_for(uint8_t seat, Outcome outcome) {
  if (seat == 0 || outcome == Outcome::Playing || outcome == Outcome::Drawn) return outcome;
  return outcome == Outcome::Won ? Outcome::Lost : Outcome::Won;
}

// Who is looking at a run, and when.
struct View {
  Tick now = 0;
  uint8_t seat = 0;
  bool online = false;  // The other seat is a person on another device.

  // Whether both seats' people look at this one screen, in a run that two people play.
  constexpr bool is_shared(bool two_people) const { return two_people && !online; }
};

// Records store these numbers, so the list only grows at the end.
enum class Notation : uint8_t {
  Count,
  Clock,       // milliseconds as 3:12
  Stopwatch,   // milliseconds as 3:12.045
  Hundredths,  // 250 as 2.50
};

constexpr int32_t kLastNotation = static_cast<int32_t>(Notation::Hundredths);
constexpr int32_t kMostFigures = 12;

// When a figure is shown. The result screen may show all of them.
enum class FigureUse : uint8_t {
  Overlay,   // during play; a status has at most three of these
  Training,  // during play, if the player wants training figures
  Result,    // only on the result screen
};

// A labelled number, such as the score.
struct Figure {
  std::string_view
      id;  // unique in its status; every game calls its level "level" and its time "time"
  Phrase label{};
  int32_t value = 0;
  Notation notation = Notation::Count;
  int32_t goal = 0;  // unless this is 0, the figure is shown as "value / goal"
  FigureUse use = FigureUse::Overlay;
  int8_t seat = -1;        // whose figure it is, where both seats have one
  bool named = false;      // the label is already the seat's name, so the page need not add that
  Ink marker = Ink::None;  // The colour of what it counts or of whose it is, for a dot beside it.
  bool as_pips = false;    // The overlay shows that many markers in place of the number.

  constexpr Figure marked(Ink ink, bool pips = false) const {
    Figure copy = *this;
    copy.marker = ink;
    copy.as_pips = pips;
    return copy;
  }
  constexpr Figure only_for(FigureUse new_use) const {
    Figure copy = *this;
    copy.use = new_use;
    return copy;
  }
};

// The time played, which is in minutes and seconds unless the notation says otherwise.
constexpr Figure time_figure(Tick now, Notation notation = Notation::Clock) {
  return {"time", tr("Time"), now, notation};
}

using Figures = FixedVector<Figure, kMostFigures>;
using Splits = FixedVector<Tick, 16>;
constexpr int32_t kPacePoints = 32;

// Everything here is from the side of the seat that is looking.
struct Status {
  int32_t score = 0;
  // The first is the main figure, which the result shows large. When two people play, the second is
  // the other seat's main figure.
  Figures figures{};
  // So many of the figures matter more than the best score, where the overlay has no room for all.
  int32_t vital_figures = 2;
  // How tense the play is, from 0 to kHighestIntensity. The music has a layer for each step.
  int32_t intensity = 0;
  Phrase verdict{};     // how the run ended, in a few words
  Phrase headline{};    // the result's title, where "You win" or "Game over" would be wrong
  int32_t reached = 0;  // the level that the player has come to, for an option that is earned
  // In a race against the clock, of two runs that have not won, the one with more of this leads.
  int32_t headway = 0;
  int32_t aim = 0;  // where the axis stands, so that a finger can drag it from there
  // How far the action of a tap has recharged, in percent, for a ring round its button.
  std::optional<int32_t> charge{};
  // When the current move began. Undo goes back to the start of the one before.
  Tick move_began = 0;
  // In a turn-based game, Undo goes back to this time instead: just before the player's last move.
  std::optional<Tick> undo_to{};
  // The columns and rows that a cell control chooses from, or that a screen reader can explore.
  // They fill the field's playing area exactly.
  Cell grid{};
  std::optional<uint8_t> turn{};  // whose turn it is, where two seats take turns
  Tick still_from = 0;            // a resting game's picture goes on moving until this time
  int32_t next_level = 0;         // after a win on a single level, the one that follows it

  Splits splits{};  // when each multiple of `split_every` was reached
  int32_t split_every = 0;
  FixedVector<int32_t, kPacePoints> pace{};  // in hundredths, over equal stretches of the run
  Phrase pace_label{};

  // The figure with this id, or null.
  const Figure* figure(std::string_view id) const {
    for (const Figure& candidate : figures) {
      if (candidate.id == id) return &candidate;
    }
    return nullptr;
  }
};

}  // namespace cellcade
