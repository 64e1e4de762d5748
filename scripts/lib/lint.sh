# shellcheck shell=bash
# The linters and the type checker.

# check_includes FOLDER ALLOWED: prints each of the folder's includes that starts with neither its
# own name nor one of the allowed ones, which have | between them. Fails if there is any.
check_includes() {
  ! grep -rnE '^#include "' "src/$1" | grep -vE "#include \"($1|$2)[/.]"
}

# forbid_include PATTERN FOLDER...: prints the includes that match, and fails if there is any.
forbid_include() {
  ! grep -rnE "^#include [<\"]($1)" "${@:2}"
}

# Each folder of src/ and of src/app includes only itself and what is listed for it here.
check_layers() {
  local rule folder failed=0 below="core|game|run|present|net"
  local rules=(
    "core:core" "game:core" "games:core|game" "run:core|game" "present:core|game"
    "app:$below" "platform:$below|games|app" "cli:core|game|games|run"
    "net:core|game|run" "server:core|game|games|run|net"
    "app/host:$below"
    "app/data:$below|app/host"
    "app/ui:$below|app/host|app/typeface"
    "app/play:$below|app/(host|data)"
    "app/input:$below|app/(host|data|ui|play)"
    "app/screens:$below|app/(host|data|ui|play|input)"
  )
  for rule in "${rules[@]}"; do check_includes "${rule%%:*}" "${rule#*:}" || failed=1; done
  for folder in src/app/*/; do
    [[ " ${rules[*]}" == *" app/$(basename "$folder"):"* ]] || die "$folder has no rule in scripts/lib/lint.sh."
  done
  forbid_include 'imgui' src/{core,game,games,run,present,net,cli,server} src/app/{host,data,play,input,screens} || failed=1
  forbid_include 'SDL|GLES|emscripten' src/{core,game,games,run,present,net,cli,server,app} || failed=1
  forbid_include 'app/host/bridge' src/app/{data,ui,play,input,screens} || failed=1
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
  can_build_server || true
  step "Running clang-tidy on what has changed"
  CLANG_TIDY=$(clang_tool clang-tidy) EM_SYSROOT=$(em-config CACHE)/sysroot \
    node scripts/lib/tidy.js "$@"
}
