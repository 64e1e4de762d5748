#include "platform/shape_renderer.h"

namespace cellcade {
namespace {

constexpr const char* kVertex = R"(
layout(location = 0) in vec4 bounds;
layout(location = 1) in vec4 geometry;
layout(location = 2) in vec3 numbers;
layout(location = 3) in vec4 fill_in;
layout(location = 4) in vec4 outline_in;
layout(location = 5) in uvec2 glyph_in;
out vec2 at;
flat out vec2 extent;
flat out vec3 style;
flat out vec4 fill, outline;
flat out uvec2 glyph;
void main() {
  vec2 corner = bounds.xy + bounds.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  at = corner - geometry.xy;
  extent = geometry.zw;
  style = numbers;
  fill = vec4(fill_in.rgb, 1) * fill_in.a;
  outline = vec4(outline_in.rgb, 1) * outline_in.a;
  glyph = glyph_in;
  gl_Position = place(corner);
})";

// `style` is the form, its size and the outline's width. A glyph's pixel is blended with its
// neighbour only where the two share a device pixel.
static_assert(static_cast<int>(Form::Tile) == 1 && static_cast<int>(Form::Stroke) == 2 &&
              static_cast<int>(Form::Glyph) == 3 && static_cast<int>(Form::Dots) == 4);
constexpr const char* kFragment = R"(
in vec2 at;
flat in vec2 extent;
flat in vec3 style;
flat in vec4 fill, outline;
flat in uvec2 glyph;
float cover(float d) { return clamp(.5 - d, 0., 1.); }
float rounded(vec2 p, vec2 half_size, float radius) {
  vec2 q = abs(p) - half_size + radius;
  return length(max(q, 0.)) + min(max(q.x, q.y), 0.) - radius;
}
vec2 row(float y, ivec2 x) {
  int n = clamp(int(y), 0, 7);
  uint bits = (n < 4 ? glyph.x : glyph.y) >> (n % 4 * 8);
  return vec2(uvec2(bits) >> (7 - x) & 1u);
}
float glyph_at(vec2 p, vec2 size) {
  vec2 pitch = 8. / size, low = max(p - .5, 0.) * pitch, high = low + pitch;
  vec2 share = clamp((high - floor(low) - 1.) / pitch, 0., 1.);
  ivec2 x = clamp(ivec2(low.x) + ivec2(0, 1), 0, 7);
  vec2 pair = mix(row(low.y, x), row(floor(low.y) + 1., x), share.y);
  return mix(pair.x, pair.y, share.x);
}
void main() {
  float d;
  vec4 inner = fill;
  if (style.x == 3.) {
    d = .5 - glyph_at(at, extent);
  } else if (style.x == 4.) {
    vec2 corner = clamp(round(at / style.y) * style.y, vec2(style.y), extent - style.y);
    d = length(at - corner) - max(.7, style.y * .055);
  } else if (style.x == 2.) {
    d = length(at - extent * clamp(dot(at, extent) / max(dot(extent, extent), 1e-4), 0., 1.)) - style.y;
  } else {
    d = rounded(at - extent / 2., extent / 2., style.y);
    if (style.x == 1.) {
      float r = style.y;
      float lit = cover(rounded(at - vec2(extent.x / 2., r), vec2(extent.x / 2. - r * .7, r * .36), r * .36));
      inner = mix(fill, fill.aaaa, lit * .32);
      if (glyph != uvec2(0)) inner.rgb *= 1. - .75 * glyph_at(at - extent * vec2(.14, .2), extent * .72);
    }
  }
  pixel = (style.z > 0. ? mix(outline, inner, cover(d + style.z)) : inner) * cover(d);
})";

}  // namespace

ShapeRenderer::ShapeRenderer() : program_(kVertex, kFragment) {
  program_.attribute(4, GL_FLOAT, sizeof(Quad), offsetof(Quad, bounds), 1);
  program_.attribute(4, GL_FLOAT, sizeof(Quad), offsetof(Quad, geometry), 1);
  program_.attribute(3, GL_FLOAT, sizeof(Quad), offsetof(Quad, form), 1);
  program_.attribute(4, GL_UNSIGNED_BYTE, sizeof(Quad), offsetof(Quad, fill), 1);
  program_.attribute(4, GL_UNSIGNED_BYTE, sizeof(Quad), offsetof(Quad, outline), 1);
  program_.attribute(2, GL_UNSIGNED_INT, sizeof(Quad), offsetof(Quad, glyph), 1);
}

void ShapeRenderer::draw(const Batch& batch, Cell pixels) const {
  const std::vector<Quad>& quads = batch.quads();
  if (quads.empty()) return;
  program_.use(point_of(pixels).x, point_of(pixels).y);
  program_.upload(quads.data(), quads.size() * sizeof(Quad));
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, size_of(quads));
}

}  // namespace cellcade
