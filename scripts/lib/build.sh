# shellcheck shell=bash
# The CMake builds. Each has a folder under build/ and does nothing when it is up to date.

# cmake_build NAME COMMAND...: configures build/NAME with the command, then builds it. SOURCE names
# another folder than the top one.
cmake_build() {
  local folder=build/$1 wanted
  shift
  local command=("$@" -S "${SOURCE:-.}" -B "$folder" -G Ninja --no-warn-unused-cli ${CMAKE_SOURCES[@]+"${CMAKE_SOURCES[@]}"})
  wanted="$ROOT $TOOLS ${command[*]}"
  if [ "$(cat "$folder/.configured" 2>/dev/null)" != "$wanted" ]; then
    quietly "${command[@]}" --fresh
    echo "$wanted" >"$folder/.configured"
  fi
  cmake --build "$folder" -j "$JOBS" -- -k 0
}

build_command_line() {
  step "Building the command line"
  cmake_build native cmake -DCMAKE_BUILD_TYPE=Release
}

# With clang, because the fuzzer shares the tests' libraries.
build_tests() {
  ensure_node_modules
  ensure_clang_tools
  # Upstream, CMake fetches GoogleTest if it is missing.
  [ "$ROUTE" = upstream ] || [ -d /usr/include/gtest ] || install_package GoogleTest libgtest-dev
  step "Building the native tests (ASan and UBSan)"
  cmake_build tests cmake -DCELLCADE_TESTS=ON "-DCMAKE_C_COMPILER=$CLANG" \
    "-DCMAKE_CXX_COMPILER=$CLANG;--driver-mode=g++"
}

# build_site MinSizeRel|Debug
build_site() {
  local type=$1 folder=web
  [ "$type" = MinSizeRel ] || folder=web-debug
  ensure_node_modules
  ensure_emscripten
  step "Building the engine (the first time, SDL and the system libraries add a few minutes)"
  cmake_build "$folder" emcmake cmake "-DCMAKE_BUILD_TYPE=$type"
  step "Writing dist/"
  node scripts/lib/site.js "build/$folder" dist
}
