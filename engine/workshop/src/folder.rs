//! The folder that a file is extracted to, held in memory, and the text files in it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::text;

use crate::form::source::with_plain_spacing;

/// The version of the forms that `extract` writes.
pub const FORMAT: u32 = 1;

/// Twice the table of a full thing list.
const LONGEST_TEXT: usize = 16 << 20;
const LONGEST_MANIFEST: usize = 1 << 20;

/// The contents of a folder, by file name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// One file of a folder that is being packed.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// The files to pack. Their names are matched in any letter case.
pub struct Folder<'a>(pub Vec<Member<'a>>);

impl<'a> Folder<'a> {
    pub fn new(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        Self(
            files
                .into_iter()
                .map(|(name, bytes)| Member { name, bytes })
                .collect(),
        )
    }

    pub fn find(&self, name: &str) -> Option<Member<'a>> {
        self.0
            .iter()
            .copied()
            .find(|file| file.name.eq_ignore_ascii_case(name))
    }

    pub fn get(&self, name: &str) -> Result<Member<'a>, Failure> {
        self.find(name)
            .ok_or_else(|| Failure::in_file(Path::new(name), "this file is missing"))
    }
}

impl<'a> Member<'a> {
    pub fn blame(self, cause: impl Display) -> Failure {
        Failure::in_file(Path::new(self.name), cause.to_string())
    }

    pub fn blame_line(self, line: impl TryInto<u32>, cause: impl Display) -> Failure {
        self.blame(cause).on_line(line)
    }

    fn within(self, limit: usize) -> Result<Self, Failure> {
        match self.bytes.len() <= limit {
            true => Ok(self),
            false => Err(self.blame(format!("it is larger than the limit of {} MB", limit >> 20))),
        }
    }

    pub fn text(self) -> Result<String, Failure> {
        let text = text::decode(self.within(LONGEST_TEXT)?.bytes).in_file(Path::new(self.name))?;
        Ok(with_plain_spacing(&text))
    }

    /// The lines that say something, trimmed and numbered. `#` starts a comment.
    pub fn lines(self) -> Result<Vec<(usize, String)>, Failure> {
        let said = |line: &str| line.split('#').next().unwrap_or_default().trim().to_owned();
        let text = self.text()?;
        let lines = (1..).zip(text.lines().map(said));
        Ok(lines.filter(|(_, line)| !line.is_empty()).collect())
    }

    /// Reads a TOML file of settings, in which letter case means nothing, after its `format`.
    pub fn manifest<T: DeserializeOwned>(self) -> Result<T, Failure> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let text = self.within(LONGEST_MANIFEST)?.text()?.to_ascii_lowercase();
        let blame = |error: toml::de::Error| {
            let before = error
                .span()
                .and_then(|span| text.get(..span.start))
                .unwrap_or_default();
            self.blame_line(before.matches('\n').count() + 1, error.message())
        };
        let Version { format } = toml::from_str(&text).map_err(blame)?;
        if format > FORMAT {
            return Err(self
                .blame(format!("it is in format {format}"))
                .advise("That needs a later Torchlit."));
        }
        toml::from_str(&text).map_err(blame)
    }
}
