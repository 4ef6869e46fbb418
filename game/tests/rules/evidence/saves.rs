//! Saved games written by the DOS game, and ours beside them.

use std::collections::BTreeMap;

use torchlit_formats::dungeon::{Link, ThingKind, ThingRef};
use torchlit_formats::save::{Champion, EventKind, Globals, Save};
use torchlit_game::{Fate, Game, Rules};

use super::{listing, save};

/// Says where two saves differ in anything but filler. Record numbers count too, since we hand
/// them out as the original does.
pub fn compare(ours: &Save, theirs: &Save) -> Result<(), String> {
    let ours = facts(&Save::read(&ours.write().unwrap()).map_err(|error| error.to_string())?);
    let theirs = facts(theirs);
    let mut names: Vec<_> = ours
        .keys()
        .chain(theirs.keys())
        .filter(|&name| ours.get(name) != theirs.get(name))
        .collect();
    names.sort();
    names.dedup();
    let show = |name: &&String| {
        format!(
            "the saved {name} differs:\n  ours   {:?}\n  theirs {:?}\n",
            ours.get(*name),
            theirs.get(*name)
        )
    };
    if names.is_empty() {
        Ok(())
    } else {
        Err(names.iter().take(5).map(show).collect())
    }
}

/// Carried things keep the cell in which they last lay, which means nothing.
fn without_cell(link: Link) -> Link {
    link.thing().map_or(link, |thing| thing.in_cell(0).into())
}

fn facts(save: &Save) -> BTreeMap<String, String> {
    let mut facts = BTreeMap::new();
    let mut note =
        |name: String, value: &dyn std::fmt::Debug| facts.insert(name, format!("{value:?}"));
    let hand = without_cell(save.globals.hand);
    note("game id".into(), &save.header.game_id);
    note(
        "globals".into(),
        &Globals {
            hand,
            first_free_event: 0,
            music: 0,
            ..save.globals.clone()
        },
    );
    note(
        "capacity".into(),
        &(save.events.len(), save.active_groups.len()),
    );

    let mut party = save.party;
    party.scents[party.scent_count.into()..].fill(Default::default());
    party.scent_strengths[party.scent_count.into()..].fill(0);
    note("party".into(), &party);
    for (index, champion) in save.members().iter().enumerate() {
        note(format!("portrait {index}"), &champion.portrait);
        note(
            format!("names {index}"),
            &[
                champion.name.codes(),
                champion.title.codes(),
                champion.runes.codes(),
            ],
        );
        let figures = Champion {
            flags: champion.flags & (Champion::MALE | Champion::CANNOT_ACT),
            inventory: champion.inventory.map(without_cell),
            name: Default::default(),
            title: Default::default(),
            runes: Default::default(),
            portrait: Default::default(),
            leftovers: Vec::new(),
            ..champion.clone()
        };
        note(format!("champion {index}"), &figures);
    }
    for (slot, active) in save
        .active_groups
        .iter()
        .enumerate()
        .filter(|(_, active)| active.group >= 0)
    {
        note(format!("active group {slot}"), active);
    }
    note("heap".into(), &save.timeline);
    for (slot, event) in save
        .events
        .iter()
        .enumerate()
        .filter(|(_, event)| event.kind != EventKind::Free)
    {
        note(
            format!("event {slot}"),
            &(event.due, event.map, event.priority, event.kind),
        );
    }

    let (dungeon, records) = (&save.dungeon, &save.dungeon.records);
    for (index, map) in dungeon.maps.iter().enumerate() {
        for (x, y, tile) in map.positions() {
            let cell_matters = |thing: ThingRef| {
                if thing.kind == ThingKind::Group {
                    thing.in_cell(0)
                } else {
                    thing
                }
            };
            let things: Vec<_> = records.list(tile.first_thing).map(cell_matters).collect();
            note(
                format!("square ({x}, {y}) of map {index}"),
                &(tile.square, things),
            );
        }
    }
    for kind in ThingKind::ALL {
        for thing in (0..records.count(kind) as u16).map(|index| ThingRef {
            kind,
            index,
            cell: 0,
        }) {
            use torchlit_formats::dungeon::Thing;
            let mut record = records.get(thing);
            let inside = match &mut record {
                Some(Thing::Group(group)) => std::mem::take(&mut group.possessions),
                Some(Thing::Container(chest)) => std::mem::take(&mut chest.contents),
                Some(Thing::Projectile(missile)) => {
                    missile.carried = without_cell(missile.carried);
                    Link::END
                }
                _ => Link::END,
            };
            let inside: Vec<_> = records.list(inside).map(|thing| thing.in_cell(0)).collect();
            note(thing.to_string(), &(record, inside));
        }
    }
    facts
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_save_of_the_dos_game_loads_and_plays_on() {
    let mut paths = listing("oracle-dos/saves");
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sav"));
    assert!(paths.len() >= 23);
    for path in paths {
        let mut game = Game::load(&save(&path), Rules::DOS)
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let start = game.now();
        for _ in 0..200 {
            game.tick();
        }
        assert!(
            game.now() == start + 200 || game.fate() == Fate::Dead,
            "{}",
            path.display()
        );
    }
}
