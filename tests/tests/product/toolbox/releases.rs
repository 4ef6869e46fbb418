//! Folders that each release extracted, with the hashes of what it packed them to.
//!
//! Never make them again: add others beside them.

use std::fs;
use std::path::{Path, PathBuf};

use torchlit_formats::sha256;

use crate::harness::Sandbox;

fn fixture(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("fixtures/{release}-text/{name}"))
}

pub fn packed(release: &str, name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .run([Path::new("pack"), &fixture(release, name), Path::new(name)])
        .succeeds();
    sandbox
}

#[test]
fn each_kind_of_folder_packs_to_the_same_bytes() {
    for (release, kinds) in [("0.1.0", 6), ("0.2.0", 2)] {
        let hashes = fs::read_to_string(fixture(release, "packed.sha256")).unwrap();
        assert_eq!(hashes.lines().count(), kinds);
        for (hash, name) in hashes.lines().map(|line| line.split_once("  ").unwrap()) {
            let file = packed(release, name).read(name);
            assert_eq!(sha256(&file), hash, "{name} of {release}");
        }
    }
}

/// That dungeon has every object, creature, ornament, door, spell and rune.
#[test]
fn every_name_is_still_written_as_it_was() {
    let sandbox = packed("0.1.0", "names");
    sandbox.run(["extract", "names", "again"]).succeeds();
    for file in fs::read_dir(fixture("0.1.0", "names"))
        .unwrap()
        .map(Result::unwrap)
    {
        let again = sandbox.read(Path::new("again").join(file.file_name()));
        assert_eq!(
            String::from_utf8(again).unwrap(),
            fs::read_to_string(file.path()).unwrap()
        );
    }
}
