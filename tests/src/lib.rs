//! What the whole-product tests share.

use std::path::PathBuf;

/// A path inside the folder of original files and recordings.
///
/// # Panics
///
/// If `TORCHLIT_REFERENCE` is not set. Tests that call this are marked `#[ignore]`.
pub fn reference(path: &str) -> PathBuf {
    let folder = std::env::var_os("TORCHLIT_REFERENCE").expect("TORCHLIT_REFERENCE is not set");
    PathBuf::from(folder).join(path)
}
