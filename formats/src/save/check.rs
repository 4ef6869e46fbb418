//! Whether a saved game makes sense. The original checks none of this, so only a save that has no
//! place for its party is refused. The rest is mended.

use std::fmt::Display;
use std::ops::Range;

use super::{
    ACTIVE_GROUP_SIZE, ActiveGroup, Champion, EVENT_SIZE, Event, EventKind, Name, PARTS, Save,
};
use crate::dungeon::check::{Checker, Outline};
use crate::dungeon::{Link, ThingKind, ThingRef};
use crate::flaw::Findings;
use crate::{Error, Result};

const PUT_RIGHT: &str = "put right";
const LEFT_OUT: &str = "left out";
const RUNE_CODES: Range<i64> = 96..120;

impl Save {
    /// Checks the sense of a save: [`Save::read`] will neither refuse it nor have to mend it.
    pub fn check(&self) -> Result<()> {
        let (_, outline) = self.dungeon.write_plain(self.header.edition.order())?;
        self.examine(&outline).map_err(Error::unwritten)?.refuse()
    }

    pub(super) fn examine(&self, outline: &Outline) -> Result<Findings<Self>> {
        let mut check = Check {
            save: self,
            things: Checker::new(&self.dungeon, outline),
            findings: Findings::new(),
        };
        let in_dungeon = |error: Error| error.within("dungeon", self.dungeon_offset());
        check.things.check_squares().map_err(in_dungeon)?;
        check.position()?;
        check.globals();
        check.active_groups();
        check.belongings().map_err(in_dungeon)?;
        for (index, champion) in self.members().iter().enumerate() {
            check.champion(index, champion);
        }
        for (slot, event) in self.events.iter().enumerate() {
            check.event(slot, event).map_err(in_dungeon)?;
        }
        check.timeline();
        let Check {
            things,
            mut findings,
            ..
        } = check;
        findings.adopt(
            things.findings,
            ("dungeon", self.dungeon_offset()),
            |save| &mut save.dungeon,
        );
        Ok(findings)
    }

    /// Takes the events that were left out off the timeline too.
    pub(super) fn tidy_timeline(&mut self) {
        let is_free = |&slot: &u16| self.events[usize::from(slot)].kind == EventKind::Free;
        if self.timeline.iter().any(is_free) {
            self.sort_timeline();
        }
    }

    /// Queues each waiting event once, by time.
    fn sort_timeline(&mut self) {
        let is_waiting = |&slot: &u16| self.events[usize::from(slot)].kind != EventKind::Free;
        self.timeline = (0..self.events.len() as u16).filter(is_waiting).collect();
        self.timeline
            .sort_by_key(|&slot| self.events[usize::from(slot)].due);
        self.timeline_leftovers.clear();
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

    fn within(&self, what: &str, value: impl Into<i64>, range: Range<i64>) -> Result<()> {
        let value = value.into();
        if range.contains(&value) {
            return Ok(());
        }
        Err(self.error(format!(
            "{what} is {value}, not from {} to {}",
            range.start,
            range.end - 1
        )))
    }
}

fn below(limit: usize) -> Range<i64> {
    0..limit as i64
}

struct Check<'a> {
    save: &'a Save,
    things: Checker<'a>,
    findings: Findings<Save>,
}

