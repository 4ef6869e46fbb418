//! `settings.toml`, which the player may edit too.

use std::path::PathBuf;

use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::text;

use crate::host::Host;
use crate::settings::{self, Settings};

const LEFT_ALONE: &str = "The file is left as it is until this is put right.";

pub fn path(host: &dyn Host) -> PathBuf {
    host.home().settings.join("settings.toml")
}

/// None if there is no file yet.
pub fn read(host: &dyn Host) -> Result<Option<Settings>, Failure> {
    let path = path(host);
    let parse = |bytes: Vec<u8>| Settings::parse(&text::decode(&bytes)?);
    let read = host
        .read_text_file(&path)
        .and_then(|bytes| bytes.map(parse).transpose());
    read.in_file(&path).map_err(|it| it.advise(LEFT_ALONE))
}

/// Makes the difference between the two in the file, unless that has a mistake in it.
pub fn change(host: &dyn Host, before: &Settings, after: &Settings) -> Result<(), Failure> {
    let path = path(host);
    let bytes = host.read_text_file(&path)?;
    let bytes = bytes.as_deref().unwrap_or(settings::TEMPLATE.as_bytes());
    let edited = text::edit_ascii(bytes, |text| settings::edited(text, before, after));
    let edited = edited.in_file(&path).map_err(|it| it.advise(LEFT_ALONE))?;
    host.replace(&path, &edited).in_file(&path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::memory::MemoryHost;
    use crate::settings::Percent;

    #[test]
    fn a_change_keeps_the_comments_and_their_letters_in_any_encoding() {
        let text = |music| {
            format!("# Für ZOË\r\n[aids]\r\nmap = true\r\n[sound]\r\nmusic = {music} # Leise\r\n")
        };
        let typed = text(100).replace("true", "True");
        let latin = |text: &str| Vec::from_iter(text.chars().map(|letter| letter as u8));
        let wide = format!("\u{feff}{typed}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let mut quiet = Settings::default();
        quiet.sound.music = Percent::new(30);
        for (saved, changed) in [
            (typed.clone().into_bytes(), text(30).into_bytes()),
            (latin(&typed), latin(&text(30))),
            (wide, format!("\u{feff}{}", text(30)).into_bytes()),
        ] {
            let host: &dyn Host = &*MemoryHost::new();
            host.replace(&path(host), &saved).unwrap();
            assert_eq!(read(host), Ok(Some(Settings::default())));
            change(host, &Settings::default(), &quiet).unwrap();
            assert_eq!(host.read(&path(host), 999).unwrap(), changed);
        }
    }
}
