// How Tag sounds: squeaks, whistles and a school band.
#pragma once

#include "game/sound.h"

namespace cellcade::tag {

inline constexpr auto kTaunt = std::to_array<int8_t>({0, -3, 2, 0, -3});
inline constexpr auto kFanfare = std::to_array<int8_t>({0, 0, 5, 9, 12, 9, 12});
inline constexpr auto kSlump = std::to_array<int8_t>({0, -1, -2, -3});

inline constexpr Voice kWhoosh{.id = "tag.whoosh",
                               .partials = {0.3F},
                               .level = 0.26F,
                               .ring_ms = 130,
                               .attack_ms = 30,
                               .decay = 1.4F,
                               .slide = 2,
                               .noise = 2,
                               .brightness = 0.35F};
inline constexpr Voice kSqueak{
    .id = "tag.squeak", .partials = {1, 0.3F}, .level = 0.11F, .ring_ms = 45, .slide = 1.4F};
inline constexpr Voice kBoing{.id = "tag.boing",
                              .partials = {1, 0.5F, 0.25F},
                              .level = 0.42F,
                              .ring_ms = 220,
                              .decay = 1.5F,
                              .slide = 1.7F,
                              .noise = 0.3F,
                              .vibrato = 2.5F};
inline constexpr Voice kTease{.id = "tag.tease",
                              .partials = {1, 0.6F, 0.5F, 0.2F},
                              .level = 0.28F,
                              .ring_ms = 60,
                              .decay = 4,
                              .steps = kTaunt};
inline constexpr Voice kPeaWhistle{.id = "tag.whistle",
                                   .partials = {1},
                                   .level = 0.15F,
                                   .ring_ms = 30,
                                   .attack_ms = 8,
                                   .decay = 0.5F,
                                   .noise = 0.15F,
                                   .brightness = 0.9F,
                                   .vibrato = 0.7F};
inline constexpr Voice kGrowl{.id = "tag.growl",
                              .partials = {1, 0.8F, 0.7F, 0.5F, 0.4F, 0.3F},
                              .level = 0.3F,
                              .ring_ms = 160,
                              .attack_ms = 25,
                              .decay = 1,
                              .slide = 0.8F,
                              .vibrato = 1.2F};
inline constexpr Voice kToyBell{.id = "tag.bell",
                                .partials = {1, 0, 0.2F},
                                .level = 0.28F,
                                .ring_ms = 220,
                                .decay = 2.5F,
                                .clang = 6.27F};
inline constexpr Voice kBugle{.id = "tag.bugle",
                              .partials = {1, 0.8F, 0.6F, 0.4F, 0.2F},
                              .ring_ms = 350,
                              .attack_ms = 12,
                              .decay = 3,
                              .steps = kFanfare};
inline constexpr Voice kTrombone{.id = "tag.trombone",
                                 .partials = {1, 0.8F, 0.6F, 0.3F},
                                 .ring_ms = 380,
                                 .attack_ms = 30,
                                 .decay = 4,
                                 .vibrato = 0.3F,
                                 .steps = kSlump};

extern const Song kSong;

constexpr Soundtrack kSoundtrack{&kSong, {&kBugle, 349, 700}, {&kTrombone, 233, 800}};

}  // namespace cellcade::tag
