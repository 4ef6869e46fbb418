# shellcheck shell=bash
# A Rust that can build for the browser. Source this file.

WASM=wasm32-unknown-unknown

has_wasm() { [[ -d $(rustc --print target-libdir --target "$WASM") ]]; }

# rustup adds the target. Where it cannot, conda-forge's Rust is put first on the PATH.
need_wasm() {
  has_wasm && return 0
  command -v rustup >/dev/null && rustup --quiet target add "$WASM" && return 0
  local version=1.96.0
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/torchlit/rust-$version
  if [[ ! -x $folder/bin/rustc ]] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge \
      "rust=$version" "rust-std-$WASM=$version" >&2
  fi
  PATH=$folder/bin:$PATH
  has_wasm && return 0
  echo "This needs Rust's $WASM target: rustup target add $WASM" >&2
  return 1
}
