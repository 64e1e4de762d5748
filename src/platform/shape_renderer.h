// Draws a batch of shapes in one instanced call. Each is a distance field, so it is sharp at any
// size.
#pragma once

#include "platform/gl_program.h"
#include "present/batch.h"

namespace cellcade {

class ShapeRenderer {
 public:
  ShapeRenderer();
  bool linked() const { return program_.linked(); }
  void draw(const Batch& batch, Cell pixels) const;

 private:
  GlProgram program_;
};

}  // namespace cellcade
