#include "platform/shape_renderer.h"

#include "core/text.h"

namespace cellcade {
namespace {

static_assert(static_cast<int>(Shading::Tile) == 1 && static_cast<int>(Shading::Polygon) == 2 &&
              static_cast<int>(Shading::Glyph) == 3 && static_cast<int>(Shading::Veil) == 4);

// Every shape is a rounded box cut by four straight edges. A polygon has a box that is too large to
// matter, any other shape has such edges, and a veil has both. `at` is the pixel as seen from the
// box's centre, `edges` its distances outside the four edges, and `along` how far it is through the
// gradient. `style` is the shading, the corner radius, the outline's width and the blur. A veil
// blends its corners bilinearly: `along` is the linear part of that, and `at.x * at.y` is the rest.
constexpr const char* kVertex = R"(
layout(location = 0) in vec4 bounds;
layout(location = 1) in vec4 geometry;
layout(location = 2) in vec4 more;
layout(location = 3) in vec4 style_in;
layout(location = 4) in vec4 fill_in;
layout(location = 5) in vec4 fill_end_in;
layout(location = 6) in vec4 outline_in;
layout(location = 7) in uvec2 glyph_in;
out vec2 at;
out vec4 edges;
out float along;
flat out vec2 half_size;
flat out vec4 style, fill, fill_end, outline;
flat out uvec2 glyph;
float cross2(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }
float outside(vec2 p, vec2 from, vec2 to, float winding) {
  return from == to ? -1e3 : cross2(p - from, normalize(to - from)) * winding;
}
vec4 premultiplied(vec4 colour) { return vec4(colour.rgb, 1) * colour.a; }
void main() {
  vec2 p = bounds.xy + bounds.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  if (style_in.x == 2.) {
    vec2 a = geometry.xy, b = geometry.zw, c = more.xy, d = more.zw;
    float winding = cross2(c - a, d - b) < 0. ? -1. : 1.;
    edges = vec4(outside(p, a, b, winding), outside(p, b, c, winding),
                 outside(p, c, d, winding), outside(p, d, a, winding));
    vec2 way = (c + d - a - b) / 2.;
    along = dot(p - (a + b) / 2., way) / max(dot(way, way), 1e-4);
    at = vec2(0);
    half_size = vec2(1e3);
  } else if (style_in.x == 4.) {
    vec2 share = (p - geometry.xy) / geometry.zw;
    along = more.x + dot(more.yz - more.x, share);
    at = share * vec2(1, more.x - more.y - more.z + more.w);
    half_size = vec2(1e3);
    edges = vec4(-1e4);
  } else {
    half_size = geometry.zw / 2.;
    vec2 from_centre = p - geometry.xy - half_size;
    at = vec2(dot(from_centre, more.xy), cross2(more.xy, from_centre));
    along = at.y / max(geometry.w, 1e-4) + .5;
    edges = vec4(-1e4);
  }
  style = style_in;
  fill = premultiplied(fill_in);
  fill_end = premultiplied(fill_end_in);
  outline = premultiplied(outline_in);
  glyph = glyph_in;
  gl_Position = place(p);
})";

// A tile is lit from above, most of all along its edge, and has a glint near its top left corner.
// A glyph's pixel is blended with its neighbour only where the two share a device pixel.
constexpr const char* kFragment = R"(
in vec2 at;
in vec4 edges;
in float along;
flat in vec2 half_size;
flat in vec4 style, fill, fill_end, outline;
flat in uvec2 glyph;
float cover(float d) { return clamp(.5 - d, 0., 1.); }
#if GLYPHS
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
#endif
void main() {
  float radius = style.y;
  vec2 far = max(edges.xy, edges.zw);
  float d = max(rounded_box(at, half_size, radius), max(far.x, far.y));
  float through = style.x == 4. ? smoothstep(0., 1., along + at.x * at.y) : clamp(along, 0., 1.);
  vec4 inner = mix(fill, fill_end, through);
  if (style.x == 1.) {
    float rim = clamp(1. + d / radius, 0., 1.);
    inner.rgb += inner.a * (.5 - along) * (.14 + .3 * rim);
    vec2 glint = at + half_size - radius * 1.05;
    glint.x -= clamp(glint.x, 0., half_size.x * .55);
    inner = mix(inner, inner.aaaa, cover(length(glint) - radius * .27) * .55);
  }
#if GLYPHS
  float share = style.x == 3. ? 1. : .72;
  float lit = glyph_at(at + half_size * (style.x == 3. ? vec2(1) : vec2(.72, .6)), 2. * half_size * share);
  inner = style.x == 3. ? inner * lit : vec4(inner.rgb * (1. - .75 * lit), inner.a);
#endif
  float covered = cover(d / max(style.w, 1.));
  pixel = (style.z > 0. ? mix(outline, inner, cover(d + style.z)) : inner) * covered;
  if (style.w > 0.) pixel *= covered;
})";

}  // namespace

GlProgram ShapeRenderer::make_program(bool glyphs) {
  GlProgram program(kVertex, concat("#define GLYPHS ", glyphs ? 1 : 0, kFragment).c_str());
  for (const size_t offset : {offsetof(Quad, bounds), offsetof(Quad, geometry),
                              offsetof(Quad, more), offsetof(Quad, shading)}) {
    program.attribute(4, GL_FLOAT, sizeof(Quad), offset, 1);
  }
  for (const size_t offset :
       {offsetof(Quad, fill), offsetof(Quad, fill_end), offsetof(Quad, outline)}) {
    program.attribute(4, GL_UNSIGNED_BYTE, sizeof(Quad), offset, 1);
  }
  program.attribute(2, GL_UNSIGNED_INT, sizeof(Quad), offsetof(Quad, glyph), 1);
  return program;
}

void ShapeRenderer::draw(const Batch& batch, Cell pixels) const {
  const std::vector<Quad>& quads = batch.quads();
  if (quads.empty()) return;
  const GlProgram& program = batch.has_glyphs() ? with_glyphs_ : plain_;
  program.use(point_of(pixels).x, point_of(pixels).y);
  program.upload(quads.data(), quads.size() * sizeof(Quad));
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, size_of(quads));
}

}  // namespace cellcade
