#include "platform/display.h"

#include <SDL.h>
#include <emscripten/html5.h>

namespace cellcade {

Display::Renderers::Renderers() {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

bool Display::open() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // A site may ask at any time for its own page to show through.
  SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);
  SDL_Window* window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) return false;
  restore_context();
  return true;
}

void Display::restore_context() {
  const Renderers& made = renderers_.emplace();
  if (!made.shapes.linked() || !made.stills.linked() || !made.widgets.linked()) renderers_.reset();
  size_ = {};
}

void Display::draw(const App& app) {
  if (!renderers_) return;
  // SDL's idea of the size is a pixel off at fractional ratios, so the page's own is used. Resizing
  // clears the canvas, which is why it waits until there is a picture to put there.
  if (size_ != app.ui().viewport().pixels) {
    size_ = app.ui().viewport().pixels;
    emscripten_set_canvas_element_size("#canvas", size_.x, size_.y);
    glViewport(0, 0, size_.x, size_.y);
  }
  renderers_->stills.update(app.ui().stills(), renderers_->shapes, size_);
  const Palette palette = app.ui().palette();
  const Colour page = palette.site.transparent ? 0 : palette.shape(Ink::Page);
  const auto channel = [page](uint32_t shift) {
    return static_cast<float>((page >> shift) & 0xFFU) / 255;
  };
  glClearColor(channel(0), channel(8), channel(16), channel(24));
  glClear(GL_COLOR_BUFFER_BIT);
  renderers_->widgets.draw(renderers_->stills, renderers_->shapes, size_);
}

}  // namespace cellcade
