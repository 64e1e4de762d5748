// The music of Tag.
#include "games/tag/soundtrack.h"

namespace cellcade::tag {
namespace {

constexpr Voice kHorn{.id = "tag.horn",
                      .partials = {1, 0.7F, 0.5F, 0.3F, 0.15F},
                      .level = 0.115F,
                      .ring_ms = 50,
                      .attack_ms = 14,
                      .decay = 0.7F,
                      .vibrato = 0.1F};
constexpr Voice kOrgan{.id = "tag.organ",
                       .partials = {1, 0.7F, 0.2F, 0.4F},
                       .level = 0.04F,
                       .attack_ms = 4,
                       .decay = 1.5F};
constexpr Voice kTuba{.id = "tag.tuba",
                      .partials = {1, 0.75F, 0.4F, 0.15F},
                      .level = 0.14F,
                      .ring_ms = 30,
                      .attack_ms = 14,
                      .decay = 1};
constexpr Voice kGlockenspiel{.id = "tag.glockenspiel",
                              .partials = {1},
                              .level = 0.055F,
                              .ring_ms = 240,
                              .decay = 3,
                              .clang = 2.71F};
constexpr Voice kBassDrum{.id = "tag.bass-drum",
                          .partials = {1, 0.25F},
                          .level = 0.16F,
                          .ring_ms = 70,
                          .decay = 2.5F,
                          .slide = 0.5F,
                          .noise = 0.3F,
                          .brightness = 0.1F};
constexpr Voice kSideDrum{.id = "tag.side-drum",
                          .partials = {0.6F},
                          .level = 0.09F,
                          .ring_ms = 40,
                          .decay = 3,
                          .noise = 2,
                          .brightness = 0.75F,
                          .clang = 1.6F};
constexpr Voice kTambourine{.id = "tag.tambourine",
                            .partials = {0.15F},
                            .level = 0.035F,
                            .ring_ms = 30,
                            .decay = 3,
                            .noise = 1,
                            .brightness = 0.95F,
                            .clang = 7.7F};

constexpr auto kParts = std::to_array<Part>({
    {&kHorn, PartKind::Tune, 1, 0, 0.15F,
     "1.35.5.3 5.65.3.. 4.47.4.2 3-1..... 4.6a.a.6 a.64.6.. 5.57.5.4 2-.2345- "
     "1.35.5.3 5.6a.5.. 7.74.7.4 5-3..... 6.64.6.a 7.42.4.7 a-5.3.5. 1-...... "
     "6--6.6a. c-a-6-.. 4--4.46. a-6-4-.. 2.46.6.4 6.42.4.6 5-.57-.7 b-7-5-.. "
     "6.a6c.a. 6.a6c-.. 4.64a.6. 4.64a-.. 7.b7d.b. 7.4.2.4. 5-3-1-35 a-...... "
     "a.6.4... 5.3.1... a.6.46a. 5.3.135. 7-.74-.4 6-.64-.4 5.5.7.b. 5.4.3.2."},
    {&kOrgan, PartKind::Chords, 0, 0, -0.4F, ".1.1.1.1"},
    {&kTuba, PartKind::Accompaniment, -1, 0, 0, "1.E.1.E. 1.E.1.35"},
    {&kTambourine, PartKind::Tune, 2, 0, 0.5F, "....1.......1..."},
    {&kBassDrum, PartKind::Tune, -1, 1, 0, "1.......1......."},
    {&kSideDrum, PartKind::Tune, 0, 1, -0.2F,
     "....1.......1... ....1.......1..1 ....1.......1... ....1...1.1.1111"},
    {&kGlockenspiel, PartKind::Accompaniment, 2, 2, 0.55F, "a.5.3.5. .a5.35.."},
    {&kBassDrum, PartKind::Tune, -1, 3, 0, "....1.......1.1."},
    {&kTambourine, PartKind::Tune, 2, 3, -0.5F, "1.11..111.11..11"},
});

}  // namespace

constinit const Song kSong = {.tempo = 144,
                              .key = 53,
                              .scale = kMixolydian,
                              .chords = "11G14455 11G14G11 FF442255 FF44GG11 4141G455",
                              .parts = kParts};

}  // namespace cellcade::tag
