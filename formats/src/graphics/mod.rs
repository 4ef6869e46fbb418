//! GRAPHICS.DAT: numbered pictures and sounds, the object names, the font and the screen layout.
//!
//! An item carries no tag; its number decides how it is read. Reading the file only splits it up,
//! and each item is decoded when it is asked for.
//!
//! ```
//! use torchlit_formats::Image;
//! use torchlit_formats::graphics::{Edition, Graphics, Item};
//!
//! let mut graphics = Graphics::new(Edition::Dos);
//! graphics.set(26, &Item::Image(Image::new(256, 87)))?;
//!
//! let read = Graphics::read(&graphics.write())?;
//! assert_eq!(read.image(26)?.width, 256);
//! assert!(read.is_empty(27));
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

mod atari;
mod edition;
mod font;
mod layout;
mod names;
mod zone;

use std::borrow::Cow;

pub use atari::{AtariPalettes, AtariView, CreatureColours, CreatureLook};
pub use edition::{Edition, ItemKind};
pub use font::Font;
pub use layout::{Layout, ZoneRange, ZoneRecord};
pub use zone::{Placement, Rect, Zone};

use crate::archive::{Archive, Entry};
use crate::codec::lzw::{self, WhenFull};
use crate::codec::{img1, img3, samples};
use crate::{Error, Image, Result, Sound};

/// One decoded item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// The file has nothing under this number.
    Empty,
    /// A picture.
    Image(Image),
    /// A sound effect.
    Sound(Sound),
    /// The names of the objects, in the order of their icons.
    Names(Vec<String>),
    /// The names of actions, or messages.
    Texts(Vec<String>),
    /// The font of the interface and of scrolls.
    Font(Box<Font>),
    /// Where everything goes on the screen.
    Layout(Layout),
    /// Bytes that are not interpreted. Any item may be set to these.
    Data(Vec<u8>),
}

/// A whole file, with its items still encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graphics {
    edition: Edition,
    archive: Archive,
}

impl Graphics {
    /// A file in which every item is empty.
    pub fn new(edition: Edition) -> Self {
        let entries = vec![Entry::default(); edition.item_count().into()];
        let archive = Archive {
            order: edition.order(),
            signed: edition.is_signed(),
            entries,
            rest: Vec::new(),
        };
        Self { edition, archive }
    }

