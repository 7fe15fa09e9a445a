# shellcheck shell=bash
# What ./run needs, and how to get it. Each function says what it installs, and does nothing if it is there.

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Takes Debian's names. Elsewhere it only says what is needed, since it cannot tell what is there.
need_packages() {
  [ "$(uname)" = Linux ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "If the next step fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing with apt: ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_compiler() {
  command -v cc >/dev/null || need_packages build-essential
}

need_game() {
  need_compiler
  need_packages pkg-config libasound2-dev libudev-dev libgl1 libgl1-mesa-dri libx11-6 libxi6 libxcursor1 libxkbcommon0
}

need_test_tools() {
  need_packages chromium firefox-esr xvfb xdotool xclip openbox iproute2 nftables coturn caddy redis-server \
    x11-xkb-utils fcitx5 fcitx5-hangul ffmpeg xprintidle pebble nginx-light tinyproxy-bin openssl zbar-tools
  need_router
}

# miniupnpd is only unpacked, since installing it would start it on this machine's own network.
need_router() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/riposte/miniupnpd
  [ ! -x "$folder/usr/sbin/miniupnpd" ] || return 0
  echo "Unpacking into $folder: miniupnpd" >&2
  mkdir -p "$folder"
  as_root apt-get update -qq >&2
  (cd "$folder" && apt-get download -qq miniupnpd-nftables && dpkg --extract miniupnpd-nftables*.deb .) >&2
}

need_ports() {
  need_packages xvfb xdotool xclip openbox iproute2 x11-xkb-utils bsdutils gcc-mingw-w64-x86-64-win32 wine wine64 webkit2gtk-driver
  echo "Installing with rustup: the targets for Windows and macOS" >&2
  rustup target add x86_64-pc-windows-gnu aarch64-apple-darwin
}

need_npm_packages() {
  command -v npm >/dev/null || need_packages nodejs npm
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    echo "Installing with npm, into node_modules: idb eslint typescript puppeteer-core axe-core ws" >&2
    npm ci
  fi
}

need_linters() {
  need_game
  need_packages g++ shellcheck
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    echo "Installing with rustup: clippy rustfmt" >&2
    rustup component add clippy rustfmt
  fi
  need_npm_packages
}

wasm_path=$PATH

# Where rustup cannot add the target, conda-forge has a compiler and a wasm library that match each other.
need_wasm() {
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/riposte/wasm-toolchain
  [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || return 0
  if [ ! -x "$toolchain/bin/cargo" ]; then
    echo "Installing with rustup: the wasm32-unknown-unknown target" >&2
    ! rustup target add wasm32-unknown-unknown || return 0
    echo "Installing with micromamba, into $toolchain: Rust for wasm" >&2
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
      rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  fi
  wasm_path=$toolchain/bin:$PATH
}

wasm_cargo() {
  PATH=$wasm_path cargo "$@"
}
