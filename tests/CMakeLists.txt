FetchContent_MakeAvailable(googletest)

# Makes the tests of the server's sockets, which start the real program, and of its leaderboards.
function(cellcade_server_tests)
  add_library(server_support STATIC server/sockets/client.cpp server/sockets/program.cpp)
  target_compile_definitions(server_support PUBLIC
    SERVER_PROGRAM="$<TARGET_FILE:cellcade-server>" TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(server_support PUBLIC cellcade_commands ranked_runs cellcade_warnings GTest::gtest)
  target_precompile_headers(server_support PRIVATE <gtest/gtest.h> <algorithm> <filesystem> <future>)

  file(GLOB server_sources CONFIGURE_DEPENDS server/sockets/*_test.cpp)
  file(GLOB leaderboards_sources CONFIGURE_DEPENDS server/leaderboards/*.cpp)
  foreach(name IN ITEMS server leaderboards)
    add_executable(${name}_tests ${${name}_sources})
    target_link_libraries(${name}_tests PRIVATE server_support GTest::gtest_main)
    target_precompile_headers(${name}_tests REUSE_FROM server_support)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/server/tsan.supp'")
  endforeach()
  add_dependencies(server_tests cellcade-server)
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
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/page.h)
    target_precompile_headers(${name}_tests PRIVATE ${folder}/page.h)
  else()
    target_precompile_headers(${name}_tests REUSE_FROM test_support)
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

if(CELLCADE_CAN_FUZZ)
  add_executable(fuzzer fuzz/fuzzer.cpp app/page.cpp)
  target_link_libraries(fuzzer PRIVATE cellcade_app cellcade_rooms test_support)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

  add_executable(server_fuzzer server/fuzz/fuzzer.cpp)
  target_link_libraries(server_fuzzer PRIVATE cellcade_rooms cellcade_warnings)
  target_link_options(server_fuzzer PRIVATE -fsanitize=fuzzer)

  if(TARGET cellcade-server)
    add_executable(requests_fuzzer server/fuzz/requests.cpp)
    target_link_libraries(requests_fuzzer PRIVATE cellcade_leaderboards cellcade_games cellcade_warnings)
    target_link_options(requests_fuzzer PRIVATE -fsanitize=fuzzer)
    # It makes the first inputs.
    add_dependencies(requests_fuzzer ranked-runs)
  endif()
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
