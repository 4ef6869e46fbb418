//! HCSB.HTC: what the Hint Oracle of Chaos Strikes Back knows, square by square.
//!
//! ```
//! use torchlit_formats::hints::{Hint, Hints, Spot};
//!
//! let pages = vec!["Look down.".into(), "Take the key.".into()];
//! let hints = Hints {
//!     hints: vec![Hint { title: "THE WELL".into(), pages }],
//!     spots: vec![Spot { map: 4, square: Some((2, 3)), hint: 0 }],
//! };
//! let read = Hints::read(&hints.write()?)?;
//! assert_eq!(read.at(4, 2, 3)[0].title, "THE WELL");
//! assert!(read.at(4, 2, 4).is_empty());
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use crate::bytes::{Reader, Writer};
use crate::codec::lzw::{self, WhenFull};
use crate::error::fit;
use crate::{ByteOrder, Error, Result};

/// The format, the campaign's dungeon id, and the length of these three in words.
const HEADER: [u16; 3] = [2, 13, 3];
const SPOT_SIZE: u16 = 6;
const HINT_SIZE: u16 = 26;
const TITLE_SIZE: usize = 22;
const ANYWHERE: (u8, u8) = (255, 255);
/// The Oracle's menu has no more lines.
const MOST_ON_OFFER: usize = 7;
/// The real file has 210 hints, and its longest has 622 bytes.
const MOST_HINTS: usize = 2048;
const LONGEST_HINT: usize = 4096;
const WORD: usize = u16::MAX as usize;

/// A whole hint file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Every hint.
    pub hints: Vec<Hint>,
    /// Where each is offered, in the order of the menu.
    pub spots: Vec<Spot>,
}

/// The help on one subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Up to 21 characters.
    pub title: String,
    /// They go from a nudge to the answer. A `/` in one is a line break.
    pub pages: Vec<String>,
}

/// A place where a hint is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The index of the map.
    pub map: u8,
    /// The column and row, unless it is for the whole map.
    pub square: Option<(u8, u8)>,
    /// An index into [`Hints::hints`].
    pub hint: u16,
}

/// Whether the bytes begin like a hint file, sound or not.
pub(crate) fn is_hints(bytes: &[u8]) -> bool {
    let words: Result<[u16; 5]> = Reader::new(bytes, ByteOrder::Big, "header").get();
    words.is_ok_and(|words| words[..3] == HEADER && words[4] == SPOT_SIZE)
}

impl Hints {
    /// Reads a hint file, and unpacks every hint.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, ByteOrder::Big, "header");
        if reader.get::<[u16; 3]>()? != HEADER {
            return Err(reader.error_at(0, "it is not that of the hints for Chaos Strikes Back"));
        }
        let mut spots = Vec::new();
        for _ in 0..table_length(reader.enter("places"), SPOT_SIZE, WORD)? {
            let ([x, y, map, _], hint) = (reader.array()?, reader.u16()?);
            let square = Some((x, y)).filter(|&square| square != ANYWHERE);
            spots.push(Spot { map, square, hint });
        }
        let mut entries = Vec::new();
        for _ in 0..table_length(reader.enter("titles"), HINT_SIZE, MOST_HINTS)? {
            entries.push((reader.take(TITLE_SIZE)?, reader.u16()?, reader.u16()?));
        }
        let count = reader.enter("texts").u16()?;
        let mut blocks = Vec::new();
        for length in reader.words(count.into())? {
            blocks.push((reader.offset(), reader.take(length.into())?));
        }

        let mut hints = Vec::new();
        for (title, block, pages) in entries {
            let name = format!("hint {}", hints.len());
            let &(start, packed) = (blocks.get(usize::from(block)))
                .ok_or_else(|| Error::damaged(&name, bytes.len(), "its text is missing"))?;
            let plain = lzw::unpack_about(packed, LONGEST_HINT)
                .map_err(|error| error.within(&name, start))?;
            if plain.len() > LONGEST_HINT {
                let problem = format!("it is longer than the limit of {LONGEST_HINT} characters");
                return Err(Error::damaged(name, start, problem));
            }
            let pages = plain.split(|&byte| byte == 0).take(pages.into());
            hints.push(Hint {
                title: text(title),
                pages: pages.map(text).collect(),
            });
        }
        Ok(Self { hints, spots })
    }

    /// The file, with the texts packed afresh.
    pub fn write(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::new(ByteOrder::Big);
        writer.put(&HEADER);
        writer.list(&[fit(self.spots.len(), WORD, "places")?, SPOT_SIZE]);
        for spot in &self.spots {
            let (x, y) = spot.square.unwrap_or(ANYWHERE);
            writer.raw(&[x, y, spot.map, 0]);
            writer.u16(spot.hint);
        }
        writer.list(&[fit(self.hints.len(), MOST_HINTS, "hints")?, HINT_SIZE]);
        // As in the real file, a hint's first block has all its pages, and an empty one follows for
        // each further page.
        let mut blocks = Vec::new();
        for hint in &self.hints {
            let mut title = hint.title.as_bytes().to_vec();
            fit::<u16>(title.len(), TITLE_SIZE - 1, "the letters of a title")?;
            title.resize(TITLE_SIZE, 0);
            writer.raw(&title);
            writer.u16(fit(blocks.len(), WORD, "pages")?);
            writer.u16(fit(hint.pages.len(), WORD, "pages")?);
            let plain = hint.pages.join("\0") + "\0";
            fit::<u16>(plain.len(), LONGEST_HINT, "the letters of a hint")?;
            blocks.push(lzw::pack(plain.as_bytes(), WhenFull::Keep));
            blocks.extend(hint.pages.iter().skip(1).map(|_| Vec::new()));
        }
        writer.u16(fit(blocks.len(), WORD, "pages")?);
        blocks
            .iter()
            .for_each(|block| writer.u16(block.len() as u16));
        writer.raw(&blocks.concat());
        Ok(writer.bytes)
    }

    /// The Oracle's menu for a square. A hint that the file lists twice there is offered once.
    pub fn at(&self, map: u8, x: u8, y: u8) -> Vec<&Hint> {
        let is_here =
            |spot: &&Spot| spot.map == map && spot.square.is_none_or(|square| square == (x, y));
        let mut offered = Vec::new();
        for spot in self.spots.iter().filter(is_here).take(MOST_ON_OFFER) {
            offered.extend(
                self.hints
                    .get(usize::from(spot.hint))
                    .filter(|hint| !offered.contains(hint)),
            );
        }
        offered
    }
}

fn table_length(reader: &mut Reader, entry_size: u16, limit: usize) -> Result<u16> {
    let [count, size]: [u16; 2] = reader.get()?;
    if size != entry_size {
        return Err(reader.error(format!("an entry has {size} bytes, not {entry_size}")));
    }
    if usize::from(count) > limit {
        return Err(reader.error(format!(
            "{count} entries are more than the limit of {limit}"
        )));
    }
    Ok(count)
}

/// The text before the first zero. The Oracle's font has only ASCII.
fn text(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| {
        if byte.is_ascii_graphic() {
            char::from(byte)
        } else {
            ' '
        }
    };
    bytes
        .iter()
        .take_while(|&&byte| byte != 0)
        .map(letter)
        .collect()
}
