#include "platform/gl_program.h"

#include <array>

namespace cellcade {
namespace {

constexpr const char* kVertexHead = R"(#version 300 es
uniform vec2 screen;
vec4 place(vec2 p) { return vec4((p / screen * 2. - 1.) * vec2(1, -1), 0, 1); }
)";

constexpr const char* kFragmentHead = R"(#version 300 es
precision highp float;
precision highp int;
out vec4 pixel;
float rounded_box(vec2 p, vec2 half_size, float radius) {
  vec2 q = abs(p) - half_size + radius;
  return length(max(q, 0.)) + min(max(q.x, q.y), 0.) - radius;
}
)";

void attach(GLuint program, GLenum kind, const char* head, const char* source) {
  const GLuint shader = glCreateShader(kind);
  const std::array parts = {head, source};
  glShaderSource(shader, 2, parts.data(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

}  // namespace

GlProgram::GlProgram(const char* vertex_source, const char* fragment_source)
    : program_(glCreateProgram()) {
  attach(program_, GL_VERTEX_SHADER, kVertexHead, vertex_source);
  attach(program_, GL_FRAGMENT_SHADER, kFragmentHead, fragment_source);
  glLinkProgram(program_);
  size_uniform_ = glGetUniformLocation(program_, "screen");
  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(1, &buffer_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
}

bool GlProgram::linked() const {
  GLint status = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &status);
  return status != GL_FALSE;
}

void GlProgram::attribute(GLint size, GLenum type, size_t stride, size_t offset, GLuint divisor) {
  const GLuint location = attributes_++;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in a pointer
  const auto* pointer = reinterpret_cast<const void*>(offset);
  glEnableVertexAttribArray(location);
  if (type == GL_UNSIGNED_INT) {
    glVertexAttribIPointer(location, size, type, static_cast<GLsizei>(stride), pointer);
  } else {
    glVertexAttribPointer(location, size, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                          static_cast<GLsizei>(stride), pointer);
  }
  glVertexAttribDivisor(location, divisor);
}

void GlProgram::use(float width, float height) const {
  glUseProgram(program_);
  glUniform2f(size_uniform_, width, height);
  glBindVertexArray(vertex_array_);
}

void GlProgram::upload(const void* vertices, size_t bytes) const {
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), vertices, GL_STREAM_DRAW);
}

}  // namespace cellcade
