// Keeps a texture for each still, and copies it to the screen.
#pragma once

#include <list>
#include <map>

#include "platform/shape_renderer.h"
#include "present/layer.h"

namespace cellcade {

class StillRenderer {
 public:
  StillRenderer();
  bool linked() const { return program_.linked(); }
  // Paints the stills that have no texture yet, and deletes the textures of those that have gone.
  // `canvas` is the size of the canvas, which is drawn into again afterwards.
  void update(const std::list<Still>& stills, const ShapeRenderer& shapes, Cell canvas);
  void draw(const PlacedStill& placed, Cell canvas) const;

 private:
  GLuint paint(const Still& still, const ShapeRenderer& shapes) const;

  GlProgram program_;
  GLint box_uniform_ = program_.uniform("box");
  GLint style_uniform_ = program_.uniform("style");
  GLuint framebuffer_ = 0;
  std::map<uint32_t, GLuint> textures_;  // By the stills' keys.
};

}  // namespace cellcade
