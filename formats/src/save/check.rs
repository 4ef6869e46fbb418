//! Whether a saved game makes sense. The original checks none of this.

use std::fmt::Display;

use super::{
    ACTIVE_GROUP_SIZE, Champion, EVENT_SIZE, Edition, Event, EventKind, PARTS, Save, header,
    part_lengths,
};
use crate::dungeon::check::{Checker, Outline};
use crate::dungeon::{Link, ThingKind, ThingRef};
use crate::{Error, Result};

const DOS_PORTRAITS_SIZE: usize = 4 * 464;

impl Save {
    /// Checks the sense of a save, as [`Save::read`] does.
    pub fn check(&self) -> Result<()> {
        let (_, outline) = self.dungeon.write_plain(self.header.edition.order())?;
        self.check_against(&outline).map_err(Error::unwritten)
    }

    pub(super) fn check_against(&self, outline: &Outline) -> Result<()> {
        let mut check = Check {
            save: self,
            things: Checker::new(&self.dungeon, outline),
        };
        (check.things.check_squares())
            .map_err(|error| error.within("dungeon", self.dungeon_offset()))?;
        check.globals()?;
        check.active_groups()?;
        for (index, champion) in self.members().iter().enumerate() {
            check.champion(index, champion)?;
        }
        check.party()?;
        for (slot, event) in self.events.iter().enumerate() {
            check.event(slot, event)?;
        }
        check.timeline()
    }

    /// Where the part with this index starts in the file.
    fn part_offset(&self, part: usize) -> usize {
        let lengths = part_lengths(
            self.header.edition,
            self.active_groups.len(),
            self.events.len(),
        );
        header::SIZE + lengths[..part].iter().sum::<usize>()
    }

    /// Where the dungeon starts in the file.
    pub fn dungeon_offset(&self) -> usize {
        let portraits = if self.header.edition == Edition::Dos {
            DOS_PORTRAITS_SIZE
        } else {
            0
        };
        self.part_offset(PARTS.len()) + portraits
    }
}

/// A record of the file, for blaming.
struct Place {
    name: String,
    offset: usize,
}

impl Place {
    fn error(&self, problem: impl Display) -> Error {
        Error::damaged(&self.name, self.offset, problem)
    }

    /// Requires a value to be from `least` up to, but not including, `limit`.
    fn within(&self, what: &str, value: impl Into<i64>, least: i64, limit: usize) -> Result<()> {
        let value = value.into();
        if (least..limit as i64).contains(&value) {
            return Ok(());
        }
        Err(self.error(format!(
            "{what} is {value}, not from {least} to {}",
            limit as i64 - 1
        )))
    }
}

struct Check<'a> {
    save: &'a Save,
    things: Checker<'a>,
}

