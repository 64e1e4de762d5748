# Links the engine as engine.js and engine.wasm, which scripts/lib/site.js turns into the site.

target_compile_options(cellcade_platform PUBLIC -sUSE_SDL=2)

# Each __wrap_NAME in this file takes the place of SDL's NAME.
set(wraps_file ${PROJECT_SOURCE_DIR}/src/platform/sdl_wraps.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${wraps_file})
file(READ ${wraps_file} text)
string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${text}")
list(TRANSFORM wrapped REPLACE "^__wrap_" "")
list(TRANSFORM wrapped PREPEND "-Wl,--wrap=" OUTPUT_VARIABLE wrap_options)

set(sdl_archive ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/libSDL2.a)
if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  set(sdl_archive ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/lto/libSDL2.a)
  cellcade_find_closure(closure_runs ${EMSCRIPTEN_ROOT_PATH})
  # Memory packing cuts the data into hundreds of segments to leave out runs of zeros. The zeros
  # compress better than the segments' headers do. Short functions compress better than long ones, so
  # even a function with one caller is inlined only if it is small.
  set(release_options
    -sBINARYEN_EXTRA_PASSES=--skip-pass=memory-packing,--one-caller-inline-max-function-size=30)
endif()

# cellcade_engine(TARGET CATALOG): the engine with the games of that catalog.
function(cellcade_engine target catalog)
  add_executable(${target} src/platform/main.cpp)
  target_link_libraries(${target} PRIVATE cellcade_platform ${catalog} cellcade_warnings)
  target_link_options(${target} PRIVATE
    -sUSE_SDL=2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sTEXTDECODER=2
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
    -sJS_MATH -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=1MB
    -Wno-version-check --closure=$<BOOL:${closure_runs}> ${wrap_options} ${release_options})
  # The linker ignores a wrap that matches nothing, so this step fails the link for it.
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=${sdl_archive} "-DWRAPPED=${wrapped}"
      -P ${PROJECT_SOURCE_DIR}/cmake/check_wraps.cmake)
endfunction()

cellcade_engine(engine cellcade_games)

# The browser tests also play the example games, in an engine that is built only for them.
cellcade_catalog(cellcade_examples tests/examples/catch tests/examples/lights)
cellcade_engine(engine-examples cellcade_examples)
set_target_properties(engine-examples cellcade_examples PROPERTIES EXCLUDE_FROM_ALL ON)

# scripts/bench runs these in Node, to time rollback and thinking in WebAssembly.
foreach(name IN ITEMS prediction thinking)
  add_executable(${name}-bench EXCLUDE_FROM_ALL tests/bench/${name}/main.cpp)
  target_link_libraries(${name}-bench PRIVATE cellcade_net cellcade_games cellcade_warnings)
  target_link_options(${name}-bench PRIVATE
    -sENVIRONMENT=node -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)
  set_target_properties(${name}-bench PROPERTIES SUFFIX .cjs)
endforeach()

# scripts/lib/game-pages.js writes a page for each of these folders.
get_target_property(game_folders cellcade_games CELLCADE_FOLDERS)
list(JOIN game_folders "\n" game_folders)
file(WRITE ${CMAKE_BINARY_DIR}/games.txt "${game_folders}\n")

# scripts/lib/licences.js gathers these into the site's notices.
cellcade_find_emscripten_licence(emscripten_licence ${EMSCRIPTEN_ROOT_PATH})
file(WRITE ${CMAKE_BINARY_DIR}/notices.txt
  "Dear ImGui\t${IMGUI_SOURCE}/LICENSE.txt\n"
  "cJSON\t${cjson_SOURCE_DIR}/LICENSE\n"
  "SDL\t${EMSCRIPTEN_SYSROOT}/include/SDL2/SDL.h\n"
  "Emscripten\t${emscripten_licence}\n"
  "musl\t${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT\n")
