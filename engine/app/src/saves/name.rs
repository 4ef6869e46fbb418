//! The names of our saves, such as `000012-quick-5be0cd19.sav`.

use std::fmt;
use std::path::Path;

use super::SaveKind;

const WORDS: [(SaveKind, &str); 5] = [
    (SaveKind::Manual, "save"),
    (SaveKind::Quick, "quick"),
    (SaveKind::Automatic, "auto"),
    (SaveKind::Peril, "peril"),
    (SaveKind::Rescue, "rescue"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// Orders the saves. A date would not, since clocks are reset and copying changes file times.
    pub number: u32,
    pub kind: SaveKind,
    pub game: u32,
}

impl Name {
    /// The name of a save or of a file that goes with it.
    pub fn of(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?.to_ascii_lowercase();
        let [number, word, game] = stem.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            number: number
                .parse()
                .ok()
                .filter(|&number| number < u32::MAX / 2)?,
            kind: WORDS.iter().find(|(_, known)| *known == word)?.0,
            game: u32::from_str_radix(game, 16).ok()?,
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = WORDS.iter().find(|(kind, _)| *kind == self.kind);
        let word = known.unwrap_or(&WORDS[0]).1;
        write!(out, "{:06}-{word}-{:08x}", self.number, self.game)
    }
}
