// What lies under and around the widgets: layers of shapes, stills and panels.
#include <cmath>

#include "app/ui/style.h"
#include "app/ui/ui.h"
#include "core/digest.h"

namespace cellcade {
namespace {

constexpr float kSlideDistance = 18;
// Stills that are out of view are kept until all of them together would fill so many screens.
constexpr int64_t kScreensOfStills = 2;

// The renderer knows a layer of shapes by its draw command's data, and has no need to call this.
void mark_shapes(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

int64_t area_of(Cell pixels) { return int64_t{pixels.x} * pixels.y; }

}  // namespace

void Ui::begin_shapes(int32_t first_vertex) {
  if (layers_used_ == layers_.size()) layers_.emplace_back();
  layer_ = &layers_[layers_used_++];
  layer_->stills.clear();
  layer_->shapes.clear();
  layer_->list = ImGui::GetWindowDrawList();
  layer_->first_vertex = first_vertex;
  layer_->arrived = arrived_;
  layer_->in_dialog = has_dialog_;
  layer_->list->AddCallback(mark_shapes, static_cast<ShapeLayer*>(layer_));
  // Smoothing is one device pixel wide, not one logical pixel.
  layer_->list->_FringeScale = 1 / viewport_.scale;
}

// Only the picture slides. The widgets and their twins are in their places from the start, so a
// quick press always lands where it should. A dialog also fades in here, and a whole screen does so
// from under a veil; see begin_screen.
void Ui::slide_windows() {
  for (size_t i = 0; i < layers_used_; ++i) {
    WindowLayer& layer = layers_[i];
    if (layer.arrived == 1) continue;
    const float down = std::rint(kSlideDistance * (1 - layer.arrived) * viewport_.scale);
    const float alpha = layer.in_dialog ? std::min(1.0F, 0.3F + layer.arrived) : 1;
    layer.slide(down, alpha);
    for (ImDrawVert& vertex : vertices_from(layer.first_vertex, layer.list)) {
      vertex.pos.y += down / viewport_.scale;
      vertex.col = faded(vertex.col, alpha);
    }
  }
}

std::vector<Quad> Ui::all_shapes() const {
  std::vector<Quad> all;
  for (size_t i = 0; i < layers_used_; ++i) {
    const std::vector<Quad>& quads = layers_[i].shapes.quads();
    all.insert(all.end(), quads.begin(), quads.end());
  }
  return all;
}

Batch* Ui::show_still(uint32_t key, Box box, float radius, float alpha) {
  const float scale = viewport_.scale;
  const auto device = [scale](float length) {
    return static_cast<int32_t>(std::lrint(length * scale));
  };
  const Cell pixels{std::max(1, device(box.w)), std::max(1, device(box.h))};
  Digest digest;
  digest.add(static_cast<int32_t>(key));
  digest.add(pixels);
  digest.add({device(1000), static_cast<int32_t>(palette_.theme)});
  digest.add({palette_.patterns, palette_.plain()});
  digest.add({static_cast<int32_t>(palette_.site.background.value_or(Paint::kNoRgb)),
              palette_.site.transparent});

  const auto found = std::ranges::find(stills_, digest.value(), &Still::key);
  const bool is_new = found == stills_.end();
  if (is_new) {
    stills_.push_front({digest.value(), pixels, {}});
  } else {
    stills_.splice(stills_.begin(), stills_, found);
  }
  layer_->stills.push_back(
      {&stills_.front(), point_of({device(box.x), device(box.y)}), radius * scale, alpha});
  return is_new ? &stills_.front().shapes : nullptr;
}

void Ui::forget_old_stills() {
  size_t in_view = 0;
  for (size_t i = 0; i < layers_used_; ++i) in_view += layers_[i].stills.size();
  int64_t pixels = 0;
  for (const Still& still : stills_) pixels += area_of(still.pixels);
  while (stills_.size() > in_view && pixels > kScreensOfStills * area_of(viewport_.pixels)) {
    pixels -= area_of(stills_.back().pixels);
    stills_.pop_back();
  }
}

void Ui::give_way(uint32_t id, int32_t first_vertex, bool pressed) {
  // A wide button gives by the same few pixels as a small one.
  const float squeeze = 6 / std::max(last_box_.w, 72.0F);
  scale_vertices(first_vertex, last_box_.centre(),
                 1 - squeeze * motion_.follow(id, pressed ? 1 : 0, 90));
}

void Ui::draw_icon(Icon icon, Point centre, float size, Ink ink) const {
  cellcade::draw_icon(icon, centre, size, palette_.text(ink));
}

void Ui::draw_panel(Box box, float radius, Ink fill, Ink outline, float alpha) const {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(top_left(box), bottom_right(box), palette_.shape(fill, alpha), radius);
  list->AddRect(top_left(box), bottom_right(box), palette_.shape(outline), radius, 0, kOutline);
}

void Ui::draw_shape(const Shape& shape) {
  shapes().add(shape, {{}, viewport_.scale, box_of({}, viewport_.pixels), palette_});
}

void Ui::draw_ground(Box box, float radius, Ink fill, Ink outline) {
  if (palette_.theme == Theme::Contrast && fill == Ink::Panel && outline == Ink::None) {
    outline = Ink::Line;
  }
  draw_shape({Form::Rect, fill, box, radius, 1, outline, kOutline});
}

void Ui::draw_glass(Box box, float radius) {
  in_world_ ? draw_shape(glass_panel(box, radius)) : draw_ground(box, radius, Ink::Panel);
}

}  // namespace cellcade
