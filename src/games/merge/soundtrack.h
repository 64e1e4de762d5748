// How Merge sounds: bubbles, paper and a music box, in a sweet shop.
#pragma once

#include "game/sound.h"

namespace cellcade::merge {

inline constexpr auto kSparkle = std::to_array<int8_t>({0, 7, 12, 16, 19, 24});
inline constexpr auto kWindingDown = std::to_array<int8_t>({0, -3, -7, -12});

inline constexpr Voice kSwish{.id = "merge.swish",
                              .level = 0.1F,
                              .ring_ms = 50,
                              .attack_ms = 18,
                              .noise = 1,
                              .brightness = 0.4F};
inline constexpr Voice kBubble{.id = "merge.bubble",
                               .partials = {1, 0.25F, 0.08F},
                               .level = 0.3F,
                               .ring_ms = 130,
                               .attack_ms = 6,
                               .decay = 2.6F,
                               .slide = 1.25F};
inline constexpr Voice kKnock{.id = "merge.knock",
                              .partials = {1, 0.2F},
                              .level = 0.2F,
                              .ring_ms = 40,
                              .decay = 4,
                              .slide = 0.7F};
inline constexpr Voice kChimes{.id = "merge.chimes",
                               .partials = {1, 0, 0.2F},
                               .level = 0.26F,
                               .ring_ms = 450,
                               .clang = 4.1F,
                               .steps = kSparkle};
inline constexpr Voice kRunDown{.id = "merge.run-down",
                                .partials = {1, 0, 0.2F},
                                .level = 0.26F,
                                .ring_ms = 450,
                                .clang = 4.1F,
                                .steps = kWindingDown};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kChimes, 349, 560}, {&kRunDown, 698, 700}};

}  // namespace cellcade::merge
