# shellcheck shell=bash
# Finds or installs the compilers and the third-party sources. There are two routes:
#   upstream   emsdk, the SDL2 port and FetchContent download from the projects' own sites
#   packages   conda-forge supplies Emscripten and Debian's source packages supply the libraries
# CELLCADE_ROUTE forces one; otherwise upstream is taken when it answers.

EMSCRIPTEN_VERSION=4.0.9
# The conda-forge Emscripten pins a Binaryen that lacks options which optimised links use.
BINARYEN_VERSION=121
OLDEST_BOOST=1.81
# What the server needs besides Boost. Each has a header, Debian's package and conda-forge's.
SERVER_LIBRARIES=(
  sqlite3.h:libsqlite3-dev:libsqlite
  libpq-fe.h:libpq-dev:libpq
  openssl/sha.h:libssl-dev:openssl
  utf8proc.h:libutf8proc-dev:libutf8proc
)
CMAKE_SOURCES=()

ensure_build_tools() {
  need git
  need cmake
  need ninja ninja-build
  need python3
  have "${CXX:-c++}" || install_package "A C++20 compiler" g++
  at_least "$(version_of cmake)" 3.24 || die "CMake 3.24 or later is needed."
  choose_route
}

choose_route() {
  ROUTE=${CELLCADE_ROUTE:-$(cat "$TOOLS/route" 2>/dev/null || true)}
  if [ -z "$ROUTE" ]; then
    ROUTE=packages
    if GIT_TERMINAL_PROMPT=0 git -c http.lowSpeedLimit=1 -c http.lowSpeedTime=10 \
      ls-remote https://github.com/ocornut/imgui.git HEAD >/dev/null 2>&1; then
      ROUTE=upstream
    fi
  fi
  case $ROUTE in
    upstream) ;;
    packages) ensure_debian_sources ;;
    *) die "CELLCADE_ROUTE must be upstream or packages, not '$ROUTE'." ;;
  esac
  # Remembered only once it has worked, so that later builds need no network.
  [ -n "${CELLCADE_ROUTE:-}" ] || echo "$ROUTE" >"$TOOLS/route"
}

