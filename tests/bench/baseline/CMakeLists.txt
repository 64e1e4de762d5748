# The yardstick for scripts/bench: plain -O2, and none of the site's own flags.
cmake_minimum_required(VERSION 3.24)
project(baseline LANGUAGES C CXX)

include(../../../cmake/dependencies.cmake)
FetchContent_MakeAvailable(imgui)

set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
  backends/imgui_impl_sdl2.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM sources PREPEND ${imgui_SOURCE_DIR}/)
add_executable(baseline main.cpp ${sources})
target_include_directories(baseline PRIVATE ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
target_compile_options(baseline PRIVATE -O2 -sUSE_SDL=2)
target_link_options(baseline PRIVATE -O2 -sUSE_SDL=2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -Wno-version-check)
configure_file(index.html index.html COPYONLY)
