//! Dungeon Keeper's thing lists, `MAPnnnnn.TNG`: the objects, creatures, effects, traps and doors of
//! one level. They have nothing to do with the things of a Dungeon Master dungeon.
//!
//! ```
//! use torchlit_formats::tng::{Thing, ThingList};
//!
//! let mut imp = Thing { kind: Thing::CREATURE, subtype: 0x17, ..Thing::default() };
//! imp.detail = 4;
//! let list = ThingList { things: vec![imp], packed: true };
//!
//! let read = ThingList::read(&list.write()?)?;
//! assert_eq!((read.things[0].name().as_str(), read.things[0].level()), ("imp", Some(5)));
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

mod names;

pub use names::{kind_name, owner_name, subtype_name};

use crate::bytes::{Reader, Writer, stored};
use crate::checksum::Audit;
use crate::codec::rnc;
use crate::error::fit;
use crate::{ByteOrder, Error, Result};

const THING_SIZE: usize = 21;

/// A whole file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ThingList {
    /// The things, in file order.
    pub things: Vec<Thing>,
    /// Whether the file is packed with RNC.
    pub packed: bool,
}

stored! {
    /// One thing. Fields that its kind does not use often hold leftovers.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Thing {
        /// Eastward, in 256ths of a subtile. A map is 85 tiles across, and a tile 3 subtiles.
        x: u16,
        /// Southward, in the same unit.
        y: u16,
        /// Upward, in the same unit.
        z: u16,
        /// Its type, such as [`Thing::CREATURE`].
        kind: u8,
        /// Which object, creature, effect, trap or door it is.
        subtype: u8,
        /// 0 to 3 are the keepers, 4 the heroes and 5 nobody.
        owner: u8,
        /// A room effect's range, in the unit of `x`.
        range: u16,
        /// The tile that an object or a room effect belongs to, as y × 85 + x, or 0xFFFF.
        tile: u16,
        /// A door's passage: 0 runs north to south, and 1 east to west.
        orientation: u8,
        /// A creature's level less one, 1 for a locked door, or a hero gate's number.
        detail: u8,
        /// Not interpreted.
        unused: [u8; 6],
    }
}

impl Thing {
    /// The kind of furniture, gold, spell books and the like.
    pub const OBJECT: u8 = 1;
    /// The kind of creatures and heroes.
    pub const CREATURE: u8 = 5;
    /// The kind of room effects.
    pub const EFFECT: u8 = 7;
    /// The kind of traps.
    pub const TRAP: u8 = 8;
    /// The kind of doors.
    pub const DOOR: u8 = 9;
    /// The subtype of the object through which heroes arrive.
    pub const HERO_GATE: u8 = 0x31;

    /// What it is, such as `imp` or `iron door`. Unknown values show as numbers.
    pub fn name(&self) -> String {
        match (subtype_name(self.kind, self.subtype), kind_name(self.kind)) {
            (Some(name), Some(kind)) if matches!(self.kind, Self::TRAP | Self::DOOR) => {
                format!("{name} {kind}")
            }
            (Some(name), _) => name.to_owned(),
            (None, Some(kind)) => format!("{kind} {}", self.subtype),
            (None, None) => format!("type {}, subtype {}", self.kind, self.subtype),
        }
    }

    /// A creature's level, from 1.
    pub fn level(&self) -> Option<u16> {
        (self.kind == Self::CREATURE).then(|| u16::from(self.detail) + 1)
    }

    /// Whether a door is locked.
    pub fn locked(&self) -> Option<bool> {
        (self.kind == Self::DOOR).then_some(self.detail != 0)
    }

    /// A hero gate's number.
    pub fn gate(&self) -> Option<u8> {
        ((self.kind, self.subtype) == (Self::OBJECT, Self::HERO_GATE)).then_some(self.detail)
    }
}

impl ThingList {
    /// Reads a file, plain or packed. Unknown types, subtypes and owners are kept.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_audited(bytes, &mut Audit::strict())
    }

    pub(crate) fn read_audited(bytes: &[u8], audit: &mut Audit) -> Result<Self> {
        if is_text(bytes) {
            let what = "a thing list in KeeperFX's text form (.tngfx)";
            return Err(Error::Unsupported(what.into()));
        }
        if !rnc::is_packed(bytes) {
            return Ok(Self {
                things: read_things(bytes)?,
                packed: false,
            });
        }
        let plain = rnc::unpack_audited(bytes, audit)?;
        if likeness(&plain) == 0 {
            let what = format!(
                "an RNC-packed file of {} bytes that is not a thing list",
                plain.len()
            );
            return Err(Error::Unsupported(what));
        }
        let things = read_things(&plain).map_err(|error| error.within("unpacked data", 0))?;
        Ok(Self {
            things,
            packed: true,
        })
    }

    /// The file, packed if [`ThingList::packed`] says so.
    pub fn write(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::new(ByteOrder::Little);
        writer.u16(fit(self.things.len(), u16::MAX.into(), "things")?);
        writer.list(&self.things);
        if self.packed {
            rnc::pack(&writer.bytes)
        } else {
            Ok(writer.bytes)
        }
    }
}

fn read_things(bytes: &[u8]) -> Result<Vec<Thing>> {
    let mut reader = Reader::new(bytes, ByteOrder::Little, "count");
    let count = reader.u16()?;
    let mut things = Vec::new();
    for number in 1..=count {
        let offset = reader
            .enter(format_args!("thing {number} of {count}"))
            .offset();
        if reader.remaining() < THING_SIZE {
            return Err(reader.error_at(offset, "cut short"));
        }
        things.push(reader.get()?);
    }
    reader
        .enter(format_args!("end of the {count} things"))
        .finish()?;
    Ok(things)
}

/// How many of two signs of a plain list the bytes show: the length fits the count, and nearly all
/// entries have a known type and owner.
pub(crate) fn likeness(bytes: &[u8]) -> u8 {
    let Some((&count, rest)) = bytes.split_first_chunk() else {
        return 0;
    };
    let (things, _) = rest.as_chunks::<THING_SIZE>();
    let known = things
        .iter()
        .filter(|thing| kind_name(thing[6]).is_some() && owner_name(thing[8]).is_some());
    u8::from(rest.len() == THING_SIZE * usize::from(u16::from_le_bytes(count)))
        + u8::from(10 * known.count() > 9 * things.len())
}

/// Whether it is KeeperFX's own form of the list, a text that counts its things near the start.
pub(crate) fn is_text(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
    start.contains("[common]") && start.contains("thingscount")
}
