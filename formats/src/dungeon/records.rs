//! The tables of thing records, and the lists that run through them.

use super::{
    Armour, Container, Door, Explosion, Group, Junk, Link, Potion, Projectile, Scroll, Sensor,
    Teleporter, TextRecord, ThingKind, ThingRef, Weapon,
};
use crate::bytes::{Reader, Stored, Writer};
use crate::packed::Fits;
use crate::{Error, Result};

/// One entry of a table. The default is a free record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<T> {
    /// The next thing in its list, [`Link::END`] if it is the last or in none, or [`Link::NONE`]
    /// if the record is free.
    pub next: Link,
    /// The thing. In a free record, leftovers.
    pub thing: T,
}

impl<T> Record<T> {
    /// A used record that is in no list yet.
    pub fn new(thing: T) -> Self {
        Self {
            next: Link::END,
            thing,
        }
    }

    /// Whether the record holds no thing.
    pub fn is_free(&self) -> bool {
        self.next == Link::NONE
    }
}

impl<T: Default> Default for Record<T> {
    fn default() -> Self {
        Self {
            next: Link::NONE,
            thing: T::default(),
        }
    }
}

impl<T: Stored> Stored for Record<T> {
    fn get(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            next: reader.get()?,
            thing: reader.get()?,
        })
    }

    fn put(&self, writer: &mut Writer) {
        writer.put(&self.next);
        writer.put(&self.thing);
    }
}

macro_rules! tables {
    ($($table:ident: $kind:ident($type:ident),)*) => {
        /// A thing of any kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Thing {
            $(#[doc = concat!("See [`", stringify!($type), "`].")] $kind($type),)*
        }

        impl Thing {
            /// Which table it belongs in.
            pub fn kind(&self) -> ThingKind {
                match self { $(Self::$kind(_) => ThingKind::$kind,)* }
            }
        }

        /// A table of records for each kind of thing.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Records {
            $(#[doc = concat!("The [`", stringify!($type), "`] table.")] pub $table: Vec<Record<$type>>,)*
        }

        impl Records {
            /// The length of a table, free records included.
            pub fn count(&self, kind: ThingKind) -> usize {
                match kind { $(ThingKind::$kind => self.$table.len(),)* }
            }

            /// A copy of a record, used or free, if its table is that long.
            pub fn record(&self, thing: ThingRef) -> Option<Record<Thing>> {
                match thing.kind {
                    $(ThingKind::$kind => self.$table.get(usize::from(thing.index)).map(|record| {
                        Record { next: record.next, thing: Thing::$kind(record.thing) }
                    }),)*
                }
            }

            /// Appends free records to a table, as far as its capacity allows.
            pub fn add_free(&mut self, kind: ThingKind, count: usize) {
                let length = self.count(kind);
                let length = length.saturating_add(count).min(kind.capacity()).max(length);
                match kind { $(ThingKind::$kind => self.$table.resize(length, Record::default()),)* }
            }

            fn push(&mut self, thing: Thing) {
                match thing { $(Thing::$kind(thing) => self.$table.push(Record::new(thing)),)* }
            }

            pub(super) fn next_mut(&mut self, thing: ThingRef) -> Option<&mut Link> {
                let index = usize::from(thing.index);
                match thing.kind {
                    $(ThingKind::$kind => self.$table.get_mut(index).map(|record| &mut record.next),)*
                }
            }

            pub(super) fn read(reader: &mut Reader, counts: &[u16; 16]) -> Result<Self> {
                Ok(Self {
                    $($table: reader
                        .enter(format!("{} records", ThingKind::$kind))
                        .list(counts[ThingKind::$kind as usize].into())?,)*
                })
            }

            pub(super) fn write(&self, writer: &mut Writer) -> Result<()> {
                $(write_table(ThingKind::$kind, &self.$table, writer)?;)*
                Ok(())
            }
        }
    };
}

tables! {
    doors: Door(Door),
    teleporters: Teleporter(Teleporter),
    texts: Text(TextRecord),
    sensors: Sensor(Sensor),
    groups: Group(Group),
    weapons: Weapon(Weapon),
    armour: Armour(Armour),
    scrolls: Scroll(Scroll),
    potions: Potion(Potion),
    containers: Container(Container),
    junk: Junk(Junk),
    projectiles: Projectile(Projectile),
    explosions: Explosion(Explosion),
}

fn write_table<T: Stored + Fits>(
    kind: ThingKind,
    table: &[Record<T>],
    writer: &mut Writer,
) -> Result<()> {
    for (index, record) in table.iter().enumerate() {
        if let Some(problem) = record.thing.overflow() {
            return Err(Error::invalid(format!("{kind} {index}"), problem));
        }
        writer.put(record);
    }
    Ok(())
}

impl Records {
    /// A copy of a thing, unless its record is free or missing.
    pub fn get(&self, thing: ThingRef) -> Option<Thing> {
        (self.record(thing)).and_then(|record| (!record.is_free()).then_some(record.thing))
    }

    /// Appends a thing to its table. It is in cell 0 and in no list yet.
    pub fn add(&mut self, thing: Thing) -> Result<ThingRef> {
        let kind = thing.kind();
        let index = self.count(kind);
        if index >= kind.capacity() {
            let problem = format!("a dungeon holds at most {}", kind.capacity());
            return Err(Error::invalid(format!("{kind} records"), problem));
        }
        self.push(thing);
        Ok(ThingRef {
            kind,
            index: index as u16,
            cell: 0,
        })
    }

    /// The list that begins at `first`: a square's things, a chest's contents or a group's
    /// possessions. It ends even if the links form a loop.
    pub fn list(&self, first: Link) -> impl Iterator<Item = ThingRef> {
        let longest = ThingKind::ALL.iter().map(|&kind| self.count(kind)).sum();
        std::iter::successors(first.thing(), |&thing| self.record(thing)?.next.thing())
            .take(longest)
    }

    /// Chains things into a list in this order, and returns its head, or [`Link::END`] for none.
    ///
    /// A square with no things should have [`Link::NONE`] instead, which takes no first-thing
    /// slot. [`Dungeon::set_things`](super::Dungeon::set_things) sees to that.
    pub fn link(&mut self, things: &[ThingRef]) -> Link {
        things.iter().rev().fold(Link::END, |rest, &thing| {
            if let Some(next) = self.next_mut(thing) {
                *next = rest;
            }
            thing.into()
        })
    }
}
