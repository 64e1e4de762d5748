#include "app/ui/style.h"

#include "app/ui/boxes.h"
#include "app/ui/scrolling.h"

namespace cellcade {
namespace {

void set_sizes(ImGuiStyle& style) {
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
  style.DisplaySafeAreaPadding = {};
  style.PopupBorderSize = kOutline;
  style.ChildBorderSize = 0;
  style.FramePadding = {};
  style.FrameRounding = kWidgetRadius;
  style.FrameBorderSize = kOutline;
  style.ItemSpacing = {kGap, kGap};
  style.ItemInnerSpacing = {12, 0};
  style.ScrollbarSize = kScrollbarWidth;
  style.ScrollbarRounding = kScrollbarWidth;
  style.GrabMinSize = 20;
  style.SelectableTextAlign = {0.5F, 0.5F};
  style.DisabledAlpha = 0.4F;
  style.CircleTessellationMaxError = 0.15F;
  style.AntiAliasedLinesUseTex = false;
}

}  // namespace

Colour mix(Colour from, Colour to, float share) {
  const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
  const auto between = [share](float x, float y) { return x + (y - x) * share; };
  return ImGui::ColorConvertFloat4ToU32(
      {between(a.x, b.x), between(a.y, b.y), between(a.z, b.z), between(a.w, b.w)});
}

void move_vertices(int32_t first, Point by) {
  for (ImDrawVert& vertex : vertices_from(first))
    vertex.pos = {vertex.pos.x + by.x, vertex.pos.y + by.y};
}

void scale_vertices(int32_t first, Point centre, float factor) {
  if (factor == 1) return;
  for (ImDrawVert& vertex : vertices_from(first)) {
    const Point moved = centre + (Point{vertex.pos.x, vertex.pos.y} - centre) * factor;
    vertex.pos = {moved.x, moved.y};
  }
}

void apply_style(Palette palette) {
  ImGuiStyle& style = ImGui::GetStyle();
  set_sizes(style);
  const auto set = [&](std::initializer_list<ImGuiCol> slots, Colour colour) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  const Colour panel = palette.shape(Ink::Panel);
  const Colour line = palette.shape(Ink::Line);
  set({ImGuiCol_Text}, palette.text(Ink::Text));
  // A dialog draws its own ground and its own dimming, which fade in.
  set({ImGuiCol_WindowBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg}, 0);
  set({ImGuiCol_PopupBg, ImGuiCol_Button}, panel);
  set({ImGuiCol_FrameBg}, palette.shape(Ink::Field));
  set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_Header}, line);
  set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered},
      mix(panel, line, 0.6F));
  set({ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive}, line);
  set({ImGuiCol_ScrollbarGrab}, palette.shape(Ink::Slate));
  set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, palette.shape(Ink::Dim));
  set({ImGuiCol_CheckMark}, palette.text(Ink::Accent));
}

}  // namespace cellcade
