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

mod edition;
mod font;
mod layout;
mod names;
mod zone;

use std::borrow::Cow;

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
            signed: edition == Edition::Dos,
            entries,
        };
        Self { edition, archive }
    }

    /// Splits a file of either edition into its items. [`Graphics::check`] looks inside them.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let edition = Edition::detect(bytes)?;
        let archive = Archive::read(bytes, edition.order(), edition == Edition::Dos)?;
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
            (ItemKind::Image, Edition::Dos) => img3::decode(&bytes).map(Item::Image),
            (ItemKind::Image, Edition::Atari) => img1::decode(&bytes).map(Item::Image),
            (ItemKind::Sound, Edition::Dos) => samples::decode_plain(&bytes).map(sound),
            (ItemKind::Sound, Edition::Atari) => samples::decode_levels(&bytes).map(sound),
            (ItemKind::Names, _) => names::decode(&bytes).map(Item::Names),
            (ItemKind::Font, _) => Font::read(&bytes).map(|font| Item::Font(font.into())),
            (ItemKind::Layout, _) => Layout::read(&bytes).map(Item::Layout),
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

    /// The names of the objects, in the order of their icons.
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

    /// The screen layout, which only the DOS file has.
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
            (Item::Image(image), ItemKind::Image, Edition::Dos) => img3::encode(image),
            (Item::Image(image), ItemKind::Image, Edition::Atari) => match image.width % 16 {
                0 => img1::encode(image),
                _ => Err(Error::invalid(
                    "width",
                    "on the Atari it must be a multiple of 16",
                )),
            },
            (Item::Sound(sound), ItemKind::Sound, Edition::Dos) => {
                samples::encode_plain(&sound.samples)
            }
            (Item::Sound(sound), ItemKind::Sound, Edition::Atari) => {
                samples::encode_levels(&sound.samples)
            }
            (Item::Names(names), ItemKind::Names, _) => names::encode(names),
            (Item::Font(font), ItemKind::Font, _) => Ok(font.write()),
            (Item::Layout(layout), ItemKind::Layout, _) => layout.write(),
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

fn absent(number: u16, kind: ItemKind) -> Error {
    Error::invalid(format!("item {number}"), format!("it does not hold {kind}"))
}
