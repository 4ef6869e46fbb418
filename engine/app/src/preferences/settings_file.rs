//! `settings.toml`, which the player may edit too.

use std::path::PathBuf;

use torchlit_assets::failure::{Failure, InFile};

use crate::host::Host;
use crate::settings::{self, Settings};

const LEFT_ALONE: &str = "The file is left as it is until this is put right.";

pub fn path(host: &dyn Host) -> PathBuf {
    host.home().settings.join("settings.toml")
}

/// None if there is no file yet.
pub fn read(host: &dyn Host) -> Result<Option<Settings>, Failure> {
    let parse = |text: String| Settings::parse(&text).in_file(&path(host));
    (text(host).and_then(|text| text.map(parse).transpose())).map_err(|it| it.advise(LEFT_ALONE))
}

/// Makes the difference between the two in the file, unless that has a mistake in it.
pub fn change(host: &dyn Host, before: &Settings, after: &Settings) -> Result<(), Failure> {
    let (path, text) = (path(host), text(host)?);
    let text = text.as_deref().unwrap_or(settings::TEMPLATE);
    let edited = settings::edited(text, before, after).in_file(&path);
    let edited = edited.map_err(|it| it.advise(LEFT_ALONE))?;
    host.replace(&path, edited.as_bytes()).in_file(&path)
}

fn text(host: &dyn Host) -> Result<Option<String>, Failure> {
    let path = path(host);
    let text = host.read_text_file(&path)?.map(String::from_utf8);
    (text.transpose()).map_err(|_| Failure::in_file(&path, "this must be saved as UTF-8 text"))
}
