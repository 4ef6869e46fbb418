//! The prefix that CSBWin puts before its dungeons and saves. It is read only to name the file and
//! to find what follows.

use crate::bytes::Reader;
use crate::{ByteOrder, Error, Result};

const MARK: &[u8] = b" Extended Features";
/// The mark as it comes out of CSBWin's cipher.
const ENCIPHERED_MARK: &[u8] = &[0x1A, 0xBD, 0xDA, 0xED, 0x07, 0x8E, 0xCC, 0x65];
const HEADER_SIZE: usize = 512;
const HAS_LEVEL_TABLE: u8 = 1;
const LAST_LEVEL: u8 = 63;
const LONGEST_TITLE: usize = 80;

pub(crate) fn is_extended(bytes: &[u8]) -> bool {
    bytes.starts_with(MARK) || bytes.starts_with(ENCIPHERED_MARK)
}

/// The file without its prefix, if it has one.
pub(crate) fn after_prefix(bytes: &[u8]) -> &[u8] {
    Prefix::read(bytes).map_or(bytes, |prefix| &bytes[prefix.length..])
}

/// Names an extended file. `noun` is what it is, such as `a dungeon`.
pub(crate) fn unsupported(bytes: &[u8], noun: &str) -> Error {
    let kind = format!("{noun} in CSBWin's extended format");
    Error::Unsupported(match Prefix::read(bytes) {
        Some(Prefix { title, scripts, .. }) => {
            let title = title.map_or(String::new(), |title| format!("\"{title}\", "));
            let plural = if scripts == 1 { "" } else { "s" };
            format!("{title}{kind} with {scripts} script{plural}")
        }
        None => kind,
    })
}

struct Prefix {
    title: Option<String>,
    scripts: u16,
    length: usize,
}

impl Prefix {
    fn read(bytes: &[u8]) -> Option<Self> {
        bytes.starts_with(MARK).then(|| Self::walk(bytes).ok())?
    }

    fn walk(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, ByteOrder::Little, "CSBWin's prefix");
        let references = reader.seek(20).u32()? as usize;
        let (flags, scripts) = (reader.seek(37).u8()?, reader.u16()?);
        let information: i32 = reader.seek(44).get()?;
        reader
            .seek(HEADER_SIZE)
            .take(references.saturating_mul(3))?;
        for _ in 0..scripts {
            skip_script(&mut reader)?;
        }
        if scripts > 0 {
            let _checksum = reader.u32()?;
        }
        let title = title(reader.take(information.max(0) as usize)?);
        if flags & HAS_LEVEL_TABLE != 0 {
            while reader.take(3)?[0] <= LAST_LEVEL {}
        }
        Ok(Self {
            title,
            scripts,
            length: reader.offset(),
        })
    }
}

/// A script has a description and states, a state has programs, and a program has words.
fn skip_script(reader: &mut Reader) -> Result<()> {
    reader.take(96)?;
    for _ in 0..reader.u32()? {
        let [_number, programs]: [u32; 2] = reader.get()?;
        for _ in 0..programs {
            let [_column, words]: [u32; 2] = reader.get()?;
            reader.take((words as usize).saturating_mul(2))?;
        }
    }
    Ok(())
}

/// The first line of the author's notes.
fn title(information: &[u8]) -> Option<String> {
    let printable = information
        .iter()
        .take_while(|byte| (b' '..=b'~').contains(byte));
    let line: String = printable
        .take(LONGEST_TITLE)
        .map(|&byte| char::from(byte))
        .collect();
    let line = line.trim();
    (!line.is_empty() && !line.starts_with("No game information")).then(|| line.to_owned())
}
