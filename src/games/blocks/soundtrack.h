// How Blocks sounds: glass and synthesisers, in a city at night.
#pragma once

#include "game/sound.h"

namespace cellcade::blocks {

inline constexpr auto kMinorRise = std::to_array<int8_t>({0, 3, 7, 10, 12, 19});
inline constexpr auto kMinorFall = std::to_array<int8_t>({0, -4, -7, -12});

inline constexpr Voice kTick{
    .id = "blocks.tick", .partials = {1, 0, 0.3F}, .level = 0.13F, .ring_ms = 22, .decay = 3};
inline constexpr Voice kTwist{.id = "blocks.twist",
                              .partials = {1, 0.3F, 0.2F},
                              .level = 0.17F,
                              .ring_ms = 40,
                              .slide = 1.25F};
inline constexpr Voice kSwap{.id = "blocks.swap",
                             .partials = {1, 0.4F},
                             .level = 0.2F,
                             .ring_ms = 70,
                             .slide = 0.7F,
                             .noise = 0.5F,
                             .brightness = 0.6F};
inline constexpr Voice kSettle{.id = "blocks.settle",
                               .partials = {1, 0.5F, 0.2F},
                               .level = 0.24F,
                               .ring_ms = 60,
                               .decay = 3,
                               .noise = 0.3F};
inline constexpr Voice kSlam{.id = "blocks.slam",
                             .partials = {1, 0.5F, 0.25F},
                             .level = 0.4F,
                             .ring_ms = 110,
                             .decay = 2.5F,
                             .slide = 0.45F,
                             .noise = 1.1F,
                             .brightness = 0.2F};
inline constexpr Voice kGlass{.id = "blocks.glass",
                              .partials = {1, 0.3F, 0, 0.2F},
                              .ring_ms = 320,
                              .noise = 0.12F,
                              .brightness = 0.95F,
                              .clang = 5.4F};
inline constexpr Voice kCascade{.id = "blocks.cascade",
                                .partials = {1, 0.5F, 0.33F, 0.25F},
                                .ring_ms = 420,
                                .clang = 5.4F,
                                .steps = kMinorRise};
inline constexpr Voice kRumble{.id = "blocks.rumble",
                               .partials = {1, 0.7F, 0.5F, 0.3F},
                               .level = 0.42F,
                               .ring_ms = 160,
                               .slide = 1.3F,
                               .noise = 2,
                               .brightness = 0.06F};
inline constexpr Voice kPowerDown{.id = "blocks.power-down",
                                  .partials = {1, 0.5F, 0.33F, 0.25F},
                                  .ring_ms = 500,
                                  .slide = 0.94F,
                                  .steps = kMinorFall};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kCascade, 440, 620}, {&kPowerDown, 330, 600}};

}  // namespace cellcade::blocks
