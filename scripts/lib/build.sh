# shellcheck shell=bash
# The CMake builds. Each has a folder under build/ and does nothing when it is up to date.

# cmake_build NAME COMMAND...: configures build/NAME with the command, then builds it. SOURCE names
# another folder than the top one, and ONLY_TARGET names the only thing to build.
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
  cmake --build "$folder" -j "$JOBS" ${ONLY_TARGET:+--target "$ONLY_TARGET"} -- -k 0
}

# Sets GAMES to the CMake option for the environment variable CELLCADE_GAMES, if that is set. Its
# entries have semicolons between them, or else spaces.
choose_games() {
  local list=${CELLCADE_GAMES:-}
  [[ $list == *\;* ]] || list=${list// /;}
  GAMES=(${list:+"-DCELLCADE_GAMES=$list"})
}

# cmake_native NAME OPTION...: a build for this machine, which has the server if its libraries can be
# had. What is lacking is named only so that the folder is configured again once that has come.
cmake_native() {
  can_build_server || true
  cmake_build "$1" cmake "${@:2}" ${BOOST:+"-DCELLCADE_BOOST=$BOOST"} \
    ${PREFIXES:+"-DCELLCADE_PREFIXES=$PREFIXES"} ${LACKING:+"-DCELLCADE_LACKING=$LACKING"}
}

# build_native WHAT
build_native() {
  step "Building $1"
  choose_games
  cmake_native native -DCMAKE_BUILD_TYPE=Release ${GAMES[@]+"${GAMES[@]}"}
}

build_programs() { build_native "the command line and the server"; }

# Fails, without ending the script, if the server cannot be built.
build_server() { can_build_server && (ONLY_TARGET=cellcade-server build_native "the server"); }

# build_sanitized NAME OPTION...: with a recent clang if there is one, because the fuzzers share the
# tests' libraries.
build_sanitized() {
  local clang compilers=()
  install_clang
  if clang=$(clang_tool clang); then
    compilers=("-DCMAKE_C_COMPILER=$clang" "-DCMAKE_CXX_COMPILER=$clang;--driver-mode=g++")
  fi
  # Upstream, CMake fetches GoogleTest if it is missing.
  [ "$ROUTE" = upstream ] || [ -d /usr/include/gtest ] || install_package GoogleTest libgtest-dev
  cmake_native "$@" ${compilers[@]+"${compilers[@]}"}
}

build_tests() {
  ensure_node_modules
  step "Building the native tests (ASan and UBSan)"
  build_sanitized tests -DCELLCADE_TESTS=ON
}

# TSan cannot share a program with ASan, so the server's tests have a second, small build.
build_thread_tests() {
  step "Building the server's tests (TSan)"
  build_sanitized tsan -DCELLCADE_TSAN=ON
}

# want_server CHECK: fails, after a line that says so, if the server cannot be built.
want_server() {
  if ! find_boost; then
    skip "$1" "Boost $OLDEST_BOOST or later is missing"
  elif ! find_server_libraries; then
    skip "$1" "the server's libraries are missing (on Debian: $LACKING)"
  else
    return 0
  fi
  return 1
}

# Fails, after a line that says so, if build_thread_tests could not make them.
want_thread_tests() {
  [ -x build/tsan/tests/server_tests ] && return
  skip "the server's tests under TSan" "TSan does not run here"
  return 1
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

# Writes build/cellcade.tgz. It follows build_site, whose compiled games it links once more.
build_package() {
  step "Building the npm package"
  cmake --build "$ENGINE" -j "$JOBS" --target program
  node scripts/lib/npm.js "$ENGINE" build/cellcade.tgz
}

# Writes build/release-7553ca0/dist from the git history, once.
build_first_release() {
  local release=build/release-7553ca0
  [ ! -e "$release/dist/index.html" ] || return 0
  step "Building the first release"
  mkdir -p "$release"
  git archive 7553ca0 | tar -x -C "$release" || die "the first release is not in this clone's history."
  "$release/scripts/build"
}
