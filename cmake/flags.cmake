# Compiler flags for each of the three builds: the site, the command line and the tests.

add_library(cellcade_warnings INTERFACE)
target_compile_options(cellcade_warnings INTERFACE -Wall -Wextra -Wshadow)

if(EMSCRIPTEN)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  # MinSizeRel is the release. Debug leaves out LTO, so it links in seconds.
  set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG")
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG")
  set(CMAKE_EXE_LINKER_FLAGS_MINSIZEREL "")
elseif(CELLCADE_TESTS)
  target_compile_options(cellcade_warnings INTERFACE -Werror)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()
