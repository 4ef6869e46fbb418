# shellcheck shell=bash
# The system packages that the other scripts need, and how to get them. Source this file.

# shellcheck disable=SC2034 # The lists are for the scripts that source this file.
{
  BUILD_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libudev-dev)
  # These are loaded at run time, so nothing else would report them missing.
  WINDOW_PACKAGES=(
    libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
    libwayland-client0 libvulkan1 mesa-vulkan-drivers
  )
  TEST_PACKAGES=(
    xvfb xdotool imagemagick x11-xkb-utils x11-utils xprintidle openbox wmctrl
    umockdev gir1.2-umockdev-1.0 python3-gi
  )
}

# Installs those of the named Debian packages that are missing. On other systems, names them.
need_packages() {
  if ! command -v cargo >/dev/null; then
    echo "Torchlit is built with Rust, and cargo was not found. See https://rustup.rs" >&2
    return 1
  fi
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return 0
  fi

  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) == 0 ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0

  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing: ${missing[*]}" >&2
  # One unreachable source should not stop us if the others have what we need.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
