// The music of Flap.
#include "games/flap/soundtrack.h"

namespace cellcade::flap {
namespace {

constexpr Voice kPiccolo{.id = "flap.piccolo",
                         .partials = {1, 0.18F, 0.1F},
                         .level = 0.09F,
                         .ring_ms = 90,
                         .attack_ms = 14,
                         .decay = 0.9F,
                         .vibrato = 0.15F};
constexpr Voice kBanjo{.id = "flap.banjo",
                       .partials = {1, 0.7F, 0.5F, 0.3F, 0.2F},
                       .level = 0.035F,
                       .ring_ms = 110,
                       .decay = 3};
constexpr Voice kTuba{.id = "flap.tuba",
                      .partials = {1, 0.7F, 0.3F},
                      .level = 0.13F,
                      .ring_ms = 60,
                      .attack_ms = 16,
                      .decay = 1};
constexpr Voice kSnare{
    .id = "flap.snare", .level = 0.04F, .decay = 6, .noise = 1, .brightness = 0.6F};
constexpr Voice kBassDrum{
    .id = "flap.drum", .partials = {1, 0.25F}, .level = 0.14F, .decay = 4, .slide = 0.5F};
constexpr Voice kGlockenspiel{
    .id = "flap.glockenspiel", .partials = {1}, .level = 0.05F, .ring_ms = 220, .clang = 3.02F};

constexpr auto kParts = std::to_array<Part>({
    {&kPiccolo, PartKind::Tune, 1, 0, 0.15F,
     "1.35a-5. 6.5.3-.. 4.6ab-a. 5---.... 6.a.6.4. 5.a.5.3. 2.345.4. 2-5-.... "
     "1.35a-5. 6.5.3-.. 4.6ab-c. b---.7.. a.6.4.6. 5.3.1.3. 2.5.G.2. 1---.... "
     "6-.6a.6. 3-.35.3. 4-.46.a. 5-3-1-.. 2-.24.6. 5-.57.b. c.b.a.7. b---5-.. "
     "a.a.5.a. c-b-a-.. 6.6.4.6. b-a-6-.. 5.a.3.5. 4.6.2.4. 3.5.2.G. 1-..5.3."},
    {&kBanjo, PartKind::Chords, 0, 0, -0.4F, ".1.1.1.1"},
    {&kTuba, PartKind::Accompaniment, -2, 0, 0, "1.5.1.5. 1.5.1.35"},
    {&kSnare, PartKind::Tune, 0, 0, 0.35F, "..1...1. ..1...11"},
    {&kBassDrum, PartKind::Tune, -2, 1, 0, "1...1..."},
    {&kGlockenspiel, PartKind::Accompaniment, 1, 2, -0.5F, "a.5.3.5. a.c.a..."},
    {&kSnare, PartKind::Tune, 0, 3, -0.3F, "1.11..111.11..11"},
});

}  // namespace

constinit const Song kSong = {.tempo = 126,
                              .key = 62,
                              .scale = kMajor,
                              .chords = "11414155 11454151 F3412515 1F421251",
                              .parts = kParts};

}  // namespace cellcade::flap
