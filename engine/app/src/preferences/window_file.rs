//! `window.json`: how the player left the window.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::{Failure, InFile};

use crate::host::Host;

/// The size is that of a window that is neither maximised nor full, in the desktop's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowShape {
    pub width: u32,
    pub height: u32,
    pub is_maximised: bool,
}

#[derive(Serialize, Deserialize)]
struct WindowFile {
    version: u32,
    window: WindowShape,
}

/// A file that cannot be read counts as absent: nothing is lost but a size.
pub fn read(host: &dyn Host) -> Option<WindowShape> {
    let bytes = host.read_text_file(&path(host)).ok()??;
    Some(serde_json::from_slice::<WindowFile>(&bytes).ok()?.window)
}

pub fn write(host: &dyn Host, window: WindowShape) -> Result<(), Failure> {
    let path = path(host);
    let json = serde_json::to_vec(&WindowFile { version: 1, window }).in_file(&path)?;
    host.replace(&path, &json).in_file(&path)
}

fn path(host: &dyn Host) -> PathBuf {
    host.home().settings.join("window.json")
}
