# shellcheck shell=bash
# Packs the server, the command line and the site for Linux machines that have no compiler.

# needed_libraries PROGRAM: prints the shared libraries that it asks for, but for glibc's own.
needed_libraries() { patchelf --print-needed "$1" | grep -vE '^(ld-linux|lib(c|m|dl|rt|pthread)\.so)'; }

# newest_symbol FAMILY FILE...: prints the version of GLIBC or GLIBCXX that the files need.
newest_symbol() { objdump -p "${@:2}" | grep -oE "$1_[0-9.]+" | cut -d _ -f 2 | sort -V | tail -n 1; }

# include_utf8proc PREFIX: each distribution has another major version of this library, so the server
# brings its own. The other libraries have the same names everywhere, and get the system's updates.
include_utf8proc() {
  local server=$1/bin/cellcade-server name path package
  read -r name _ path _ < <(ldd "$server" | grep libutf8proc) || die "$server does not use a shared utf8proc."
  package=$(dpkg-query --search "*/$name" | sed -n '1s/:.*//p') ||
    die "the archive needs utf8proc from apt, for its licence, but the server uses $path."
  install -D -m 644 "$path" "$1/lib/cellcade/$name"
  install -D -m 644 "/usr/share/doc/$package/copyright" "$1/share/doc/cellcade/utf8proc.txt"
  # shellcheck disable=SC2016 # the loader expands the name
  patchelf --set-rpath '$ORIGIN/../lib/cellcade' "$server"
}

# describe_archive PREFIX FILE_NAME
describe_archive() {
  cat <<TEXT
Cellcade's server, command line and site, for Linux on $(uname -m).

It needs glibc $(newest_symbol GLIBC "$1"/bin/* "$1"/lib/cellcade/*) or later, a libstdc++ with GLIBCXX_$(newest_symbol GLIBCXX "$1"/bin/*), and these libraries:
$(needed_libraries "$1/bin/cellcade-server" | grep -v libutf8proc | sed 's/^/  /')

On Debian or Ubuntu:  sudo apt-get install libsqlite3-0 libpq5
On Fedora:            sudo dnf install sqlite-libs libpq

To run it where it is unpacked:
  bin/cellcade-server --site share/cellcade

To install it:
  sudo tar -xf $2 -C /usr/local --strip-components 1 --no-overwrite-dir
  sudo systemctl enable --now cellcade-server@8080

The licences are in this folder, and in share/cellcade/licences.txt.
TEXT
}

# pack_server FILE: needs build/native and dist/. The archive unpacks into a folder `cellcade`.
pack_server() {
  local staging=$ROOT/build/archive
  local prefix=$staging/usr/local
  have dpkg-query || die "the server's archive can be made only on Debian or Ubuntu."
  [ -x build/native/cellcade-server ] || die "there is no archive, because the server was not built."
  need patchelf
  step "Packing the server"
  rm -rf "$staging"
  # The systemd unit names this prefix.
  DESTDIR=$staging quietly cmake --install build/native --prefix /usr/local --strip
  include_utf8proc "$prefix"
  cp LICENSE "$prefix/share/doc/cellcade/"
  describe_archive "$prefix" "$(basename "$1")" >"$prefix/share/doc/cellcade/README.txt"
  mv "$prefix" "$staging/cellcade"
  tar -czf "$1" -C "$staging" --owner=0 --group=0 --numeric-owner cellcade
  echo "$1"
}
