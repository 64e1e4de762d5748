// How Flap sounds: wings, birdsong and a bright little band, early in the day.
#pragma once

#include "game/sound.h"

namespace cellcade::flap {

inline constexpr auto kTwoNotes = std::to_array<int8_t>({0, 7});
inline constexpr auto kReveille = std::to_array<int8_t>({0, 5, 9, 5, 12, 17});
inline constexpr auto kTumble = std::to_array<int8_t>({0, -5, -10});

inline constexpr Voice kWing{.id = "flap.wing",
                             .partials = {0.5F},
                             .level = 0.17F,
                             .ring_ms = 60,
                             .attack_ms = 8,
                             .slide = 1.7F,
                             .noise = 1,
                             .brightness = 0.22F};
inline constexpr Voice kBell{.id = "flap.bell",
                             .partials = {1, 0.15F},
                             .level = 0.22F,
                             .ring_ms = 200,
                             .clang = 3.02F,
                             .steps = kTwoNotes};
inline constexpr Voice kTweet{.id = "flap.tweet",
                              .partials = {1},
                              .level = 0.18F,
                              .ring_ms = 60,
                              .slide = 1.5F,
                              .vibrato = 0.8F};
inline constexpr Voice kThud{.id = "flap.thud",
                             .partials = {1, 0.3F},
                             .level = 0.42F,
                             .ring_ms = 90,
                             .decay = 3.5F,
                             .slide = 0.5F,
                             .noise = 0.7F,
                             .brightness = 0.2F};
inline constexpr Voice kBugle{.id = "flap.bugle",
                              .partials = {1, 0.6F, 0.35F, 0.15F},
                              .level = 0.24F,
                              .ring_ms = 350,
                              .attack_ms = 12,
                              .steps = kReveille};
inline constexpr Voice kSlideWhistle{.id = "flap.slide",
                                     .partials = {1, 0.08F},
                                     .level = 0.15F,
                                     .ring_ms = 100,
                                     .attack_ms = 30,
                                     .slide = 0.7F,
                                     .steps = kTumble};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kBugle, 440, 560}, {&kSlideWhistle, 880, 360}};

}  // namespace cellcade::flap
