// Draws ImGui's triangles. ImGui's own OpenGL backend reads back the GL state every frame, which
// stalls WebGL; this one owns the state and sets only what it needs.
#pragma once

#include "platform/still_renderer.h"

namespace cellcade {

class ImGuiRenderer {
 public:
  // Also forgets the textures of any earlier context, so that they are uploaded again.
  ImGuiRenderer();
  bool linked() const { return program_.linked(); }
  // Each window's shapes are drawn in their turn, between its background and its widgets.
  void draw(const StillRenderer& stills, const ShapeRenderer& shapes, Cell pixels) const;

 private:
  GlProgram program_;
};

}  // namespace cellcade
