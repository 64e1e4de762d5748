// One Dear ImGui window and 200 coloured cells on SDL2 and WebGL 2, with no game.
#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

namespace {

void frame(void* window) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) ImGui_ImplSDL2_ProcessEvent(&event);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  static int speed = 100;
  ImGui::Begin("Baseline");
  ImGui::Text("Score %d", ImGui::GetFrameCount());
  ImGui::SliderInt("Speed", &speed, 25, 400);
  ImGui::Button("Pause");
  ImGui::End();
  for (int row = 0; row < 20; ++row) {
    for (int column = 0; column < 10; ++column) {
      const ImVec2 at{static_cast<float>(300 + column * 22), static_cast<float>(20 + row * 22)};
      ImGui::GetBackgroundDrawList()->AddRectFilled(at, {at.x + 20, at.y + 20},
                                                    IM_COL32(column * 25, row * 12, 160, 255));
    }
  }
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(static_cast<SDL_Window*>(window));
}

}  // namespace

int main() {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_Window* window = SDL_CreateWindow("Baseline", 0, 0, 640, 480, SDL_WINDOW_OPENGL);
  SDL_GLContext context = SDL_GL_CreateContext(window);
  ImGui::CreateContext();
  ImGui_ImplSDL2_InitForOpenGL(window, context);
  ImGui_ImplOpenGL3_Init();
  emscripten_set_main_loop_arg(frame, window, 0, false);
  return 0;
}
