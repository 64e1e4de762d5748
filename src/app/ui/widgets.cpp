#include "app/ui/widgets.h"

#include <imgui.h>

#include "app/ui/icons.h"

namespace cellcade {
namespace {

constexpr float kButtonRadius = 12;
constexpr float kOutline = 1.5F;
// The page's style sheet gives a slider's twin a thumb of this size, so the two move as one.
constexpr float kThumb = 20;

ImVec2 top_left(Box box) { return {box.x, box.y}; }
ImVec2 bottom_right(Box box) { return {box.right(), box.bottom()}; }

}  // namespace

Ui::Ui() : context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
  io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.FrameRounding = kButtonRadius;
  style.FrameBorderSize = kOutline;
  style.CircleTessellationMaxError = 0.1F;
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

void Ui::begin_frame(const Viewport& viewport, Palette colours, bool large_text,
                     const Translator& translator) {
  ImGui::SetCurrentContext(context_);
  viewport_ = viewport;
  palette = colours;
  translator_ = &translator;
  translator.tidy();
  typesetter_.choose(translator.book(), large_text);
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
  typesetter_.begin_frame();
}

void Ui::end_frame(bool patient, Outbox& outbox) {
  ImGui::End();
  ImGui::Render();
  twins_.publish(viewport_.zoom, *translator_, patient, outbox);
}

float Ui::width_of(std::string_view text, Type type) const {
  return typesetter_.width_of(say(text), type);
}

float Ui::height_of(std::string_view text, Type type, float width) const {
  return typesetter_.height_of(say(text), type, width);
}

Type Ui::fitted(std::string_view text, Type type, float width) const {
  return typesetter_.fitted(say(text), type, width);
}

void Ui::lettering(Box box, std::string_view text, Type type, Align align) {
  if (!text.empty())
    typesetter_.line(box, say(text), type, align, palette.text(type.ink, type.alpha));
}

void Ui::caption(Box box, std::string_view text, Align align) {
  typesetter_.line(box, in_capitals(say(text)), kCaption, align, palette.text(kCaption.ink));
}

void Ui::verbatim(Box box, std::string_view text) {
  twins_.add(text, {.role = Role::UserText,
                    .box = box,
                    .name = std::string(text),
                    .text = std::string(text),
                    .lettering = palette.text(Ink::Text)});
}

void Ui::icon(Face face, Point centre, float size, Ink ink) const {
  draw_icon(face, centre, size, palette.text(ink));
}

void Ui::label(Box box, std::string_view text, Type type, Align align, Role role) {
  lettering(box, text, type, align);
  if (!text.empty()) twins_.add(text, {role, box, std::string(text)});
}

void Ui::paragraph(Box box, std::string_view text, Type type, Role role) {
  typesetter_.paragraph(box, say(text), type, Align::Left, palette.text(type.ink, type.alpha));
  twins_.add(text, {role, box, std::string(text)});
}

void Ui::figure(Box box, std::string_view caption, std::string_view value, float size, Align align,
                Ink ink) {
  twins_.add(caption, {Role::Text, box, concat(caption, " ", value)});
  Box lines = centred(box, box.w, 15 + size * kLineHeight);
  this->caption(cut_top(lines, 15), caption, align);
  lettering(lines, value, {size, ink, true}, align);
}

void Ui::button(Box box, const Button& button) {
  const bool filled = button.accent != Ink::None;
  const float radius = button.role == Role::PadButton ? 18 : kButtonRadius;
  ImGui::SetCursorScreenPos(top_left(box));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, radius);
  ImGui::PushStyleColor(ImGuiCol_Button, palette.shape(filled ? button.accent : Ink::Panel));
  ImGui::PushStyleColor(ImGuiCol_Border, palette.shape(filled ? button.accent : Ink::Line));
  ImGui::Button("##", {box.w, box.h});
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();

  const Ink idle = button.action.verb == Verb::None ? Ink::Slate : Ink::Text;
  const Ink ink = filled ? Ink::OnAccent : idle;
  if (button.face != Face::Label && button.face != Face::Menu) {
    icon(button.face, box.centre(), std::min(30.0F, std::min(box.w, box.h) * 0.42F), ink);
  } else if (!button.verbatim) {
    lettering(box.inset(box.w < 80 ? 3 : 5), button.label, {16, ink, filled}, Align::Centre);
  }
  const std::string_view name = button.name.empty() ? button.label : button.name;
  twins_.add(button.key.empty() ? name : button.key,
             {.role = button.role,
              .box = box,
              .name = std::string(name),
              .action = button.action,
              .control = std::string(button.control),
              .first = button.first,
              .value = filled ? 1 : 0,
              .text = std::string(button.verbatim ? button.label : ""),
              .lettering = button.verbatim ? palette.text(ink) : 0});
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
                                              palette.shape(Ink::Text));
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
  if (palette.theme == Theme::Contrast && fill == Ink::Panel && outline == Ink::None) {
    outline = Ink::Line;
  }
  batch_.add({Form::Rect, fill, box, radius, 1, outline, kOutline},
             {{}, viewport_.scale, box_of({}, viewport_.pixels), palette});
}

void Ui::panel(Box box, float radius, Ink fill, Ink outline, float alpha) const {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(top_left(box), bottom_right(box), palette.shape(fill, alpha), radius);
  list->AddRect(top_left(box), bottom_right(box), palette.shape(outline), radius, 0, kOutline);
}

}  // namespace cellcade
