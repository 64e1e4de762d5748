# shellcheck shell=bash
# The linters and the type checker.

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

sources() { find src tests -type f \( -name '*.cpp' -o -name '*.h' \) | sort; }

run_quick_linters() {
  step "Checking layers, formatting, translations, scripts, types and workflows"
  check_layers
  if want_clang_tool clang-format; then
    sources | xargs "$(clang_tool clang-format)" --dry-run -Werror
  fi
  if want "the check of the translations" xgettext gettext; then scripts/translations --check; fi
  if want "the check of the shell scripts" shellcheck; then
    grep -rlE '^(#!/usr/bin/env bash|# shellcheck shell)' scripts .ci | xargs shellcheck -x
  fi
  node_modules/.bin/biome ci --error-on-warnings .
  node_modules/.bin/tsc
  node_modules/.bin/tsc -p web/worker
  if want_actionlint; then "$ACTIONLINT"; fi
}

# run_clang_tidy --all|FILE...: needs build/web, for the generated headers and Emscripten's own.
run_clang_tidy() {
  want_clang_tool clang-tidy || return 0
  step "Running clang-tidy on what has changed"
  CLANG_TIDY=$(clang_tool clang-tidy) EM_SYSROOT=$(em-config CACHE)/sysroot \
    node scripts/lib/tidy.js "$@"
}
