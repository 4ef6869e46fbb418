//! The 512-byte header: noise that hides a key, then a scrambled block of ids, keys and checksums.

use super::GLOBALS_SIZE;
use super::edition::{Edition, STYLES, Style};
use super::scramble::scramble;
use crate::bytes::{Reader, Writer, stored};
use crate::checksum::Audit;
use crate::{ByteOrder, Error, Result};

pub(super) const SIZE: usize = 512;
const HALF: usize = SIZE / 2;

stored! {
    struct Fields {
        marker: u8,
        format: u8,
        unused: [u8; 4],
        played_on: u16,
        game_id: u32,
        keys: [u16; 16],
        checksums: [u16; 16],
        platform: u16,
        dungeon_id: u16,
    }
}

/// A save's header. The default is a DOS one with keys and noise of zero, which the game accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// Which game the save is for.
    pub edition: Edition,
    /// A random number that is fixed when a game is begun.
    pub game_id: u32,
    /// 10 for Dungeon Master, unless a compressed dungeon gave another.
    pub dungeon_id: u16,
    /// 1 if play went on after saving.
    pub played_on: u16,
    /// Always 1; the game carries it from save to save.
    pub marker: u8,
    /// The first five scramble the five parts.
    pub keys: [u16; 16],
    /// The header's first half, but for the last word, which makes its check come out.
    pub noise: [u16; 127],
    /// The unscrambled second half, with zeros where the fields and the five checksums go.
    pub leftovers: [u8; 256],
}

impl Default for Header {
    fn default() -> Self {
        Self {
            edition: Edition::Dos,
            game_id: 0,
            dungeon_id: 10,
            played_on: 1,
            marker: 1,
            keys: [0; 16],
            noise: [0; 127],
            leftovers: [0; HALF],
        }
    }
}

impl Header {
    /// Fills the keys and the noise from a seed.
    pub fn randomise(&mut self, mut seed: u32) {
        for word in self.keys.iter_mut().chain(&mut self.noise) {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *word = (seed >> 16) as u16;
        }
    }

    /// Reads the header at the start of a save, and the checksums of the five parts.
    pub(super) fn read(bytes: &[u8], audit: &mut Audit) -> Result<(Self, [u16; 5])> {
        Reader::new(bytes, ByteOrder::Little, "header").take(SIZE)?;
        let reading = Reading::best(bytes)
            .ok_or_else(|| Error::damaged("header", 0, "it is not that of a saved game"))?;
        audit.verify("header", 0, fold(&reading.noise), reading.sum)?;
        let edition = reading
            .edition()
            .ok_or_else(|| Error::Unsupported(reading.name()))?;
        let fields = &reading.fields;
        let mut header = Self {
            edition,
            dungeon_id: 0,
            played_on: 0,
            marker: 0,
            leftovers: reading.plain,
            ..Self::default()
        };
        header.leftovers = header.second_half([0; 5], 0, edition.platform().map(|_| 0))?;
        header.noise.copy_from_slice(&reading.noise[..127]);
        let header = Self {
            game_id: fields.game_id,
            dungeon_id: fields.dungeon_id,
            played_on: fields.played_on,
            marker: fields.marker,
            keys: fields.keys,
            ..header
        };
        Ok((header, std::array::from_fn(|part| fields.checksums[part])))
    }

    pub(super) fn write(&self, checksums: [u16; 5]) -> Result<Vec<u8>> {
        let (edition, order) = (self.edition, self.edition.order());
        let mut block = self.second_half(checksums, edition.format(), edition.platform())?;
        let mut noise = [0; 128];
        noise[..127].copy_from_slice(&self.noise);
        noise[127] = fold(&noise) ^ word_sum(&block, order);
        scramble(&mut block, noise[edition.key_word()], order);
        let mut writer = Writer::new(order);
        writer.put(&noise);
        writer.raw(&block);
        Ok(writer.bytes)
    }

