// Passes and layout. widgets.cpp and text.cpp have the widgets, and decoration.cpp what lies around
// them.
#include "app/ui/ui.h"

#include <cmath>

#include "app/ui/containers.h"
#include "app/ui/style.h"

namespace cellcade {

Ui::Ui(const Translator& translator) : translator_(translator), context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
  io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors;
  // UiInput gives each pass one state of the mouse, so ImGui need not spread events out itself.
  io.ConfigInputTrickleEventQueue = false;
  // Passes come only when something happens, so each counts as a long while for ImGui's own timers.
  io.DeltaTime = 0.25F;
  io.ConfigMemoryCompactTimer = -1;
  apply_style(palette_);
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

void Ui::begin_pass(const Viewport& viewport, PassStyle style, double now_ms) {
  ImGui::SetCurrentContext(context_);
  viewport_ = viewport;
  menu_palette_ = style.palette;
  leave_world();
  arrived_ = 1;
  motion_.begin_pass(now_ms, style.reduced_motion);
  settled_ = true;
  has_dialog_ = false;
  last_scroll_area_ = {};
  layers_used_ = 0;
  hover_boxes_.clear();
  fonts_.choose(translator_.pack(), style.large_text);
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

void Ui::begin_screen(Message name, uint32_t serial, bool slides_in) {
  twins_.begin_screen(std::move(name), false);
  serial_ = serial;
  arrived_ = motion_.follow(twins_.hash("screen") + serial, 1, kSlideMs, slides_in ? 0 : 1);
  layer_->arrived = arrived_;
  if (palette_.site.transparent) return;
  ImGui::GetForegroundDrawList()->AddRectFilled({}, bottom_right(viewport_.whole()),
                                                palette_.shape(Ink::Page, 0.6F * (1 - arrived_)));
}

void Ui::enter_world() {
  in_world_ = !palette_.plain();
  if (in_world_) set_palette(palette_.of_world());
}

void Ui::leave_world() {
  in_world_ = false;
  set_palette(menu_palette_);
}

void Ui::set_palette(Palette palette) {
  if (std::exchange(palette_, palette) != palette) apply_style(palette);
}

void Ui::end_pass() {
  if (!has_dialog_ && Dialog::close_popup()) settled_ = false;
  ImGui::End();
  ImGui::PopFont();
  ImGui::Render();
  slide_windows();
  forget_old_stills();
  leave_world();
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

}  // namespace cellcade
