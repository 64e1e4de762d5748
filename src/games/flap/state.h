// The state of a run of Flap, with the names of its rules and events.
#pragma once

#include "core/rng.h"
#include "game/setup.h"
#include "game/status.h"
#include "games/flap/sky.h"

namespace cellcade::flap {

enum Control : uint8_t { kFlap };

// The first three are in millionths of a cell and milliseconds.
enum Rule : uint8_t {
  kGravity,
  kLift,  // A flap sets the bird's speed upward to this.
  kSpeed,
  kHeadStart,  // A flight is as hard as if so many gates had been passed already.
  kLevel,      // The course, or 0 for a flight.
  kLevelRevision,
};

constexpr int32_t kCourses = 12;

enum EventKind : uint8_t {
  kFlapped,
  kPassed,   // `value` is the number of gates so far. `detail` is 1 if the bird grazed this one.
  kAte,      // `value` is the number of berries so far, and `place` is the berry's column and row.
  kCrashed,  // `detail` is 1 for a wall, and 0 for the ground.
  kFinished,
};

struct State {
  Outcome outcome = Outcome::Playing;
  Rules rules{};
  Rng rng;
  Sky sky;
  Bird bird;
  bool is_course = false;
  int32_t gates_laid = 0;
  int32_t berries_laid = 0;
  int32_t last_top = 0;  // Of the gap that was laid last.

  int32_t next_column = 0;  // The first that the bird has not left behind.
  int32_t gates = 0;
  int32_t berries = 0;
  int32_t grazes = 0;    // The gates that were passed with a graze.
  bool grazing = false;  // The bird has grazed the gate that it is in.
  int32_t flaps = 0;

  // The rest is for the picture.
  FixedVector<char, 32> name;
  Tick flapped_at = kLongAgo;
  Tick passed_at = kLongAgo;
  Tick ended_at = kNever;

  // A flight counts its gates. A course gives one more for each clean gate, and three for a berry.
  int32_t score() const { return is_course ? 2 * gates - grazes + 3 * berries : gates; }
  bool is_on_ground() const { return bird.y + kBirdRadius >= kSkyRows * kMicro; }
  // The finish of a course is one column after its last.
  int64_t finish() const { return middle_of_column(sky.length + 1); }
};

// Moves the bird on by so many milliseconds. The top of the field stops it and does no harm.
constexpr Bird flown(Bird bird, const Rules& rules, Tick ms) {
  bird.x += int64_t{rules[kSpeed]} * ms;
  bird.y += bird.fall * ms + rules[kGravity] * ms * (ms + 1) / 2;
  bird.fall += rules[kGravity] * ms;
  if (bird.y < kBirdRadius) bird = {bird.x, kBirdRadius, 0};
  return bird;
}

}  // namespace cellcade::flap
