// Stand-ins for the parts of SDL that Cellcade never runs; cmake/web.cmake links them with --wrap.
#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
extern "C" {

// The software blitters, which only the cursor code keeps alive.
int __wrap_SDL_CalculateBlit(SDL_Surface* /*surface*/) { return -1; }
SDL_Surface* __wrap_SDL_ConvertSurfaceFormat(SDL_Surface* /*surface*/, Uint32 /*format*/,
                                             Uint32 /*flags*/) {
  return nullptr;
}
int __wrap_SDL_RLESurface(SDL_Surface* /*surface*/) { return -1; }
void __wrap_SDL_UnRLESurface(SDL_Surface* /*surface*/, int /*recode*/) {}

// Looking GL functions up by name would link every one of them.
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }

// SDL's own DOM listeners cancel F5, Tab, typing and the wheel, and drop each event's time. The
// page listens instead, and also owns the cursor.
void __wrap_Emscripten_RegisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_UnregisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_InitMouse() {}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
