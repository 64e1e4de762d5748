#include "app/ui/widgets.h"

#include <imgui.h>

#include <cfloat>
#include <span>

#include "app/fonts.h"
#include "app/ui/icons.h"

namespace cellcade {
namespace {

// ImGui sizes a font by its line's height, and a Type by its em, as CSS does.
constexpr float kLineHeight = 1.185F;
constexpr float kButtonRadius = 12;
constexpr float kOutline = 1.5F;
// The page's style sheet gives a slider's twin a thumb of this size, so the two move as one.
constexpr float kThumb = 20;

// With `even_digits`, every digit is as wide as the next, so that a running clock stands still.
ImFont* add_font(std::span<const uint8_t> bytes, bool even_digits) {
  static constexpr std::array<ImWchar, 3> kDigits = {'0', '9', 0};
  constexpr float kSize = 100;
  // ImGui only reads the bytes, though its signature does not say so.
  auto* data = const_cast<uint8_t*>(bytes.data());
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.GlyphExcludeRanges = even_digits ? kDigits.data() : nullptr;
  ImFont* font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, size_of(bytes), kSize, &config);
  if (!even_digits) return font;
  config.MergeMode = true;
  config.GlyphExcludeRanges = nullptr;
  config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = 0.55F * kSize;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, size_of(bytes), kSize, &config);
}

float pixels_of(Type type) { return std::rint(type.size * kLineHeight); }

ImVec2 top_left(Box box) { return {box.x, box.y}; }
ImVec2 bottom_right(Box box) { return {box.right(), box.bottom()}; }

void draw_text(ImFont* font, Type type, Point at, std::string_view text, float wrap_width) {
  ImGui::PushFont(font, pixels_of(type));
  ImGui::PushStyleColor(ImGuiCol_Text, colour_of(type.ink, type.alpha));
  ImGui::SetCursorScreenPos({std::rint(at.x), std::rint(at.y)});
  ImGui::PushTextWrapPos(wrap_width > 0 ? std::rint(at.x) + wrap_width : -1);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

}  // namespace

Ui::Ui() : context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
  io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors;
  medium_ = add_font(kMediumFont, false);
  bold_ = add_font(kBoldFont, true);
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.FrameRounding = kButtonRadius;
  style.FrameBorderSize = kOutline;
  style.CircleTessellationMaxError = 0.1F;
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

void Ui::begin_frame(const Viewport& viewport) {
  ImGui::SetCurrentContext(context_);
  viewport_ = viewport;
  twins_.begin_frame();
  batch_.clear();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = bottom_right(viewport.whole());
  io.DisplayFramebufferScale = {viewport.scale, viewport.scale};
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("Cellcade", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoSavedSettings);
  // Smoothing is a device pixel wide, not a logical one.
  ImGui::GetWindowDrawList()->_FringeScale = 1 / viewport.scale;
  ImGui::GetWindowDrawList()->Flags &= ~ImDrawListFlags_AntiAliasedLinesUseTex;
}

void Ui::end_frame(Outbox& outbox) {
  ImGui::End();
  ImGui::Render();
  twins_.publish(viewport_.zoom, outbox);
}

