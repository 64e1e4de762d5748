# Links the engine as engine.js and engine.wasm, which scripts/lib/site.js turns into the site.

target_compile_options(cellcade_platform PUBLIC -sUSE_SDL=2)
target_link_options(engine PRIVATE
  -sUSE_SDL=2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sTEXTDECODER=2
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sJS_MATH -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=1MB
  -Wno-version-check)

if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  cellcade_find_closure(closure_runs ${EMSCRIPTEN_ROOT_PATH})
  target_link_options(engine PRIVATE --closure=$<BOOL:${closure_runs}>)
endif()

# Each __wrap_NAME in these takes the place of NAME.
file(GLOB stubs CONFIGURE_DEPENDS src/platform/stubs/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stubs})
foreach(file IN LISTS stubs)
  file(READ ${file} text)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" symbols "${text}")
  list(TRANSFORM symbols REPLACE "^__wrap_" "-Wl,--wrap=")
  target_link_options(engine PRIVATE ${symbols})
endforeach()

# scripts/lib/licences.js gathers these into the site's notices.
cellcade_find_emscripten_licence(emscripten_licence ${EMSCRIPTEN_ROOT_PATH})
file(WRITE ${CMAKE_BINARY_DIR}/notices.txt
  "Dear ImGui\t${IMGUI_SOURCE}/LICENSE.txt\n"
  "cJSON\t${cjson_SOURCE_DIR}/LICENSE\n"
  "SDL\t${EMSCRIPTEN_SYSROOT}/include/SDL2/SDL.h\n"
  "Emscripten\t${emscripten_licence}\n"
  "musl\t${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT\n")
