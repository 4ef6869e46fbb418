//! `keyboard.json`: what the player's keys type, as far as that has been learnt.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::{Failure, InFile};

use crate::host::Host;
use crate::input::KeyboardLayout;

#[derive(Serialize, Deserialize)]
struct KeyboardFile {
    version: u32,
    keys: KeyboardLayout,
}

/// A file that cannot be read counts as empty: it is rebuilt by typing.
pub fn read(host: &dyn Host) -> KeyboardLayout {
    let bytes = host.read_text_file(&path(host)).ok().flatten();
    let file = serde_json::from_slice(&bytes.unwrap_or_default());
    file.map_or_else(|_| KeyboardLayout::default(), |it: KeyboardFile| it.keys)
}

pub fn write(host: &dyn Host, layout: &KeyboardLayout) -> Result<(), Failure> {
    let (path, keys) = (path(host), layout.clone());
    let json = serde_json::to_vec(&KeyboardFile { version: 1, keys }).in_file(&path)?;
    host.replace(&path, &json).in_file(&path)
}

fn path(host: &dyn Host) -> PathBuf {
    host.home().settings.join("keyboard.json")
}