impl Check<'_> {
    fn place(&self, name: impl Display, part: usize, offset: usize) -> Place {
        Place {
            name: name.to_string(),
            offset: self.save.part_offset(part) + offset,
        }
    }

    fn square(
        &self,
        place: &Place,
        map: impl Into<i64>,
        x: impl Into<i64>,
        y: impl Into<i64>,
    ) -> Result<()> {
        let (maps, map) = (&self.save.dungeon.maps, map.into());
        place.within("the map", map, 0, maps.len())?;
        place.within("x", x, 0, maps[map as usize].width.into())?;
        place.within("y", y, 0, maps[map as usize].height.into())
    }

    /// Checks a thing that is on no square, and all that it holds.
    fn held(&mut self, place: &Place, link: Link, allowed: fn(ThingKind) -> bool) -> Result<()> {
        let thing = self
            .things
            .claim(link)
            .map_err(|problem| place.error(problem))?;
        if !allowed(thing.kind) {
            return Err(place.error(format!("it cannot hold {thing}")));
        }
        (self.things.check_from(thing, false))
            .map_err(|error| error.within("dungeon", self.save.dungeon_offset()))
    }

    fn globals(&mut self) -> Result<()> {
        let (place, globals) = (self.place(PARTS[0], 0, 0), &self.save.globals);
        let members = globals.champion_count.into();
        place.within("the champion count", globals.champion_count, 0, 5)?;
        place.within("the leader", globals.leader, -1, members)?;
        place.within("the spell caster", globals.caster, -1, members)?;
        place.within("the party's direction", globals.direction, 0, 4)?;
        let slots = self.save.active_groups.len();
        place.within(
            "the active group count",
            globals.active_group_count,
            0,
            slots + 1,
        )?;
        self.square(
            &self.place("the party's position", 0, 12),
            globals.map,
            globals.x,
            globals.y,
        )?;
        if globals.hand != Link::NONE {
            self.held(
                &self.place("the leader's hand", 0, 8),
                globals.hand,
                ThingKind::is_object,
            )?;
        }
        Ok(())
    }

    /// Each used slot must name a group that names it back. The reverse is not asked: a save that
    /// was edited to put the party on another map has no active groups, and the game plays it.
    fn active_groups(&self) -> Result<()> {
        let groups = &self.save.dungeon.records.groups;
        for (slot, active) in self.save.active_groups.iter().enumerate() {
            let place = self.place(format!("active group {slot}"), 1, slot * ACTIVE_GROUP_SIZE);
            place.within("its group", active.group, -1, groups.len())?;
            if let Ok(index) = usize::try_from(active.group)
                && usize::from(groups[index].thing.cells) != slot
            {
                return Err(place.error(format!("group {index} does not name this slot")));
            }
        }
        Ok(())
    }

    fn champion(&mut self, index: usize, champion: &Champion) -> Result<()> {
        let offset = index * self.save.header.edition.champion_size();
        let place = self.place(format!("champion {index}"), 2, offset);
        let slots = self.save.events.len();
        place.within("the direction", champion.direction, 0, 4)?;
        place.within("the cell", champion.cell, 0, 4)?;
        place.within("the row of runes", champion.rune_row, 0, 4)?;
        place.within(
            "the number of runes",
            champion.runes.codes().len() as i64,
            0,
            5,
        )?;
        for &rune in champion.runes.codes() {
            place.within("a rune", rune, 96, 120)?;
        }
        place.within(
            "the slot of the action's event",
            champion.action_event,
            -1,
            slots,
        )?;
        place.within(
            "the slot of the damage's event",
            champion.damage_event,
            -1,
            slots,
        )?;
        for (slot, &link) in champion.inventory.iter().enumerate() {
            if link != Link::NONE {
                let place = self.place(
                    format!("champion {index}, inventory slot {slot}"),
                    2,
                    offset,
                );
                self.held(&place, link, ThingKind::is_object)?;
            }
        }
        Ok(())
    }

    fn party(&self) -> Result<()> {
        let (party, offset) = (
            &self.save.party,
            4 * self.save.header.edition.champion_size(),
        );
        (self.place("party", 2, offset)).within(
            "the scent count",
            party.scent_count,
            0,
            party.scents.len() + 1,
        )
    }

    fn event(&mut self, slot: usize, event: &Event) -> Result<()> {
        use EventKind as Kind;
        if event.kind == Kind::Free {
            return Ok(());
        }
        let place = self.place(format!("event {slot}"), 3, slot * EVENT_SIZE);
        let records = &self.save.dungeon.records;
        let refers = |link: Link, kind: ThingKind| {
            let exists = |thing: ThingRef| thing.kind == kind && records.record(thing).is_some();
            let problem = || place.error(format!("{:#06X} is not in the {kind} table", link.0));
            link.thing()
                .filter(|&thing| exists(thing))
                .map(drop)
                .ok_or_else(problem)
        };
        let champion =
            || place.within("its champion", event.priority, 0, self.save.champions.len());
        place.within("the map", event.map, 0, self.save.dungeon.maps.len())?;
        match event.kind {
            Kind::ChampionReady { slot } => {
                champion().and(place.within("its inventory slot", slot, 0, 31))
            }
            Kind::HideDamage | Kind::ChampionShieldEnds { .. } | Kind::Poison { .. } => champion(),
            Kind::Rebirth { x, y, .. } => champion().and(self.square(&place, event.map, x, y)),
            Kind::FluxcageEnds { x, y, explosion } | Kind::Explosion { x, y, explosion } => {
                refers(explosion, ThingKind::Explosion).and(self.square(&place, event.map, x, y))
            }
            Kind::Projectile {
                projectile, flight, ..
            } => refers(projectile, ThingKind::Projectile)
                .and(self.square(&place, event.map, flight.x, flight.y)),
            Kind::GroupArrives { x, y, group, .. } => {
                self.square(&place, event.map, x, y)?;
                self.held(&place, group, |kind| kind == ThingKind::Group)
            }
            _ => Ok(()),
        }
    }

    /// The timeline must name each used slot once.
    fn timeline(&self) -> Result<()> {
        let mut waiting: Vec<bool> = self
            .save
            .events
            .iter()
            .map(|event| event.kind != EventKind::Free)
            .collect();
        for (position, &slot) in self.save.timeline.iter().enumerate() {
            if !waiting
                .get_mut(usize::from(slot))
                .is_some_and(std::mem::take)
            {
                let problem = format!("event {slot} is free, missing, or named twice");
                return Err(self.place(PARTS[4], 4, 2 * position).error(problem));
            }
        }
        match waiting.iter().position(|&waits| waits) {
            Some(slot) => Err(self
                .place(PARTS[4], 4, 0)
                .error(format!("event {slot} is left out"))),
            None => Ok(()),
        }
    }
}
