#include "app/ui/twins.h"

#include <algorithm>

#include "app/ui/boxes.h"
#include "core/digest.h"

namespace cellcade {
namespace {

void write_twin(JsonWriter& json, const Twin& twin, const Translator& say) {
  constexpr std::array kRoles = {"text",   "user",  "heading", "alert", "img",   "progressbar",
                                 "button", "radio", "slider",  "pad",   "field", "link"};
  json.begin_object().field("id", twin.id).field("role", kRoles[static_cast<size_t>(twin.role)]);
  json.field("name", twin.role == Role::UserText ? twin.name : say(twin.name))
      .key("box")
      .begin_array();
  for (const float number : {twin.box.x, twin.box.y, twin.box.w, twin.box.h}) {
    json.decimal(static_cast<int64_t>(number * 1000));
  }
  json.end_array().field("control", twin.control).field("first", twin.first);
  json.field("value", twin.value).field("idle", twin.action.verb == Verb::None);
  if (twin.role == Role::Slider) {
    json.field("min", twin.min).field("max", twin.max).field("step", twin.step);
  }
  json.field("text", twin.role == Role::Slider ? say(twin.text) : twin.text);
  json.field("lettering", twin.lettering);
  json.end_object();
}

}  // namespace

void Twins::begin_frame() { begin_dialog(""); }

void Twins::begin_dialog(std::string_view name) {
  next_.clear();
  dialog_ = name;
}

void Twins::cover(Box box) {
  std::erase_if(next_, [box](const Twin& twin) {
    return twin.role != Role::Image && overlaps(twin.box, box.inset(1));
  });
}

void Twins::add(std::string_view key, Twin twin) {
  Digest digest;
  digest.add(static_cast<int32_t>(twin.role));
  for (const char c : dialog_) digest.add(c);
  for (const char c : key) digest.add(c);
  twin.id = digest.value();
  while (std::ranges::find(next_, twin.id, &Twin::id) != next_.end()) ++twin.id;
  next_.push_back(std::move(twin));
}

void Twins::publish(float zoom, const Translator& say, bool patient, Outbox& outbox) {
  for (Twin& twin : next_) {
    twin.box = {twin.box.x * zoom, twin.box.y * zoom, twin.box.w * zoom, twin.box.h * zoom};
  }
  if (std::exchange(published_in_, say.book()) != say.book()) shown_.clear();
  const bool same_set = std::ranges::equal(next_, shown_, {}, &Twin::id, &Twin::id);
  if (!same_set) untold_.assign(next_.size(), 1);
  bool due = !same_set;
  for (size_t i = 0; same_set && i < next_.size(); ++i) {
    const bool changed = next_[i] != shown_[i];
    const bool reading = next_[i].role == Role::Text || next_[i].role == Role::Slider;
    if (changed) untold_[i] = 1;
    due = due || (untold_[i] != 0 && !(patient && reading && next_[i].box == shown_[i].box));
  }
  std::swap(next_, shown_);
  if (!due) return;
  JsonWriter& json = outbox.begin("twins");
  json.key("zoom").decimal(static_cast<int64_t>(zoom * 1000));
  json.field("all", !same_set).field("dialog", say(dialog_)).key("twins").begin_array();
  for (size_t i = 0; i < shown_.size(); ++i) {
    if (std::exchange(untold_[i], 0) != 0) write_twin(json, shown_[i], say);
  }
  json.end_array().end_object();
}

const Twin* Twins::find(uint32_t id) const {
  const auto found = std::ranges::find(shown_, id, &Twin::id);
  return found == shown_.end() ? nullptr : &*found;
}

}  // namespace cellcade
