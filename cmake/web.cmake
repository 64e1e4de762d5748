# Links the engine as engine.js and engine.wasm, which scripts/lib/site.js turns into the site.

target_compile_options(cellcade_platform PUBLIC -sUSE_SDL=2)
target_link_options(engine PRIVATE
  -sUSE_SDL=2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sTEXTDECODER=2
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=1MB
  -Wno-version-check
  $<$<CONFIG:MinSizeRel>:--closure=1>)

# The stand-ins are in src/platform/sdl_stubs.cpp.
foreach(symbol SDL_CalculateBlit SDL_ConvertSurfaceFormat SDL_RLESurface SDL_UnRLESurface
    eglGetProcAddress Emscripten_RegisterEventHandlers Emscripten_UnregisterEventHandlers
    Emscripten_InitMouse SDL_InitSubSystem SDL_QuitSubSystem SDL_WasInit SDL_HasWindows SDL_PushEvent
    SDL_IsGameController SDL_GameControllerInitMappings SDL_GameControllerQuitMappings
    SDL_GameControllerHandleDelayedGuideButton SDL_InitSteamVirtualGamepadInfo
    SDL_UpdateSteamVirtualGamepadInfo SDL_QuitSteamVirtualGamepadInfo SDL_LoadVIDPIDList
    SDL_FreeVIDPIDList SDL_CreateJoystickName)
  target_link_options(engine PRIVATE -Wl,--wrap=${symbol})
endforeach()

# scripts/lib/licences.js gathers these into the site's notices.
file(WRITE ${CMAKE_BINARY_DIR}/notices.txt
  "Dear ImGui\t${IMGUI_SOURCE}/LICENSE.txt\n"
  "cJSON\t${cjson_SOURCE_DIR}/LICENSE\n"
  "SDL\t${EMSCRIPTEN_SYSROOT}/include/SDL2/SDL.h\n"
  "Emscripten\t${EMSCRIPTEN_ROOT_PATH}/LICENSE\n"
  "musl\t${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT\n")
