# shellcheck shell=bash
# Chromium, and the tools that drive it. Source this file after packages.sh.

need_browser() {
  command -v npm >/dev/null || need_packages nodejs npm
  command -v zip >/dev/null || need_packages zip
  if [[ -z ${TORCHLIT_CHROMIUM:-} ]] && ! command -v chromium google-chrome >/dev/null; then
    need_packages chromium
  fi
  if [[ ! engine/web/node_modules/.package-lock.json -nt engine/web/package-lock.json ]]; then
    npm --prefix engine/web ci --no-audit --no-fund >&2
  fi
}
