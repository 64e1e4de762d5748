# shellcheck shell=bash
# The linters and the type checker.

CLANG_VERSION=21

# Formatting differs between versions, so the pinned one is preferred to whatever is on PATH.
ensure_clang_tools() {
  local tool
  if have micromamba; then
    conda_prefix "clang-$CLANG_VERSION" "clang-tools=$CLANG_VERSION" "clang-$CLANG_VERSION" \
      "compiler-rt=$CLANG_VERSION"
  fi
  for tool in clang clang-format clang-tidy; do
    clang_tool "$tool" >/dev/null || need "$tool"
    at_least "$(version_of "$(clang_tool "$tool")")" 20 ||
      die "$tool $CLANG_VERSION is needed. Install it, or install micromamba and it will be fetched."
  done
  ensure_actionlint
  # shellcheck disable=SC2034 # read by build_tests
  CLANG=$(clang_tool clang)
  CLANG_FORMAT=$(clang_tool clang-format)
  CLANG_TIDY=$(clang_tool clang-tidy)
}

ensure_actionlint() {
  ACTIONLINT=$(command -v actionlint) && return
  have micromamba || die "actionlint is needed. Install it, or install micromamba and it will be fetched."
  conda_prefix actionlint actionlint
  ACTIONLINT=$TOOLS/actionlint/bin/actionlint
}

clang_tool() {
  local pinned=$TOOLS/clang-$CLANG_VERSION/bin/$1
  command -v "$pinned" || command -v "$pinned-$CLANG_VERSION" || command -v "$1-$CLANG_VERSION" ||
    command -v "$1"
}

# Each folder of src/ includes only itself and what is listed for it here.
check_layers() {
  local rule layer failed=0
  for rule in "core:" "game:core" "games:core|game" "run:core|game" "present:core|game" \
    "app:core|game|run|present" "platform:core|game|games|run|present|app" "cli:core|game|games|run"; do
    layer=${rule%%:*}
    if grep -rnE '^#include "' "src/$layer" | grep -vE "#include \"($layer|${rule#*:})/"; then failed=1; fi
  done
  if grep -rnE '^#include <(imgui|SDL|GLES|emscripten)' src/{core,game,games,run,present,cli}; then failed=1; fi
  if grep -rnE '^#include <(SDL|GLES|emscripten)' src/app; then failed=1; fi
  [ "$failed" = 0 ] || die "the includes above cross the layers; see docs/architecture.md."
}

sources() { find src tests bench -type f \( -name '*.cpp' -o -name '*.h' \) | sort; }

run_quick_linters() {
  step "Checking layers, formatting, scripts, types and workflows"
  check_layers
  sources | xargs "$CLANG_FORMAT" --dry-run -Werror
  need shellcheck
  grep -rlE '^(#!/usr/bin/env bash|# shellcheck shell)' scripts .ci | xargs shellcheck -x
  node_modules/.bin/biome ci --error-on-warnings .
  node_modules/.bin/tsc
  node_modules/.bin/tsc -p web/worker
  "$ACTIONLINT"
}

# run_clang_tidy --all|FILE...: needs build/web, for the generated headers and Emscripten's own.
run_clang_tidy() {
  step "Running clang-tidy on what has changed"
  CLANG_TIDY=$CLANG_TIDY EM_SYSROOT=$(em-config CACHE)/sysroot node scripts/lib/tidy.js "$@"
}
