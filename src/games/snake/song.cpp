// The music of Snake.
#include "games/snake/soundtrack.h"

namespace cellcade::snake {
namespace {

constexpr Voice kWhistle{.id = "snake.whistle",
                         .partials = {1, 0.1F, 0.04F},
                         .level = 0.11F,
                         .ring_ms = 120,
                         .attack_ms = 28,
                         .decay = 0.6F,
                         .noise = 0.04F,
                         .brightness = 0.7F,
                         .vibrato = 0.2F};
constexpr Voice kUkulele{.id = "snake.ukulele",
                         .partials = {1, 0.55F, 0.3F, 0.2F, 0.1F},
                         .level = 0.045F,
                         .ring_ms = 160,
                         .decay = 2.2F};
constexpr Voice kUpright{.id = "snake.upright",
                         .partials = {1, 0.55F, 0.2F},
                         .level = 0.15F,
                         .ring_ms = 120,
                         .attack_ms = 8,
                         .decay = 1.4F};
constexpr Voice kMarimba{.id = "snake.marimba",
                         .partials = {1, 0, 0, 0.25F},
                         .level = 0.075F,
                         .ring_ms = 130,
                         .decay = 3};
constexpr Voice kShaker{.id = "snake.shaker",
                        .level = 0.03F,
                        .attack_ms = 14,
                        .decay = 5,
                        .noise = 1,
                        .brightness = 0.85F};
constexpr Voice kThump{.id = "snake.thump",
                       .partials = {1, 0.3F},
                       .level = 0.14F,
                       .decay = 3.5F,
                       .slide = 0.55F,
                       .noise = 0.2F,
                       .brightness = 0.1F};
constexpr Voice kWoodblock{
    .id = "snake.woodblock", .partials = {1}, .level = 0.07F, .decay = 9, .clang = 2.6F};

constexpr auto kParts = std::to_array<Part>({
    {&kWhistle, PartKind::Tune, 1, 0, 0.15F,
     "3-5-.565 3-1-..12 4-6-.6a6 5---..34 2-4-.464 2-G-..24 3-1-.123 2---.... "
     "3-5-.565 3-5-a-.7 6-a-.a76 3---..32 4-6-5-4- 2-5-4-2- 1---3-2- 1---.... "
     "6--6a-6- 4---..46 5--5a-5- 3---..13 4--46-4- 2-4-6-a- 7--6-.54 5---.... "
     "a-6-.6a6 7-5-.575 6-4-.464 5-3-1-.. 4-6-a-6- 5-7-b-7- a---5-3- 2-..E-G-"},
    {&kUkulele, PartKind::Chords, 0, 0, -0.4F, "..1..11. ..1...1."},
    {&kUpright, PartKind::Accompaniment, -1, 0, 0, "1-..E-.. 1-..E-.1"},
    {&kShaker, PartKind::Tune, 0, 0, 0.5F, "1.111.11"},
    {&kThump, PartKind::Tune, -1, 1, 0, "1...1... 1...1..1"},
    {&kWoodblock, PartKind::Tune, 2, 1, -0.3F, "..1...5. ..1...55"},
    {&kMarimba, PartKind::Accompaniment, 1, 2, -0.55F, "15a535a5"},
    {&kWoodblock, PartKind::Tune, 2, 3, 0.4F, ".5.a.5.a 5a.5.a5a"},
});

}  // namespace

constinit const Song kSong = {.tempo = 108,
                              .key = 55,
                              .scale = kMajor,
                              .swing = 0.25F,
                              .chords = "11412515 114F2511 44112255 F3414515",
                              .parts = kParts};

}  // namespace cellcade::snake
