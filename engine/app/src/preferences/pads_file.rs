//! `controllers.json`: the controllers that the player has put right.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::{Failure, InFile};

use crate::host::Host;
use crate::input::Corrections;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct PadsFile {
    version: u32,
    models: Corrections,
}

pub fn read(host: &dyn Host) -> Result<Corrections, Failure> {
    let path = path(host);
    let Some(bytes) = host.read_text_file(&path)? else {
        return Ok(Corrections::new());
    };
    match serde_json::from_slice(&bytes).in_file(&path)? {
        PadsFile {
            version: ..=VERSION,
            models,
        } => Ok(models),
        _ => Err(Failure::in_file(&path, "this is for a newer Torchlit")),
    }
}

/// A file that cannot be read is not replaced, since it may hold other controllers.
pub fn write(host: &dyn Host, models: Corrections) -> Result<(), Failure> {
    read(host).map_err(|failure| failure.advise("Delete the file to start afresh."))?;
    let (path, version) = (path(host), VERSION);
    let json = serde_json::to_vec_pretty(&PadsFile { version, models }).in_file(&path)?;
    host.replace(&path, &json).in_file(&path)
}

fn path(host: &dyn Host) -> PathBuf {
    host.home().settings.join("controllers.json")
}
