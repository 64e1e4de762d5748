# cellcade-server and its benchmark. They need Boost's headers, and are left out without them.

set(OLDEST_BOOST 108100)
# The scripts set this when they have found or fetched the headers.
find_path(CELLCADE_BOOST boost/beast.hpp DOC "The folder that holds Boost's headers")
if(EXISTS ${CELLCADE_BOOST}/boost/version.hpp)
  file(STRINGS ${CELLCADE_BOOST}/boost/version.hpp line REGEX "^#define BOOST_VERSION ")
  string(REGEX MATCH "[0-9]+" boost_version "${line}")
endif()
if(NOT boost_version GREATER_EQUAL OLDEST_BOOST)
  message("note: Boost 1.81 or later was not found, so cellcade-server is left out.")
  return()
endif()

add_library(beast INTERFACE)
target_include_directories(beast SYSTEM INTERFACE ${CELLCADE_BOOST})
target_link_libraries(beast INTERFACE Threads::Threads)

file(GLOB sources CONFIGURE_DEPENDS src/server/*.cpp src/server/http/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
file(GLOB socket_sources CONFIGURE_DEPENDS src/server/sockets/*.cpp)
add_library(cellcade_server STATIC ${sources} ${socket_sources})
target_link_libraries(cellcade_server PUBLIC cellcade_rooms PRIVATE beast cellcade_warnings)
if(CELLCADE_CAN_FUZZ)
  # No socket is fuzzed, and Beast compiles faster without the counters.
  set_source_files_properties(${socket_sources} PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()

add_executable(cellcade-server src/server/main.cpp)
target_link_libraries(cellcade-server PRIVATE cellcade_server cellcade_warnings)
install(TARGETS cellcade-server)

file(GLOB sources CONFIGURE_DEPENDS tests/bench/server/*.cpp)
add_executable(cellcade-server-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(cellcade-server-bench PRIVATE cellcade_net cellcade_games beast cellcade_warnings)
