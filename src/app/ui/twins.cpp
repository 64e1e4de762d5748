#include "app/ui/twins.h"

#include <algorithm>
#include <cmath>

#include "app/ui/boxes.h"
#include "core/digest.h"

namespace cellcade {
namespace {

msg::TwinState state_of(const Twin& twin, float zoom, const Language& language) {
  // A scroll area's value and limit are lengths.
  const auto number = [&](int32_t value) {
    return twin.role == Role::Scroll ? std::lrint(static_cast<float>(value) * zoom) : value;
  };
  return {.id = twin.id,
          .parent = twin.parent,
          .role = twin.role,
          .name = twin.name.in(language),
          .box = {twin.box.x * zoom, twin.box.y * zoom, twin.box.w * zoom, twin.box.h * zoom},
          .control = twin.control,
          .first = twin.first,
          .disabled = twin.disabled,
          .value = number(twin.value),
          .min = twin.min,
          .max = number(twin.max),
          .step = twin.step,
          .text = twin.text.in(language),
          .lettering = twin.lettering};
}

// Whether only a reading has changed, such as a running clock.
bool can_wait(const Twin& now, const Twin& before) {
  return (now.role == Role::Text || now.role == Role::Slider) && now.box == before.box;
}

}  // namespace

void Twins::begin_screen(Message name, bool modal) {
  next_.clear();
  screen_hash_ = 0;
  screen_hash_ = hash(name.english());
  screen_ = std::move(name);
  modal_ = modal;
}

uint32_t Twins::hash(std::string_view key) const {
  Digest digest;
  digest.add(static_cast<int32_t>(screen_hash_));
  for (const char c : key) digest.add_byte(static_cast<uint8_t>(c));
  return digest.value();
}

Twin& Twins::add(std::string_view key, Twin twin) {
  twin.id = hash(key) + static_cast<uint32_t>(twin.role) * 1000;
  while (twin.id == 0 || std::ranges::count(next_, twin.id, &Twin::id) > 0) ++twin.id;
  twin.parent = open_.empty() ? 0 : next_[open_.back()].id;
  twin.scrolls = in_scroll_area_;
  if (in_scroll_area_) {
    twin.box.x -= content_origin_.x;
    twin.box.y -= content_origin_.y;
  }
  return next_.emplace_back(std::move(twin));
}

void Twins::open(std::string_view key, Twin container, float scrolled) {
  const Box box = container.box;
  container.value = static_cast<int32_t>(scrolled);
  const bool scroll_area = add(key, std::move(container)).role == Role::Scroll;
  open_.push_back(next_.size() - 1);
  if (!scroll_area) return;
  in_scroll_area_ = true;
  content_origin_ = {box.x, box.y - scrolled};
}

void Twins::close(float height) {
  Twin& container = next_[open_.back()];
  open_.pop_back();
  if (container.role == Role::Scroll) {
    in_scroll_area_ = false;
    container.max = static_cast<int32_t>(height);
  } else {
    container.box.h = height;
  }
}

void Twins::cover(Box box) {
  std::erase_if(next_, [box](const Twin& twin) {
    const bool leaf = twin.role == Role::Text || twin.role == Role::Clock || twin.takes_input();
    return leaf && !twin.scrolls && overlaps(twin.box, box.inset(1));
  });
}

bool Twins::end_pass() {
  std::swap(next_, current_);
  return !std::ranges::equal(next_, current_, {}, &Twin::id, &Twin::id);
}

void Twins::publish(float zoom, const Language& language, bool patient, Outbox& outbox) {
  const bool all = std::exchange(published_zoom_, zoom) != zoom ||
                   !std::ranges::equal(current_, published_, {}, &Twin::id, &Twin::id);
  if (all) published_.assign(current_.size(), {});
  std::vector<msg::TwinState> changed;
  for (size_t i = 0; i < current_.size(); ++i) {
    const Twin& twin = current_[i];
    if (!all && ((patient && can_wait(twin, published_[i])) || twin == published_[i])) continue;
    published_[i] = twin;
    changed.push_back(state_of(twin, zoom, language));
  }
  if (!all && changed.empty()) return;
  outbox.send(msg::UpdateTwins{all, zoom, screen_.in(language), modal_, std::move(changed)});
}

const Twin* Twins::find(uint32_t id) const {
  const auto found = std::ranges::find(current_, id, &Twin::id);
  return found == current_.end() ? nullptr : &*found;
}

const Twin* Twins::find(Role role) const {
  const auto found = std::ranges::find(current_, role, &Twin::role);
  return found == current_.end() ? nullptr : &*found;
}

Box Twins::screen_box(const Twin& twin) const {
  if (!twin.scrolls) return twin.box;
  const Twin& area = *find(Role::Scroll);
  return {twin.box.x + area.box.x, twin.box.y + area.box.y - static_cast<float>(area.value),
          twin.box.w, twin.box.h};
}

const Twin* Twins::at(Point point) const {
  for (const Twin& twin : current_) {
    if (!twin.takes_input() || !contains(screen_box(twin), point)) continue;
    if (!twin.scrolls || contains(find(Role::Scroll)->box, point)) return &twin;
  }
  return nullptr;
}

}  // namespace cellcade
