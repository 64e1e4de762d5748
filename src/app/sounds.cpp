#include "app/sounds.h"

namespace cellcade {

void play_note(Note note, bool classic, Outbox& outbox) {
  JsonWriter& json = outbox.begin("note").field("voice", classic ? "beep" : note.voice);
  json.field("hz", note.hz).field("ms", classic ? std::min(note.ms, 280) : note.ms).end_object();
}

void play_events(const Reactions& events, bool classic, Outbox& outbox) {
  // In the order of Effect.
  constexpr std::array kVoices = {"blip", "pluck", "bell", "pop", "swish", "chime", "thud"};
  int32_t shorter_than = INT32_MAX;
  for (int32_t left = classic ? 1 : 3; left > 0; --left) {
    Cue longest;
    for (const Reaction& event : events) {
      const Cue cue = event.cue;
      if (cue.length_ms > longest.length_ms && cue.length_ms < shorter_than) longest = cue;
    }
    if (longest.pitch_hz == 0) return;
    shorter_than = longest.length_ms;
    play_note({kVoices[static_cast<size_t>(longest.effect)], longest.pitch_hz, longest.length_ms},
              classic, outbox);
  }
}

void vibrate(int32_t ms, Outbox& outbox) { outbox.begin("vibrate").field("ms", ms).end_object(); }

}  // namespace cellcade
