FetchContent_MakeAvailable(googletest)

# Makes the tests of the server's sockets. They start the real program.
function(cellcade_server_tests)
  file(GLOB sources CONFIGURE_DEPENDS server/sockets/*.cpp)
  add_executable(server_tests ${sources})
  target_include_directories(server_tests PRIVATE .)
  target_compile_definitions(server_tests PRIVATE SERVER_PROGRAM="$<TARGET_FILE:cellcade-server>")
  target_link_libraries(server_tests PRIVATE cellcade_server cellcade_warnings GTest::gtest_main)
  target_precompile_headers(server_tests PRIVATE <gtest/gtest.h> <algorithm> <filesystem> <thread>)
  add_dependencies(server_tests cellcade-server)
  add_test(NAME server COMMAND server_tests --gtest_brief=1)
endfunction()

if(CELLCADE_TSAN)
  cellcade_server_tests()
  return()
endif()

if(CELLCADE_CAN_FUZZ)
  # Coverage matters only in what is fuzzed.
  add_compile_options(-fno-sanitize=fuzzer-no-link)
endif()

cellcade_add_game(${CMAKE_CURRENT_SOURCE_DIR}/examples/catch)
cellcade_add_game(${CMAKE_CURRENT_SOURCE_DIR}/examples/lights)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" GENERATED_FOLDER="${GENERATED}")
target_link_libraries(test_support PUBLIC
  cellcade_games cellcade_game_catch cellcade_game_lights cellcade_run cellcade_warnings GTest::gtest)
target_precompile_headers(test_support PRIVATE <gtest/gtest.h> <algorithm> <span>)

# cellcade_tests(FOLDER [LIBRARY...]): the folder's files as the program NAME_tests.
function(cellcade_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} test_support GTest::gtest_main)
  target_precompile_headers(${name}_tests REUSE_FROM test_support)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

if(CELLCADE_CAN_FUZZ)
  add_executable(fuzzer fuzz/fuzzer.cpp app/page.cpp)
  target_link_libraries(fuzzer PRIVATE cellcade_app cellcade_rooms test_support)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

  add_executable(server_fuzzer server/fuzz/fuzzer.cpp)
  target_link_libraries(server_fuzzer PRIVATE cellcade_rooms cellcade_warnings)
  target_link_options(server_fuzzer PRIVATE -fsanitize=fuzzer)
endif()

cellcade_tests(unit cellcade_cli)
cellcade_tests(contract)
cellcade_tests(goals)
cellcade_tests(net cellcade_net cellcade_rooms)
cellcade_tests(app cellcade_app cellcade_rooms)
cellcade_tests(server/rooms cellcade_rooms)
if(TARGET cellcade-server)
  cellcade_server_tests()
endif()
file(GLOB games RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS games/*)
foreach(folder IN LISTS games)
  cmake_path(GET folder FILENAME name)
  if(TARGET cellcade_game_${name})
    cellcade_tests(${folder})
  endif()
endforeach()
