// The music of Mines.
#include "games/mines/soundtrack.h"

namespace cellcade::mines {
namespace {

constexpr Voice kKalimba{.id = "mines.kalimba",
                         .partials = {1, 0.12F},
                         .level = 0.11F,
                         .ring_ms = 380,
                         .decay = 2.4F,
                         .clang = 5.2F};
constexpr Voice kHaze{.id = "mines.haze",
                      .partials = {1, 0.25F, 0.1F},
                      .level = 0.035F,
                      .ring_ms = 500,
                      .attack_ms = 350,
                      .decay = 0.3F,
                      .vibrato = 0.08F};
constexpr Voice kDeepString{.id = "mines.string",
                            .partials = {1, 0.45F, 0.15F},
                            .level = 0.14F,
                            .ring_ms = 160,
                            .attack_ms = 12,
                            .decay = 1.3F};
constexpr Voice kSeedPod{.id = "mines.pod",
                         .level = 0.026F,
                         .attack_ms = 10,
                         .decay = 6,
                         .noise = 1,
                         .brightness = 0.8F};
constexpr Voice kClayPot{
    .id = "mines.pot", .partials = {1, 0.15F}, .level = 0.13F, .decay = 4, .slide = 0.75F};

constexpr auto kParts = std::to_array<Part>({
    {&kKalimba, PartKind::Tune, 1, 0, 0.2F,
     "1-.5-.3. 5---.... 4-.6-.a. 6---4-.. 3-.5-.7. 5---3-.. 2-.4-.G. 2---.... "
     "1-.5-.a. 7-.5-... 6-.a-.b. a---6-.. 7-.5-.3. 4-.2-.G. 1-.3-.2. 1---.... "
     "5-7-c-.. b---7-.. a-6-4-.. 6---.... 5-7-b-.. 7---5-.. 4-6-4-2- G---2-.."},
    {&kHaze, PartKind::Chords, 0, 0, -0.3F, "1"},
    {&kDeepString, PartKind::Accompaniment, -2, 0, 0, "1--..5-. 1--...5."},
    {&kSeedPod, PartKind::Tune, 0, 0, 0.5F, "..1...1."},
    {&kClayPot, PartKind::Tune, -1, 1, -0.1F, "1..5..1. 1..5.5.."},
    {&kKalimba, PartKind::Accompaniment, 0, 2, -0.55F, ".5.a.5.3"},
    {&kSeedPod, PartKind::Tune, 0, 3, -0.45F, "1.111.111.111.11"},
});

}  // namespace

constinit const Song kSong = {.tempo = 84,
                              .key = 62,
                              .scale = kDorian,
                              .chords = "114433GG 11443G11 3G44554G",
                              .parts = kParts};

}  // namespace cellcade::mines
