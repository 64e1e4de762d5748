# Third-party sources, fetched at pinned tags. FETCHCONTENT_SOURCE_DIR_<NAME> supplies a local copy.

include(FetchContent)

# SOURCE_SUBDIR names no folder, so cJSON's own build, which sets global options, stays out.
FetchContent_Declare(cjson GIT_REPOSITORY https://github.com/DaveGamble/cJSON.git
  GIT_TAG v1.7.18 GIT_SHALLOW ON SOURCE_SUBDIR none)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git
  GIT_TAG v${IMGUI_VERSION} GIT_SHALLOW ON)
FetchContent_Declare(googletest GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG v1.15.2 GIT_SHALLOW ON FIND_PACKAGE_ARGS NAMES GTest)

FetchContent_MakeAvailable(cjson)
add_library(cjson STATIC ${cjson_SOURCE_DIR}/cJSON.c)
target_include_directories(cjson SYSTEM PUBLIC ${cjson_SOURCE_DIR})
target_compile_definitions(cjson PUBLIC CJSON_NESTING_LIMIT=16 CJSON_HIDE_SYMBOLS)

function(cellcade_add_imgui)
  FetchContent_MakeAvailable(imgui)
  cellcade_check_imgui(${imgui_SOURCE_DIR})
  set(IMGUI_SOURCE ${imgui_SOURCE_DIR} PARENT_SCOPE)
  set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
  list(TRANSFORM sources PREPEND ${imgui_SOURCE_DIR}/)
  add_library(imgui STATIC ${sources})
  if(CELLCADE_CAN_FUZZ)
    target_compile_options(imgui PRIVATE -fno-sanitize=fuzzer-no-link)
  endif()
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
  target_compile_definitions(imgui PUBLIC
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
    IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEFAULT_FONT
    IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_SSE
    # WebGL has no base vertex, so 16-bit indices would overflow a long draw list.
    ImDrawIdx=unsigned)
endfunction()
