//! The original games' files, which are not part of the project.

use std::path::PathBuf;

pub fn folder() -> PathBuf {
    std::env::var_os("TORCHLIT_REFERENCE")
        .expect("TORCHLIT_REFERENCE names the reference folder")
        .into()
}

/// A file of the reference folder's `data`.
pub fn data(name: &str) -> Vec<u8> {
    std::fs::read(folder().join("data").join(name))
        .unwrap_or_else(|error| panic!("{name}: {error}"))
}