    /// Splits a file of any edition into its items. [`Graphics::check`] looks inside them.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let edition = Edition::detect(bytes)?;
        let archive = Archive::read_with_rest(bytes, edition.order(), edition.is_signed())?;
        Ok(Self { edition, archive })
    }

    /// The file. Items that were not set are written as they were read.
    pub fn write(&self) -> Vec<u8> {
        self.archive.write()
    }

    /// Decodes every item, and reports the first that is damaged.
    pub fn check(&self) -> Result<()> {
        (0..self.edition.item_count()).try_for_each(|number| self.item(number).map(drop))
    }

    /// How many bytes follow the last item. The game ignores them.
    pub fn spare_bytes(&self) -> usize {
        self.archive.rest.len()
    }

    /// Which machine the file is for.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Whether the file has nothing under this number.
    pub fn is_empty(&self, number: u16) -> bool {
        self.stored_size(number) == 0
    }

    /// How many bytes of the file an item takes.
    pub fn stored_size(&self, number: u16) -> usize {
        self.entry(number).map_or(0, |entry| entry.bytes.len())
    }

    /// Whether an item is packed with LZW.
    pub fn is_packed(&self, number: u16) -> bool {
        self.edition == Edition::Atari
            && (self.entry(number))
                .is_some_and(|entry| entry.bytes.len() != entry.unpacked_size.into())
    }

    /// An item's bytes, unpacked but not decoded.
    pub fn bytes(&self, number: u16) -> Result<Cow<'_, [u8]>> {
        match self.entry(number) {
            Some(entry) if self.is_packed(number) => {
                lzw::unpack(&entry.bytes, entry.unpacked_size.into())
                    .map(Cow::Owned)
                    .map_err(|error| self.locate(number, error))
            }
            Some(entry) => Ok(Cow::Borrowed(&entry.bytes)),
            None => Ok(Cow::Borrowed(&[])),
        }
    }

    /// Decodes an item as its number calls for.
    pub fn item(&self, number: u16) -> Result<Item> {
        if self.is_empty(number) {
            return Ok(Item::Empty);
        }
        let bytes = self.bytes(number)?;
        let sound = |samples| {
            Item::Sound(Sound {
                rate: self.edition.sound_rate(),
                samples,
            })
        };
        let item = match (self.edition.kind(number), self.edition) {
            (ItemKind::Image, Edition::Dos | Edition::DosMultilingual) => {
                img3::decode(&bytes).map(Item::Image)
            }
            (ItemKind::Image, _) => img1::decode(&bytes).map(Item::Image),
            (ItemKind::Sound, Edition::Atari) => samples::decode_levels(&bytes).map(sound),
            (ItemKind::Sound, Edition::Amiga2 | Edition::Amiga3) => {
                samples::decode_plain(&bytes).map(|signed| sound(change_sign(&signed)))
            }
            (ItemKind::Sound, _) => samples::decode_plain(&bytes).map(sound),
            (ItemKind::Names, edition) if edition.is_multilingual() => {
                names::decode_ended(&bytes).map(Item::Names)
            }
            (ItemKind::Names, _) => names::decode(&bytes).map(Item::Names),
            (ItemKind::Texts, _) => names::decode_ended(&bytes).map(Item::Texts),
            (ItemKind::Font, _) => Font::read(&bytes).map(|font| Item::Font(font.into())),
            (ItemKind::Layout, edition) => Layout::read(&bytes, edition.order()).map(Item::Layout),
            (ItemKind::Data, _) => Ok(Item::Data(bytes.into_owned())),
        };
        item.map_err(|error| match self.is_packed(number) {
            true => error.within(format!("item {number} once unpacked"), 0),
            false => self.locate(number, error),
        })
    }

    /// The picture with this number. An empty item is an error.
    pub fn image(&self, number: u16) -> Result<Image> {
        match self.item(number)? {
            Item::Image(image) => Ok(image),
            _ => Err(absent(number, ItemKind::Image)),
        }
    }

    /// The sound with this number. An empty item is an error.
    pub fn sound(&self, number: u16) -> Result<Sound> {
        match self.item(number)? {
            Item::Sound(sound) => Ok(sound),
            _ => Err(absent(number, ItemKind::Sound)),
        }
    }

    /// The list of names or other texts with this number. An empty item is an error.
    pub fn texts(&self, number: u16) -> Result<Vec<String>> {
        match self.item(number)? {
            Item::Names(texts) | Item::Texts(texts) => Ok(texts),
            _ => Err(absent(number, ItemKind::Texts)),
        }
    }

    /// The names of the objects, in the order of their icons, and in the file's first language.
    pub fn names(&self) -> Result<Vec<String>> {
        match self.only(ItemKind::Names)? {
            (_, Item::Names(names)) => Ok(names),
            (number, _) => Err(absent(number, ItemKind::Names)),
        }
    }

    /// The font.
    pub fn font(&self) -> Result<Font> {
        match self.only(ItemKind::Font)? {
            (_, Item::Font(font)) => Ok(*font),
            (number, _) => Err(absent(number, ItemKind::Font)),
        }
    }

    /// The screen layout, which the files with the Atari's numbers lack.
    pub fn layout(&self) -> Result<Layout> {
        match self.only(ItemKind::Layout)? {
            (_, Item::Layout(layout)) => Ok(layout),
            (number, _) => Err(absent(number, ItemKind::Layout)),
        }
    }

    /// Replaces an item with one of the kind that its number calls for. For the Atari, a picture
    /// must be a multiple of 16 pixels wide, and a sound is reduced to 15 levels.
    pub fn set(&mut self, number: u16, item: &Item) -> Result<()> {
        let name = format!("item {number}");
        let count = self.edition.item_count();
        if number >= count {
            return Err(Error::invalid(
                name,
                format!("the last item is {}", count - 1),
            ));
        }
        let entry = self.encode(number, item).and_then(|plain| {
            let packed =
                (self.edition == Edition::Atari).then(|| lzw::pack(&plain, WhenFull::Keep));
            let size = plain.len();
            Entry::new(
                packed.filter(|packed| packed.len() < size).unwrap_or(plain),
                size,
            )
        });
        self.archive.entries[usize::from(number)] = entry.map_err(|error| error.within(name, 0))?;
        Ok(())
    }

    fn encode(&self, number: u16, item: &Item) -> Result<Vec<u8>> {
        match (item, self.edition.kind(number), self.edition) {
            (Item::Empty, ..) => Ok(Vec::new()),
            (Item::Data(bytes), ..) => Ok(bytes.clone()),
            (Item::Image(image), ItemKind::Image, Edition::Dos | Edition::DosMultilingual) => {
                img3::encode(image)
            }
            (Item::Image(image), ItemKind::Image, Edition::Atari) if image.width % 16 != 0 => Err(
                Error::invalid("width", "on the Atari it must be a multiple of 16"),
            ),
            (Item::Image(image), ItemKind::Image, _) => img1::encode(image),
            (Item::Sound(sound), ItemKind::Sound, Edition::Atari) => {
                samples::encode_levels(&sound.samples)
            }
            (Item::Sound(sound), ItemKind::Sound, Edition::Amiga2 | Edition::Amiga3) => {
                samples::encode_plain(&change_sign(&sound.samples))
            }
            (Item::Sound(sound), ItemKind::Sound, _) => samples::encode_plain(&sound.samples),
            (Item::Names(names), ItemKind::Names, edition) if edition.is_multilingual() => {
                names::encode_ended(names)
            }
            (Item::Names(names), ItemKind::Names, _) => names::encode(names),
            (Item::Texts(texts), ItemKind::Texts, _) => names::encode_ended(texts),
            (Item::Font(font), ItemKind::Font, _) => Ok(font.write()),
            (Item::Layout(layout), ItemKind::Layout, edition) => layout.write(edition.order()),
            (_, kind, _) => Err(Error::invalid("kind", format!("this number is for {kind}"))),
        }
    }

    fn entry(&self, number: u16) -> Option<&Entry> {
        self.archive.entries.get(usize::from(number))
    }

    fn only(&self, kind: ItemKind) -> Result<(u16, Item)> {
        let number = (0..self.edition.item_count())
            .find(|&number| self.edition.kind(number) == kind)
            .ok_or_else(|| Error::invalid(self.edition, format!("no item holds {kind}")))?;
        Ok((number, self.item(number)?))
    }

    fn locate(&self, number: u16, error: Error) -> Error {
        error.within(format!("item {number}"), self.archive.offset(number.into()))
    }
}

/// The Amiga's samples are signed.
fn change_sign(samples: &[u8]) -> Vec<u8> {
    samples.iter().map(|sample| sample ^ 0x80).collect()
}

fn absent(number: u16, kind: ItemKind) -> Error {
    Error::invalid(format!("item {number}"), format!("it does not hold {kind}"))
}
