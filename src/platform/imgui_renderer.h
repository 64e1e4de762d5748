// Draws ImGui's triangles. ImGui's own OpenGL backend reads back the GL state every frame, which
// stalls WebGL; this one owns the state and sets only what it needs.
#pragma once

#include "platform/gl_program.h"

namespace cellcade {

class ImGuiRenderer {
 public:
  // Also forgets the textures of any earlier context, so that they are uploaded again.
  ImGuiRenderer();
  bool linked() const { return program_.linked(); }
  void draw() const;

 private:
  GlProgram program_;
};

}  // namespace cellcade
