// Turns cues into notes for the page to synthesise, and into pulses for a phone to give.
#pragma once

#include "app/outbox.h"
#include "game/reactions.h"

namespace cellcade {

// web/synth.js has the voices.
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
// The longest few of them. A classic mode has one voice, like the speaker of its time.
void play_events(const Reactions& events, bool classic, Outbox& outbox);
void vibrate(int32_t ms, Outbox& outbox);

}  // namespace cellcade
