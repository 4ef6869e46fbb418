//! Whether a dungeon makes sense, so that its users can follow any reference without fear.
//!
//! The original checks nothing, and fans' dungeons have flaws in corners where nobody goes. Only
//! what it could not play either is refused.

use std::fmt::Display;

pub(crate) use super::header::Outline;
use super::header::START_OFFSET;
use super::repairs::{self, Holder};
use super::{Dungeon, Link, Thing, ThingKind, ThingRef};
use crate::flaw::Findings;
use crate::{Error, Result};

/// The number of creature types in the game.
const CREATURE_TYPES: u8 = 27;

/// An object's number among those of its kind, and how many of those the game has.
fn object_type(thing: Thing) -> Option<(u8, u8)> {
    match thing {
        Thing::Weapon(it) => Some((it.kind, 46)),
        Thing::Armour(it) => Some((it.kind, 58)),
        Thing::Potion(it) => Some((it.kind, 21)),
        Thing::Junk(it) => Some((it.kind, 53)),
        _ => None,
    }
}

/// Walks the lists, visiting each thing once. Records that nothing leads to may hold anything.
pub(crate) struct Checker<'a> {
    dungeon: &'a Dungeon,
    outline: &'a Outline,
    /// For a link without its cell, the number of the list in which it was met, counted from 1.
    met_in: Vec<u32>,
    lists: u32,
    pub findings: Findings<Dungeon>,
}

impl<'a> Checker<'a> {
    pub fn new(dungeon: &'a Dungeon, outline: &'a Outline) -> Self {
        Self {
            dungeon,
            outline,
            met_in: vec![0; 1 << 14],
            lists: 0,
            findings: Findings::new(),
        }
    }

    pub fn check_all(mut self) -> Result<Findings<Dungeon>> {
        let start = self.dungeon.start;
        if !self.has_square(0, start.x, start.y) {
            let problem = format!("the start ({}, {}) is not on map 0", start.x, start.y);
            return Err(Error::damaged("header", START_OFFSET, problem));
        }
        self.check_squares()?;
        Ok(self.findings)
    }

    pub fn check_squares(&mut self) -> Result<()> {
        let mut slot = self.outline.first_things();
        for (map, plan) in self.dungeon.maps.iter().enumerate() {
            for (x, y, tile) in plan.positions().filter(|(_, _, tile)| tile.has_list()) {
                self.walk(vec![(Holder::Square { map, x, y, slot }, tile.first_thing)])?;
                slot += 2;
            }
        }
        Ok(())
    }

    /// Notes that something outside the dungeon holds the thing at `link`, or says why it cannot.
    pub fn claim_alone(&mut self, link: Link) -> Result<ThingRef, String> {
        self.lists += 1;
        self.claim(link)
    }

    /// Checks a claimed thing and all that it holds.
    pub fn check_held(&mut self, thing: ThingRef) -> Result<()> {
        let mut pending = Vec::new();
        self.visit(thing, &mut pending)?;
        self.walk(pending)
    }

    fn has_square(&self, map: u8, x: u8, y: u8) -> bool {
        (self.dungeon.maps.get(usize::from(map))).is_some_and(|map| map.tile(x, y).is_some())
    }

    fn met_in(&mut self, link: Link) -> &mut u32 {
        &mut self.met_in[usize::from(link.0 & 0x3FFF)]
    }

    fn claim(&mut self, link: Link) -> Result<ThingRef, String> {
        let thing = link
            .thing()
            .ok_or_else(|| format!("{:#06X} refers to no kind of thing", link.0))?;
        match self.dungeon.records.record(thing) {
            None => Err(format!("it refers to {thing}, past the end of that table")),
            Some(record) if record.is_free() => Err(format!("it refers to {thing}, a free record")),
            Some(_) if *self.met_in(link) != 0 => Err(format!("it leads to {thing} a second time")),
            Some(_) => {
                *self.met_in(link) = self.lists;
                Ok(thing)
            }
        }
    }

