//! Whether a dungeon makes sense, so that its users can follow any reference without fear.

use std::fmt::Display;

pub(crate) use super::header::Outline;
use super::header::START_OFFSET;
use super::{Dungeon, Link, Thing, ThingKind, ThingRef};
use crate::{Error, Result};

/// The number of creature types in the game.
const CREATURE_TYPES: u8 = 27;

/// Walks the lists, visiting each thing once. Records that nothing leads to may hold anything.
pub(crate) struct Checker<'a> {
    dungeon: &'a Dungeon,
    outline: &'a Outline,
    /// Indexed by a link without its cell.
    seen: Vec<bool>,
}

impl<'a> Checker<'a> {
    pub fn new(dungeon: &'a Dungeon, outline: &'a Outline) -> Self {
        Self {
            dungeon,
            outline,
            seen: vec![false; 1 << 14],
        }
    }

    pub fn check_all(&mut self) -> Result<()> {
        let start = self.dungeon.start;
        if !self.has_square(0, start.x, start.y) {
            let problem = format!("the start ({}, {}) is not on map 0", start.x, start.y);
            return Err(Error::damaged("header", START_OFFSET, problem));
        }
        self.check_squares()
    }

    pub fn check_squares(&mut self) -> Result<()> {
        let mut slot = self.outline.first_things();
        for (index, map) in self.dungeon.maps.iter().enumerate() {
            for (x, y, tile) in map.positions().filter(|(_, _, tile)| tile.has_list()) {
                if tile.first_thing != Link::END {
                    let thing = self.claim(tile.first_thing).map_err(|problem| {
                        Error::damaged(format!("square ({x}, {y}) of map {index}"), slot, problem)
                    })?;
                    self.check_from(thing, true)?;
                }
                slot += 2;
            }
        }
        Ok(())
    }

    pub fn has_square(&self, map: u8, x: u8, y: u8) -> bool {
        (self.dungeon.maps.get(usize::from(map))).is_some_and(|map| map.tile(x, y).is_some())
    }

    /// Notes that something holds the thing at `link`, or says why it cannot.
    pub fn claim(&mut self, link: Link) -> Result<ThingRef, String> {
        let thing = link
            .thing()
            .ok_or_else(|| format!("{:#06X} refers to no kind of thing", link.0))?;
        match self.dungeon.records.record(thing) {
            None => Err(format!("it refers to {thing}, past the end of that table")),
            Some(record) if record.is_free() => Err(format!("it refers to {thing}, a free record")),
            Some(_) if std::mem::replace(&mut self.seen[usize::from(link.0 & 0x3FFF)], true) => {
                Err(format!(
                    "it leads to {thing} a second time: a list loops, or two are joined"
                ))
            }
            Some(_) => Ok(thing),
        }
    }

    /// Checks a claimed thing and all that it holds; if it is `listed`, the rest of its list too.
    pub fn check_from(&mut self, first: ThingRef, listed: bool) -> Result<()> {
        let mut pending = vec![(first, listed)];
        while let Some((at, listed)) = pending.pop() {
            let Some(record) = self.dungeon.records.record(at) else {
                continue;
            };
            self.check_fields(at, record.thing)?;
            if listed && record.next != Link::END {
                let next = self
                    .claim(record.next)
                    .map_err(|problem| self.error(at, problem))?;
                pending.push((next, true));
            }
            let (held, listed) = match record.thing {
                Thing::Container(chest) if chest.contents != Link::END => (chest.contents, true),
                Thing::Group(group) if group.possessions != Link::END => (group.possessions, true),
                Thing::Projectile(flying) if flying.carried.spell().is_none() => {
                    (flying.carried, false)
                }
                _ => continue,
            };
            let held = self
                .claim(held)
                .map_err(|problem| self.error(at, problem))?;
            pending.push((held, listed));
        }
        Ok(())
    }

    fn check_fields(&self, at: ThingRef, thing: Thing) -> Result<()> {
        let problem = match thing {
            Thing::Teleporter(to) if !self.has_square(to.map, to.x, to.y) => {
                format!(
                    "its target, ({}, {}) on map {}, does not exist",
                    to.x, to.y, to.map
                )
            }
            Thing::Text(text) if self.dungeon.text_at(text.offset).is_none() => {
                format!("its text, from word {}, has no end", text.offset)
            }
            Thing::Group(group) if group.kind >= CREATURE_TYPES => {
                format!("there is no creature type {}", group.kind)
            }
            Thing::Scroll(scroll) => {
                let text = ThingRef {
                    kind: ThingKind::Text,
                    index: scroll.text,
                    cell: 0,
                };
                match self.dungeon.records.record(text) {
                    Some(record) => return self.check_fields(text, record.thing),
                    None => format!("it refers to {text}, past the end of that table"),
                }
            }
            _ => return Ok(()),
        };
        Err(self.error(at, problem))
    }

    fn error(&self, thing: ThingRef, problem: impl Display) -> Error {
        Error::damaged(thing, self.outline.record(thing), problem)
    }
}
