// Turns a game's sounds and songs into messages for the page, which synthesises them.
#pragma once

#include "app/host/outbox.h"
#include "game/reactions.h"
#include "game/scene.h"

namespace cellcade {

constexpr Sound kClickSound{&voices::kBlip, 660, 12};
constexpr Sound kCountSound{&voices::kBlip, 440, 50};
constexpr Sound kPrizeSound{&voices::kWon, 784, 260};
constexpr Sound kSampleSound{&voices::kPluck, 523, 120};

// `pan` goes from -1 at the left to 1 at the right.
msg::Note note_of(Sound sound, float pan = 0);
// A classic mode only beeps.
Sound in_period(Sound sound, bool classic);
// Plays the longest few of their sounds, each from where it is in the field as that is shown. A
// classic mode has one voice, like the speaker of its time.
void play_reactions(const Reactions& reactions, const Pane& field, bool classic, Outbox& outbox);
msg::Song message_of(const Song& song);

}  // namespace cellcade
