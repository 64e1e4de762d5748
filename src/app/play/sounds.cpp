#include "app/play/sounds.h"

namespace cellcade {
namespace {

// Sounds never come from one side alone, which is tiring in headphones.
constexpr float kWidestPan = 0.7F;

msg::Voice message_of(const Voice& voice) {
  return {.id = std::string(voice.id),
          .partials = {voice.partials.begin(), voice.partials.end()},
          .level = voice.level,
          .ring_ms = voice.ring_ms,
          .attack_ms = voice.attack_ms,
          .decay = voice.decay,
          .slide = voice.slide,
          .noise = voice.noise,
          .brightness = voice.brightness,
          .vibrato = voice.vibrato,
          .clang = voice.clang,
          .steps = {voice.steps.begin(), voice.steps.end()}};
}

float pan_of(const Reaction& reaction, const Pane& field) {
  // A second field stands to the right of the first.
  if (reaction.pane != 0) return kWidestPan;
  if (reaction.area.w == 0 || field.width == 0) return 0;
  const Point centre = reaction.area.centre();
  const float across = (field.origin.x + (field.turned ? centre.y : centre.x)) / field.width;
  return kWidestPan * std::clamp(2 * across - 1, -1.0F, 1.0F);
}

}  // namespace

msg::Note note_of(Sound sound, float pan) {
  return {message_of(*sound.voice), static_cast<double>(sound.hz), static_cast<double>(sound.ms),
          pan};
}

Sound in_period(Sound sound, bool classic) {
  return classic ? Sound{&voices::kBeep, sound.hz, std::min<int16_t>(sound.ms, 280)} : sound;
}

void play_reactions(const Reactions& reactions, const Pane& field, bool classic, Outbox& outbox) {
  int32_t shorter_than = INT32_MAX;
  for (int32_t left = classic ? 1 : 3; left > 0; --left) {
    const Reaction* longest = nullptr;
    for (const Reaction& reaction : reactions) {
      const Sound sound = reaction.sound;
      if (sound.voice == nullptr || sound.ms >= shorter_than) continue;
      if (longest == nullptr || sound.ms > longest->sound.ms) longest = &reaction;
    }
    if (longest == nullptr) return;
    shorter_than = longest->sound.ms;
    outbox.send(note_of(in_period(longest->sound, classic), classic ? 0 : pan_of(*longest, field)));
  }
}

msg::Song message_of(const Song& song) {
  // The schema lists the kinds of part in the same order.
  static_assert(static_cast<int>(PartKind::Chords) == static_cast<int>(msg::PartKind::Chords));
  msg::Song message{.tempo = song.tempo,
                    .key = song.key,
                    .scale = {song.scale.begin(), song.scale.end()},
                    .swing = song.swing,
                    .chords = std::string(song.chords)};
  for (const Part& part : song.parts) {
    message.parts.push_back({message_of(*part.voice), static_cast<msg::PartKind>(part.kind),
                             part.octave, part.intensity, part.pan, std::string(part.bars)});
  }
  return message;
}

}  // namespace cellcade
