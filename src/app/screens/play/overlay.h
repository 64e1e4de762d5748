// What stands around the field while a run is played or watched: its figures and the speed.
#pragma once

#include "app/play/ghost.h"
#include "app/screens/play/play_layout.h"

namespace cellcade {

// A run, and what it is measured against.
struct Standing {
  const Plan& plan;
  const World& world;
  const Status& status;
  std::optional<int32_t> best;
  Splits best_splits{};
  const Ghost* ghost = nullptr;
  std::optional<int32_t> claimed{};  // The result that a friend claims, and has no ghost for.
  std::optional<Readout> target{};   // It takes the place of all of those.
  bool ranked = false;               // It can become the best.
  bool practice = false;             // It is marked as practice.
  bool training = false;             // The player wants the training figures.
  bool resting_clock = false;        // No frames may be drawn while its clock runs.
};

// Whether a clock is among the figures of the overlay.
bool shows_clock(const Status& status);

// Shows as many figures as the layout has room for, the most important first.
void draw_figures(Ui& ui, const Standing& standing, const PlayLayout& layout);
// Shows only the main figure, if that leaves room for a callout, and returns the room that is left.
Box draw_main_figure(Ui& ui, const Standing& standing, const PlayLayout& layout);
// One of the run's splits. Against the best run's, ahead is minus.
Readout split_readout(const Status& status, const Splits& best, int32_t index);
Readout figure_readout(const Figure& figure);
// The same with a number that counts up to its value in so many milliseconds.
Readout counting_readout(Ui& ui, Figure figure, float ms, bool from_zero);
// Figures in rows of two to four, for a dialog.
void draw_figure_grid(Ui& ui, std::span<const Readout> readouts);

// The large 3, 2 or 1 over the field. It draws nothing for 0.
void draw_countdown(Ui& ui, Box field, int32_t count);

Slider speed_slider(int32_t speed, Ink accent);
// The slider on a panel of its own, beside the field. Returns the speed if it has been changed.
std::optional<int32_t> draw_speed_slider(Ui& ui, Box box, int32_t speed, const Plan& plan);
// A small button that shows the speed as "1×", for where the slider has no room.
Button speed_chip(int32_t speed);

}  // namespace cellcade
