# shellcheck shell=bash
# Finds or installs the programs that only the checks need. Each want_ function fails, after a line
# that says what is skipped, if its program cannot be had.

# From version 22, clang-tidy leaves out system headers, which is most of the work of older ones.
CLANG_VERSION=22
# Formatting differs a little between versions, so the pinned one comes first.
CLANG_VERSIONS=("$CLANG_VERSION" 21 20)
OLDEST_CLANG=20
ACTIONLINT_VERSION=1.7.12

# want CHECK COMMAND [DEBIAN_PACKAGE]
want() {
  have "$2" || try_to_install "${3:-$2}" || {
    skip "$1" "$2 is missing"
    return 1
  }
}

# clang_tool NAME: prints the path of one that is new enough.
clang_tool() {
  local pinned=$TOOLS/clang-$CLANG_VERSION/bin/$1 name
  for name in "$pinned" "$pinned-$CLANG_VERSION" "${CLANG_VERSIONS[@]/#/$1-}" "$1"; do
    if have "$name" && at_least "$(version_of "$name")" "$OLDEST_CLANG"; then
      command -v "$name"
      return
    fi
  done
  return 1
}

install_clang() {
  local version
  [ -z "${CLANG_TRIED:-}" ] || return 0
  CLANG_TRIED=1
  if have micromamba; then
    conda_prefix "clang-$CLANG_VERSION" "clang-tools=$CLANG_VERSION" "clang-$CLANG_VERSION" \
      "compiler-rt=$CLANG_VERSION" && return
  fi
  { clang_tool clang && clang_tool clang-format && clang_tool clang-tidy; } >/dev/null && return
  # Only packages that are named for their version, since plain "clang" may be too old.
  for version in "${CLANG_VERSIONS[@]}"; do
    try_to_install {clang,clang-format,clang-tidy}-"$version" "libclang-rt-$version-dev" && return
  done
  return 0
}

# want_clang_tool NAME
want_clang_tool() {
  install_clang
  clang_tool "$1" >/dev/null && return
  skip "$1" "version $OLDEST_CLANG or later is missing (with micromamba, it is fetched)"
  return 1
}

# Sets ACTIONLINT to the pinned version, or failing that to the one on PATH.
want_actionlint() {
  local prefix=actionlint-$ACTIONLINT_VERSION
  ACTIONLINT=$TOOLS/$prefix/bin/actionlint
  have micromamba && conda_prefix "$prefix" "actionlint=$ACTIONLINT_VERSION" && return
  # shellcheck disable=SC2034 # read by run_quick_linters
  ACTIONLINT=$(command -v actionlint) && return
  skip "the check of the workflows" "actionlint is missing (with micromamba, it is fetched)"
  return 1
}

# found chromium|firefox|nginx|brotli|postgres: whether the tests would find it.
found() { node scripts/lib/found.js "$1"; }

# want_chromium CHECK
want_chromium() {
  found chromium || try_to_install chromium || {
    skip "$1" "neither Chromium nor Chrome was found (set CHROMIUM to its path)"
    return 1
  }
}

# want_postgres CHECK
want_postgres() {
  found postgres || try_to_install postgresql || {
    skip "$1" "PostgreSQL is missing"
    return 1
  }
}

# with_postgres COMMAND...: gives the command a PostgreSQL of its own, if that is installed.
with_postgres() { node tests/server/with-postgres.js "$@"; }

# want_plain_nginx CHECK
want_plain_nginx() {
  # Debian leaves this folder off the PATH of ordinary users.
  have nginx || PATH=$PATH:${SBIN:-/usr/sbin}
  found nginx || try_to_install nginx || {
    skip "$1" "nginx is missing"
    return 1
  }
}

want_nginx() {
  want_plain_nginx "the test behind nginx" || return 1
  found brotli || { try_to_install libnginx-mod-http-brotli-static && found brotli; } || {
    skip "the test behind nginx" "its Brotli module is missing"
    return 1
  }
}

# Sets ENGINES to the browsers that tests/engines can drive here.
want_engines() {
  local check="the main path in other browsers"
  ENGINES=()
  want "$check" xvfb-run xvfb && want "$check" xauth || return 1
  if found firefox || want "the main path in Firefox" firefox-esr; then ENGINES+=(Firefox); fi
  if want "the main path in WebKit" WebKitWebDriver webkit2gtk-driver; then ENGINES+=(WebKit); fi
}
