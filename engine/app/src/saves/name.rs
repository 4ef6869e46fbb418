//! The names of our saves, such as `000012-quick-5be0cd19-77a1c3e0.sav`.

use std::fmt;
use std::path::Path;

use super::SaveKind;

const WORDS: [(SaveKind, &str); 5] = [
    (SaveKind::Manual, "save"),
    (SaveKind::Quick, "quick"),
    (SaveKind::Automatic, "auto"),
    (SaveKind::Rescue, "rescue"),
    // As 0.1.0 named some of its automatic saves.
    (SaveKind::Automatic, "peril"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// One more than the highest in the folder when it was made.
    pub number: u32,
    pub kind: SaveKind,
    pub game: u32,
    /// Keeps two machines from giving one name to different saves. Those of 0.1.0 have none.
    pub crc32: Option<u32>,
}

impl Name {
    /// The name of a save or of a file that goes with it.
    pub fn of(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?.to_ascii_lowercase();
        let hex = |digits| u32::from_str_radix(digits, 16).ok();
        let (number, word, game, crc32) = match stem.split('-').collect::<Vec<_>>()[..] {
            [number, word, game] => (number, word, game, None),
            [number, word, game, crc32] => (number, word, game, Some(hex(crc32)?)),
            _ => return None,
        };
        Some(Self {
            number: number.parse().ok().filter(|&it| it < u32::MAX / 2)?,
            kind: WORDS.iter().find(|(_, known)| *known == word)?.0,
            game: hex(game)?,
            crc32,
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = WORDS.iter().find(|(kind, _)| *kind == self.kind);
        let word = known.unwrap_or(&WORDS[0]).1;
        write!(out, "{:06}-{word}-{:08x}", self.number, self.game)?;
        self.crc32.map_or(Ok(()), |it| write!(out, "-{it:08x}"))
    }
}
