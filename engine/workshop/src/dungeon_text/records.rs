//! Between things that hold their contents, and the tables and links that a file has instead.

use std::collections::{BTreeMap, BTreeSet};

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{Dungeon, Link, TextRecord, Thing, ThingKind, ThingRef};

use super::entry::Entry;

/// The kinds that come and go in play, so that their tables have free records.
pub fn moving_kinds() -> impl Iterator<Item = ThingKind> {
    ThingKind::ALL
        .into_iter()
        .filter(|&kind| kind >= ThingKind::Group)
}

/// The things that a record holds.
fn held(dungeon: &Dungeon, thing: Thing) -> Vec<ThingRef> {
    match thing {
        Thing::Container(chest) => dungeon.records.list(chest.contents).collect(),
        Thing::Group(group) => dungeon.records.list(group.possessions).collect(),
        Thing::Projectile(flying) => flying.carried.thing().into_iter().collect(),
        _ => Vec::new(),
    }
}

/// Follows a dungeon's links, taking each record once.
pub struct Gatherer<'a> {
    dungeon: &'a Dungeon,
    keeps_records: bool,
    seen: BTreeSet<(ThingKind, u16)>,
}

impl<'a> Gatherer<'a> {
    pub fn new(dungeon: &'a Dungeon, keeps_records: bool) -> Self {
        Self {
            dungeon,
            keeps_records,
            seen: BTreeSet::new(),
        }
    }

    pub fn gather(&mut self, things: impl IntoIterator<Item = ThingRef>) -> Vec<Entry> {
        self.gather_within(things, 0)
    }

    fn gather_within(
        &mut self,
        things: impl IntoIterator<Item = ThingRef>,
        depth: usize,
    ) -> Vec<Entry> {
        /// Play cannot put a chest in a chest, and a TOML reader gives up on deep nesting.
        const DEEPEST: usize = 16;
        let dungeon = self.dungeon;
        let mut entries = Vec::new();
        for at in things {
            let Some(thing) = dungeon.records.get(at) else {
                continue;
            };
            if depth > DEEPEST || !self.seen.insert((at.kind, at.index)) {
                continue;
            }
            let text = match thing {
                Thing::Text(text) => Some(text),
                Thing::Scroll(scroll) => dungeon
                    .records
                    .texts
                    .get(usize::from(scroll.text))
                    .map(|record| record.thing),
                _ => None,
            };
            entries.push(Entry {
                cell: at.cell,
                words: text
                    .and_then(|text| dungeon.text_at(text.offset))
                    .unwrap_or_default(),
                inside: self.gather_within(held(dungeon, thing), depth + 1),
                record: (self.keeps_records && at.kind >= ThingKind::Group).then_some(at.index),
                ..Entry::new(thing)
            });
        }
        entries
    }

    /// What no square led to: in a saved game, the party's belongings and groups yet to arrive.
    pub fn gather_rest(&mut self) -> Vec<Entry> {
        let records = &self.dungeon.records;
        let all = moving_kinds().flat_map(|kind| {
            (0..records.count(kind) as u16).map(move |index| ThingRef {
                kind,
                index,
                cell: 0,
            })
        });
        // Holders go first, so that what they hold is not taken for loose.
        let mut all: Vec<ThingRef> = all.collect();
        all.sort_by_key(|at| match at.kind {
            ThingKind::Group | ThingKind::Projectile => 0,
            ThingKind::Container => 1,
            _ => 2,
        });
        self.gather(all)
    }

    /// How many records of a table have not been gathered.
    pub fn spare(&self, kind: ThingKind) -> u16 {
        (self.dungeon.records.count(kind) - self.seen.range((kind, 0)..=(kind, u16::MAX)).count())
            as u16
    }
}

/// Gives things their records.
#[derive(Default)]
pub struct Builder {
    /// A record is `None` while it is only reserved.
    tables: BTreeMap<ThingKind, BTreeMap<u16, Option<Thing>>>,
    next_free: BTreeMap<ThingKind, u16>,
    inner_lists: Vec<Vec<ThingRef>>,
}