impl Check<'_> {
    fn place(&self, name: impl Display, part: usize, offset: usize) -> Place {
        Place {
            name: name.to_string(),
            offset: self.save.part_offset(part) + offset,
        }
    }

    fn champion_offset(&self, index: usize) -> usize {
        index * self.save.header.edition.champion_size()
    }

    fn mend_unless(
        &mut self,
        sound: Result<()>,
        remedy: &'static str,
        repair: impl FnOnce(&mut Save) + 'static,
    ) {
        if let Err(cause) = sound {
            self.findings.mend(cause, remedy, repair);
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
        place.within("the map", map, below(maps.len()))?;
        place.within("x", x, below(maps[map as usize].width.into()))?;
        place.within("y", y, below(maps[map as usize].height.into()))
    }

    /// Checks a thing that is on no square, and all that it holds. `forget` lets go of it.
    fn held(
        &mut self,
        place: &Place,
        link: Link,
        allowed: fn(ThingKind) -> bool,
        forget: impl FnOnce(&mut Save) + 'static,
    ) -> Result<()> {
        let claimed = match link.thing() {
            Some(thing) if !allowed(thing.kind) => Err(format!("it cannot hold {thing}")),
            _ => self.things.claim_alone(link),
        };
        match claimed {
            Ok(thing) => self.things.check_held(thing)?,
            Err(problem) => self.findings.mend(place.error(problem), LEFT_OUT, forget),
        }
        Ok(())
    }

    fn position(&self) -> Result<()> {
        let globals = &self.save.globals;
        (self.place(PARTS[0], 0, 0)).within("the champion count", globals.champion_count, 0..5)?;
        self.square(
            &self.place("the party's position", 0, 12),
            globals.map,
            globals.x,
            globals.y,
        )
    }

    fn globals(&mut self) {
        let (place, globals) = (self.place(PARTS[0], 0, 0), &self.save.globals);
        let nobody_or_member = -1..globals.champion_count.into();
        let leader = place.within("the leader", globals.leader, nobody_or_member.clone());
        self.mend_unless(leader, PUT_RIGHT, |it| it.globals.leader = -1);
        let caster = place.within("the spell caster", globals.caster, nobody_or_member);
        self.mend_unless(caster, PUT_RIGHT, |it| it.globals.caster = -1);
        let direction = place.within("the party's direction", globals.direction, 0..4);
        self.mend_unless(direction, PUT_RIGHT, |it| it.globals.direction &= 3);

        let (place, party) = (
            self.place("party", 2, self.champion_offset(4)),
            &self.save.party,
        );
        let scents = place.within(
            "the scent count",
            party.scent_count,
            below(party.scents.len() + 1),
        );
        self.mend_unless(scents, PUT_RIGHT, |it| it.party.scent_count = 0);
    }

    /// Each used slot must name a group that names it back. The reverse is not asked: a save that
    /// was edited to put the party on another map has no active groups, and the game plays it.
    fn active_groups(&mut self) {
        let groups = &self.save.dungeon.records.groups;
        for (slot, active) in self.save.active_groups.iter().enumerate() {
            if let Ok(index) = usize::try_from(active.group)
                && groups
                    .get(index)
                    .is_none_or(|group| usize::from(group.thing.cells) != slot)
            {
                let place = self.place(format!("active group {slot}"), 1, slot * ACTIVE_GROUP_SIZE);
                let cause = place.error(format!("group {index} does not name this slot"));
                self.findings.mend(cause, LEFT_OUT, move |it| {
                    it.active_groups[slot] = ActiveGroup::default();
                    it.globals.active_group_count = it.globals.active_group_count.saturating_sub(1);
                });
            }
        }
    }

    fn belongings(&mut self) -> Result<()> {
        let hand = self.save.globals.hand;
        if hand != Link::NONE {
            let place = self.place("the leader's hand", 0, 8);
            self.held(&place, hand, ThingKind::is_object, |it| {
                it.globals.hand = Link::NONE
            })?;
        }
        for (index, champion) in self.save.members().iter().enumerate() {
            let slots = champion.inventory.into_iter().enumerate();
            for (slot, link) in slots.filter(|&(_, link)| link != Link::NONE) {
                let name = format!("champion {index}, inventory slot {slot}");
                let place = self.place(name, 2, self.champion_offset(index));
                self.held(&place, link, ThingKind::is_object, move |it| {
                    it.champions[index].inventory[slot] = Link::NONE
                })?;
            }
        }
        Ok(())
    }

    fn champion(&mut self, index: usize, champion: &Champion) {
        let place = self.place(format!("champion {index}"), 2, self.champion_offset(index));
        let mut mend_unless = |sound: Result<()>, repair: fn(&mut Champion)| {
            self.mend_unless(sound, PUT_RIGHT, move |it| repair(&mut it.champions[index]));
        };
        mend_unless(
            place.within("the direction", champion.direction, 0..4),
            |it| it.direction &= 3,
        );
        mend_unless(place.within("the cell", champion.cell, 0..4), |it| {
            it.cell &= 3
        });
        let runes = champion.runes.codes();
        let spell = (place.within("the row of runes", champion.rune_row, 0..4))
            .and(place.within("the number of runes", runes.len() as i64, 0..5))
            .and((runes.iter()).try_for_each(|&rune| place.within("a rune", rune, RUNE_CODES)));
        mend_unless(spell, |it| (it.rune_row, it.runes) = (0, Name::default()));

        let positive = |what, value| place.within(what, value, 0..1 << 15);
        let health = positive("the health", champion.health.current)
            .and(positive("the most health", champion.health.maximum));
        // The original counts anyone as alive whose health is not 0.
        mend_unless(health, |it| {
            it.health.current = it.health.current.max((it.health.current != 0).into());
            it.health.maximum = it.health.maximum.max(it.health.current);
        });
        let stamina = positive("the stamina", champion.stamina.current)
            .and(positive("the most stamina", champion.stamina.maximum));
        mend_unless(stamina, |it| {
            it.stamina.current = it.stamina.current.max(0);
            it.stamina.maximum = it.stamina.maximum.max(it.stamina.current);
        });
    }

    fn event(&mut self, slot: usize, event: &Event) -> Result<()> {
        if event.kind == EventKind::Free {
            return Ok(());
        }
        let place = self.place(format!("event {slot}"), 3, slot * EVENT_SIZE);
        let forget = move |it: &mut Save| it.events[slot] = Event::default();
        match (self.subject(&place, event), event.kind) {
            (Ok(()), EventKind::GroupArrives { group, .. }) => {
                self.held(&place, group, |kind| kind == ThingKind::Group, forget)?;
            }
            (sound, _) => self.mend_unless(sound, LEFT_OUT, forget),
        }
        Ok(())
    }

    /// Whether what an event is about exists.
    fn subject(&self, place: &Place, event: &Event) -> Result<()> {
        use EventKind as Kind;
        let records = &self.save.dungeon.records;
        let refers = |link: Link, kind: ThingKind| {
            let exists = |thing: ThingRef| thing.kind == kind && records.record(thing).is_some();
            let problem = || place.error(format!("{:#06X} is not in the {kind} table", link.0));
            link.thing()
                .filter(|&thing| exists(thing))
                .map(drop)
                .ok_or_else(problem)
        };
        let among =
            |champions: usize| place.within("its champion", event.priority, below(champions));
        let member = || among(self.save.members().len());
        let square = |x: u8, y: u8| self.square(place, event.map, x, y);
        place.within("the map", event.map, below(self.save.dungeon.maps.len()))?;
        match event.kind {
            Kind::ChampionReady { .. }
            | Kind::HideDamage
            | Kind::ChampionShieldEnds { .. }
            | Kind::Poison { .. } => member(),
            Kind::Rebirth { x, y, .. } => among(self.save.champions.len()).and(square(x, y)),
            Kind::FluxcageEnds { x, y, explosion } | Kind::Explosion { x, y, explosion } => {
                refers(explosion, ThingKind::Explosion).and(square(x, y))
            }
            Kind::Projectile {
                projectile, flight, ..
            } => refers(projectile, ThingKind::Projectile).and(square(flight.x, flight.y)),
            Kind::GroupArrives { x, y, .. } => square(x, y),
            _ => Ok(()),
        }
    }

    /// The timeline must name each used slot once.
    fn timeline(&mut self) {
        let events = &self.save.events;
        let mut waiting: Vec<bool> = events
            .iter()
            .map(|event| event.kind != EventKind::Free)
            .collect();
        let mut named = self.save.timeline.iter().enumerate();
        let stray = named.find(|&(_, &slot)| {
            !waiting
                .get_mut(usize::from(slot))
                .is_some_and(std::mem::take)
        });
        let (position, problem) = match (stray, waiting.iter().position(|&waits| waits)) {
            (Some((position, slot)), _) => (
                position,
                format!("event {slot} is free, missing, or named twice"),
            ),
            (None, Some(slot)) => (0, format!("event {slot} is left out")),
            (None, None) => return,
        };
        let cause = self.place(PARTS[4], 4, 2 * position).error(problem);
        self.findings.mend(cause, PUT_RIGHT, Save::sort_timeline);
    }
}
