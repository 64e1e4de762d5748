// The music of Five. Its tune keeps to five notes of the scale.
#include "games/five/soundtrack.h"

namespace cellcade::five {
namespace {

constexpr Voice kZither{.id = "five.zither",
                        .partials = {1, 0.5F, 0.3F, 0.12F},
                        .level = 0.09F,
                        .ring_ms = 520,
                        .decay = 2.2F,
                        .vibrato = 0.1F};
constexpr Voice kReeds{.id = "five.reeds",
                       .partials = {1, 0.2F, 0.22F},
                       .level = 0.028F,
                       .ring_ms = 500,
                       .attack_ms = 450,
                       .decay = 0.3F};
constexpr Voice kLowString{.id = "five.string",
                           .partials = {1, 0.5F, 0.2F},
                           .level = 0.13F,
                           .ring_ms = 400,
                           .attack_ms = 6,
                           .decay = 1.6F};
constexpr Voice kTempleBlock{
    .id = "five.block", .partials = {1}, .level = 0.04F, .decay = 9, .clang = 1.7F};
constexpr Voice kBarrelDrum{.id = "five.drum",
                            .partials = {1, 0.3F},
                            .level = 0.14F,
                            .decay = 3,
                            .slide = 0.7F,
                            .noise = 0.15F,
                            .brightness = 0.1F};

constexpr auto kParts = std::to_array<Part>({
    {&kZither, PartKind::Tune, 1, 0, 0.2F,
     "5---4-3- 1---.... 3-4-5-7- 5---.... a---7-5- 4---3-4. 5-.3-.G. 1---.... "
     "a-.7a-c- a---7-.. 5-7-a-7- 5---4-.. 3---4-5- 7---5-4. 3-4-3-G- 1---.... "
     "4---5-7- 4---.... 3-1-3-4- 5---..34"},
    {&kReeds, PartKind::Chords, 0, 0, -0.3F, "1"},
    {&kLowString, PartKind::Accompaniment, -1, 0, 0, "1---.... 1---..E."},
    {&kTempleBlock, PartKind::Tune, 1, 0, 0.5F, "....1... ....1..5"},
    {&kBarrelDrum, PartKind::Tune, -1, 1, 0, "1....... 1.....1."},
    {&kZither, PartKind::Accompaniment, 0, 2, -0.55F, "..5.a.5."},
    {&kBarrelDrum, PartKind::Tune, 0, 3, -0.25F, "..11..1. ..11.1.1"},
});

}  // namespace

constinit const Song kSong = {
    .tempo = 72, .key = 57, .scale = kMinor, .chords = "11334451 F41533G1 4435", .parts = kParts};

}  // namespace cellcade::five
