//! The original games' files, which are not part of the project.

use std::path::PathBuf;

pub fn folder() -> PathBuf {
    torchlit_kit::reference::path("")
}

/// A file of the reference folder's `data`.
pub fn data(name: &str) -> Vec<u8> {
    std::fs::read(folder().join("data").join(name))
        .unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Every file under the reference folder whose name ends like this, in either case.
pub fn ending_in(suffix: &str) -> Vec<(String, Vec<u8>)> {
    let (mut folders, mut found) = (vec![folder()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.display().to_string();
            if path.is_dir() {
                folders.push(path);
            } else if name.to_lowercase().ends_with(suffix) {
                found.push((name, std::fs::read(path).unwrap()));
            }
        }
    }
    assert!(!found.is_empty(), "no file ends in {suffix}");
    found
}

pub fn json(name: &str) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(folder().join(name)).unwrap()).unwrap()
}
