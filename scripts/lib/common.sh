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

# install_package WHAT DEBIAN_PACKAGE: installs it where that needs no password, or says what to do.
install_package() {
  local sudo=()
  have apt-get || die "$1 is missing. Install it and run this again."
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || die "$1 is missing. Install it with: sudo apt-get install $2"
    sudo=(sudo -n)
  fi
  step "Installing $2"
  if [ -z "${APT_UPDATED:-}" ]; then
    # One unreachable third-party source fails the update but not the install.
    quietly "${sudo[@]}" apt-get update || true
    APT_UPDATED=1
  fi
  quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "$2" ||
    die "could not install $2. Install $1 and run this again."
}

# need COMMAND [DEBIAN_PACKAGE]
need() { have "$1" || install_package "$1" "${2:-$1}"; }
