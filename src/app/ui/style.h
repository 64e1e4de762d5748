// Makes ImGui's widgets look like Cellcade's.
#pragma once

#include <imgui.h>

#include "game/scene.h"
#include "present/theme.h"

namespace cellcade {

constexpr float kWidgetRadius = 12;
constexpr float kPanelRadius = 18;
constexpr float kOutline = 1.5F;

// Sets the sizes and the colours of the current ImGui context.
void apply_style(Palette palette);
// The colour that lies this share of the way from one to the other.
Colour mix(Colour from, Colour to, float share);

inline ImVec2 top_left(Box box) { return {box.x, box.y}; }
inline ImVec2 bottom_right(Box box) { return {box.right(), box.bottom()}; }
inline ImVec2 extent(Box box) { return {box.w, box.h}; }

}  // namespace cellcade
