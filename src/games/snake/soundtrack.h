// How Snake sounds: wood, leaves and a whistle, in a garden.
#pragma once

#include "game/sound.h"

namespace cellcade::snake {

inline constexpr auto kBirdCall = std::to_array<int8_t>({0, 5, 0, 9});
inline constexpr auto kSkip = std::to_array<int8_t>({0, 4, 7, 9, 12, 16});
inline constexpr auto kThereAndBack = std::to_array<int8_t>({7, 0, 12});
inline constexpr auto kWilt = std::to_array<int8_t>({0, -1, -2, -7});

inline constexpr Voice kRustle{.id = "snake.rustle",
                               .partials = {0.4F},
                               .level = 0.11F,
                               .ring_ms = 35,
                               .attack_ms = 6,
                               .noise = 1,
                               .brightness = 0.5F};
inline constexpr Voice kBite{.id = "snake.bite",
                             .partials = {1, 0.2F},
                             .level = 0.34F,
                             .ring_ms = 110,
                             .decay = 2.5F,
                             .slide = 1.35F,
                             .noise = 0.5F,
                             .brightness = 0.7F,
                             .clang = 3.9F};
inline constexpr Voice kChirp{.id = "snake.chirp",
                              .partials = {1},
                              .level = 0.16F,
                              .ring_ms = 40,
                              .slide = 1.12F,
                              .vibrato = 0.6F,
                              .steps = kBirdCall};
inline constexpr Voice kMarimbaRun{.id = "snake.run",
                                   .partials = {1, 0, 0, 0.3F},
                                   .level = 0.32F,
                                   .ring_ms = 300,
                                   .decay = 2.5F,
                                   .steps = kSkip};
inline constexpr Voice kDroop{
    .id = "snake.droop", .partials = {1, 0.15F}, .level = 0.16F, .ring_ms = 120, .slide = 0.6F};
inline constexpr Voice kWhoop{.id = "snake.whoop",
                              .partials = {1, 0.1F},
                              .level = 0.24F,
                              .ring_ms = 110,
                              .attack_ms = 20,
                              .decay = 1,
                              .slide = 2.4F};
inline constexpr Voice kBonk{.id = "snake.bonk",
                             .partials = {1, 0.3F},
                             .level = 0.45F,
                             .ring_ms = 60,
                             .decay = 3,
                             .slide = 0.55F,
                             .noise = 0.5F,
                             .brightness = 0.15F,
                             .vibrato = 1.5F,
                             .clang = 2.3F};
inline constexpr Voice kThud{.id = "snake.thud",
                             .partials = {1},
                             .level = 0.3F,
                             .ring_ms = 70,
                             .decay = 3,
                             .slide = 0.6F,
                             .noise = 0.8F,
                             .brightness = 0.1F};
inline constexpr Voice kQueasy{.id = "snake.queasy",
                               .partials = {1, 0.5F, 0.4F},
                               .level = 0.26F,
                               .ring_ms = 150,
                               .decay = 1,
                               .slide = 0.5F,
                               .vibrato = 2.5F};
inline constexpr Voice kTumble{.id = "snake.tumble",
                               .partials = {1, 0, 0, 0.3F},
                               .level = 0.26F,
                               .ring_ms = 120,
                               .steps = kThereAndBack};
inline constexpr Voice kSadWhistle{.id = "snake.sigh",
                                   .partials = {1, 0.12F},
                                   .level = 0.26F,
                                   .ring_ms = 350,
                                   .attack_ms = 25,
                                   .decay = 3,
                                   .vibrato = 0.35F,
                                   .steps = kWilt};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kMarimbaRun, 392, 560}, {&kSadWhistle, 587, 640}};

}  // namespace cellcade::snake
