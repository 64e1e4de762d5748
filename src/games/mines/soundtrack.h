// How Mines sounds: sand, water and a kalimba, by the sea.
#pragma once

#include "game/sound.h"

namespace cellcade::mines {

inline constexpr auto kRipple = std::to_array<int8_t>({0, 3, 7, 10, 15});
inline constexpr auto kBlossom = std::to_array<int8_t>({0, 7, 12, 16, 19});
inline constexpr auto kSinking = std::to_array<int8_t>({0, -2, -7});

inline constexpr Voice kSpade{.id = "mines.spade",
                              .partials = {1, 0.1F},
                              .level = 0.24F,
                              .ring_ms = 90,
                              .decay = 3,
                              .noise = 0.45F,
                              .brightness = 0.45F,
                              .clang = 5.2F};
inline constexpr Voice kWave{.id = "mines.wave",
                             .partials = {1, 0.1F},
                             .level = 0.24F,
                             .ring_ms = 260,
                             .attack_ms = 10,
                             .noise = 0.5F,
                             .brightness = 0.35F,
                             .steps = kRipple};
inline constexpr Voice kPeg{.id = "mines.peg",
                            .partials = {1, 0.3F},
                            .level = 0.24F,
                            .ring_ms = 50,
                            .decay = 3.5F,
                            .slide = 1.5F};
inline constexpr Voice kBlast{.id = "mines.blast",
                              .partials = {1, 0.4F},
                              .level = 0.5F,
                              .ring_ms = 450,
                              .decay = 3,
                              .slide = 0.35F,
                              .noise = 1.2F,
                              .brightness = 0.12F};
inline constexpr Voice kBloom{.id = "mines.bloom",
                              .partials = {1, 0.12F},
                              .level = 0.3F,
                              .ring_ms = 450,
                              .clang = 5.2F,
                              .steps = kBlossom};
inline constexpr Voice kEbb{.id = "mines.ebb",
                            .partials = {1, 0.2F},
                            .level = 0.18F,
                            .ring_ms = 450,
                            .attack_ms = 40,
                            .steps = kSinking};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kBloom, 392, 560}, {&kEbb, 294, 700}};

}  // namespace cellcade::mines
