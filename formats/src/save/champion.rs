//! A champion's record and portrait.

use std::fmt::{self, Display, Write};

use super::{Edition, trimmed};
use crate::bytes::{Reader, Stored, Writer, stored};
use crate::codec::{nibbles, planes};
use crate::dungeon::Link;
use crate::{Error, Image, Result};

const PORTRAIT_WIDTH: u16 = 32;
const PORTRAIT_HEIGHT: u16 = 29;
pub(super) const PORTRAIT_SIZE: usize = 464;
/// The length of an Atari record before its portrait.
const ATARI_FIELDS_SIZE: usize = 336;

/// Character codes of the game's font, ended by a zero, in a field of `N` bytes. The bytes after
/// the zero are leftovers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name<const N: usize>(pub [u8; N]);

impl<const N: usize> Name<N> {
    /// As much of `text` as fits before the zero.
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let mut bytes = [0; N];
        for (byte, &code) in bytes
            .iter_mut()
            .zip(text.as_ref())
            .take(N.saturating_sub(1))
        {
            *byte = code;
        }
        Self(bytes)
    }

    /// The codes before the zero.
    pub fn codes(&self) -> &[u8] {
        self.0.split(|&code| code == 0).next().unwrap_or_default()
    }
}

impl<const N: usize> Default for Name<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

/// Prints each code as the character of that number, which may be a control character.
impl<const N: usize> Display for Name<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.codes()
            .iter()
            .try_for_each(|&code| f.write_char(code.into()))
    }
}

impl<const N: usize> Stored for Name<N> {
    fn get(reader: &mut Reader) -> Result<Self> {
        reader.array().map(Self)
    }

    fn put(&self, writer: &mut Writer) {
        writer.raw(&self.0);
    }
}

stored! {
    /// Health, stamina or mana.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Gauge {
        /// What is left.
        current: i16,
        /// The most there can be, with the bonuses of carried things.
        maximum: i16,
    }
}

stored! {
    /// Luck, strength or another statistic.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Statistic {
        /// The value that it returns to, with the bonuses of carried things.
        maximum: u8,
        /// Its value now.
        current: u8,
        /// The least that it can fall to.
        minimum: u8,
    }
}

stored! {
    /// The experience in one skill.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Skill {
        /// A bonus from recent use, which fades.
        temporary: i16,
        /// Lasting experience.
        experience: i32,
    }
}

/// One champion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Champion {
    /// Up to 7 characters.
    pub name: Name<8>,
    /// Up to 19 characters.
    pub title: Name<20>,
    /// The way the champion faces.
    pub direction: u8,
    /// The champion's cell, whichever way the party faces.
    pub cell: u8,
    /// The action being recovered from, or 255.
    pub action: u8,
    /// The row of runes on offer, 0 to 3.
    pub rune_row: u8,
    /// The runes entered, each 96 + 6 × row + column.
    pub runes: Name<5>,
    /// The direction that the hardest recent blow came from.
    pub blow_direction: u8,
    /// The damage of that blow.
    pub blow_damage: u8,
    /// How many poison events are pending.
    pub poison_events: u8,
    /// The slot of the event that lets the champion act again, or −1.
    pub action_event: i16,
    /// The slot of the event that hides the damage figure, or −1.
    pub damage_event: i16,
    /// [`Champion::CANNOT_ACT`] and [`Champion::MALE`]. The rest ask for redrawing, and can be 0.
    pub flags: u16,
    /// A bit for each of the first six inventory slots.
    pub wounds: u16,
    /// At 0 the champion is dead.
    pub health: Gauge,
    /// Ten times the figure shown.
    pub stamina: Gauge,
    /// Mana.
    pub mana: Gauge,
    /// The defence that the current action adds.
    pub action_defence: i16,
    /// From −1,024 to 2,048.
    pub food: i16,
    /// From −1,024 to 2,048.
    pub water: i16,
    /// Luck, strength, dexterity, wisdom, vitality, anti-magic and anti-fire.
    pub statistics: [Statistic; 7],
    /// Fighter, ninja, priest and wizard, then the four hidden skills of each.
    pub skills: [Skill; 20],
    /// What each slot holds, or [`Link::NONE`].
    pub inventory: [Link; 30],
    /// In tenths of a kilogram. The leader's leaves out the object on the pointer.
    pub load: u16,
    /// The defence from shield potions.
    pub shield: i16,
    /// 32 by 29 pixels.
    pub portrait: Image,
    /// The unused bytes between the fields, in order. DOS lacks the fifth.
    pub unused: [u8; 5],
    /// The rest of the record, up to the last byte that is not 0.
    pub leftovers: Vec<u8>,
}

