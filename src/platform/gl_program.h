// What the renderers share: building a shader program and describing its vertices.
#pragma once

#include <GLES3/gl3.h>

#include <cstddef>

namespace cellcade {

// A program with one vertex array over one buffer. Both are left bound. Nothing is ever deleted:
// the objects live as long as their context, and a lost context takes them with it.
class GlProgram {
 public:
  // The vertex shader gets `vec4 place(vec2)`, which maps from the size given to use(). The
  // fragment shader gets `rounded_box`, the distance of a point from a box that is centred on 0.
  GlProgram(const char* vertex_source, const char* fragment_source);

  // False if the graphics driver has refused a shader.
  bool linked() const;
  // Attributes take their locations in the order of these calls.
  void attribute(GLint size, GLenum type, size_t stride, size_t offset, GLuint divisor);
  GLint uniform(const char* name) const { return glGetUniformLocation(program_, name); }
  void use(float width, float height) const;
  void upload(const void* vertices, size_t bytes) const;

 private:
  GLuint program_ = 0;
  GLuint vertex_array_ = 0;
  GLuint buffer_ = 0;
  GLint size_uniform_ = 0;
  GLuint attributes_ = 0;
};

}  // namespace cellcade
