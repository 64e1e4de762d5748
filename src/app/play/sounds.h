// Turns cues into notes for the page to synthesise.
#pragma once

#include "app/host/outbox.h"
#include "game/reactions.h"

namespace cellcade {

// web/audio/synth.js has the voices.
struct Note {
  const char* voice = "";
  int32_t hz = 0;
  int32_t ms = 0;
};

constexpr Note kClickNote{"blip", 660, 12};
constexpr Note kCountNote{"blip", 440, 50};
constexpr Note kWonNote{"won", 523, 500};
constexpr Note kLostNote{"lost", 330, 500};

// A classic mode only beeps.
void play_note(Note note, bool classic, Outbox& outbox);
// Plays the longest few of their cues. A classic mode has one voice, like the speaker of its time.
void play_reactions(const Reactions& reactions, bool classic, Outbox& outbox);

}  // namespace cellcade
