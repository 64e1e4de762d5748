#include "app/play/sounds.h"

namespace cellcade {

void play_note(Note note, bool classic, Outbox& outbox) {
  const int32_t ms = classic ? std::min(note.ms, 280) : note.ms;
  outbox.send(msg::Note{classic ? "beep" : note.voice, static_cast<double>(note.hz),
                        static_cast<double>(ms)});
}

void play_reactions(const Reactions& reactions, bool classic, Outbox& outbox) {
  // In the order of Effect.
  constexpr std::array kVoices = {"blip", "pluck", "bell", "pop", "swish", "chime", "thud"};
  int32_t shorter_than = INT32_MAX;
  for (int32_t left = classic ? 1 : 3; left > 0; --left) {
    Cue longest;
    for (const Reaction& reaction : reactions) {
      const Cue cue = reaction.cue;
      if (cue.length_ms > longest.length_ms && cue.length_ms < shorter_than) longest = cue;
    }
    if (longest.pitch_hz == 0) return;
    shorter_than = longest.length_ms;
    play_note({kVoices[static_cast<size_t>(longest.effect)], longest.pitch_hz, longest.length_ms},
              classic, outbox);
  }
}

}  // namespace cellcade
