// Stand-ins for the few parts of SDL that Cellcade must not run or never runs. cmake/web.cmake has
// the linker put each in the place of the function that it is named for, and fails the link if SDL
// has no such call.
#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
extern "C" {

// SDL's own DOM listeners cancel F5, Tab, typing and the wheel, and drop each event's time. The
// page listens instead, so there is also nothing to unregister.
void __wrap_Emscripten_RegisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_UnregisterEventHandlers(void* /*window*/) {}

// Looking GL functions up by name would link every one of them. The renderers call theirs directly.
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }

// These are the ways into the software blitters. All drawing is done with GL, and only SDL's code
// for picture cursors keeps the blitters linked.
int __wrap_SDL_CalculateBlit(SDL_Surface* /*surface*/) { return -1; }
int __wrap_SDL_RLESurface(SDL_Surface* /*surface*/) { return -1; }
void __wrap_SDL_UnRLESurface(SDL_Surface* /*surface*/, int /*recode*/) {}
SDL_Surface* __wrap_SDL_ConvertSurfaceFormat(SDL_Surface* /*surface*/, Uint32 /*format*/,
                                             Uint32 /*flags*/) {
  return nullptr;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