ensure_node_modules() {
  if ! have node || ! have npm || ! at_least "$(version_of node)" 20; then
    die "Node.js 20 or later is needed, with npm."
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    step "Installing npm packages"
    quietly npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# conda_prefix NAME SPEC...: installs the packages into $TOOLS/NAME, once.
conda_prefix() {
  local prefix=$TOOLS/$1
  shift
  [ -e "$prefix/.complete" ] && return
  step "Installing $*"
  rm -rf "$prefix"
  quietly micromamba create -y -r "$TOOLS/mamba" -p "$prefix" -c conda-forge "$@" || return
  touch "$prefix/.complete"
}

# boost_in FOLDER: prints the version of the Boost whose headers are there.
boost_in() {
  sed -n 's/^#define BOOST_LIB_VERSION "\([0-9]*\)_\([0-9]*\).*/\1.\2/p' "$1/boost/version.hpp" 2>/dev/null
}

# Sets BOOST if a Boost that is new enough is installed. Sets OLD_BOOST if one is too old.
look_for_boost() {
  local folder folders version
  IFS=: read -ra folders <<<"${INCLUDE_FOLDERS:-/usr/local/include:/opt/homebrew/include:/usr/include}"
  for folder in "${folders[@]}" "$TOOLS/boost/include"; do
    version=$(boost_in "$folder") || continue
    at_least "$version" "$OLDEST_BOOST" && BOOST=$folder && return
    OLD_BOOST=1
  done
  return 1
}

# Sets BOOST to the folder of Boost's headers, which only the server needs. Fails if they cannot be
# found or installed.
find_boost() {
  local version
  export BOOST=
  look_for_boost && return
  [ -z "${BOOST_TRIED:-}" ] || return 1
  BOOST_TRIED=1
  # apt would remove an older Boost to make way, and something else may need that one.
  if [ -z "${OLD_BOOST:-}" ]; then
    for version in 1.81 1.83 1.88; do
      try_to_install "libboost$version-dev" && look_for_boost && return
    done
  fi
  have micromamba && conda_prefix boost "libboost-headers>=$OLDEST_BOOST" && look_for_boost
}

# Sets LACKING to the Debian packages of the server's libraries that are missing, and PREFIXES to
# the places where CMake would not look for the others by itself.
look_for_server_libraries() {
  local library header package folder folders usual=/usr/local/include:/usr/include
  ! have brew || usual+=:$(brew --prefix)/include:$(brew --prefix libpq)/include:$(brew --prefix sqlite)/include
  IFS=: read -ra folders <<<"${INCLUDE_FOLDERS:-$usual}"
  export LACKING='' PREFIXES=''
  for library in "${SERVER_LIBRARIES[@]}"; do
    IFS=: read -r header package _ <<<"$library"
    for folder in "$TOOLS/server-libraries/include" "${folders[@]}"; do
      [ -e "$folder/$header" ] || [ -e "$folder/postgresql/$header" ] || continue
      [[ $folder =~ ^/usr(/local)?/include$ || $PREFIXES == *"${folder%/*};"* ]] || PREFIXES+="${folder%/*};"
      continue 2
    done
    LACKING+=${LACKING:+ }$package
  done
  [ -z "$LACKING" ]
}

# Fails if the server's libraries cannot be found or installed.
find_server_libraries() {
  look_for_server_libraries && return
  [ -z "${LIBRARIES_TRIED:-}" ] || return 1
  LIBRARIES_TRIED=1
  # shellcheck disable=SC2086 # LACKING is a list
  try_to_install $LACKING && look_for_server_libraries && return
  have micromamba && conda_prefix server-libraries "${SERVER_LIBRARIES[@]##*:}" && look_for_server_libraries
}

can_build_server() { find_boost && find_server_libraries; }

ensure_emscripten() {
  if have emcc && at_least "$(version_of emcc)" 4.0; then
    return
  elif [ "$ROUTE" = upstream ]; then
    use_emsdk
  elif have micromamba; then
    use_conda_emscripten
  else
    die "Emscripten 4 is missing and github.com does not answer. Install emcc 4 or micromamba."
  fi
}

use_emsdk() {
  local emsdk=$TOOLS/emsdk-$EMSCRIPTEN_VERSION
  if [ ! -e "$emsdk/.complete" ]; then
    step "Installing emsdk $EMSCRIPTEN_VERSION"
    rm -rf "$emsdk"
    git clone -q --depth 1 -b "$EMSCRIPTEN_VERSION" \
      https://github.com/emscripten-core/emsdk.git "$emsdk"
    "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    quietly "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
    touch "$emsdk/.complete"
  fi
  export EM_CONFIG=$emsdk/.emscripten PATH=$emsdk/upstream/emscripten:$PATH
}

use_conda_emscripten() {
  local prefix=$TOOLS/emscripten-$EMSCRIPTEN_VERSION
  conda_prefix "emscripten-$EMSCRIPTEN_VERSION" "emscripten=$EMSCRIPTEN_VERSION"
  conda_prefix "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION"
  export EM_CONFIG=$prefix/cellcade.config EM_CACHE=$prefix/cellcade-cache
  cat >"$EM_CONFIG" <<CONFIG
LLVM_ROOT = '$prefix/bin'
BINARYEN_ROOT = '$TOOLS/binaryen-$BINARYEN_VERSION'
NODE_JS = '$(command -v node)'
CONFIG
  export PATH=$prefix/lib/emscripten-$EMSCRIPTEN_VERSION:$PATH
}

ensure_debian_sources() {
  debian_source libsdl2 trixie
  debian_source imgui forky
  debian_source cjson trixie
  export EMCC_LOCAL_PORTS=sdl2=$TOOLS/sources/libsdl2
  # shellcheck disable=SC2034 # read by the scripts that configure CMake
  CMAKE_SOURCES=(
    "-DFETCHCONTENT_SOURCE_DIR_IMGUI=$TOOLS/sources/imgui"
    "-DFETCHCONTENT_SOURCE_DIR_CJSON=$TOOLS/sources/cjson"
  )
}

# debian_source PACKAGE SUITE: unpacks the upstream archive into $TOOLS/sources/PACKAGE. apt gets a
# private configuration, so this needs no root and leaves the system's own alone.
debian_source() {
  local target=$TOOLS/sources/$1 apt=$TOOLS/apt/$2 mirror
  [ -d "$target" ] && return
  have apt-get || die "github.com does not answer and there is no apt to fetch $1 from."
  step "Fetching the source of $1"
  mirror=$(debian_mirror)
  [ -n "$mirror" ] || die "github.com does not answer and apt knows no Debian mirror to fetch $1 from."
  rm -rf "$apt/work"
  mkdir -p "$apt"/{lists/partial,cache,none,work/tree} "$TOOLS/sources"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" \
    >"$apt/sources.list"
  local options=(-o "Dir::Etc::sourcelist=$apt/sources.list" -o "Dir::Etc::sourceparts=$apt/none"
    -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache")
  quietly apt-get "${options[@]}" update
  (cd "$apt/work" && quietly apt-get "${options[@]}" source --download-only "$1")
  tar -xf "$apt/work/$1"_*.orig.tar.?z -C "$apt/work/tree" --strip-components 1
  # The SDL2 port copies its folder and fails on a dangling link.
  find "$apt/work/tree" -xtype l -delete
  mv "$apt/work/tree" "$target"
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands the field
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/?$' | sed -n 1p
}
