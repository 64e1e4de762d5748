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

// Video and joysticks are started directly, and their state is polled: no event is ever read.
int __wrap_SDL_InitSubSystem(Uint32 /*flags*/) { return 0; }
void __wrap_SDL_QuitSubSystem(Uint32 /*flags*/) {}
Uint32 __wrap_SDL_WasInit(Uint32 flags) { return flags; }
int __wrap_SDL_PushEvent(SDL_Event* /*event*/) { return 0; }
// SDL never hears of the focus, and would ignore the pads of a window without it.
SDL_bool __wrap_SDL_HasWindows() { return SDL_FALSE; }

// The browser has mapped each pad already, so the tables of makes and models are not needed.
SDL_bool __wrap_SDL_IsGameController(int /*index*/) { return SDL_FALSE; }
int __wrap_SDL_GameControllerInitMappings() { return 0; }
void __wrap_SDL_GameControllerQuitMappings() {}
void __wrap_SDL_GameControllerHandleDelayedGuideButton(SDL_Joystick* /*joystick*/) {}
void __wrap_SDL_InitSteamVirtualGamepadInfo() {}
SDL_bool __wrap_SDL_UpdateSteamVirtualGamepadInfo() { return SDL_FALSE; }
void __wrap_SDL_QuitSteamVirtualGamepadInfo() {}
void __wrap_SDL_LoadVIDPIDList(void* /*list*/) {}
void __wrap_SDL_FreeVIDPIDList(void* /*list*/) {}
char* __wrap_SDL_CreateJoystickName(Uint16 /*vendor*/, Uint16 /*product*/, const char* /*maker*/,
                                    const char* name) {
  return SDL_strdup(name);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
