// The music of Bricks.
#include "games/bricks/soundtrack.h"

namespace cellcade::bricks {
namespace {

constexpr Voice kBell{.id = "bricks.bell",
                      .partials = {1, 0.3F, 0, 0.1F},
                      .level = 0.12F,
                      .ring_ms = 600,
                      .attack_ms = 4,
                      .decay = 1.8F,
                      .clang = 3.01F};
constexpr Voice kChoir{.id = "bricks.choir",
                       .partials = {1, 0.2F, 0.35F, 0.05F},
                       .level = 0.036F,
                       .ring_ms = 600,
                       .attack_ms = 450,
                       .decay = 0.35F,
                       .vibrato = 0.09F};
constexpr Voice kPulse{.id = "bricks.pulse",
                       .partials = {1, 0.3F, 0.4F, 0.1F, 0.15F},
                       .level = 0.12F,
                       .ring_ms = 20,
                       .attack_ms = 6,
                       .decay = 1.3F};
constexpr Voice kTelemetry{
    .id = "bricks.telemetry", .partials = {1, 0.1F}, .level = 0.045F, .ring_ms = 140, .decay = 3};
constexpr Voice kBoom{
    .id = "bricks.boom", .partials = {1}, .level = 0.19F, .ring_ms = 140, .slide = 0.25F};
constexpr Voice kClap{.id = "bricks.clap",
                      .level = 0.085F,
                      .ring_ms = 130,
                      .attack_ms = 5,
                      .decay = 3,
                      .noise = 1,
                      .brightness = 0.45F};
constexpr Voice kStatic{.id = "bricks.static",
                        .partials = {0.2F},
                        .level = 0.03F,
                        .decay = 5,
                        .noise = 1,
                        .brightness = 1,
                        .clang = 9.3F};

constexpr auto kParts = std::to_array<Part>({
    {&kBell, PartKind::Tune, 2, 0, 0.2F,
     "1--5--4- 5---.... 6--4--1- 4---..45 1--5--7- a---7-5- 4--2--G- 2---.... "
     "3--5--7- 5---3-5- 4--7--b- 7---4-2- 4--6--a- 6---4-6- 5--7--b- 5---.... "
     "a--5--a- 7-5-3-5- 6--4--6- a---..65 3-5-7-5- 4-2-G-2- 1---3-2- 1---.... "
     "5-.57-5- 6-.6a-6- 7-.7b-7- 5---2-5- 7--5--3- 6--4--1- 2--4--7- 4---2---"},
    {&kChoir, PartKind::Chords, 1, 0, -0.3F, "1"},
    {&kPulse, PartKind::Accompaniment, -1, 0, 0, "1..1..1. 1..1..5."},
    {&kStatic, PartKind::Tune, 2, 0, 0.45F, "..1...1...1..1.."},
    {&kBoom, PartKind::Tune, 0, 1, 0, "1.....1...1..... 1.....1........."},
    {&kClap, PartKind::Tune, 0, 1, -0.15F, "....1.......1..."},
    {&kTelemetry, PartKind::Accompaniment, 2, 2, -0.6F, "1.5a.5.a1.5c.a5."},
    {&kPulse, PartKind::Accompaniment, 0, 3, 0.3F, ".1.1.1.1"},
    {&kStatic, PartKind::Tune, 2, 3, -0.45F, "11.1.1.111.1.1.1"},
});

}  // namespace

constinit const Song kSong = {.tempo = 120,
                              .key = 50,
                              .scale = kDorian,
                              .chords = "114411GG 33GG44EE 11443G11 34EE34GG",
                              .parts = kParts};

}  // namespace cellcade::bricks