impl Default for Champion {
    fn default() -> Self {
        Self {
            name: Name::default(),
            title: Name::default(),
            direction: 0,
            cell: 0,
            action: u8::MAX,
            rune_row: 0,
            runes: Name::default(),
            blow_direction: 0,
            blow_damage: 0,
            poison_events: 0,
            action_event: -1,
            damage_event: -1,
            flags: 0,
            wounds: 0,
            health: Gauge::default(),
            stamina: Gauge::default(),
            mana: Gauge::default(),
            action_defence: 0,
            food: 0,
            water: 0,
            statistics: Default::default(),
            skills: Default::default(),
            inventory: [Link::NONE; 30],
            load: 0,
            shield: 0,
            portrait: Image::new(PORTRAIT_WIDTH, PORTRAIT_HEIGHT),
            unused: [0; 5],
            leftovers: Vec::new(),
        }
    }
}

impl Champion {
    /// The flag of a champion who is recovering from an action.
    pub const CANNOT_ACT: u16 = 1 << 3;
    /// The flag of a male champion.
    pub const MALE: u16 = 1 << 4;

    /// Reads a record. The later editions keep the portraits elsewhere.
    pub(super) fn read(reader: &mut Reader, edition: Edition) -> Result<Self> {
        let end = reader.offset() + fields_size(edition);
        let mut it = Self::default();
        (it.name, it.title) = (reader.get()?, reader.get()?);
        [
            it.direction,
            it.cell,
            it.unused[0],
            it.unused[1],
            it.action,
            it.rune_row,
        ] = reader.get()?;
        it.runes = reader.get()?;
        [
            it.unused[2],
            it.blow_direction,
            it.blow_damage,
            it.poison_events,
            it.unused[3],
        ] = reader.get()?;
        [it.action_event, it.damage_event] = reader.get()?;
        [it.flags, it.wounds] = reader.get()?;
        [it.health, it.stamina, it.mana] = reader.get()?;
        [it.action_defence, it.food, it.water] = reader.get()?;
        it.statistics = reader.get()?;
        if edition != Edition::Dos {
            it.unused[4] = reader.get()?;
        }
        (it.skills, it.inventory) = (reader.get()?, reader.get()?);
        (it.load, it.shield) = (reader.get()?, reader.get()?);
        it.leftovers = trimmed(reader.list(end - reader.offset())?);
        if edition.is_early() {
            it.read_portrait(reader, edition)?;
        }
        Ok(it)
    }

    pub(super) fn write(&self, writer: &mut Writer, edition: Edition) -> Result<()> {
        let end = writer.bytes.len() + fields_size(edition);
        let unused = self.unused;
        writer.put(&self.name);
        writer.put(&self.title);
        writer.raw(&[
            self.direction,
            self.cell,
            unused[0],
            unused[1],
            self.action,
            self.rune_row,
        ]);
        writer.put(&self.runes);
        writer.raw(&[
            unused[2],
            self.blow_direction,
            self.blow_damage,
            self.poison_events,
            unused[3],
        ]);
        writer.list(&[self.action_event, self.damage_event]);
        writer.list(&[self.flags, self.wounds]);
        writer.list(&[self.health, self.stamina, self.mana]);
        writer.list(&[self.action_defence, self.food, self.water]);
        writer.put(&self.statistics);
        if edition != Edition::Dos {
            writer.u8(unused[4]);
        }
        writer.put(&self.skills);
        writer.put(&self.inventory);
        writer.put(&self.load);
        writer.put(&self.shield);
        writer.raw(&self.leftovers);
        writer.bytes.resize(end, 0);
        if edition.is_early() {
            self.write_portrait(writer, edition)?;
        }
        Ok(())
    }

    pub(super) fn read_portrait(&mut self, reader: &mut Reader, edition: Edition) -> Result<()> {
        let bytes = reader.take(PORTRAIT_SIZE)?;
        match edition {
            Edition::Dos => self.portrait.pixels = nibbles::split(bytes).collect(),
            _ => self.portrait = planes::decode(bytes, PORTRAIT_WIDTH, PORTRAIT_HEIGHT)?,
        }
        Ok(())
    }

    pub(super) fn write_portrait(&self, writer: &mut Writer, edition: Edition) -> Result<()> {
        let Image { width, height, .. } = self.portrait;
        if (width, height) != (PORTRAIT_WIDTH, PORTRAIT_HEIGHT) {
            return Err(Error::invalid(
                "portrait",
                format!("it is {width} by {height}, not 32 by 29"),
            ));
        }
        self.portrait.check()?;
        match edition {
            Edition::Dos => writer.bytes.extend(nibbles::join(&self.portrait.pixels)),
            _ => writer.raw(&planes::encode(&self.portrait)?),
        }
        Ok(())
    }
}

fn fields_size(edition: Edition) -> usize {
    edition.champion_size().min(ATARI_FIELDS_SIZE)
}
