// Draws a batch of shapes in one instanced call. Each is a distance field, so it is sharp at any
// size.
#pragma once

#include "platform/gl_program.h"
#include "present/batch.h"

namespace cellcade {

class ShapeRenderer {
 public:
  bool linked() const { return plain_.linked() && with_glyphs_.linked(); }
  // `pixels` is the size of what is drawn into.
  void draw(const Batch& batch, Cell pixels) const;

 private:
  static GlProgram make_program(bool glyphs);

  // Software graphics run every branch of a shader for every pixel, and reading a bitmap is the
  // slowest of them. So the batches that have no bitmap get a shader without that branch.
  GlProgram plain_ = make_program(false);
  GlProgram with_glyphs_ = make_program(true);
};

}  // namespace cellcade
