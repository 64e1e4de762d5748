// The SDL window and its WebGL 2 context.
#pragma once

#include <optional>

#include "app/app.h"
#include "platform/imgui_renderer.h"

namespace cellcade {

class Display {
 public:
  // False if the browser has no WebGL 2.
  bool open();
  void lose_context() { renderers_.reset(); }
  void restore_context();
  // False while the context is lost, and where the shaders do not link.
  bool usable() const { return renderers_.has_value(); }

  void draw(const App& app);

 private:
  struct Renderers {
    Renderers();

    ShapeRenderer shapes;
    StillRenderer stills;
    ImGuiRenderer widgets;
  };

  std::optional<Renderers> renderers_;
  Cell size_;
};

}  // namespace cellcade
