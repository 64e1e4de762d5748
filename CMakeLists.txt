cmake_minimum_required(VERSION 3.24)
project(cellcade LANGUAGES C CXX)

option(CELLCADE_TESTS "Build the native tests, under ASan and UBSan" OFF)
option(CELLCADE_TSAN "Build only the server and its tests, under TSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(GENERATED ${CMAKE_BINARY_DIR}/generated)

include(cmake/checks.cmake)
include(cmake/flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/games.cmake)

# The catalog, in the order of the home screen.
cellcade_offer_games(blocks snake bricks tag mines merge flap five)

# Parsing the standard library is most of each file's compile time, so these are precompiled.
set(CELLCADE_COMMON_HEADERS <algorithm> <array> <memory> <optional> <span> <string> <vector>)

# cellcade_layer(NAME [LIBRARY...]): everything under src/NAME as the library cellcade_NAME.
# For a folder such as server/rooms, the library has the last part of the name.
function(cellcade_layer folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(cellcade_${name} STATIC ${sources})
  target_include_directories(cellcade_${name} PUBLIC src ${GENERATED})
  target_link_libraries(cellcade_${name} PUBLIC ${ARGN} PRIVATE cellcade_warnings)
  target_precompile_headers(cellcade_${name} PRIVATE ${CELLCADE_COMMON_HEADERS})
endfunction()

cellcade_layer(core)
cellcade_layer(game cellcade_core)
cellcade_catalog(cellcade_games ${CELLCADE_GAMES})
cellcade_layer(run cellcade_game cjson)
# Clang warns of libstdc++ 12's own stable_sort.
target_compile_options(cellcade_run PRIVATE -Wno-deprecated-declarations)
cellcade_layer(net cellcade_run)

if(EMSCRIPTEN OR CELLCADE_TESTS)
  cellcade_add_imgui()
  include(cmake/generated.cmake)
  cellcade_layer(present cellcade_game)
  cellcade_layer(app cellcade_net cellcade_present imgui)
  add_dependencies(cellcade_app cellcade_generated)
  # Most of the app includes this header. clang-tidy does without it, and so finds a missing include.
  target_precompile_headers(cellcade_app PRIVATE src/app/screens/context.h)
endif()

if(EMSCRIPTEN)
  cellcade_layer(platform cellcade_app)
  include(cmake/web.cmake)
  include(cmake/node.cmake)
else()
  cellcade_layer(server/rooms cellcade_net)

  find_package(Iconv REQUIRED)
  cellcade_layer(cli cellcade_run Iconv::Iconv)
  add_executable(cellcade src/cli/main.cpp)
  target_link_libraries(cellcade PRIVATE cellcade_cli cellcade_games cellcade_warnings)

  include(GNUInstallDirs)
  install(TARGETS cellcade)
  # scripts/build writes dist/.
  install(DIRECTORY dist/ DESTINATION ${CMAKE_INSTALL_DATADIR}/cellcade PATTERN settings.txt EXCLUDE)
  # An update leaves the owner's settings as they are.
  install(CODE "
    cmake_path(APPEND CMAKE_INSTALL_PREFIX [[${CMAKE_INSTALL_DATADIR}]] cellcade OUTPUT_VARIABLE site)
    if(NOT EXISTS \"\$ENV{DESTDIR}\${site}/settings.txt\")
      file(INSTALL [[${PROJECT_SOURCE_DIR}/dist/settings.txt]] DESTINATION \"\${site}\")
    endif()")

  find_package(Threads REQUIRED)
  include(cmake/server.cmake)

  file(GLOB bench_sources CONFIGURE_DEPENDS tests/bench/*.cpp)
  add_executable(cellcade-bench EXCLUDE_FROM_ALL ${bench_sources})
  target_link_libraries(cellcade-bench PRIVATE cellcade_run cellcade_games cellcade_warnings Threads::Threads)
endif()

if(CELLCADE_TSAN)
  # Nothing is built but the tests and what they need.
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(CELLCADE_TESTS OR CELLCADE_CAN_RUN_TSAN)
  enable_testing()
  add_subdirectory(tests)
endif()
