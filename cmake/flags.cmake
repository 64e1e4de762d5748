# Compiler flags for each build: the site, the tests, the tests under TSan, and the programs.

add_library(cellcade_warnings INTERFACE)
target_compile_options(cellcade_warnings INTERFACE -Wall -Wextra -Wshadow)

if(EMSCRIPTEN)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  # MinSizeRel is the release. Debug leaves out LTO, so it links in seconds.
  set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG")
  # Even at -Oz, whose threshold is 5, LLVM inlines calls that would be shorter in WebAssembly than
  # their copies are.
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG -mllvm -inline-threshold=-15")
  # The linker inlines nothing, not even a function with one caller. Binaryen knows the real sizes,
  # and does that better.
  set(never -20000)
  set(CMAKE_EXE_LINKER_FLAGS_MINSIZEREL
    "-Wl,-mllvm,-inline-threshold=${never},-mllvm,-inlinehint-threshold=${never}")
elseif(CELLCADE_TESTS)
  # Only the compiler that CI uses is known to have nothing to warn of.
  target_compile_options(cellcade_warnings INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Werror>)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer)
  check_cxx_source_compiles([[extern "C" int LLVMFuzzerTestOneInput() { return 0; }]] CELLCADE_CAN_FUZZ)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(CELLCADE_CAN_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(CELLCADE_TSAN)
  # Some kernels lay out memory in a way that TSan cannot run with.
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
  check_cxx_source_runs("int main() { return 0; }" CELLCADE_CAN_RUN_TSAN)
  unset(CMAKE_REQUIRED_FLAGS)
  add_compile_options(-g1 -fsanitize=thread)
  add_link_options(-fsanitize=thread)
else()
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()
