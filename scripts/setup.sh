# Installs what ./run needs. Source it from the root of the checkout.

play_packages=(
  g++ cmake ninja-build pkg-config ccache mold ca-certificates nodejs npm
  libboost1.81-dev libprotobuf-dev protobuf-compiler libsqlite3-dev libsqlitecpp-dev libspdlog-dev libsodium-dev
  libssl-dev libtomlplusplus-dev libcli11-dev libedit-dev libcurl4-openssl-dev libgoogle-perftools-dev
  libgtest-dev libgmock-dev
)
test_packages=(
  chromium-headless-shell fonts-dejavu-core fonts-liberation libfaketime openssl
  python3-protobuf python3-websocket
)
packaging_packages=(dpkg-dev file)

# This clang-tidy passes over the libraries' headers, and so is much quicker than Debian's default.
lint_packages=(git clang-format clang-tidy-22)
sanitize_packages=(clang-22 libclang-rt-22-dev llvm-22)

say() {
  echo "$*" >&2
}

# The compiler can take a gigabyte and a half for one file.
build_jobs() {
  local cores by_memory
  cores=$(getconf _NPROCESSORS_ONLN)
  by_memory=$(awk '/^MemTotal/ { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null || echo "$cores")
  echo $((by_memory < 1 ? 1 : by_memory < cores ? by_memory : cores))
}

is_debian_12() {
  [ -r /etc/os-release ] && (source /etc/os-release && [ "${ID:-}" = debian ] && [ "${VERSION_ID:-}" = 12 ])
}

is_installed() {
  case $1 in
    # Node.js often comes from somewhere other than Debian.
    nodejs) command -v node >/dev/null ;;
    npm) command -v npm >/dev/null ;;
    *) [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ] ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  local package missing=() how=""

  if ! is_debian_12; then
    say "This is not Debian 12, so nothing is installed for you. If the build fails, install what your system has for:"
    say "  $*"
    return
  fi

  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing, and there is no sudo. As root, run:"
      say "  apt-get install ${missing[*]}"
      exit 1
    fi
    how=", with sudo"
  fi

  say "Installing$how: ${missing[*]}"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installing Debian's package would start a web server on this machine, so it is only unpacked, for the tests to find.
unpack_caddy() {
  local tools=build/tools
  if command -v caddy >/dev/null || [ -x $tools/usr/bin/caddy ]; then
    return
  fi
  if ! is_debian_12; then
    say "One browser test needs caddy on the PATH."
    return
  fi

  say "Unpacking caddy into $tools."
  mkdir -p $tools
  (
    cd $tools
    apt-get download -qq caddy || { as_root apt-get update -qq && apt-get download -qq caddy; }
    dpkg-deb --extract caddy_*.deb .
    rm caddy_*.deb
  ) >&2
}

# install_node_packages build|all. The stamp holds the lock file that was installed.
install_node_packages() {
  local stamp=node_modules/.installed omit=--include=dev
  if cmp -s package-lock.json $stamp-all || cmp -s package-lock.json "$stamp-$1"; then
    return
  fi

  [ "$1" = all ] || omit=--omit=dev
  say "Installing the web page's packages with npm."
  npm ci --ignore-scripts --loglevel=error $omit >&2
  cp package-lock.json "$stamp-$1"
}

# set_up play|package|test|sanitize|lint
set_up() {
  case $1 in
    play)
      install_packages "${play_packages[@]}"
      install_node_packages build
      ;;
    package)
      install_packages "${play_packages[@]}" "${packaging_packages[@]}"
      install_node_packages build
      ;;
    test)
      install_packages "${play_packages[@]}" "${test_packages[@]}"
      unpack_caddy
      install_node_packages all
      ;;
    sanitize)
      install_packages "${play_packages[@]}" "${test_packages[@]}" "${sanitize_packages[@]}"
      install_node_packages all
      ;;
    lint)
      install_packages "${play_packages[@]}" "${lint_packages[@]}"
      install_node_packages all
      ;;
  esac
}
