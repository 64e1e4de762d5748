#include "platform/imgui_renderer.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cellcade {
namespace {

constexpr const char* kVertex = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv_in;
layout(location = 2) in vec4 colour_in;
out vec2 uv;
out vec4 colour;
void main() {
  uv = uv_in;
  colour = colour_in;
  gl_Position = place(position);
})";

constexpr const char* kFragment = R"(
uniform sampler2D atlas;
in vec2 uv;
in vec4 colour;
void main() { pixel = vec4(colour.rgb, 1) * colour.a * texture(atlas, uv).r; })";

void update(ImTextureData& texture) {
  auto name = static_cast<GLuint>(texture.GetTexID());
  if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) {
    glDeleteTextures(1, &name);
    texture.SetTexID(ImTextureID_Invalid);
    texture.SetStatus(ImTextureStatus_Destroyed);
    return;
  }
  if (texture.Status != ImTextureStatus_WantCreate &&
      texture.Status != ImTextureStatus_WantUpdates) {
    return;
  }
  const bool fresh = name == 0;
  if (fresh) glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  if (fresh) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, texture.Width, texture.Height);
  }
  // Whole rows, so that the pixels are contiguous.
  const int top = fresh ? 0 : texture.UpdateRect.y;
  const int rows = fresh ? texture.Height : texture.UpdateRect.h;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, top, texture.Width, rows, GL_RED, GL_UNSIGNED_BYTE,
                  texture.GetPixelsAt(0, top));
  texture.SetTexID(name);
  texture.SetStatus(ImTextureStatus_OK);
}

// ImGui's clip rectangles count logical pixels from the top, and GL's count device pixels from the
// bottom.
void clip_to(const ImVec4& box, float scale, Cell pixels) {
  const auto device = [scale](float at) { return static_cast<GLint>(std::lrint(at * scale)); };
  glScissor(device(box.x), pixels.y - device(box.w), std::max(0, device(box.z) - device(box.x)),
            std::max(0, device(box.w) - device(box.y)));
}

}  // namespace

ImGuiRenderer::ImGuiRenderer() : program_(kVertex, kFragment) {
  program_.attribute(2, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, pos), 0);
  program_.attribute(2, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, uv), 0);
  program_.attribute(4, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), offsetof(ImDrawVert, col), 0);
  GLuint indices = 0;
  glGenBuffers(1, &indices);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    texture->SetTexID(ImTextureID_Invalid);
    if (texture->Status == ImTextureStatus_OK) texture->SetStatus(ImTextureStatus_WantCreate);
  }
}

void ImGuiRenderer::draw(const StillRenderer& stills, const ShapeRenderer& shapes,
                         Cell pixels) const {
  const ImDrawData& data = *ImGui::GetDrawData();
  for (ImTextureData* texture : *data.Textures) update(*texture);
  glEnable(GL_SCISSOR_TEST);
  for (const ImDrawList* list : data.CmdLists) {
    bool uploaded = false;
    for (const ImDrawCmd& command : list->CmdBuffer) {
      clip_to(command.ClipRect, data.FramebufferScale.x, pixels);
      if (command.UserCallback != nullptr) {
        const auto& layer = *static_cast<const ShapeLayer*>(command.UserCallbackData);
        for (const PlacedStill& placed : layer.stills) stills.draw(placed, pixels);
        shapes.draw(layer.shapes, pixels);
        continue;
      }
      program_.use(data.DisplaySize.x, data.DisplaySize.y);
      if (!std::exchange(uploaded, true)) {
        program_.upload(list->VtxBuffer.Data, list->VtxBuffer.size_in_bytes());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                     GL_STREAM_DRAW);
      }
      glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
      // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in a pointer
      const auto* first = reinterpret_cast<const void*>(command.IdxOffset * sizeof(ImDrawIdx));
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT, first);
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace cellcade