    /// Follows these lists, and those of the chests and groups in them.
    fn walk(&mut self, mut pending: Vec<(Holder, Link)>) -> Result<()> {
        while let Some((mut holder, mut link)) = pending.pop() {
            self.lists += 1;
            let mut groups = 0;
            while link != Link::END {
                let thing = match self.claim(link) {
                    Ok(thing) => thing,
                    Err(problem) => {
                        self.broken_link(holder, link, problem)?;
                        break;
                    }
                };
                groups += u32::from(thing.kind == ThingKind::Group);
                if thing.kind == ThingKind::Group && groups > 1 {
                    self.findings
                        .pass_over(self.error(thing, "it shares its square with another group"));
                }
                (holder, link) = (Holder::Before(thing), self.visit(thing, &mut pending)?);
            }
        }
        Ok(())
    }

    fn broken_link(&mut self, holder: Holder, link: Link, problem: String) -> Result<()> {
        let blame = |problem: &str| match holder {
            Holder::Square { map, x, y, slot } => {
                Error::damaged(format!("square ({x}, {y}) of map {map}"), slot, problem)
            }
            Holder::Before(thing) | Holder::Inside(thing) => self.error(thing, problem),
        };
        let (looped, joined, broken) = (
            blame(&format!("{problem}: a list loops")),
            blame(&format!("{problem}: two lists are joined")),
            blame(&problem),
        );
        match link.thing().map_or(0, |_| *self.met_in(link)) {
            0 => self
                .findings
                .mend(broken, "the list now ends there", move |it| {
                    holder.lead_to(it, Link::END)
                }),
            // The original would hang here.
            list if list == self.lists => return Err(looped),
            _ => self.findings.mend(joined, "they were parted", move |it| {
                repairs::part(it, holder, link)
            }),
        }
        Ok(())
    }

    /// Checks one thing, notes the list that it holds, and gives its link to the next.
    fn visit(&mut self, at: ThingRef, pending: &mut Vec<(Holder, Link)>) -> Result<Link> {
        let Some(record) = self.dungeon.records.record(at) else {
            return Ok(Link::END);
        };
        if let Some((number, _)) =
            object_type(record.thing).filter(|(number, known)| number >= known)
        {
            self.findings
                .pass_over(self.error(at, format!("there is no {} type {number}", at.kind)));
        }
        match record.thing {
            Thing::Teleporter(to) if !self.has_square(to.map, to.x, to.y) => {
                let problem = format!(
                    "its target, ({}, {}) on map {}, does not exist",
                    to.x, to.y, to.map
                );
                self.findings.pass_over(self.error(at, problem));
            }
            Thing::Text(_) => self.check_text(at),
            Thing::Scroll(scroll) => self.check_scroll(at, scroll.text),
            Thing::Container(chest) => pending.push((Holder::Inside(at), chest.contents)),
            Thing::Group(group) if group.kind >= CREATURE_TYPES => {
                return Err(self.error(at, format!("there is no creature type {}", group.kind)));
            }
            Thing::Group(group) => pending.push((Holder::Inside(at), group.possessions)),
            Thing::Projectile(flying) if flying.carried.spell().is_none() => {
                let carried = self
                    .claim(flying.carried)
                    .map_err(|problem| self.error(at, problem))?;
                if !carried.kind.is_object() {
                    return Err(self.error(at, format!("it cannot carry {carried}")));
                }
                self.visit(carried, pending)?;
            }
            _ => {}
        }
        Ok(record.next)
    }

    fn check_text(&mut self, at: ThingRef) {
        let offset = self.dungeon.records.texts[usize::from(at.index)]
            .thing
            .offset;
        if self.dungeon.text_at(offset).is_none() {
            let cause = self.error(at, format!("its text, from word {offset}, has no end"));
            self.findings.mend(cause, "it was given one", move |it| {
                repairs::end_text(it, at.index)
            });
        }
    }

    fn check_scroll(&mut self, at: ThingRef, index: u16) {
        let text = ThingRef {
            kind: ThingKind::Text,
            index,
            cell: 0,
        };
        if self.dungeon.records.record(text).is_some() {
            return self.check_text(text);
        }
        let cause = self.error(
            at,
            format!("it refers to {text}, past the end of that table"),
        );
        self.findings.mend(cause, "it is now blank", move |it| {
            repairs::blank_scroll(it, at.index)
        });
    }

    fn error(&self, thing: ThingRef, problem: impl Display) -> Error {
        Error::damaged(thing, self.outline.record(thing), problem)
    }
}
