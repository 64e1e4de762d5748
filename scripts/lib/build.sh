# shellcheck shell=bash
# The CMake builds. Each has a folder under build/ and does nothing when it is up to date.

# cmake_build NAME COMMAND...: configures build/NAME with the command, then builds it. SOURCE names
# another folder than the top one.
cmake_build() {
  local folder=build/$1 wanted said
  shift
  local command=("$@" -S "${SOURCE:-.}" -B "$folder" -G Ninja --no-warn-unused-cli ${CMAKE_SOURCES[@]+"${CMAKE_SOURCES[@]}"})
  wanted="$ROOT $TOOLS ${command[*]}"
  if [ "$(cat "$folder/.configured" 2>/dev/null)" != "$wanted" ]; then
    # Of all that CMake says when it succeeds, only the notes about this machine are shown.
    said=$("${command[@]}" --fresh 2>&1) || die "CMake could not configure $folder:"$'\n'"$said"
    grep '^note: ' <<<"$said" >&2 || true
    echo "$wanted" >"$folder/.configured"
  fi
  cmake --build "$folder" -j "$JOBS" -- -k 0
}

# Sets GAMES to the CMake option for the environment variable CELLCADE_GAMES, if that is set. Its
# entries have semicolons between them, or else spaces.
choose_games() {
  local list=${CELLCADE_GAMES:-}
  [[ $list == *\;* ]] || list=${list// /;}
  GAMES=(${list:+"-DCELLCADE_GAMES=$list"})
}

build_command_line() {
  step "Building the command line"
  choose_games
  cmake_build native cmake -DCMAKE_BUILD_TYPE=Release ${GAMES[@]+"${GAMES[@]}"}
}

# With a recent clang if there is one, because the fuzzer shares the tests' libraries.
build_tests() {
  local clang compilers=()
  ensure_node_modules
  install_clang
  if clang=$(clang_tool clang); then
    compilers=("-DCMAKE_C_COMPILER=$clang" "-DCMAKE_CXX_COMPILER=$clang;--driver-mode=g++")
  fi
  # Upstream, CMake fetches GoogleTest if it is missing.
  [ "$ROUTE" = upstream ] || [ -d /usr/include/gtest ] || install_package GoogleTest libgtest-dev
  step "Building the native tests (ASan and UBSan)"
  cmake_build tests cmake -DCELLCADE_TESTS=ON ${compilers[@]+"${compilers[@]}"}
}

# Fails, after a line that says so, if build_tests could not make the fuzzer.
want_fuzzer() {
  [ -x build/tests/tests/fuzzer ] && return
  skip "fuzzing" "the compiler has no libFuzzer"
  return 1
}

# build_engine MinSizeRel|Debug: sets ENGINE to the folder that it is built in.
build_engine() {
  local name=web
  [ "$1" = MinSizeRel ] || name=web-debug
  ensure_node_modules
  ensure_emscripten
  step "Building the engine (the first time, SDL and the system libraries add a few minutes)"
  choose_games
  cmake_build "$name" emcmake cmake "-DCMAKE_BUILD_TYPE=$1" ${GAMES[@]+"${GAMES[@]}"}
  ENGINE=build/$name
}

# build_site MinSizeRel|Debug
build_site() {
  build_engine "$1"
  step "Writing dist/"
  node scripts/lib/release.js "$ENGINE" dist
}
