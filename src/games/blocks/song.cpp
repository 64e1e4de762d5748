// The music of Blocks.
#include "games/blocks/soundtrack.h"

namespace cellcade::blocks {
namespace {

constexpr Voice kLead{.id = "blocks.lead",
                      .partials = {1, 0.45F, 0.3F, 0.15F, 0.08F},
                      .level = 0.12F,
                      .ring_ms = 220,
                      .attack_ms = 10,
                      .decay = 0.8F,
                      .vibrato = 0.12F};
constexpr Voice kPad{.id = "blocks.pad",
                     .partials = {1, 0.5F, 0.25F, 0.12F},
                     .level = 0.035F,
                     .ring_ms = 400,
                     .attack_ms = 260,
                     .decay = 0.4F,
                     .vibrato = 0.05F};
constexpr Voice kBass{.id = "blocks.bass",
                      .partials = {1, 0.6F, 0.4F, 0.25F, 0.15F},
                      .level = 0.13F,
                      .ring_ms = 40,
                      .attack_ms = 5,
                      .decay = 1};
constexpr Voice kArpeggio{
    .id = "blocks.arpeggio", .partials = {1, 0, 0.35F, 0, 0.15F}, .level = 0.05F, .ring_ms = 90};
constexpr Voice kKick{
    .id = "blocks.kick", .partials = {1, 0.15F}, .level = 0.18F, .ring_ms = 80, .slide = 0.3F};
constexpr Voice kSnare{.id = "blocks.snare",
                       .partials = {0.5F},
                       .level = 0.1F,
                       .ring_ms = 90,
                       .decay = 2.5F,
                       .slide = 0.8F,
                       .noise = 2,
                       .brightness = 0.6F};
constexpr Voice kHat{.id = "blocks.hat", .level = 0.035F, .decay = 4, .noise = 1, .brightness = 1};

constexpr auto kParts = std::to_array<Part>({
    {&kLead, PartKind::Tune, 1, 0, 0.1F,
     "5--3-.13 5-a-7-5- 6--3-.13 6---5-3- 5--3-.35 7-5-3-5- 4--2-.G2 4---.... "
     "5--3-.13 5-a-b-c- c--a-.6a c-b-a-6- 6--4-.6a b--7-.57 a------- ....5-7- "
     "a--a-.a7 b--b-.ba c---a-5- 7---5-3- 6-a-c-a- 7-b-d-b- b--a-.7- 5---.... "
     "4-6-a--6 a-b-a-6- 5--3-.35 a---5-3- 3--1-.36 4--2-.47 5---3-1- 2---...."},
    {&kPad, PartKind::Chords, 0, 0, -0.3F, "1"},
    {&kBass, PartKind::Accompaniment, -2, 0, 0, "1-.1a-1. 1-.1a-15"},
    {&kHat, PartKind::Tune, 0, 0, 0.4F, "..1...1...1...1."},
    {&kKick, PartKind::Tune, -1, 1, 0, "1.......1....... 1.......1.....1."},
    {&kSnare, PartKind::Tune, 0, 1, -0.1F,
     "....1.......1... ....1.......1... ....1.......1... ....1.......1.11"},
    {&kArpeggio, PartKind::Accompaniment, 1, 2, -0.5F, "135a531.135ac5a."},
    {&kKick, PartKind::Tune, -1, 3, 0, "....1.......1..."},
    {&kHat, PartKind::Tune, 0, 3, -0.4F, "11.111.111.111.1"},
});

}  // namespace

constinit const Song kSong = {.tempo = 112,
                              .key = 57,
                              .scale = kMinor,
                              .chords = "11FF33GG 11FF4511 FG13FG55 4411FG15",
                              .parts = kParts};

}  // namespace cellcade::blocks
