#include "platform/still_renderer.h"

#include <algorithm>

namespace cellcade {
namespace {

constexpr const char* kVertex = R"(
uniform vec4 box;
out vec2 at;
flat out vec2 half_size;
void main() {
  vec2 corner = box.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  half_size = box.zw / 2.;
  at = vec2(corner.x, box.w - corner.y);
  gl_Position = place(box.xy + corner);
})";

// `style` is the corner radius and the opacity.
constexpr const char* kFragment = R"(
uniform sampler2D picture;
uniform vec2 style;
in vec2 at;
flat in vec2 half_size;
void main() {
  float covered = clamp(.5 - rounded_box(at - half_size, half_size, style.x), 0., 1.);
  pixel = texelFetch(picture, ivec2(at), 0) * covered * style.y;
})";

}  // namespace

StillRenderer::StillRenderer() : program_(kVertex, kFragment) {
  glGenFramebuffers(1, &framebuffer_);
}

GLuint StillRenderer::paint(const Still& still, const ShapeRenderer& shapes) const {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, still.pixels.x, still.pixels.y);
  glBindTexture(GL_TEXTURE_2D, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  glViewport(0, 0, still.pixels.x, still.pixels.y);
  shapes.draw(still.shapes, still.pixels);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return texture;
}

void StillRenderer::update(const std::list<Still>& stills, const ShapeRenderer& shapes,
                           Cell canvas) {
  std::erase_if(textures_, [&](const auto& entry) {
    const bool gone = std::ranges::count(stills, entry.first, &Still::key) == 0;
    if (gone) glDeleteTextures(1, &entry.second);
    return gone;
  });
  for (const Still& still : stills) {
    if (textures_.contains(still.key)) continue;
    textures_[still.key] = paint(still, shapes);
    glViewport(0, 0, canvas.x, canvas.y);
  }
}

void StillRenderer::draw(const PlacedStill& placed, Cell canvas) const {
  const Point size = point_of(placed.still->pixels);
  program_.use(point_of(canvas).x, point_of(canvas).y);
  glUniform4f(box_uniform_, placed.corner.x, placed.corner.y, size.x, size.y);
  glUniform2f(style_uniform_, placed.radius, placed.alpha);
  glBindTexture(GL_TEXTURE_2D, textures_.find(placed.still->key)->second);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace cellcade
