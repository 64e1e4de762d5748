// How Bricks sounds: crystal, metal and lasers, in space.
#pragma once

#include "game/sound.h"

namespace cellcade::bricks {

inline constexpr auto kFifths = std::to_array<int8_t>({0, 7, 12, 19});
inline constexpr auto kLiftOff = std::to_array<int8_t>({0, 5, 7, 12, 14, 19, 24});

inline constexpr Voice kCrystal{.id = "bricks.crystal",
                                .partials = {1, 0.15F},
                                .level = 0.28F,
                                .ring_ms = 190,
                                .decay = 3,
                                .noise = 0.2F,
                                .brightness = 1,
                                .clang = 2.76F};
inline constexpr Voice kPing{
    .id = "bricks.ping", .partials = {1}, .level = 0.13F, .ring_ms = 70, .decay = 3};
inline constexpr Voice kSpring{.id = "bricks.spring",
                               .partials = {1, 0.45F, 0.15F},
                               .level = 0.32F,
                               .ring_ms = 90,
                               .slide = 1.5F};
inline constexpr Voice kMetal{.id = "bricks.metal",
                              .partials = {1, 0, 0.6F, 0, 0.4F},
                              .level = 0.22F,
                              .ring_ms = 110,
                              .decay = 3.5F,
                              .noise = 0.3F,
                              .brightness = 0.8F,
                              .clang = 4.13F};
inline constexpr Voice kBlast{.id = "bricks.blast",
                              .partials = {1, 0.4F},
                              .level = 0.48F,
                              .ring_ms = 300,
                              .slide = 0.35F,
                              .noise = 3,
                              .brightness = 0.12F};
inline constexpr Voice kZap{.id = "bricks.zap",
                            .partials = {1, 0.5F, 0.33F},
                            .level = 0.13F,
                            .ring_ms = 70,
                            .slide = 0.25F};
inline constexpr Voice kPowerUp{.id = "bricks.power-up",
                                .partials = {1, 0, 0.3F},
                                .level = 0.26F,
                                .ring_ms = 180,
                                .steps = kFifths};
inline constexpr Voice kFall{.id = "bricks.fall",
                             .partials = {1, 0.3F, 0.2F},
                             .level = 0.28F,
                             .ring_ms = 200,
                             .decay = 1.2F,
                             .slide = 0.3F,
                             .vibrato = 0.8F};
inline constexpr Voice kWarp{.id = "bricks.warp",
                             .partials = {1, 0.2F},
                             .level = 0.32F,
                             .ring_ms = 600,
                             .clang = 2.76F,
                             .steps = kLiftOff};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kWarp, 294, 700}, {&kFall, 440, 800}};

}  // namespace cellcade::bricks
