// The music of Merge.
#include "games/merge/soundtrack.h"

namespace cellcade::merge {
namespace {

constexpr Voice kMusicBox{.id = "merge.music-box",
                          .partials = {1, 0.08F, 0.16F},
                          .level = 0.1F,
                          .ring_ms = 420,
                          .decay = 2.2F,
                          .clang = 4.1F};
constexpr Voice kKeys{.id = "merge.keys",
                      .partials = {1, 0.35F, 0.08F},
                      .level = 0.045F,
                      .ring_ms = 260,
                      .attack_ms = 10,
                      .decay = 1.2F,
                      .vibrato = 0.06F};
constexpr Voice kRoundBass{.id = "merge.bass",
                           .partials = {1, 0.4F, 0.1F},
                           .level = 0.15F,
                           .ring_ms = 90,
                           .attack_ms = 10,
                           .decay = 1.2F};
constexpr Voice kBrush{.id = "merge.brush",
                       .level = 0.028F,
                       .attack_ms = 12,
                       .decay = 5,
                       .noise = 1,
                       .brightness = 0.75F};
constexpr Voice kKick{
    .id = "merge.kick", .partials = {1, 0.2F}, .level = 0.14F, .decay = 4, .slide = 0.5F};
constexpr Voice kDrip{
    .id = "merge.drip", .partials = {1}, .level = 0.055F, .ring_ms = 50, .decay = 4, .slide = 1.2F};

constexpr auto kParts = std::to_array<Part>({
    {&kMusicBox, PartKind::Tune, 1, 0, 0.2F,
     "5-.3-.5a 7-.5-... 6-.4-.6a 5---3-.. 4-.2-.46 5-.3-.1. 2-34-.6. 5---.... "
     "5-.3-.5a b-.7-.5. a-.6-.4. 3---6-.. 4-6a-.6. 7-.5-.2. 3-2-1--- ........ "
     "6-ac-.a. b-.7-.5. 7-.5-.37 a---6-.. 4-.6-.ab c-.a-.5. 6-5-4-3- 2---.34."},
    {&kKeys, PartKind::Chords, 0, 0, -0.35F, "1--1--.. .1--1-.."},
    {&kRoundBass, PartKind::Accompaniment, -2, 0, 0, "1--55--1 1--55-3."},
    {&kBrush, PartKind::Tune, 0, 0, 0.45F, "..1...1. ..1..11."},
    {&kKick, PartKind::Tune, -2, 1, 0, "1..11... 1..1..1."},
    {&kDrip, PartKind::Accompaniment, 1, 2, -0.55F, ".5.a.3.5 .a.5.c.."},
    {&kBrush, PartKind::Tune, 0, 3, -0.4F, "11.111.111.11.11"},
});

}  // namespace

constinit const Song kSong = {.tempo = 92,
                              .key = 65,
                              .scale = kMajor,
                              .swing = 0.12F,
                              .chords = "13412125 15462511 453F2125",
                              .parts = kParts};

}  // namespace cellcade::merge