impl Builder {
    /// Sets aside the records that things ask for by number. This comes before any `add`.
    pub fn reserve(&mut self, entries: &[Entry]) -> Result<(), Failure> {
        entries.iter().try_for_each(|entry| {
            let kind = entry.thing.kind();
            if let Some(index) = entry.record
                && self
                    .tables
                    .entry(kind)
                    .or_default()
                    .insert(index, None)
                    .is_some()
            {
                return Err(Failure::new(format!("another {kind} has record {index}"))
                    .on_line(entry.line)
                    .advise("Leave `record` out of a copy."));
            }
            self.reserve(&entry.inside)
        })
    }

    pub fn add(
        &mut self,
        entries: &[Entry],
        dungeon: &mut Dungeon,
    ) -> Result<Vec<ThingRef>, Failure> {
        entries
            .iter()
            .map(|entry| self.add_one(entry, dungeon))
            .collect()
    }

    fn add_one(&mut self, entry: &Entry, dungeon: &mut Dungeon) -> Result<ThingRef, Failure> {
        let inside = self.add(&entry.inside, dungeon)?;
        let first = inside.first().map(|&first| Link::from(first));
        self.inner_lists.push(inside);
        let mut words = || {
            dungeon.add_text(&entry.words).map_err(|error| {
                Failure::new(error)
                    .on_line(entry.line)
                    .advise("Shorten or remove some.")
            })
        };
        let mut thing = entry.thing;
        match &mut thing {
            Thing::Text(text) => text.offset = words()?,
            Thing::Scroll(scroll) => {
                let text = TextRecord {
                    visible: true,
                    offset: words()?,
                    ..TextRecord::default()
                };
                scroll.text = self.store(Thing::Text(text), None, entry.line)?;
            }
            Thing::Container(chest) => chest.contents = first.unwrap_or(Link::END),
            Thing::Group(group) => group.possessions = first.unwrap_or(Link::END),
            Thing::Projectile(flying) => flying.carried = first.unwrap_or(flying.carried),
            _ => {}
        }
        let index = self.store(thing, entry.record, entry.line)?;
        Ok(ThingRef {
            kind: thing.kind(),
            index,
            cell: entry.cell,
        })
    }

    fn store(&mut self, thing: Thing, reserved: Option<u16>, line: usize) -> Result<u16, Failure> {
        let kind = thing.kind();
        let (table, next) = (
            self.tables.entry(kind).or_default(),
            self.next_free.entry(kind).or_default(),
        );
        while table.contains_key(next) {
            *next += 1;
        }
        let index = reserved.unwrap_or(*next);
        if usize::from(index) >= kind.capacity() {
            return Err(Failure::new(format!(
                "this is one {kind} more than the {} that a dungeon holds",
                kind.capacity()
            ))
            .on_line(line)
            .advise("Remove some."));
        }
        table.insert(index, Some(thing));
        Ok(index)
    }

    /// Fills the dungeon's tables, leaving at least `spare` free records in each.
    pub fn finish(
        self,
        dungeon: &mut Dungeon,
        spare: impl Fn(ThingKind) -> u16,
    ) -> torchlit_formats::Result<()> {
        let records = &mut dungeon.records;
        for kind in ThingKind::ALL {
            let table = self.tables.get(&kind).into_iter().flatten();
            let mut used = 0;
            for (index, thing) in table.filter_map(|(&index, &thing)| Some((index, thing?))) {
                records.add_free(kind, usize::from(index) - records.count(kind));
                records.add(thing)?;
                used += 1;
            }
            records.add_free(
                kind,
                (used + usize::from(spare(kind))).saturating_sub(records.count(kind)),
            );
        }
        for list in &self.inner_lists {
            records.link(list);
        }
        Ok(())
    }
}
