// The canvas as the screens see it. They lay out in logical pixels, which are CSS pixels except on
// a very large or very small canvas, or with large text.
#pragma once

#include <algorithm>
#include <cmath>

#include "app/host/messages.h"
#include "game/scene.h"

namespace cellcade {

struct Viewport {
  Cell pixels{};    // the drawing buffer
  float zoom = 1;   // CSS pixels in a logical one
  float scale = 1;  // device pixels in a logical one
  Box safe{};       // clear of notches and rounded corners

  static Viewport of(const msg::Resize& size, bool large) {
    constexpr int64_t kMostPixels = 32768;
    const auto count = [](int64_t n) {
      return static_cast<int32_t>(std::clamp(n, {}, int64_t{kMostPixels}));
    };
    const auto length = [](double n) { return static_cast<float>(n); };
    const Cell pixels{count(size.pixel_width), count(size.pixel_height)};
    const Point css_size{length(size.width), length(size.height)};
    const Box safe{length(size.left), length(size.top), length(size.width - size.left - size.right),
                   length(size.height - size.top - size.bottom)};
    const float room =
        std::min(std::max(css_size.x, css_size.y) / 1280, std::min(css_size.x, css_size.y) / 720);
    float zoom = std::clamp(std::floor(room * 4) / 4, 1.0F, 4.0F);
    // The screens need 320 by 400, so a smaller canvas shows them reduced.
    const float fit = std::min(std::max(safe.w, safe.h) / 400, std::min(safe.w, safe.h) / 320);
    zoom = std::min(zoom * (large ? 1.25F : 1), std::floor(fit * 8) / 8);
    if (zoom <= 0) return {};
    const float ratio = css_size.x > 0 ? static_cast<float>(pixels.x) / css_size.x : 1;
    return {
        pixels, zoom, ratio * zoom, {safe.x / zoom, safe.y / zoom, safe.w / zoom, safe.h / zoom}};
  }

  bool empty() const { return pixels.x <= 0 || pixels.y <= 0; }
  Box whole() const { return {0, 0, point_of(pixels).x / scale, point_of(pixels).y / scale}; }
};

}  // namespace cellcade
