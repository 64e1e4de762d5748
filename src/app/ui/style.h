// Makes ImGui's widgets look like Cellcade's.
#pragma once

#include <imgui.h>

#include <span>

#include "game/scene.h"
#include "present/theme.h"

namespace cellcade {

constexpr float kWidgetRadius = 12;
constexpr float kPanelRadius = 18;
// A screen or a dialog takes this long to slide in.
constexpr float kSlideMs = 180;

// Sets the sizes and the colours of the current ImGui context.
void apply_style(Palette palette);
// The colour that lies this share of the way from one to the other.
Colour mix(Colour from, Colour to, float share);

// ImGui cannot move, scale or shade what it draws, so that is done to its vertices afterwards. Note
// `next_vertex` before drawing, and pass that to the others.
inline int32_t next_vertex() { return ImGui::GetWindowDrawList()->VtxBuffer.Size; }
inline std::span<ImDrawVert> vertices_from(int32_t first,
                                           ImDrawList* list = ImGui::GetWindowDrawList()) {
  return {list->VtxBuffer.begin() + first, list->VtxBuffer.end()};
}
void move_vertices(int32_t first, Point by);
void scale_vertices(int32_t first, Point centre, float factor);

inline ImVec2 top_left(Box box) { return {box.x, box.y}; }
inline ImVec2 bottom_right(Box box) { return {box.right(), box.bottom()}; }
inline ImVec2 extent(Box box) { return {box.w, box.h}; }

}  // namespace cellcade