    /// The fields, laid over the leftovers.
    fn second_half(
        &self,
        checksums: [u16; 5],
        format: u8,
        platform: Option<u16>,
    ) -> Result<[u8; HALF]> {
        let (order, offset) = (self.edition.order(), self.edition.style().fields);
        let mut block = self.leftovers;
        let mut old: Fields = Reader::new(&block, order, "header").seek(offset).get()?;
        old.checksums[..5].copy_from_slice(&checksums);
        let mut writer = Writer::new(order);
        writer.put(&Fields {
            marker: self.marker,
            format,
            played_on: self.played_on,
            game_id: self.game_id,
            keys: self.keys,
            platform: platform.unwrap_or(old.platform),
            dungeon_id: self.dungeon_id,
            ..old
        });
        block[offset..][..writer.bytes.len()].copy_from_slice(&writer.bytes);
        Ok(block)
    }
}

/// Whether the bytes begin like a save of any edition, sound or not.
pub(crate) fn is_save(bytes: &[u8]) -> bool {
    Reading::best(bytes).is_some()
}

/// The header as one byte order and one style would have it.
struct Reading {
    order: ByteOrder,
    style: Style,
    noise: [u16; 128],
    plain: [u8; HALF],
    sum: u16,
    fields: Fields,
}

impl Reading {
    /// Nothing marks the edition, and a header of zero noise passes its check in both styles. So
    /// weigh each reading by its check, then by the first part's checksum.
    fn best(bytes: &[u8]) -> Option<Self> {
        let readings = STYLES.into_iter().flat_map(|style| {
            ByteOrder::BOTH
                .into_iter()
                .filter_map(move |order| Self::new(bytes, order, style).ok())
        });
        readings
            .filter(|reading| match reading.edition() {
                Some(edition) if edition.platform().is_some() => true,
                _ => reading.is_sound() && (1..=5).contains(&reading.fields.format),
            })
            .max_by_key(|reading| {
                (
                    reading.is_sound(),
                    reading.fits_globals(bytes),
                    reading.edition().is_some(),
                )
            })
    }

    fn new(bytes: &[u8], order: ByteOrder, style: Style) -> Result<Self> {
        let mut reader = Reader::new(bytes, order, "header");
        let noise: [u16; 128] = reader.get()?;
        let mut plain: [u8; HALF] = reader.array()?;
        scramble(&mut plain, noise[style.key_word], order);
        let fields = Reader::new(&plain, order, "header")
            .seek(style.fields)
            .get()?;
        Ok(Self {
            order,
            style,
            noise,
            plain,
            sum: word_sum(&plain, order),
            fields,
        })
    }

    fn is_sound(&self) -> bool {
        fold(&self.noise) == self.sum
    }

    fn fits_globals(&self, bytes: &[u8]) -> bool {
        bytes.get(SIZE..SIZE + GLOBALS_SIZE).is_some_and(|part| {
            scramble(&mut part.to_vec(), self.fields.keys[0], self.order)
                == self.fields.checksums[0]
        })
    }

    fn edition(&self) -> Option<Edition> {
        Edition::ALL.into_iter().find(|edition| {
            (edition.order(), edition.style(), edition.format())
                == (self.order, self.style, self.fields.format)
                && edition
                    .platform()
                    .is_none_or(|platform| platform == self.fields.platform)
        })
    }

    fn name(&self) -> String {
        let machine = match self.fields.platform {
            1 => "the Atari ST".into(),
            2 => "the Apple IIGS".into(),
            3 => "the Amiga".into(),
            5 => "the PC-98".into(),
            6 => "the X68000".into(),
            7 | 8 => "the FM Towns".into(),
            9 => "DOS".into(),
            other => format!("platform {other}"),
        };
        format!(
            "a saved game of {} for {machine}, in format {}",
            self.style.game, self.fields.format
        )
    }
}

fn word_sum(block: &[u8], order: ByteOrder) -> u16 {
    order.words(block).fold(0, u16::wrapping_add)
}

/// What the noise comes to. In a sound header it is the sum of the second half.
fn fold(noise: &[u16; 128]) -> u16 {
    let (fours, _) = noise.as_chunks();
    fours.iter().fold(0, |sum: u16, &[a, b, c, d]| {
        (sum.wrapping_add(a) ^ b).wrapping_sub(c) ^ d
    })
}
