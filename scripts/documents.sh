# shellcheck shell=bash
# What every package holds beside the program. Source this file, in the top folder.

version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml; }

# add_licences FOLDER CRATE TARGET: ours, and those of all that the crate links for that target.
add_licences() {
  cat packaging/copyright LICENSE-MIT LICENSE-APACHE engine/adventure/LICENSE-CC0 >"$1/LICENCE.txt"
  scripts/crate-licences "$2" "$3" >"$1/crate-licences.txt"
}

add_manual() {
  cp -R README.md CHANGELOG.md assets.md docs "$1"
}
