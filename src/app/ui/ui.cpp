// Passes, layout and decoration. widgets.cpp and text.cpp have the widgets.
#include "app/ui/ui.h"

#include <cmath>

#include "app/ui/containers.h"
#include "app/ui/style.h"

namespace cellcade {
namespace {

// The renderer knows a layer of shapes by its draw command's data, and has no need to call this.
void mark_shapes(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

}  // namespace

Ui::Ui(const Translator& translator) : translator_(translator), context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
  io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors;
  // UiInput gives each pass one state of the mouse, so ImGui need not spread events out itself.
  io.ConfigInputTrickleEventQueue = false;
  // Passes come only when something happens. Each counts as long enough for ImGui's own fades to
  // finish, or a dialog's backdrop would stay half drawn.
  io.DeltaTime = 0.25F;
  io.ConfigMemoryCompactTimer = -1;
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

void Ui::begin_pass(const Viewport& viewport, Palette colours, bool large_text) {
  ImGui::SetCurrentContext(context_);
  viewport_ = viewport;
  palette_ = colours;
  settled_ = true;
  has_dialog_ = false;
  last_scroll_area_ = {};
  layers_used_ = 0;
  hover_boxes_.clear();
  fonts_.choose(translator_.pack(), large_text);
  apply_style(colours);
  input_.begin_pass();

  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = bottom_right(viewport.whole());
  io.DisplayFramebufferScale = {viewport.scale, viewport.scale};
  ImGui::NewFrame();
  fonts_.begin_pass();
  const FittedText body = fonts_.measure("", kBody);
  ImGui::PushFont(body.font, body.pixels);
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("Cellcade", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
  begin_shapes();
}

void Ui::begin_screen(Message name, uint32_t serial) {
  twins_.begin_screen(std::move(name), false);
  serial_ = serial;
}

void Ui::end_pass() {
  if (!has_dialog_ && Dialog::close_popup()) settled_ = false;
  ImGui::End();
  ImGui::PopFont();
  ImGui::Render();
  scrolling_.observe(last_scroll_area_);
  input_.end_pass();
  if (twins_.end_pass()) settled_ = false;
}

void Ui::publish_twins(bool patient, Outbox& outbox) {
  if (std::exchange(published_in_, translator_.pack()) != translator_.pack()) twins_.republish();
  twins_.publish(viewport_.zoom, translator_, patient, outbox);
}

int32_t Ui::hover_target(Point point) const {
  const auto found =
      std::ranges::find_if(hover_boxes_, [point](Box box) { return contains(box, point); });
  return found == hover_boxes_.end() ? 0 : static_cast<int32_t>(found - hover_boxes_.begin()) + 1;
}

void Ui::begin_shapes() {
  if (layers_used_ == layers_.size()) layers_.emplace_back();
  shapes_ = &layers_[layers_used_++];
  shapes_->clear();
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddCallback(mark_shapes, shapes_);
  // Smoothing is one device pixel wide, not one logical pixel.
  list->_FringeScale = 1 / viewport_.scale;
}

std::vector<Quad> Ui::all_shapes() const {
  std::vector<Quad> all;
  for (size_t i = 0; i < layers_used_; ++i) {
    all.insert(all.end(), layers_[i].quads().begin(), layers_[i].quads().end());
  }
  return all;
}

void Ui::remember(uint32_t id, const std::vector<float>& sizes) {
  std::vector<float>& known = measures_[id];
  if (known == sizes) return;
  known = sizes;
  settled_ = false;
}

Ui& Ui::at(Box box) {
  placed_ = box;
  return *this;
}

Box Ui::peek(float height) const {
  if (placed_) return *placed_;
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  return {cursor.x, cursor.y, ImGui::GetContentRegionAvail().x, height};
}

Box Ui::next_box(float height, float least_width, bool grows) {
  if (placed_) {
    last_box_ = *placed_;
    placed_.reset();
    ImGui::SetCursorScreenPos(top_left(last_box_));
  } else if (row_ != nullptr) {
    const float item_width = row_->next(least_width, grows);
    last_box_ = peek(height);
    last_box_.w = item_width;
  } else {
    last_box_ = peek(height);
  }
  // ImGui gives a size of zero or less another meaning.
  last_box_.w = std::max(1.0F, last_box_.w);
  last_box_.h = std::max(1.0F, last_box_.h);
  return last_box_;
}

Box Ui::reserve(float height, float least_width, bool grows) {
  const Box box = next_box(height, least_width, grows);
  ImGui::Dummy(extent(box));
  return box;
}

bool Ui::visible(Box box) const { return ImGui::IsRectVisible(top_left(box), bottom_right(box)); }

void Ui::draw_icon(Icon icon, Point centre, float size, Ink ink) const {
  cellcade::draw_icon(icon, centre, size, palette_.text(ink));
}

void Ui::draw_panel(Box box, float radius, Ink fill, Ink outline, float alpha) const {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(top_left(box), bottom_right(box), palette_.shape(fill, alpha), radius);
  list->AddRect(top_left(box), bottom_right(box), palette_.shape(outline), radius, 0, kOutline);
}

void Ui::draw_ground(Box box, float radius, Ink fill, Ink outline) {
  if (palette_.theme == Theme::Contrast && fill == Ink::Panel && outline == Ink::None) {
    outline = Ink::Line;
  }
  shapes().add({Form::Rect, fill, box, radius, 1, outline, kOutline},
               {{}, viewport_.scale, box_of({}, viewport_.pixels), palette_});
}

}  // namespace cellcade