float Ui::width_of(std::string_view text, Type type) const {
  if (text.empty()) return 0;
  return font_of(type)
      ->CalcTextSizeA(pixels_of(type), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

float Ui::height_of(std::string_view text, Type type, float width) const {
  if (text.empty()) return 0;
  return font_of(type)
      ->CalcTextSizeA(pixels_of(type), FLT_MAX, width, text.data(), text.data() + text.size())
      .y;
}

Type Ui::fitted(std::string_view text, Type type, float width) const {
  const float wanted = type.size;
  for (const float size : {48.0F, 36.0F, 28.0F, 24.0F, 20.0F, 16.0F, 14.0F, 12.0F, 10.0F}) {
    type.size = size;
    if (size <= wanted && width_of(text, type) <= width + 0.01F) break;
  }
  return type;
}

void Ui::lettering(Box box, std::string_view text, Type type, Align align) {
  if (text.empty()) return;
  type = fitted(text, type, box.w);
  const float width = width_of(text, type);
  const float x = box.x + (box.w - width) * static_cast<float>(align) / 2;
  draw_text(font_of(type), type, {x, box.y + (box.h - pixels_of(type)) / 2}, text, 0);
}

void Ui::label(Box box, std::string_view text, Type type, Align align, Role role) {
  lettering(box, text, type, align);
  if (!text.empty()) twins_.add(text, {role, box, std::string(text)});
}

void Ui::paragraph(Box box, std::string_view text, Type type, Role role) {
  draw_text(font_of(type), type, {box.x, box.y}, text, box.w);
  twins_.add(text, {role, box, std::string(text)});
}

void Ui::figure(Box box, std::string_view caption, std::string_view value, float size, Align align,
                Ink ink) {
  twins_.add(caption, {Role::Text, box, concat(caption, " ", value)});
  std::string capitals(caption);
  for (char& c : capitals) c = to_upper(c);
  Box lines = centred(box, box.w, 15 + size * kLineHeight);
  lettering(cut_top(lines, 15), capitals, kCaption, align);
  lettering(lines, value, {size, ink, true}, align);
}

void Ui::button(Box box, const Button& button) {
  const bool filled = button.accent != Ink::None;
  const float radius = button.role == Role::PadButton ? 18 : kButtonRadius;
  ImGui::SetCursorScreenPos(top_left(box));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, radius);
  ImGui::PushStyleColor(ImGuiCol_Button, colour_of(filled ? button.accent : Ink::Panel));
  ImGui::PushStyleColor(ImGuiCol_Border, colour_of(filled ? button.accent : Ink::Line));
  ImGui::Button("##", {box.w, box.h});
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();

  const Ink idle = button.action.verb == Verb::None ? Ink::Slate : Ink::Text;
  const Ink ink = filled ? Ink::Page : idle;
  if (button.face == Face::Label || button.face == Face::Menu) {
    lettering(box.inset(5), button.label, {16, ink, filled}, Align::Centre);
  } else {
    draw_icon(button.face, box.centre(), std::min(30.0F, std::min(box.w, box.h) * 0.42F),
              colour_of(ink));
  }
  const std::string_view name = button.name.empty() ? button.label : button.name;
  twins_.add(button.key.empty() ? name : button.key, {.role = button.role,
                                                      .box = box,
                                                      .name = std::string(name),
                                                      .action = button.action,
                                                      .control = std::string(button.control),
                                                      .first = button.first,
                                                      .value = filled ? 1 : 0});
}

void Ui::slider(Box box, const Slider& slider) {
  const std::string value =
      slider.reading.empty() ? concat(slider.value, slider.unit) : std::string(slider.reading);
  twins_.add(slider.label, {.role = Role::Slider,
                            .box = box,
                            .name = std::string(slider.label),
                            .action = slider.action,
                            .value = slider.value,
                            .min = slider.min,
                            .max = slider.max,
                            .step = slider.step,
                            .text = value});
  Box words = cut_top(box, box.h - kThumb - 2);
  const Type value_type{14, Ink::Text, true};
  lettering(cut_right(words, width_of(value, value_type), 4), value, value_type);
  lettering(words, slider.caption.empty() ? slider.label : slider.caption, kNote);

  const float share =
      static_cast<float>(slider.value - slider.min) / static_cast<float>(slider.max - slider.min);
  const float x = box.x + kThumb / 2 + (box.w - kThumb) * share;
  const Box track = centred(box, box.w, 6);
  panel(track, 3, Ink::Line);
  panel({track.x, track.y, x - track.x, track.h}, 3, slider.accent);
  ImGui::GetWindowDrawList()->AddCircleFilled({x, box.centre().y}, kThumb / 2 - 1,
                                              colour_of(Ink::Text));
}

void Ui::stepper(Box box, std::string_view label, std::string_view value, Action less, Action more,
                 Ink ink) {
  const Box before = cut_left(box, kTouchTarget, 4);
  const Box after = cut_right(box, kTouchTarget, 4);
  twins_.add(label, {Role::Text, box, concat(label, " ", value)});
  button(before, {"", less, Ink::None, Face::Left, concat(label, ": previous")});
  button(after, {"", more, Ink::None, Face::Right, concat(label, ": next")});
  lettering(box, value, {kBody.size, ink, true}, Align::Centre);
}

void Ui::user_text(Box box, std::string_view text) {
  twins_.add("user", {Role::UserText, centred(box, box.w, 24), std::string(text)});
}

void Ui::field(Box box, std::string_view label, std::string_view text, Action action) {
  panel(box, kButtonRadius, Ink::Field, Ink::Line);
  twins_.add(label, {.role = action.verb == Verb::None ? Role::Link : Role::Field,
                     .box = box,
                     .name = std::string(label),
                     .action = action,
                     .text = std::string(text)});
}

void Ui::ground(Box box, float radius, Ink fill, Ink outline) {
  batch_.add({Form::Rect, fill, box, radius, 1, outline, kOutline},
             {{}, viewport_.scale, box_of({}, viewport_.pixels)});
}

void Ui::panel(Box box, float radius, Ink fill, Ink outline, float alpha) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(top_left(box), bottom_right(box), colour_of(fill, alpha), radius);
  list->AddRect(top_left(box), bottom_right(box), colour_of(outline), radius, 0, kOutline);
}

}  // namespace cellcade
