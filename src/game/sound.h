// What a game sounds like: its voices and its music. The page synthesises all of it from these
// descriptions, in web/audio.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/units.h"

namespace cellcade {

// An instrument: a pitch with its overtones, and some noise.
struct Voice {
  std::string_view id;              // It is unique among all games, as in "snake.bite".
  std::array<float, 6> partials{};  // The levels of the pitch and of its first multiples.
  float level = 0.3F;               // Its peak, where 1 is full scale.
  int16_t ring_ms = 0;              // It sounds for this long after the end of its note.
  int16_t attack_ms = 2;
  // How quickly it dies away. With 0 it holds its level, with 1 it fades evenly, and with 4 it is
  // gone almost at once, like a drum.
  float decay = 2;
  float slide = 1;  // The share of its pitch that it ends on.
  float noise = 0;  // The level of its noise, against that of the partials.
  // The colour of the noise, from a rumble near 0 to a hiss at 1.
  float brightness = 0.3F;
  float vibrato = 0;  // How far its pitch wavers, in semitones.
  // An overtone that is no multiple of the pitch, as a bell or a bar of wood has. This is its
  // ratio to the pitch, or 0 for none.
  float clang = 0;
  // It plays these in turn within its note, as semitones above the pitch. Empty means just the
  // pitch.
  std::span<const int8_t> steps{};
};

// One note of one voice.
struct Sound {
  const Voice* voice = nullptr;  // With none it is silent.
  int16_t hz = 0;
  int16_t ms = 0;
};

// The sound some steps up a pentatonic scale, for a combo or a streak that grows.
constexpr Sound raised(Sound sound, int32_t steps) {
  constexpr std::array<int32_t, 9> kPercent = {100, 112, 126, 150, 168, 200, 224, 252, 300};
  const int32_t percent = kPercent[std::clamp(steps, 0, size_of(kPercent) - 1)];
  sound.hz = static_cast<int16_t>(sound.hz * percent / 100);
  return sound;
}

// Status::intensity goes from 0 to this.
constexpr int32_t kHighestIntensity = 3;

// What a part's notes count from. A drum is a Tune of one note.
enum class PartKind : uint8_t {
  Tune,           // 1 is the key's first note.
  Accompaniment,  // 1 is the root of the bar's chord.
  Chords,         // As an accompaniment, and each note brings the third and the fifth above it.
};

// What one voice plays in a song.
struct Part {
  const Voice* voice = nullptr;
  PartKind kind = PartKind::Tune;
  int8_t octave = 0;
  int8_t intensity = 0;  // It plays at this intensity and at any higher one.
  float pan = 0;         // From -1 at the left to 1 at the right.
  // Bars with spaces between them, which repeat if the song is longer. A bar's 1, 2, 4, 8 or 16
  // marks divide it evenly. 1 to 7 are the notes of the scale, a to g the octave above, and A to G
  // the octave below. A dash holds the note before it, and a dot is a rest. So "1-5. a---" is two
  // bars: a long note, a short one and a rest, and then one note for the whole bar.
  std::string_view bars;
};

// Scales, as semitones above the key's first note.
using Scale = std::array<int8_t, 7>;
constexpr Scale kMajor = {0, 2, 4, 5, 7, 9, 11};
constexpr Scale kMinor = {0, 2, 3, 5, 7, 8, 10};
constexpr Scale kDorian = {0, 2, 3, 5, 7, 9, 10};
constexpr Scale kMixolydian = {0, 2, 4, 5, 7, 9, 10};

struct Song {
  int32_t tempo = 0;  // Beats a minute. A bar has four.
  int32_t key = 0;    // The first note of the scale, as a MIDI number. 60 is middle C.
  Scale scale = kMajor;
  float swing = 0;  // Each second half beat is late by this share of a half beat.
  // The root of each bar's chord, as one mark. This sets the song's length. Spaces are ignored.
  std::string_view chords;
  std::span<const Part> parts;
};

// Voices for any game to use.
namespace voices {

inline constexpr auto kRisingChord = std::to_array<int8_t>({0, 4, 7, 12});
inline constexpr auto kFallingRun = std::to_array<int8_t>({0, -2, -5, -9});

// The square wave of a PC's speaker. It is all that a classic mode has.
inline constexpr Voice kBeep{
    .id = "beep", .partials = {1, 0, 0.33F, 0, 0.2F}, .level = 0.14F, .decay = 0};
inline constexpr Voice kBlip{
    .id = "blip", .partials = {1, 0.2F, 0.15F}, .level = 0.2F, .ring_ms = 40};
inline constexpr Voice kPluck{
    .id = "pluck", .partials = {1, 0.5F, 0.3F, 0.15F}, .level = 0.32F, .ring_ms = 140};
inline constexpr Voice kWon{.id = "won",
                            .partials = {1, 0.4F, 0.15F},
                            .level = 0.32F,
                            .ring_ms = 500,
                            .steps = kRisingChord};
inline constexpr Voice kLost{
    .id = "lost", .partials = {1, 0.3F, 0.25F}, .ring_ms = 400, .steps = kFallingRun};

}  // namespace voices

// All that a game declares of its sound, apart from its reactions.
struct Soundtrack {
  const Song* song = nullptr;
  Sound won{&voices::kWon, 523, 500};
  Sound lost{&voices::kLost, 330, 500};
};

}  // namespace cellcade
