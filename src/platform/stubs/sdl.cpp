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
int __wrap_SDL_KeyboardInit() { return 0; }
int __wrap_SDL_MouseInit() { return 0; }
void __wrap_SDL_MouseQuit() {}
void __wrap_SDL_TouchQuit() {}
int __wrap_SDL_TouchInit() { return 0; }
void __wrap_SDL_StartTextInput() {}
void __wrap_SDL_SetKeyboardFocus(SDL_Window* /*window*/) {}
void __wrap_SDL_SetMouseFocus(SDL_Window* /*window*/) {}

// The one window is drawn with GL and lasts as long as the page.
void __wrap_SDL_VideoQuit() {}
void __wrap_SDL_DestroyWindow(SDL_Window* /*window*/) {}
void __wrap_SDL_DestroyRenderer(SDL_Renderer* /*renderer*/) {}
void __wrap_SDL_DestroyTexture(SDL_Texture* /*texture*/) {}
void __wrap_SDL_FreeSurface(SDL_Surface* /*surface*/) {}
int __wrap_SDL_SendWindowEvent(SDL_Window* /*window*/, Uint8 /*event*/, int /*a*/, int /*b*/) {
  return 0;
}
int __wrap_Emscripten_CreateWindowFramebuffer(void* /*video*/, SDL_Window* /*window*/,
                                              Uint32* /*format*/, void** /*pixels*/,
                                              int* /*pitch*/) {
  return -1;
}
int __wrap_Emscripten_UpdateWindowFramebuffer(void* /*video*/, SDL_Window* /*window*/,
                                              const SDL_Rect* /*rects*/, int /*count*/) {
  return -1;
}

// Nothing sets a hint or reads an error's text, which would need printf.
int __wrap_SDL_SetError(const char* /*format*/, ...) { return -1; }
void __wrap_SDL_LogMessageV(int /*category*/, SDL_LogPriority /*priority*/, const char* /*format*/,
                            va_list /*values*/) {}
const char* __wrap_SDL_GetHint(const char* /*name*/) { return nullptr; }
SDL_bool __wrap_SDL_SetHint(const char* /*name*/, const char* /*value*/) { return SDL_FALSE; }
void __wrap_SDL_AddHintCallback(const char* /*name*/, SDL_HintCallback /*callback*/,
                                void* /*data*/) {}
void __wrap_SDL_DelHintCallback(const char* /*name*/, SDL_HintCallback /*callback*/,
                                void* /*data*/) {}

// Video and joysticks are started directly, and their state is polled: no event is ever read.
int __wrap_SDL_InitSubSystem(Uint32 /*flags*/) { return 0; }
void __wrap_SDL_QuitSubSystem(Uint32 /*flags*/) {}
Uint32 __wrap_SDL_WasInit(Uint32 flags) { return flags; }
int __wrap_SDL_PushEvent(SDL_Event* /*event*/) { return 0; }
int __wrap_SDL_PeepEvents(SDL_Event* /*events*/, int /*count*/, SDL_eventaction /*action*/,
                          Uint32 /*least*/, Uint32 /*most*/) {
  return 0;
}
Uint8 __wrap_SDL_EventState(Uint32 /*type*/, int /*state*/) { return SDL_DISABLE; }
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
