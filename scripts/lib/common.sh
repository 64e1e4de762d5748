# shellcheck shell=bash
# Shared by every script: where things live, progress lines, and installing system packages.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Outside the checkout, so that a second clone does not fetch and compile the toolchain again.
TOOLS=${CELLCADE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cellcade}
JOBS=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
export ROOT TOOLS JOBS
mkdir -p "$TOOLS"
cd "$ROOT" || exit

step() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# at_least VERSION MINIMUM
at_least() { [ "$(printf '%s\n%s\n' "$2" "$1" | sort -V | head -n 1)" = "$2" ]; }

# version_of COMMAND: the first dotted number that it prints for --version.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# skip CHECK CAUSE: says that a check is left out. Under CI nothing may be.
skip() {
  [ -z "${CI:-}" ] || die "$1 cannot run, because $2."
  printf 'skipped: %s, because %s.\n' "$1" "$2" >&2
  SKIPPED=${SKIPPED:+$SKIPPED, }$1
}

# Fails where packages cannot be installed without asking for a password.
ready_apt() {
  have apt-get || return 1
  SUDO=
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    SUDO="sudo -n"
  fi
  # One unreachable third-party source fails the update but not the install.
  [ -n "${APT_UPDATED:-}" ] || $SUDO apt-get update >/dev/null 2>&1 || true
  APT_UPDATED=1
}

# try_to_install DEBIAN_PACKAGE...: installs all of them or, if apt does not offer each, none.
try_to_install() {
  local package
  ready_apt || return 1
  for package in "$@"; do
    # Ubuntu's name for Chromium has no version of its own, and would bring the snap.
    [[ $(LC_ALL=C apt-cache policy "$package") =~ Candidate:\ [0-9] ]] || return 1
  done
  step "Installing $*"
  # shellcheck disable=SC2086 # SUDO is a command and its option, or nothing
  quietly $SUDO env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# install_package WHAT DEBIAN_PACKAGE: installs what the build cannot do without, or says what to do.
install_package() {
  try_to_install "$2" && return
  have apt-get || die "$1 is missing. Install it and run this again."
  die "$1 is missing. Install it with: sudo apt-get install $2"
}

# need COMMAND [DEBIAN_PACKAGE]
need() { have "$1" || install_package "$1" "${2:-$1}"; }
