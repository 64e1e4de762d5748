// How Five sounds: stones on wood, a zither and a temple bell, in a quiet room.
#pragma once

#include "game/sound.h"

namespace cellcade::five {

inline constexpr auto kFiveNotes = std::to_array<int8_t>({0, 2, 5, 7, 12});

inline constexpr Voice kClack{.id = "five.clack",
                              .partials = {1, 0.2F},
                              .level = 0.36F,
                              .ring_ms = 55,
                              .attack_ms = 1,
                              .decay = 6,
                              .slide = 0.9F,
                              .noise = 0.6F,
                              .brightness = 0.6F,
                              .clang = 2.76F};
inline constexpr Voice kShell{.id = "five.shell",
                              .partials = {1, 0.1F},
                              .level = 0.32F,
                              .ring_ms = 70,
                              .attack_ms = 1,
                              .decay = 6,
                              .noise = 0.45F,
                              .brightness = 0.8F,
                              .clang = 3.4F};
inline constexpr Voice kGlissando{.id = "five.glissando",
                                  .partials = {1, 0.5F, 0.3F, 0.12F},
                                  .level = 0.26F,
                                  .ring_ms = 600,
                                  .steps = kFiveNotes};
inline constexpr Voice kGong{.id = "five.gong",
                             .partials = {1, 0.3F},
                             .level = 0.28F,
                             .ring_ms = 900,
                             .attack_ms = 8,
                             .slide = 0.97F,
                             .clang = 2.4F};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kGlissando, 440, 500}, {&kGong, 147, 400}};

}  // namespace cellcade::five
