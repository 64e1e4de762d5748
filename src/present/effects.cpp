#include "present/effects.h"

#include <algorithm>
#include <cmath>

#include "core/rng.h"

namespace cellcade {
namespace {

// No place flashes more than three times a second.
constexpr double kBetweenFlashesMs = 334;

// A number has to stay long enough to be read.
double length_ms(Effect effect) { return effect == Effect::Popup ? 600 : 260; }

Box area_of(const Reaction& reaction) {
  const Box box = box_of(reaction.at, reaction.size);
  const auto per_unit = static_cast<float>(reaction.per_unit);
  return {box.x / per_unit, box.y / per_unit, box.w / per_unit, box.h / per_unit};
}

// In each of these, `left` falls from 1 to 0.
void draw_burst(Scene& scene, Box area, Ink ink, uint32_t seed, float left) {
  Rng rng(seed, Stream::Effects);
  const auto between = [&rng](float low, float high) {
    return low + (high - low) * static_cast<float>(rng.below(1000)) / 1000;
  };
  const float flown = 1 - left * left;
  const int32_t sparks = std::min(24, 6 + static_cast<int32_t>(area.w * area.h * 1.5F));
  for (int32_t i = 0; i < sparks; ++i) {
    const float x = between(area.x, area.right()) + between(-1.2F, 1.2F) * flown;
    const float y = between(area.y, area.bottom()) + between(-1.2F, 1.0F) * flown;
    scene.disc({x, y}, between(0.07F, 0.16F) * (0.4F + 0.6F * left), ink, std::min(1.0F, 2 * left));
  }
}

void draw_trail(Scene& scene, Box area, Ink ink, float left) {
  constexpr float kBands = 6;
  for (int32_t band = 1; band <= static_cast<int32_t>(kBands); ++band) {
    const float height = area.h * left * static_cast<float>(band) / kBands;
    scene.rect({area.x, area.bottom() - height, area.w, height}, ink, 0.055F * left);
  }
}

}  // namespace

bool Effects::flashed_lately(const Reaction& reaction, double now_ms) const {
  return std::ranges::any_of(live_, [&](const Live& it) {
    return it.reaction.cue.effect == Effect::Flash && it.since_ms < now_ms &&
           it.reaction.pane == reaction.pane && overlaps(area_of(it.reaction), area_of(reaction));
  });
}

void Effects::add(const Reactions& reactions, double now_ms) {
  for (int32_t i = live_.size() - 1; i >= 0; --i) {
    const Effect effect = live_[i].reaction.cue.effect;
    const double kept_ms = effect == Effect::Flash ? kBetweenFlashesMs : length_ms(effect);
    if (now_ms - live_[i].since_ms >= kept_ms) live_.remove(i);
  }
  for (const Reaction& reaction : reactions) {
    const Effect effect = reaction.cue.effect;
    if (effect == Effect::None || (effect == Effect::Flash && flashed_lately(reaction, now_ms)))
      continue;
    live_.push_back({reaction, now_ms, ++count_});
  }
}

void Effects::decorate(Scene& scene, double now_ms, bool calm) const {
  for (const auto& [reaction, since_ms, seed] : live_) {
    const auto left = static_cast<float>(1 - (now_ms - since_ms) / length_ms(reaction.cue.effect));
    if (reaction.pane >= size_of(scene.panes()) || left <= 0) continue;
    Pane& pane = scene.resume(reaction.pane);
    const Box area = area_of(reaction);
    const Point centre = area.centre();
    const bool fades = reaction.cue.effect == Effect::Flash || reaction.cue.effect == Effect::Popup;
    switch (calm && !fades ? Effect::None : reaction.cue.effect) {
      case Effect::Flash:
        scene.rect(area, reaction.ink, (calm ? 0.3F : 0.75F) * left * left);
        break;
      case Effect::Ring:
        scene.ring(centre, area.w * (0.5F - 0.35F * left * left), area.w * 0.04F, reaction.ink,
                   left);
        break;
      case Effect::Burst: draw_burst(scene, area, reaction.ink, seed, left); break;
      case Effect::Trail: draw_trail(scene, area, reaction.ink, left); break;
      case Effect::Popup:
        scene.text({centre.x, centre.y - 1 + (calm ? 0 : left * left)}, 0.6F,
                   join("", "+", reaction.points), reaction.ink, std::min(1.0F, 3 * left));
        break;
      case Effect::Shake:
        pane.origin.y += 0.15F * left * left * (std::abs(std::fmod(left * 6, 2.0F) - 1) * 2 - 1);
        break;
      case Effect::None: break;
    }
  }
}

}  // namespace cellcade
